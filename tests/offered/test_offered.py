"""A program that was written for an earlier release still finds its modules and names, and can make the same calls.

`listing.py` wrote each JSON file here from its release. Never edit one to make a test pass.
"""

import inspect
import json
from functools import reduce
from importlib import import_module
from inspect import Parameter
from pathlib import Path

import pytest
from pydantic import BaseModel

from tests.offered.listing import members, parameters

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(Path(__file__).parent.glob("*.json"))}
BY_PLACE = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
OPEN_ENDED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
UNBUILT_MODEL = "(**data)"
"""How a model was listed that had not been used yet. Its fields are listed, and checked, as its members."""


def parsed(text):
    return list(inspect.signature(eval(f"lambda {text[1:-1]}: None")).parameters.values())


def accepts_the_same(earlier, today):
    old, new = parsed(earlier), parsed(today)
    kinds = {one.kind for one in new}
    named = {one.name: one for one in new if one.kind in BY_NAME}
    matched = set()
    for place, one in enumerate(old):
        if one.kind in OPEN_ENDED:
            if one.kind not in kinds:
                return False
            continue
        placed = new[place] if place < len(new) and new[place].kind in BY_PLACE else None
        match = placed if one.kind in BY_PLACE else named.get(one.name)
        if match is None or (one.kind in BY_NAME and named.get(one.name) is not match):
            return False
        if one.default is not one.empty and match.default != one.default:
            return False
        matched.add(match.name)
    return all(one.name in matched or one.default is not one.empty or one.kind in OPEN_ENDED for one in new)


def fault(module, name, earlier):
    owner, _dot, member = name.partition(".")
    if not hasattr(module, owner):
        return None if member else f"{name} is gone"
    if member and not hasattr(kind := getattr(module, owner), member):
        return None if earlier is None and member in members(kind) else f"{name} is gone"
    if earlier is None:
        return None
    thing = reduce(getattr, name.split("."), module)
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        # A model tells its fields only once it has been used, so its signature would depend on the tests before.
        thing.model_rebuild()
        if earlier == UNBUILT_MODEL:
            return None
    today = parameters(thing)
    return None if today and accepts_the_same(earlier, today) else f"{name}{earlier} is now {today}"


@pytest.mark.parametrize(("release", "path"), [(name, path) for name, paths in RELEASES.items() for path in paths])
def test_a_module_keeps_its_path_its_names_and_their_parameters(release, path):
    module = import_module(path)
    faults = [found for name, earlier in RELEASES[release][path].items() if (found := fault(module, name, earlier))]
    assert not faults, f"{path}: {'; '.join(faults)}"


@pytest.mark.parametrize(
    ("today", "accepted"),
    [
        ("(a, b=1, *, c=2)", True),
        ("(a=0, b=1, more=None, *, d=3, c=2)", True),
        ("(a, b=1, c=2)", True),
        ("(renamed, b=1, *, c=2)", False),
        ("(a, /, b=1, *, c=2)", False),
        ("(a, *, b=1, c=2)", False),
        ("(a, more=0, b=1, *, c=2)", False),
        ("(a, b, *, c=2)", False),
        ("(a, b=5, *, c=2)", False),
        ("(a, b=1)", False),
        ("(a, b=1, *, c=2, needed)", False),
    ],
)
def test_parameters_may_grow_but_not_change(today, accepted):
    assert accepts_the_same("(a, b=1, *, c=2)", today) is accepted
