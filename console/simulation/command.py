"""`tableside simulate`."""

import json
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from console.errors import BadFile, Invalid, cause_of
from console.i18n import _
from console.packs.files import read_pack_file
from console.packs.library import shipped_path
from console.simulation.findings import as_data, as_text
from console.simulation.runner import WORKER_LIMIT, Results, Study

GAME_LIMIT = 10_000_000
GAMES_WORTH_A_PROCESS = 200
BAR_WIDTH = 30
INTERRUPTED = 130


def run(game: str, games: int, seed: int, jobs: int | None, scripts: Path | None, *, as_json: bool) -> int:
    for flag, value, most in (("--games", games, GAME_LIMIT), ("--jobs", 1 if jobs is None else jobs, WORKER_LIMIT)):
        if not 1 <= value <= most:
            raise Invalid(_("“{key}” must be from {least} to {most}.").format(key=flag, least=1, most=most))
    results = Results(Study(_pack_named(game), games, seed, scripts))
    if scripts is not None:
        _prepare(scripts)
    jobs = jobs or min(os.cpu_count() or 1, results.total // GAMES_WORTH_A_PROCESS)
    try:
        with closing(results.fill(jobs if jobs > 1 else 0)) as progress:
            for done in progress:
                filled = BAR_WIDTH * done // results.total
                _show(f"[{'#' * filled:.<{BAR_WIDTH}}] {done}/{results.total}")
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        _show(" " * (BAR_WIDTH + 4 + 2 * len(str(results.total))))
    print(json.dumps(as_data(results)) if as_json else as_text(results))
    return 0


def _pack_named(name: str) -> dict[str, Any]:
    try:
        path = shipped_path(name)
    except Invalid:
        path = Path(name)
        if not path.suffix and not os.path.lexists(path):
            raise
    return read_pack_file(path)


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise BadFile(folder, _("This is a file, not a folder.")) from error
    except OSError as error:
        raise BadFile(folder, cause_of(error)) from error


def _show(line: str) -> None:
    if sys.stderr is not None and sys.stderr.isatty():
        print(f"\r{line}\r", end="", file=sys.stderr, flush=True)
