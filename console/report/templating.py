"""Fills the templates of the web pages. Every value is escaped, unless a template marks it as safe."""

from base64 import b64encode
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from resources import resource


def render(template: str, **values: object) -> bytes:
    """`template` is a path inside `resources`."""
    return _environment().get_template(template).render(values).encode()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(resource()),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["base64"] = lambda content: b64encode(content).decode()
    environment.tests["instance"] = isinstance
    return environment
