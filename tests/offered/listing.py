"""Lists what a release offers to other programs, as JSON. Run this file with that release first on PYTHONPATH.

Each module has its public names. In the offered modules, a function, class or method also has its parameters.
"""

import ast
import dataclasses
import inspect
import json
from importlib import import_module
from pathlib import Path

import console

OFFERED_MODULES = {"console", "console.session", "console.games", "console.game", "console.scripts", "console.privacy"}
OFFERED_PACKAGES = ("console.report", "console.printing", "console.debrief", "console.rosters", "resources")
ONLY_IMPORTABLE = ("console.phones", "console.warming")
"""The phones' routes are offered, and the code behind them is not."""
SPECIAL = {"__version__", "__enter__", "__exit__", "__iter__", "__len__", "__call__", "__getitem__", "__contains__"}


def parameters(thing):
    """As in a `def`, without types. A default that is no plain value is written `...`."""
    try:
        signature = inspect.signature(thing)
    except (TypeError, ValueError):
        return None

    def plain(one):
        simple = one.default is one.empty or type(one.default) in (type(None), bool, int, float, str)
        return one.replace(annotation=one.empty, default=one.default if simple else ...)

    bare = inspect.Signature([plain(one) for one in signature.parameters.values()])
    return str(bare).replace("=Ellipsis", "=...")


def members(kind):
    """The public names of a class and of its instances, apart from those that a library gave it."""
    names = set()
    for base in kind.__mro__:
        if base.__module__.startswith("console"):
            names |= {*vars(base), *inspect.get_annotations(base)}
            for method in filter(inspect.isfunction, vars(base).values()):
                if method.__name__ == "__init__" and not dataclasses.is_dataclass(base):
                    names |= _set_by(method)
    return sorted(filter(_is_public, names - {"model_config", "model_post_init"}))


def _set_by(method):
    try:
        tree = ast.parse("if True:\n" + inspect.getsource(method))
    except (OSError, IndentationError):
        return set()
    stored = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)]
    return {node.attr for node in stored if getattr(node.value, "id", "") == "self"}


def _is_public(name):
    return not name.startswith("_") or name in SPECIAL


def _defined_in(module):
    names = set(getattr(module, "__all__", ()))
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = [part for target in getattr(node, "targets", None) or [node.target] for part in ast.walk(target)]
            names |= {part.id for part in targets if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
    return sorted(name for name in names if _is_public(name) and not _is_type_variable(getattr(module, name)))


def _is_type_variable(thing):
    return type(thing).__name__ in ("TypeVar", "ParamSpec")


def _listing(name):
    module, found = import_module(name), {}
    offered = name in OFFERED_MODULES or name.startswith(OFFERED_PACKAGES)
    if name.startswith(ONLY_IMPORTABLE):
        return {}
    for public in _defined_in(module):
        if (name, public) == ("console.games", "game_part"):
            continue  # It leads inside a game's folder, which is not offered.
        thing = getattr(module, public)
        found[public] = _parameters_if_ours(thing) if offered else None
        if offered and inspect.isclass(thing):
            found |= {f"{public}.{one}": _parameters_if_ours(getattr(thing, one, None)) for one in members(thing)}
    return found


def _parameters_if_ours(thing):
    ours = (getattr(thing, "__module__", None) or "").startswith(("console", "resources"))
    return parameters(thing) if ours and (inspect.isclass(thing) or inspect.isroutine(thing)) else None


def _modules():
    folder = Path(console.__file__).parent
    for file in sorted(folder.rglob("*.py")):
        if file.parent.is_relative_to(folder / "games") and file.parent != folder / "games":
            continue
        if file.stem != "__main__":
            yield ".".join(file.relative_to(folder.parent).with_suffix("").parts).removesuffix(".__init__")
    yield "resources"


if __name__ == "__main__":
    print(json.dumps({name: _listing(name) for name in _modules()}, indent=1))
