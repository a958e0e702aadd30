"""The most memory that a process has held. It imports nothing that would add to it."""

import subprocess
import sys
from pathlib import Path

_COMMAND = """
import sys
from console.cli import main
from tests.benchmarks.peak import peak_megabytes
assert main(sys.argv[1:]) == 0
print(peak_megabytes())
"""


def peak_megabytes():
    """Only Linux is asked. Its `ru_maxrss` would start from the parent's size."""
    if not (status := Path("/proc/self/status")).exists():
        return float("nan")
    return next(int(line.split()[1]) for line in status.read_text().splitlines() if line.startswith("VmHWM")) / 1024


def command_peak(*words):
    return float(subprocess.check_output([sys.executable, "-c", _COMMAND, *words]))
