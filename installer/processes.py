"""Running the programs that set-up needs, and saying how it went."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str | Path]


class SetupError(Exception):
    """Set-up cannot go on. The message says why, and what to do."""


def say(message: str) -> None:
    """Standard output is left to Tableside itself, whose results people pipe into other programs."""
    print(message, file=sys.stderr, flush=True)


def variables(**changes: str) -> dict[str, str]:
    """The environment variables for a child, less those that would mix another Python's packages into ours."""
    return {name: value for name, value in os.environ.items() if name not in {"PYTHONHOME", "PYTHONPATH"}} | changes


def capture(command: Command, folder: Path | None = None, **changes: str) -> tuple[bool, str]:
    """Whether the command succeeded, and all that it printed."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=variables(**changes),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        return False, str(error)
    return done.returncode == 0, done.stdout


def last_words(output: str) -> str:
    """The end of a program's output, indented to stand under a message."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    return "\n".join(f"    {line}" for line in lines[-12:])
