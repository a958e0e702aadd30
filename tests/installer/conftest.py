import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]
STAND_IN = Path(__file__).with_name("stand_in.py")

# The real bootstrap, run as the user whose id comes first, with environments that hold the stand-in for pip.
LAUNCHER = """
import os, runpy, shutil, subprocess, sys, venv
from pathlib import Path

user, stand_in, *sys.argv = sys.argv[1:]
os.geteuid = lambda: int(user)
run = subprocess.run

def run_without_real_pip(command, **options):
    if "ensurepip" in str(command[-1]):
        needs_package = os.environ.get("NO_VENV") and not Path(os.environ["SCRATCH"], "calls").stat().st_size
        return subprocess.CompletedProcess(command, 1 if needs_package else 0, "")
    if command[-2:-1] != ["venv"]:
        return run(command, **options)
    venv.create(command[-1], symlinks=True)
    shutil.copy(stand_in, next(Path(command[-1]).glob("lib/*/site-packages")) / "pip.py")
    return subprocess.CompletedProcess(command, 0, "")

subprocess.run = run_without_real_pip
runpy.run_path(sys.argv[0], run_name="__main__")
"""


class Machine:
    """A scratch checkout on a pretend Debian, where only our stand-ins are on the PATH."""

    def __init__(self, scratch):
        self.scratch = scratch
        self.checkout = scratch / "Zoë's játék [1]"
        self.tools = scratch / "tools"
        self.elsewhere = scratch / "elsewhere"
        for folder in (self.tools, self.elsewhere, self.checkout / "console", self.checkout / "tests"):
            folder.mkdir(parents=True)
        for folder in ("installer", ".ci"):
            shutil.copytree(REPOSITORY / folder, self.checkout / folder)
        shutil.copy(REPOSITORY / "pyproject.toml", self.checkout)
        shutil.copy(STAND_IN, self.checkout / "console/__main__.py")
        shutil.copy(STAND_IN, self.checkout / "tests/benchmarks.py")
        for tool in ("ldd", "apt-get", "lint-imports"):
            self.add_tool(tool)
        self.lack()
        self.forget_calls()

    @property
    def venv(self):
        return self.checkout / ".venv"

    def add_tool(self, name):
        script = self.tools / f"{name}.py"
        shutil.copy(STAND_IN, script)
        (self.tools / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" -IS "{script}" "$@"\n')
        (self.tools / name).chmod(0o755)

    def lack(self, **libraries_by_platform):
        (self.scratch / "lacking").write_text(json.dumps(libraries_by_platform))

    def fail(self, name, output="It went wrong."):
        (self.scratch / f"fail-{name}").write_text(output)

    def mend(self, name):
        (self.scratch / f"fail-{name}").unlink()

    def move(self):
        self.checkout = self.checkout.rename(self.scratch / "moved")

    def forget_calls(self):
        (self.scratch / "calls").write_text("")

    def calls(self, name):
        calls = map(json.loads, (self.scratch / "calls").read_text().splitlines())
        return [call for call in calls if call["name"] == name]

    def arguments(self, name):
        return [call["arguments"] for call in self.calls(name)]

    def installs(self):
        return [arguments[-1] for arguments in self.arguments("pip")]

    def start(self, *arguments, root=False, **variables):
        bootstrap = self.checkout / "installer/bootstrap.py"
        return subprocess.Popen(
            [sys.executable, "-S", "-P", "-c", LAUNCHER, "0" if root else "1000", STAND_IN, bootstrap, *arguments],
            cwd=self.elsewhere,
            env={"PATH": str(self.tools), "SCRATCH": str(self.scratch), **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def bootstrap(self, *arguments, **options):
        self.forget_calls()
        process = self.start(*arguments, **options)
        stdout, stderr = process.communicate(timeout=60)
        assert "Traceback" not in stderr
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)


@pytest.fixture
def machine(tmp_path):
    if sys.platform != "linux":
        pytest.skip("The stand-ins play a Linux system.")
    return Machine(tmp_path)


@pytest.fixture
def ready(machine):
    assert machine.bootstrap("setup").returncode == 0
    return machine
