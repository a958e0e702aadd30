"""Modules that an earlier release had at another path. Importing the old path gives the module at the new one."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "console.catalogues": "console.i18n.catalogues",
    "console.clock": "console.session.clock",
    "console.debrief.record": "console.session.debrief_record",
    "console.files": "console.storage.files",
    "console.grid": "console.game.grid",
    "console.history": "console.game.history",
    "console.journal": "console.storage.journal",
    "console.library": "console.storage.library",
    "console.notes": "console.session.notes",
    "console.pack_checks": "console.packs.checks",
    "console.pack_files": "console.packs.files",
    "console.pack_library": "console.packs.library",
    "console.pack_texts": "console.packs.texts",
    "console.photo": "console.packs.photo",
    "console.stepwise": "console.game.stepwise",
    "console.story": "console.game.story",
    "console.timeline": "console.session.timeline",
    "console.toml_places": "console.packs.toml_places",
}


class Forwarder:
    """A finder and loader for Python's import system. It is asked last, so it slows no other import."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
