"""What Qt and Python need from a Linux system, and how to get it."""

import ctypes
import os
import re
import shlex
import shutil
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from installer.processes import capture, last_words, say

# What Qt's wheel links to and does not bring: the library's package for apt, and for pacman. dnf takes its name.
PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
VENV_MODULE = "Python's venv module"

# The files of Qt that each way of drawing loads. Even a picture made with no screen needs "offscreen".
QT_FILES = {
    "offscreen": ["lib/libQt6Widgets.so.6", "lib/libQt6Svg.so.6", "plugins/platforms/libqoffscreen.so"],
    "xcb": ["plugins/platforms/libqxcb.so"],
    "wayland": ["plugins/platforms/libqwayland.so", "plugins/platforms/libqwayland-generic.so"],
}
# For each package manager: how to install, and the option that makes it ask no questions.
MANAGERS = {
    "apt-get": (["apt-get", "install"], "-y"),
    "dnf": (["dnf", "install"], "-y"),
    "pacman": (["pacman", "-S", "--needed"], "--noconfirm"),
}


def screens() -> list[str]:
    """The Qt platforms through which a window could be seen, best first."""
    reachable = {"wayland": os.environ.get("WAYLAND_DISPLAY"), "xcb": os.environ.get("DISPLAY")}
    asked = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    names = ["wayland" if name.startswith("wayland") else name.split(":")[0] for name in asked.split(";") if name]
    return [name for name in names if reachable.get(name, name not in {"offscreen", "minimal"})]


def missing_libraries(qt: Path, platform: str) -> set[str]:
    """The libraries that the system's loader cannot find for one of Qt's platforms."""
    files = [qt / name for name in QT_FILES.get(platform, []) if (qt / name).exists()]
    if not files:
        return set()
    _, listing = capture(["ldd", *files], LC_ALL="C")
    return set(re.findall(r"^\s*(\S+) => not found", listing, re.MULTILINE))


def likely_missing_libraries() -> set[str]:
    """The same question while there is no Qt to look at, so that one command can name everything."""
    missing = set()
    for library in PACKAGES:
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.add(library)
    return missing


def _manager() -> str | None:
    return next((name for name in MANAGERS if shutil.which(name)), None)


def _package(need: str, manager: str) -> str | None:
    if need == VENV_MODULE:
        return f"python3.{sys.version_info.minor}-venv" if manager == "apt-get" else None
    if manager == "dnf":
        return f"{need}()(64bit)"
    if need not in PACKAGES:
        return None
    apt, pacman = PACKAGES[need]
    return apt if manager == "apt-get" else pacman


def _packages(needs: Iterable[str], manager: str) -> list[str]:
    return sorted({package for need in needs if (package := _package(need, manager))})


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def install_if_root(needs: Collection[str]) -> bool:
    """Try to install what is needed, and return whether it is worth looking again."""
    manager = _manager() if needs and is_root() else None
    if manager is None or not (packages := _packages(needs, manager)):
        return False
    say(f"Installing system packages: {', '.join(packages)}")
    install, unasked = MANAGERS[manager]
    options = [unasked]
    if manager == "apt-get":
        options += ["--no-install-recommends", "-o", "DPkg::Lock::Timeout=120"]
        # A fresh system has no package lists. If this fails, the install below says why.
        capture(["apt-get", "update"])
    installed, output = capture([*install, *options, *packages], DEBIAN_FRONTEND="noninteractive")
    if not installed:
        say(f"The system packages could not be installed. {manager} said:\n{last_words(output)}")
    return True


def advice(needs: Collection[str]) -> str:
    """What is missing, and the one command that installs it."""
    lines = [f"This computer lacks: {', '.join(sorted(needs))}."]
    manager = _manager()
    unknown = sorted(need for need in needs if manager is None or _package(need, manager) is None)
    if manager and (packages := _packages(needs, manager)):
        sudo = "" if is_root() else "sudo "
        refresh = f"{sudo}apt-get update && " if manager == "apt-get" else ""
        lines += ["Install with this command:", f"    {refresh}{sudo}{shlex.join(MANAGERS[manager][0] + packages)}"]
    if unknown:
        lines.append(f"Use your system's package manager to find and install: {', '.join(unknown)}.")
    return "\n".join(lines)
