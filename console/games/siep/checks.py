"""What would spoil a game of SIEP although each part of its pack is well formed."""

from collections.abc import Iterator, Mapping
from typing import Any

from console.game.grid import BOARD_LIMIT, Square, square_name
from console.games.siep.rules.board import MARKS, ROOMS, STARTS, SchoolMap
from console.games.siep.rules.pack import SiepPack
from console.i18n import _, ngettext, told
from console.packs.checks import Problem, agenda_problems


def board_legend() -> str:
    return _("Marks: # wall, . corridor, 1 to 6 the characters' starts, a to i the places, A to I a square at a door.")


def contents(data: Mapping[str, Any]) -> list[str]:
    characters, tools, places = (len(data[key]) for key in ("characters", "tools", "places"))
    return [
        ngettext("{count} character", "{count} characters", characters).format(count=characters),
        ngettext("{count} tool", "{count} tools", tools).format(count=tools),
        ngettext("{count} place", "{count} places", places).format(count=places),
    ]


def board_problems(data: Mapping[str, Any]) -> Iterator[Problem]:
    rows = data["board"]
    if len(rows) > BOARD_LIMIT or any(len(row) > BOARD_LIMIT or row.strip(MARKS) for row in rows):
        return
    if len(data["places"]) != len(ROOMS):
        return
    squares: dict[str, tuple[Square, ...]] = {
        mark: tuple((r, c) for r, row in enumerate(rows) if mark in row for c, one in enumerate(row) if one == mark)
        for mark in STARTS + ROOMS
    }
    board = SchoolMap(rows, ROOMS)
    lost = {number: board.cut_off([start]) for number, start in board.starts.items()}
    from_everywhere = board.cut_off(board.starts.values()) if board.starts else []
    for room, place in zip(ROOMS, data["places"], strict=True):
        name = told(place["title"])
        if not squares[room]:
            yield Problem(("board",), _("The room “{name}” is not on the board.").format(name=name))
        elif room in from_everywhere:
            cause = _("The room “{name}” is cut off: no door, corridor or passage leads to it from the starts.")
            yield Problem(("board",), cause.format(name=name), squares[room])
    for number, (mark, character) in enumerate(zip(STARTS, data["characters"], strict=False)):
        name, starts = told(character["title"]), squares[mark]
        if not starts:
            cause = _("The board has no start square {mark} for “{name}”.")
            yield Problem(("board",), cause.format(mark=mark, name=name))
        elif len(starts) > 1:
            yield Problem(("board",), _("The board has more than one start square {mark}.").format(mark=mark), starts)
        elif lost[number] != from_everywhere:
            cause = _("“{name}” starts at {square}, and cannot reach every room from there.")
            yield Problem(("board",), cause.format(name=name, square=square_name(starts[0])), starts)


def pack_problems(pack: SiepPack) -> Iterator[Problem]:
    yield from agenda_problems(pack.double_agenda, "double_agenda")
    titles = set()
    for deck in ("characters", "tools", "places"):
        for at, card in enumerate(getattr(pack, deck)):
            if card.title and card.title.casefold() in titles:
                yield Problem((deck, at, "title"), _("Another card has this name, so players could mix them up."))
            titles.add(card.title.casefold())
