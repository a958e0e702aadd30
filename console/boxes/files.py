"""A box as one JSON file: the same in the data folder as on its way to a colleague."""

import json
from datetime import datetime
from pathlib import Path

from console.boxes import OwnBox
from console.errors import BadFile, Invalid, cause_of
from console.folders import home_folder
from console.i18n import _
from console.model import validated
from console.plugins import plugin_of
from console.storage.files import MEGABYTE, move, read_text, write_whole

FORMAT = 1
SIZE_LIMIT = MEGABYTE


def own_box_path(game_id: str) -> Path:
    return home_folder() / "boxes" / f"{game_id}.json"


def load_own_box(game_id: str) -> OwnBox:
    """An empty one until something is entered. Raises `BadFile`."""
    path = own_box_path(game_id)
    return read_box_file(path, game_id) if path.exists() else plugin_of(game_id).own_box()()


def save_own_box(game_id: str, box: OwnBox) -> None:
    """A file that cannot be read may be mended or be from a newer release, so it is set aside. Raises `BadFile`."""
    path = own_box_path(game_id)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            load_own_box(game_id)
        except BadFile:
            move(path, path.with_stem(f"{game_id}-unreadable-{datetime.now().astimezone():%Y%m%d-%H%M%S}"))
    except OSError as error:
        raise BadFile(path, cause_of(error)) from error
    write_box_file(path, game_id, box)


def write_box_file(path: Path, game_id: str, box: OwnBox) -> None:
    data = {"format": FORMAT, "box": game_id, **box.model_dump(mode="json", exclude_defaults=True)}
    write_whole(path, f"{json.dumps(data, indent=2, ensure_ascii=False)}\n".encode())


def read_box_file(path: Path, game_id: str) -> OwnBox:
    """Raises `BadFile`."""
    try:
        data = _parsed(read_text(path, SIZE_LIMIT))
        version = validated(dict[str, int], {"format": data.pop("format")})["format"]
        if version > FORMAT:
            raise Invalid(_("This box is from a newer Tableside. Update Tableside to open it."))
        if str(data.pop("box")).strip().lower() != game_id:
            raise Invalid(_("This box is for another game."))
        return validated(plugin_of(game_id).own_box(), data)
    except Invalid as error:
        raise BadFile(path, str(error)) from error


def _parsed(text: str) -> dict[str, object]:
    try:
        data = json.loads(text, object_pairs_hook=_with_plain_keys)
    except json.JSONDecodeError as error:
        cause = _("This is not a box from Tableside: its JSON breaks at line {line}, column {column}.")
        raise Invalid(cause.format(line=error.lineno, column=error.colno)) from error
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or not {"format", "box"} <= data.keys():
        raise Invalid(_("This is not a box from Tableside: it has no “format” and “box” at the top."))
    return data


def _with_plain_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if (plain := key.strip().lower()) in table:
            raise Invalid(_("“{id}” is used twice.").format(id=plain[:40]))
        table[plain] = value
    return table
