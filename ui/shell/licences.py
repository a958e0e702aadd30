"""Other people's work that Tableside runs on, with its terms. It needs no Qt, so the build uses it too."""

import json
import platform
import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from resources import resource

BUNDLED = "bundled.json"
"""In `resources/licences`. The build writes it, because a bundle carries no package metadata."""

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = {"pyside6-essentials", "shiboken6"}


class Component(NamedTuple):
    name: str
    version: str
    terms: str
    text: str


def components() -> list[Component]:
    if (bundled := resource("licences", BUNDLED)).exists():
        return [Component(*fields) for fields in json.loads(bundled.read_bytes())]
    return in_order([python(), font(), *map(library, requirements("tableside"))])


def in_order(found: list[Component]) -> list[Component]:
    return sorted(found, key=lambda one: one.name.lower())


def python() -> Component:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    text = read(files[0]) if files else "https://docs.python.org/3/license.html"
    return Component("Python", platform.python_version(), "PSF-2.0", text)


def font() -> Component:
    return Component("Inter", "", "OFL-1.1", read(resource("fonts", "OFL.txt")))


def requirements(name: str) -> set[str]:
    """The installed packages that `name` needs, directly or not. Extras are left out."""
    found, waiting = set[str](), [name]
    while waiting:
        current = waiting.pop()
        try:
            needs = metadata.requires(current) or []
        except metadata.PackageNotFoundError:
            continue
        found.add(current)
        names = {plain_name(re.split(r"[^\w.-]", need)[0]) for need in needs if not re.search(r"extra\s*==", need)}
        waiting += names - found
    return found - {name}


def plain_name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def library(name: str) -> Component:
    package = metadata.distribution(name)
    title = package.metadata["Name"]
    if plain_name(name) in _QT:
        # Their wheels hold no licence text.
        texts = [read(resource("licences", file)) for file in ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt")]
        return Component(title.replace("PySide6_Essentials", "Qt, PySide6"), package.version, "LGPL-3.0", _join(texts))
    own = [file for file in package.files or [] if file.parts[0].endswith(".dist-info")]
    licences = sorted((file for file in own if _LICENCE_FILE.search("/".join(file.parts[1:]))), key=_shallow_first)
    texts = [read(Path(file.locate())) for file in licences]
    if (remark := resource("licences", f"{plain_name(name)}.txt")).exists():
        texts.append(read(remark))
    texts += [_compiled_in(Path(file.locate())) for file in own if file.name.endswith("cyclonedx.json")]
    return Component(title, package.version, _terms(package), _join(texts))


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")


def _shallow_first(file: metadata.PackagePath) -> tuple[int, str]:
    return len(file.parts), str(file)


def _join(texts: list[str]) -> str:
    return f"\n\n{'-' * 72}\n\n".join(filter(None, texts))


def _terms(package: metadata.Distribution) -> str:
    fields = package.metadata
    if fields["Name"] == "pyinstaller":
        # Its metadata leaves out the exception under which its loader may be shipped with any program.
        return "GPL-2.0-or-later WITH Bootloader-exception"
    stated = [*fields.get_all("License-Expression", []), *fields.get_all("License", [])]
    classified = [line.split(" :: ")[-1] for line in fields.get_all("Classifier", []) if line.startswith("License")]
    # Some packages put the whole text where its name belongs.
    return next((terms for terms in [*stated, *classified] if "\n" not in terms and len(terms) < 100), "")


def _compiled_in(bill_of_materials: Path) -> str:
    """The libraries inside a compiled package, as its makers list them."""
    lines = []
    for part in json.loads(bill_of_materials.read_bytes()).get("components", []):
        terms = ", ".join(
            one.get("expression") or one["license"].get("id") or one["license"].get("name", "")
            for one in part.get("licenses", [])
        )
        authors = re.sub(r"\s*<[^>]*>", "", part.get("author", ""))
        lines.append(f"{part['name']} {part.get('version', '')}: {terms}" + (f" ({authors})" if authors else ""))
    return "\n".join(lines)
