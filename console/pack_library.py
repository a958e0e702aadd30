"""The packs on this computer: those that ship, and the facilitator's own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from console.errors import BadFile, Invalid
from console.files import MEGABYTE, read_text
from console.library import home_folder
from resources import resource


@dataclass(frozen=True)
class PackEntry:
    key: str
    title: str
    path: Path
    shipped: bool
    problem: str | None = None


def available_packs(game_id: str) -> list[PackEntry]:
    entries = []
    for shipped, folder in ((True, resource("packs")), (False, home_folder() / "packs")):
        for path in sorted(folder.glob("*.toml"), key=lambda path: (path.stem != game_id, path.stem)):
            key = path.stem if shipped else f"own/{path.stem}"
            try:
                data = read_pack_file(path)
            except BadFile as error:
                entries.append(PackEntry(key, path.stem, path, shipped, error.cause))
            else:
                if data["game"] == game_id:
                    entries.append(PackEntry(key, data["title"], path, shipped))
    return entries


def load_pack(entry: PackEntry) -> dict[str, Any]:
    return read_pack_file(entry.path)


def read_pack_file(path: Path) -> dict[str, Any]:
    import tomllib

    from console.games import game_class

    try:
        data = tomllib.loads(read_text(path, 8 * MEGABYTE))
        game_class(str(data.get("game")))({}, data)
    except (tomllib.TOMLDecodeError, Invalid) as error:
        raise BadFile(path, str(error)) from error
    return data
