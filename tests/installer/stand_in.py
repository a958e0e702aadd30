"""Plays pip, the checkers, Tableside and the system's tools, so that the bootstrap runs with no network.

The file's name says which it is. Calls are recorded in $SCRATCH, and files there say how each should behave.
"""

import json
import os
import shutil
import sys
import sysconfig
import time
from pathlib import Path

scratch = Path(os.environ["SCRATCH"])
me = Path(__file__)
name = me.stem
arguments = sys.argv[1:]


def pip():
    if arguments[0] != "install":
        return
    while (scratch / "hold-pip").exists():
        time.sleep(0.01)
    packages = me.parent
    for plugin in ("libqoffscreen.so", "libqxcb.so", "libqwayland.so"):
        file = packages / "PySide6/Qt/plugins/platforms" / plugin
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    (packages / "_editable_impl_tableside.pth").write_text(str(Path.cwd()), encoding="utf-8")
    if arguments[-1] == ".[dev]":
        for tool in ("ruff", "mypy", "pytest"):
            shutil.copy(me, packages / f"{tool}.py")
        (Path(sysconfig.get_path("scripts")) / "lint-imports").symlink_to(scratch / "tools/lint-imports")


def ldd():
    lacking = json.loads((scratch / "lacking").read_text())
    print("\tlibc.so.6 => /lib/libc.so.6 (0x00007f0000000000)")
    for file in arguments:
        for library in lacking.get(Path(file).stem.removeprefix("libq"), []):
            print(f"\t{library} => not found")


call = {"name": "tableside" if name == "__main__" else name, "arguments": arguments, "folder": str(Path.cwd())}
if arguments != ["--version"]:
    with (scratch / "calls").open("a") as calls:
        calls.write(json.dumps(call | {"file": str(me)}) + "\n")
    if (failure := scratch / f"fail-{call['name']}").exists():
        print(failure.read_text())
        sys.exit(3)

if name == "pip":
    pip()
elif name == "ldd":
    ldd()
elif name in {"apt-get", "dnf", "pacman"} and arguments != ["update"]:
    (scratch / "lacking").write_text("{}")
else:
    print(f"{call['name']} ran")
