"""The checkout's .venv: judging it, making it and keeping it up to date."""

import hashlib
import json
import os
import shutil
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from installer import linux
from installer.processes import SetupError, capture, last_words, say

STAMP = "tableside-stamp.json"

# The first match wins: with no network, pip also says that it found no matching distribution.
PIP_FAILURES = [
    (("No space left", "not enough space", "Disk quota"), "The disk is full. Free some space, then try again."),
    (
        ("CERTIFICATE_VERIFY_FAILED", "SSLError"),
        "The download could not be made securely. Check the computer's date and time, or try another network.",
    ),
    (
        ("ConnectionError", "ConnectTimeout", "ReadTimeout", "ProxyError", "Connection broken", "connection broken"),
        "The download failed. Setting up needs the internet: check the connection, then try again.",
    ),
    (
        ("Permission denied", "Access is denied", "Read-only file system"),
        "A file could not be written. Close Tableside if it is open, and check that this folder is your own.",
    ),
    (
        ("No matching distribution", "requires a different Python"),
        "A package was not found. The network may block it, or it may not be made for this Python or this system.",
    ),
]


class Environment:
    """The stamp inside it is empty while an install is under way, and says what was installed once that is done."""

    def __init__(self, checkout: Path, folder: str = ".venv") -> None:
        self.checkout = checkout
        self.folder = checkout / folder
        self.scripts = self.folder / ("Scripts" if sys.platform == "win32" else "bin")
        self.python = self.program("python")

    def program(self, name: str) -> Path:
        return self.scripts / (f"{name}.exe" if sys.platform == "win32" else name)

    @property
    def site_packages(self) -> Path:
        # An earlier run may have used another version of Python.
        found = sorted(self.folder.glob("lib/python*/site-packages"))
        return found[-1] if found else Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)}))

    def prepare(self, *, dev: bool) -> None:
        """Leave Tableside installed, with the developers' tools if `dev`."""
        if self._is_ready(dev):
            return
        with _one_at_a_time():
            if self._is_ready(dev):
                return
            stamp = self._stamp()
            dev = dev or bool(stamp and stamp.get("dev"))
            if reason := self._reason_to_start_afresh(stamp):
                self._replace(reason, dev)
            else:
                self._update(stamp, dev)

    def can_run(self) -> bool:
        """Whether Tableside would start, even if the checkout has moved since it was set up."""
        stamp = self._stamp() or {}
        return stamp.get("project") == self._project() and self._is_whole(stamp)

    def _is_ready(self, dev: bool) -> bool:
        stamp = self._stamp() or {}
        return stamp.get("checkout") == str(self.checkout) and (bool(stamp.get("dev")) or not dev) and self.can_run()

    def _project(self) -> str:
        return hashlib.sha256((self.checkout / "pyproject.toml").read_bytes()).hexdigest()

    def _stamp(self) -> dict[str, Any] | None:
        try:
            stamp = json.loads((self.folder / STAMP).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except ValueError:
            return {}
        return stamp if isinstance(stamp, dict) and isinstance(stamp.get("contents"), list) else {}

    def _write_stamp(self, stamp: dict[str, Any]) -> None:
        (self.folder / STAMP).write_text(json.dumps(stamp), encoding="ascii")

    def _contents(self) -> set[str]:
        # Names with a version in them are left out, so that upgrading a package by hand does not count as damage.
        return {path.name for path in self.site_packages.glob("*") if path.suffix != ".dist-info"} - {"__pycache__"}

    def _is_whole(self, stamp: dict[str, Any]) -> bool:
        # The Python underneath may have been removed, or upgraded to one that looks for its packages elsewhere.
        probe = (
            "import os, site, sys; sys.exit(sys.version_info < (3, 11) or sys.prefix == sys.base_prefix"
            " or not any(os.path.isdir(p) and os.path.samefile(p, sys.argv[1]) for p in site.getsitepackages()))"
        )
        contents = self._contents()
        return (
            all(str(name) in contents for name in stamp.get("contents", []))
            and capture([self.python, "-I", "-c", probe, self.site_packages])[0]
        )

    def _was_made_here(self, stamp: dict[str, Any] | None) -> bool:
        if stamp:
            return stamp.get("checkout") == str(self.checkout)
        try:
            activate = (self.scripts / "activate").read_bytes()
        except OSError:
            return False
        return os.fsencode(self.folder.resolve()) in activate

    def _reason_to_start_afresh(self, stamp: dict[str, Any] | None) -> str | None:
        """None if pip can bring what is there up to date, as it can a sound environment that someone made by hand."""
        if not os.path.lexists(self.folder):
            return "Setting Tableside up for the first time."
        if stamp == {}:
            return "The last set-up did not finish, so it starts again."
        if not self._is_whole(stamp or {}) or not capture([self.python, "-I", "-m", "pip", "--version"])[0]:
            return "The set-up in .venv no longer works, so it is made again."
        if not self._was_made_here(stamp):
            return "This folder has moved, so Tableside is set up again."
        return None

    def _update(self, stamp: dict[str, Any] | None, dev: bool) -> None:
        say("Bringing the set-up up to date.")
        self._write_stamp({})
        try:
            self._install(dev)
        except SetupError:
            # pip gave up in good order, so whatever worked before still does.
            if stamp is None:
                (self.folder / STAMP).unlink()
            else:
                self._write_stamp(stamp)
            raise

    def _replace(self, reason: str, dev: bool) -> None:
        previous = self.checkout / ".venv-previous"
        for folder in (self.folder, previous):
            if os.path.lexists(folder) and not _may_delete(folder):
                raise SetupError(
                    f"{folder} is in the way: it is not a Python environment that can safely be replaced.\n"
                    "It has been left as it is. Move or rename it, then try again."
                )
        python = _base_python()
        say(reason)
        _delete(previous)
        if self.folder.exists():
            self.folder.rename(previous)
        try:
            self.folder.mkdir()
            self._write_stamp({})
            made, output = capture([python, "-I", "-m", "venv", self.folder])
            if not made:
                raise SetupError(f"Python could not make {self.folder}. It said:\n{last_words(output)}")
            self._install(dev)
        except BaseException:
            if previous.exists():
                _delete(self.folder)
                previous.rename(self.folder)
            raise
        with suppress(OSError):
            _delete(previous)

    def _install(self, dev: bool) -> None:
        self._pip_install(".[dev]" if dev else ".")
        contents = sorted(self._contents())
        self._write_stamp(
            {"checkout": str(self.checkout), "project": self._project(), "dev": dev, "contents": contents}
        )

    def _pip_install(self, target: str) -> None:
        say("Downloading and installing what it needs. This can take a few minutes.")
        pip = ["-I", "-X", "utf8", "-m", "pip", "install", "--no-input", "--disable-pip-version-check", "--no-user"]
        installed, output = capture([self.python, *pip, "--editable", target], self.checkout)
        self._point_at_checkout()
        if not installed:
            raise SetupError(f"Tableside could not be installed. {_cause(output)}")

    def _point_at_checkout(self) -> None:
        """Python 3.11 reads .pth files in the locale's encoding, which garbles accents. A relative path has none."""
        if self.folder.resolve() == self.folder:
            for file in self.site_packages.glob("*tableside.pth"):
                file.write_text(os.path.relpath(self.checkout, file.parent) + "\n", encoding="ascii")


class BuildEnvironment(Environment):
    """Apart from .venv, because PyInstaller would bundle any developer's tool that a library is able to use."""

    def __init__(self, checkout: Path) -> None:
        super().__init__(checkout, "build/environment")

    def make(self) -> None:
        wanted = {"checkout": str(self.checkout), "project": self._project(), "contents": []}
        if self._stamp() == wanted and self._is_whole(wanted):
            return
        python = _base_python()
        _delete(self.folder)
        made, output = capture([python, "-I", "-m", "venv", self.folder])
        if not made:
            raise SetupError(f"Python could not make {self.folder}. It said:\n{last_words(output)}")
        self._pip_install(".[build]")
        self._write_stamp(wanted)


def _cause(pip_output: str) -> str:
    for signs, cause in PIP_FAILURES:
        if telling := [line for line in pip_output.splitlines() if any(sign in line for sign in signs)]:
            return f"{cause}\npip said:\n{last_words(telling[-1])}"
    return f"pip said:\n{last_words(pip_output)}"


def _may_delete(folder: Path) -> bool:
    """Only a real folder that is a Python environment, the beginnings of ours, or empty."""
    if folder.resolve() != folder or not folder.is_dir():
        return False
    return (folder / "pyvenv.cfg").is_file() or (folder / STAMP).is_file() or not any(folder.iterdir())


def _delete(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def _base_python() -> str:
    """A Python that can make environments, and is not itself inside the one about to be replaced."""
    python: str = getattr(sys, "_base_executable", sys.executable)
    probe = [python, "-I", "-c", "import ensurepip, venv"]
    if sys.platform == "linux" and not capture(probe)[0]:
        needs = {linux.VENV_MODULE, *linux.likely_missing_libraries()}
        if not (linux.install_if_root(needs) and capture(probe)[0]):
            raise SetupError(f"Tableside cannot be set up yet. {linux.advice(needs)}")
    return python


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A second start waits for the first. The system drops the lock if its holder dies."""
    with Path(__file__).open("rb") as file:
        if not _lock(file):
            say("Tableside is already being set up elsewhere. Waiting for that to finish.")
            while not _lock(file):
                time.sleep(0.2)
        yield


def _lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            # Far past the end, because Windows lets nobody else read locked bytes.
            file.seek(2**30)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # Some network drives have no locks.
    return True
