"""From the frozen folder to what people download, and back again for the self-test."""

import os
import platform
import shutil
import sys
import tarfile
from pathlib import Path
from typing import Protocol

from console import __version__
from installer.bundle.descriptions import four_numbers
from installer.bundle.layout import FROZEN, HERE, NOTICES, WINDOWS_COMMAND_LINE, WINDOWS_WINDOW, WORK
from installer.processes import Command, SetupError, capture, last_words

MENU_SCRIPT = '#!/bin/sh\nexec "$(dirname "$(readlink -f "$0")")/tableside" --{name}\n'


class Package(Protocol):
    def pack(self, folder: Path) -> list[Path]:
        """Writes the downloads. The first is the one to unpack."""

    def unpack(self, download: Path, folder: Path) -> tuple[Path, Path]:
        """Returns the program that opens the window, and the one for a terminal."""


def for_this_system() -> Package:
    kinds: dict[str, type[Package]] = {"win32": Windows, "darwin": Mac}
    return kinds.get(sys.platform, Linux)()


class Linux:
    def pack(self, folder: Path) -> list[Path]:
        bundle, archive = FROZEN / "Tableside", folder / f"{_stem('linux')}.tar.xz"
        shutil.copy(WORK / NOTICES, bundle)
        for name in ("add-to-menu", "remove-from-menu"):
            script = bundle / f"{name}.sh"
            script.write_text(MENU_SCRIPT.format(name=name), encoding="utf-8")
            script.chmod(0o755)
        with tarfile.open(archive, "w:xz") as tar:
            tar.add(bundle, bundle.name, filter=_anybodys)
        return [archive]

    def unpack(self, download: Path, folder: Path) -> tuple[Path, Path]:
        _run(["tar", "-xf", download, "-C", folder])
        program = folder / "Tableside" / "tableside"
        return program, program


class Windows:
    def __init__(self) -> None:
        usual = [str(Path(os.environ.get(name, ""), "NSIS")) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
        found = shutil.which("makensis", path=os.pathsep.join([os.environ.get("PATH", ""), *usual]))
        if found is None:
            raise SetupError("The Windows installer is made with NSIS 3. Get it with: winget install NSIS.NSIS")
        self.makensis = found

    def pack(self, folder: Path) -> list[Path]:
        bundle, setup = FROZEN / "Tableside", folder / f"{_stem('windows')}-setup.exe"
        shutil.copy(WORK / NOTICES, bundle)
        portable = shutil.make_archive(str(folder / f"{_stem('windows')}-portable"), "zip", FROZEN, bundle.name)
        definitions = {
            "VERSION": __version__,
            "FOUR_NUMBERS": ".".join(map(str, four_numbers())),
            "KILOBYTES": sum(file.stat().st_size for file in bundle.rglob("*")) // 1024,
            "BUNDLE": bundle,
            "ICON": WORK / "tableside.ico",
            "OUTPUT": setup,
        }
        _run([self.makensis, "-V2", *(f"-D{name}={value}" for name, value in definitions.items()), HERE / "setup.nsi"])
        return [Path(portable), setup]

    def unpack(self, download: Path, folder: Path) -> tuple[Path, Path]:
        shutil.unpack_archive(download, folder)
        return folder / "Tableside" / WINDOWS_WINDOW, folder / "Tableside" / WINDOWS_COMMAND_LINE


class Mac:
    def pack(self, folder: Path) -> list[Path]:
        disk, image = WORK / "disk", folder / f"{_stem('macos')}.dmg"
        _run(["ditto", FROZEN / "Tableside.app", disk / "Tableside.app"])
        shutil.copy(WORK / NOTICES, disk)
        (disk / "Applications").symlink_to("/Applications")
        _run(
            ["hdiutil", "create", "-volname", "Tableside", "-srcfolder", disk, "-fs", "HFS+", "-format", "ULMO", image]
        )
        return [image]

    def unpack(self, download: Path, folder: Path) -> tuple[Path, Path]:
        mounted = WORK / "mounted"
        mounted.mkdir()
        _run(["hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", mounted, download])
        try:
            _run(["ditto", mounted / "Tableside.app", folder / "Tableside.app"])
        finally:
            _run(["hdiutil", "detach", "-force", mounted])
        program = folder / "Tableside.app" / "Contents" / "MacOS" / "tableside"
        return program, program


def _stem(system: str) -> str:
    return f"Tableside-{__version__}-{system}-{platform.machine().lower().replace('amd64', 'x86_64')}"


def _anybodys(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Without the builder's name or umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _run(command: Command) -> None:
    done, output = capture(command)
    if not done:
        raise SetupError(f"{Path(command[0]).name} failed. It said:\n{last_words(output)}")
