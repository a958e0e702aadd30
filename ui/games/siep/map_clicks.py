"""What a click on the school means at each moment."""

from functools import partial

from console.games.siep.rules.board import Spot
from console.i18n import _
from ui.games.siep.school import ARROWS, SchoolInput, spot_name
from ui.games.siep.table_art import cards_of
from ui.games.siep.turn import TurnPanel
from ui.panels.choice import ENTER
from ui.panels.now import anyway


class MapClicks:
    def __init__(self, now: TurnPanel, school: SchoolInput) -> None:
        self.now, self.school = now, school
        self._placing: tuple[str, str] | None = None
        """The token that an override is moving, and the notice that says so."""
        school.clicked.connect(self.click)
        now.answers.pointed.connect(self._point)

    def begin(self) -> None:
        self._placing = None
        self.school.show_view(self.now.view)

    def place(self, character: str) -> None:
        text = _("{character}: where does this token go? Click the map, or use the arrows and Enter.")
        self._placing = character, text.format(character=cards_of(self.now.view)[character].title)
        self.now.notice.tell(self._placing[1], tone="info")

    def press(self, key: str) -> bool:
        school = self.school
        if school.isHidden():
            return False
        if key in ARROWS:
            school.move_cursor(key)
        elif school.cursor_at is not None and key == ENTER:
            school.click_cursor()
        elif school.cursor_at is not None and key == "Esc":
            school.drop_cursor()
        else:
            return False
        return True

    def click(self, spot: Spot) -> None:
        now, view, prompt = self.now, self.now.view, self.now.bridge.prompt
        if view.team is None or prompt is None:
            return
        to = spot if isinstance(spot, str) else list(spot)
        character = view.teams[view.team].character
        here = spot == view.tokens[character]
        if self._placing and not now.notice.isHidden() and now.notice.message.text() == self._placing[1]:
            now.answer({"do": "put-token", "character": self._placing[0], "to": to})
        elif isinstance(spot, str) and now.picker.offers("place", spot):
            now.picker.pick("place", spot)
        elif view.awaiting == "move" or (view.awaiting == "start" and not view.dealt):
            now.answer({"do": "move", "to": to})
        elif view.awaiting == "start" and here:
            now.answer({"do": "stay"})
        elif view.awaiting == "start" and spot == view.passage_to:
            now.answer({"do": "passage"})
        elif not here:
            text = _("{spot}: the team must roll before it moves there.")
            if view.awaiting != "start":
                text = _("{spot}: the team cannot move there at this point in the turn.")
            put = partial(now.answer, {"do": "put-token", "character": character, "to": to})
            now.notice.tell(text.format(spot=spot_name(view, spot)), [anyway(put)])

    def _point(self, name: str) -> None:
        """The mouse over a room's button lights that room."""
        place = name.removeprefix("move-")
        self.school.point_at(place if place in self.now.view.reachable_rooms else None)
