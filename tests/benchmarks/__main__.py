"""Runs the benchmarks, all or those named: python -m tests.benchmarks [NAME...]

Each module here has `measure()`, which gives rows of label, value and unit. Each runs in a process of its own.
"""

import importlib
import os
import pkgutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent


def run_one(name):
    for label, value, unit in importlib.import_module(f"tests.benchmarks.{name}").measure():
        print(f"  {label:<72}{value:>10.4g} {unit}", flush=True)


def run_all(names):
    failed = False
    for name in names or [module.name for module in pkgutil.iter_modules([str(HERE)]) if module.name[0] != "_"]:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as home:
            environment = {**os.environ, "TABLESIDE_HOME": home}
            if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(environment):
                environment["QT_QPA_PLATFORM"] = "offscreen"
            command = [sys.executable, "-m", "tests.benchmarks", "--here", name]
            failed |= subprocess.run(command, env=environment, cwd=HERE.parents[1]).returncode != 0
    return int(failed)


if sys.argv[1:2] == ["--here"]:
    run_one(sys.argv[2])
else:
    sys.exit(run_all(sys.argv[1:]))
