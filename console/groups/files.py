"""Each saved group is one JSON file in the data folder."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from console.errors import BadFile, Invalid, cause_of
from console.folders import home_folder
from console.groups import Group, Pair
from console.groups.lineup import group_of, pairs_among
from console.i18n import _, folded
from console.model import validated
from console.storage.files import MEGABYTE, drafts_in, is_draft_of, read_text, real, shred, write_whole

FORMAT = 1
SIZE_LIMIT = 5 * MEGABYTE


class Saved(NamedTuple):
    groups: list[Group]
    """By name, with 7b before 10a."""
    unreadable: dict[str, BadFile]
    """By id."""


def groups_folder() -> Path:
    return home_folder() / "groups"


def group_path(group_id: str) -> Path:
    return groups_folder() / f"{group_id}.json"


def saved_groups() -> Saved:
    saved = Saved([], {})
    with suppress(OSError):
        for path in sorted(groups_folder().glob("[!.]*.json")):
            try:
                saved.groups.append(load_group(path.stem))
            except BadFile as error:
                saved.unreadable[path.stem] = error
    saved.groups.sort(key=lambda group: natural_order(group.name))
    return saved


def saved_pairs(names: Sequence[str]) -> tuple[Pair, ...]:
    """Those of the saved group that these people are from, however their names were entered."""
    group = group_of(names, saved_groups().groups)
    return pairs_among(names, group) if group else ()


def natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), folded(name))


def overdue_groups(months: int, now: datetime) -> list[Group]:
    return [group for group in saved_groups().groups if group.is_overdue(months, now)]


def load_group(group_id: str) -> Group:
    """Raises `BadFile`."""
    path = group_path(group_id)
    try:
        data = json.loads(read_text(path, SIZE_LIMIT))
    except (ValueError, RecursionError):
        data = None
    try:
        if not isinstance(data, dict) or "format" not in data:
            raise Invalid(_("This is not a saved group, or it is damaged."))
        if validated(dict[str, int], {"format": data.pop("format")})["format"] > FORMAT:
            raise Invalid(_("This group is from a newer Tableside. Update Tableside to open it."))
        return validated(Group, data | {"id": group_id})
    except Invalid as error:
        raise BadFile(path, str(error)) from None


def save_group(group: Group) -> Group:
    """Returns it as stored: used just now. Raises `BadFile`."""
    group = group.model_copy(update={"used": datetime.now(UTC)})
    try:
        groups_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadFile(groups_folder(), cause_of(error)) from error
    text = json.dumps({"format": FORMAT, **group.model_dump(mode="json")}, indent=1, ensure_ascii=False)
    write_whole(group_path(group.id), f"{text}\n".encode(errors="replace"))
    return group


def erase_group(group_id: str) -> None:
    """Overwrites its file, and any draft that a crash left, before removing them. Raises `BadFile`."""
    path = group_path(group_id)
    place = real(path)
    try:
        for file in (*(draft for draft in drafts_in(place.parent) if is_draft_of(draft, place)), place):
            with suppress(FileNotFoundError):
                shred(file)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(path, cause_of(error)) from error
