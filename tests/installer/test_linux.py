import re
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from installer import linux

pytestmark = pytest.mark.slow


XCB = ["libxcb-icccm.so.4", "libxcb-keysyms.so.1"]


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install libxcb-icccm4 libxcb-keysyms1"),
        ("dnf", "sudo dnf install 'libxcb-icccm.so.4()(64bit)' 'libxcb-keysyms.so.1()(64bit)'"),
        ("pacman", "sudo pacman -S --needed xcb-util-keysyms xcb-util-wm"),
        ("unheard-of", "find and install: libxcb-icccm.so.4, libxcb-keysyms.so.1."),
    ],
)
def test_an_ordinary_user_is_given_one_command(machine, manager, command):
    (machine.tools / "apt-get").unlink()
    machine.add_tool(manager)
    machine.lack(xcb=XCB)
    done = machine.bootstrap("run", DISPLAY=":7")
    assert done.returncode == 1
    assert done.stderr.endswith(f" {command}\n")
    assert machine.calls(manager) == machine.calls("tableside") == []


def test_root_installs_what_is_missing_once(machine):
    machine.lack(xcb=XCB, offscreen=["libEGL.so.1"])
    assert machine.bootstrap("run", root=True, DISPLAY=":7").returncode == 0
    assert machine.arguments("apt-get")[-1][-3:] == ["libegl1", "libxcb-icccm4", "libxcb-keysyms1"]
    machine.bootstrap("run", root=True, DISPLAY=":7")
    assert machine.calls("apt-get") == []


def test_a_failed_system_install_blocks_only_the_window(machine):
    machine.lack(xcb=XCB)
    machine.fail("apt-get", "Temporary failure resolving")
    done = machine.bootstrap("run", root=True, DISPLAY=":7")
    assert done.returncode == 1
    assert "Temporary failure resolving" in done.stderr
    assert machine.bootstrap("run", root=True).returncode == 0


def test_xcb_does_not_block_what_needs_no_x11(machine):
    machine.lack(xcb=XCB)
    assert machine.bootstrap("run").returncode == 0
    assert machine.bootstrap("run", "play", DISPLAY=":7").returncode == 0
    assert machine.bootstrap("run", DISPLAY=":7", WAYLAND_DISPLAY="wayland-7").returncode == 0
    assert machine.bootstrap("test", DISPLAY=":7").returncode == 0


def test_a_library_that_all_drawing_needs_blocks_the_demo_too(machine):
    machine.lack(offscreen=["libEGL.so.1", "libnew.so.2"])
    done = machine.bootstrap("run")
    assert done.returncode == 1
    assert "apt-get install libegl1\n" in done.stderr
    assert "find and install: libnew.so.2." in done.stderr


def test_the_venv_module_is_named_or_installed(machine):
    package = f"python3.{sys.version_info.minor}-venv"
    done = machine.bootstrap("setup", NO_VENV="1")
    assert done.returncode == 1
    assert package in done.stderr
    assert not machine.venv.exists()
    assert machine.bootstrap("setup", root=True, NO_VENV="1").returncode == 0
    assert package in machine.arguments("apt-get")[-1]


@pytest.mark.parametrize(
    ("variables", "screens"),
    [
        ({"DISPLAY": ""}, []),
        ({"DISPLAY": ":7", "WAYLAND_DISPLAY": "w"}, ["wayland", "xcb"]),
        ({"DISPLAY": ":7", "QT_QPA_PLATFORM": "offscreen:size=9x9"}, []),
        ({"QT_QPA_PLATFORM": "xcb"}, []),
        ({"WAYLAND_DISPLAY": "w", "QT_QPA_PLATFORM": "wayland-egl;xcb"}, ["wayland"]),
        ({"QT_QPA_PLATFORM": "eglfs"}, ["eglfs"]),
    ],
)
def test_screens(monkeypatch, variables, screens):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert linux.screens() == screens


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems bring all that Qt needs.")
@pytest.mark.parametrize("platform", linux.QT_FILES)
def test_every_library_that_the_real_qt_names_has_a_package(platform):
    qt = Path(PySide6.__file__).parent / "Qt"
    files = [qt / name for name in linux.QT_FILES[platform] if (qt / name).exists()]
    listing = subprocess.run(["ldd", *files], capture_output=True, text=True, check=True).stdout
    linked = set(re.findall(r"(\S+) => ", listing))
    bundled = {name for name in linked if (qt / "lib" / name).exists()}
    # ldd also lists what the system's own libraries need, and their packages see to that.
    qt_itself = [file.read_bytes() for file in [*files, *(qt / "lib" / name for name in bundled if "Qt6" in name)]]
    named = {name for name in linked - bundled if any(b"\0%s\0" % name.encode() in file for file in qt_itself)}
    always_there = {"libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libgcc_s.so.1"}
    assert "libGL.so.1" in named
    assert named - always_there - set(linux.PACKAGES) == set()
