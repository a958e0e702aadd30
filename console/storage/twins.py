"""What Tableside has written of a session besides its file: earlier twins, hidden drafts and the phones' seats.

A twin is a file that the session has left, or one that was set aside to make room for it. The list of them is kept in
Tableside's own folder and not in the session, so that a file which is mailed tells nobody of this computer's folders.
"""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from console.errors import BadFile
from console.folders import side_file
from console.plugins import FOLDERS
from console.storage.entries import leads_to
from console.storage.files import MEGABYTE, drafts_in, is_abandoned, is_draft_of, read_bytes, real, write_whole
from console.storage.library import read_cover, sessions_folder
from console.storage.session_file import SIZE_LIMIT, SUFFIX, read_contents

Pair = tuple[Path, Path]
"""An earlier file, and the one that took over from it."""


def note_twins(game_id: str, started: datetime, *, earlier: Path, later: Path) -> None:
    """A full disk must not stop a session from being saved elsewhere, so a failure here is passed over."""
    path, (earlier, later) = side_file("twins", game_id, started), (real(earlier), real(later))
    if earlier != later:
        # A session that comes back to a file makes that one the latest again.
        others = [pair for pair in _read_pairs(path) if pair[0] != later and pair != (earlier, later)]
        _write_pairs(path, [*others, (earlier, later)])


class Traces:
    """Found while the session's file can still be read. Only its own folders are looked in, and no other session."""

    def __init__(self, path: Path) -> None:
        self._path = real(path)
        self._identity = _identity(path)
        self._list = side_file("twins", *self._identity) if self._identity else None
        self._pairs = _read_pairs(self._list) if self._list else []

    def earlier_twins(self) -> list[Path]:
        """Never a later one, nor one that was played on by itself: tidying away an old file must lose no game."""
        found = [self._path]
        for later in found:
            found += [one for one, other in self._pairs if other == later and one not in found]
        candidates = dict.fromkeys([*found[1:], *self._left_in_library()])
        return [one for one in candidates if _identity(one) == self._identity and self._outdates(one)]

    def leftovers(self) -> list[Path]:
        rosters = [side_file("phones", *self._identity)] if self._identity else []
        targets = {self._path, *rosters, *(one for pair in self._pairs for one in pair)}
        drafts = (draft for folder in {target.parent for target in targets} for draft in drafts_in(folder))
        return [*(draft for draft in drafts if self._may_go(draft, targets)), *filter(Path.is_file, rosters)]

    def forget_what_has_gone(self) -> None:
        if self._list and self._pairs and not any(_identity(earlier) for earlier, _later in self._pairs):
            with suppress(OSError):
                self._list.unlink()

    def _left_in_library(self) -> list[Path]:
        """A twin that no list names is known by its place, its name, and by never having been closed."""
        folder = real(sessions_folder())
        if self._identity is None or self._path.parent == folder:
            return []
        game_id, started = self._identity
        later = {other for one, other in self._pairs if one == self._path}
        found = []
        for path in folder.glob(f"{started:%Y-%m-%d-%H%M}-{game_id}*{SUFFIX}"):
            with suppress(BadFile):
                # The same cover means a copy that was made by hand, and never went on.
                if path not in later and not (cover := read_cover(path)).closed and cover != read_cover(self._path):
                    found.append(path)
        return found

    def _outdates(self, twin: Path) -> bool:
        try:
            return leads_to(read_contents(twin).entries, read_contents(self._path).entries)
        except BadFile:
            return True

    def _may_go(self, draft: Path, targets: set[Path]) -> bool:
        """Another window may be writing a draft of something else at this very moment."""
        try:
            if draft.is_symlink():
                return False
            if is_abandoned(draft) or any(is_draft_of(draft, one) for one in targets if one.parent == draft.parent):
                return True
            return bool(self._identity and self._identity[1].isoformat().encode() in read_bytes(draft, SIZE_LIMIT))
        except (OSError, BadFile):
            return False


def _identity(path: Path) -> tuple[str, datetime] | None:
    try:
        cover = read_cover(path)
    except BadFile:
        return None
    return (cover.game, datetime.fromisoformat(cover.started)) if cover.game in FOLDERS else None


def _read_pairs(path: Path) -> list[Pair]:
    try:
        return [(Path(earlier), Path(later)) for earlier, later in json.loads(read_bytes(path, MEGABYTE))]
    except (BadFile, ValueError, TypeError, RecursionError):
        return []


def _write_pairs(path: Path, pairs: list[Pair]) -> None:
    with suppress(OSError, BadFile):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, json.dumps(pairs, default=str).encode())
