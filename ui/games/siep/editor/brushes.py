"""The brushes that paint a school."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from console.game.grid import Square
from console.games.siep.art.drawing import CELL, DAY, DUSK, MARGIN, Floorplan, card_picture, school_svg, token_picture
from console.games.siep.art.floorplan import SIDES
from console.games.siep.rules.board import CORRIDOR, DOORS, MARKS, ROOMS, STARTS, WALL
from console.i18n import _, told
from resources import resource
from ui.editor.board.kit import Brush, Kit, Look, Marks, Rows

_ANY_DOOR = "+"


class BoardKit(Kit):
    margin = MARGIN

    def brushes(self) -> list[Brush]:
        door = _("Click the corridor square in front of a room. Between two rooms, click again for the other.")
        room = _("Drag from one corner of the room to the other.")
        start = _("Where this character starts. There is only one, so a click moves it.")
        characters = zip(STARTS, self._titles("characters", STARTS), strict=True)
        return [
            Brush(CORRIDOR, _("Corridor"), "0", _("Drag along the corridors, or fill the board before adding rooms.")),
            *(
                Brush(mark, title, str(number), room, rectangle=True)
                for number, (mark, title) in enumerate(zip(ROOMS, self._titles("places", ROOMS), strict=True), 1)
            ),
            Brush(_ANY_DOOR, _("Door"), "D", door),
            *(Brush(mark, _("Start: {name}").format(name=name), "S", start, unique=True) for mark, name in characters),
            Brush(WALL, _("Wall or garden"), "W", _("Drag over the squares that nobody can walk on.")),
        ]

    def known(self, mark: str) -> str:
        return mark if mark in MARKS else WALL

    def name_of(self, mark: str) -> str:
        if mark in DOORS:
            return _("Door: {room}").format(room=super().name_of(mark.lower()))
        return super().name_of(mark)

    def look(self, mark: str, dark: bool) -> Look:
        paints = DUSK if dark else DAY
        if mark in ROOMS:
            return Look(paints.floors[ROOMS.index(mark)])
        if mark in STARTS:
            return Look(paints.tile, token_picture(STARTS.index(mark)))
        return Look({WALL: paints.solid, CORRIDOR: paints.tile}.get(mark, paints.mat))

    def swatch(self, mark: str, dark: bool) -> Look:
        if mark in ROOMS:
            place = self._ids()[ROOMS.index(mark)]
            return Look(self.look(mark, dark).fill, self.picture(f"card-{place}", card_picture(place)))
        if mark == _ANY_DOOR:
            return Look(DAY.mat, resource("art", "icons", "arrow-right.svg"))
        return self.look(mark, dark)

    def svg(self, rows: Rows, dark: bool) -> str:
        return school_svg(rows, places=self._ids(), names=self._titles("places", ROOMS), dark=dark)

    def mark_for(self, brush: Brush, marks: Marks, square: Square) -> str | None:
        if brush.mark != _ANY_DOOR:
            return brush.mark
        doors = _doors_for(marks, square)
        return next((door for door in doors if door > marks[square].upper() in doors), doors[0]) if doors else None

    def follow_up(self, marks: Marks, painted: Marks) -> Marks:
        """A door whose room has gone opens onto the room that is there now, or else is corridor again."""
        doors = {one for square in painted for one in _beside(square) if marks.get(one, WALL) in DOORS}
        return {
            door: (*choices, CORRIDOR)[0] for door in doors if marks[door] not in (choices := _doors_for(marks, door))
        }

    def captions(self, rows: Rows) -> list[tuple[QRectF, str]]:
        titles = dict(zip(ROOMS, self._titles("places", ROOMS), strict=True))
        return [
            (QRectF((x - MARGIN) / CELL, (y - MARGIN) / CELL, width / CELL, height / CELL), titles[mark])
            for mark, (x, y, width, height) in Floorplan(rows, ROOMS).floors.items()
        ]

    def arrows(self, rows: Rows) -> Mapping[Square, Square]:
        return Floorplan(rows, ROOMS).doorways()

    def _ids(self) -> list[str]:
        return self._field("places", "id", ROOMS)

    def _titles(self, cards: str, marks: str) -> list[str]:
        return [told(title) for title in self._field(cards, "title", marks)]

    def _field(self, cards: str, key: str, marks: str) -> list[str]:
        """One for each mark, which stands in for a card that is missing or unfinished."""
        values = dict(zip(marks, (card.get(key) for card in self.data.get(cards, ())), strict=False))
        return [values.get(mark) or mark for mark in marks]


def _beside(square: Square) -> list[Square]:
    return [(square[0] + down, square[1] + right) for down, right in SIDES]


def _doors_for(marks: Marks, square: Square) -> list[str]:
    return sorted({mark.upper() for one in _beside(square) if (mark := marks.get(one, WALL)) in ROOMS})
