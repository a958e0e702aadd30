"""SIEP's part of the play surface: the school and what a click on it means, the hints, and printing the hands."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget
from typing_extensions import override

from console.game.blocks import ENTER, Pick
from console.games.siep.rules.board import Spot
from console.games.siep.scenes.pointing import move_to, why_no_move
from console.games.siep.scenes.tokens import token_art
from console.games.siep.view import SearchView
from console.i18n import _
from ui.blocks.record import RecordGrid
from ui.games.siep.hints import Hints
from ui.games.siep.school import ARROWS, SchoolInput, spot_name
from ui.look.icons import icon
from ui.look.pictures import picture_named
from ui.look.theme import scaled
from ui.panels.answers import AnswerGrid, in_rows
from ui.panels.choice import Choice
from ui.panels.now import anyway
from ui.play.board import GameBoard
from ui.play.surface import PlaySurface
from ui.widgets.menu_items import command


class SchoolBoard(GameBoard):
    def __init__(self, surface: PlaySurface) -> None:
        super().__init__(surface)
        self.school = SchoolInput()
        self.widget = None if self.view.board is None else self.school
        self.hints: Hints | None = None
        self._placing: tuple[str, str] | None = None
        """The token that an override is moving, and the notice that says so."""
        self.school.clicked.connect(self.click)
        if self.view.dealt:
            self.commands = [command(self, _("Print the hands…"), self._print_hands)]

    @property
    def view(self) -> SearchView:
        return self.bridge.view_as(SearchView)

    @override
    def follow(self) -> None:
        self._placing = None
        self.school.show_view(self.view)

    @override
    def press(self, key: str) -> bool:
        school = self.school
        if not school.isVisible():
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

    @override
    def own(self, name: str) -> QWidget | None:
        if name == "hints":
            self.hints = Hints(self.bridge)
            self.hints.rests_on.connect(self._mark_rows)
            return self.hints
        if name == "print-hands":
            choices = [Choice(name, _("Print the hands…"), self._print_hands, picture=icon("print"))]
        elif name == "put-token":
            choices = [self._token(number) for number in range(len(self.view.characters))]
        else:
            return None
        grid = AnswerGrid()
        grid.offer(in_rows(choices, 3))
        return grid

    @override
    def point_at(self, answer: str) -> None:
        """The mouse over a room's button lights that room."""
        place = answer.removeprefix("move-")
        self.school.point_at(place if place in self.view.reachable_rooms else None)

    @override
    def show_picks(self, picks: Mapping[str, Pick]) -> None:
        self.school.mark_room(picks["place"].sets["place"] if "place" in picks else None)

    @override
    def arrive(self, name: str) -> None:
        if name == "hint" and self.hints is not None:
            self.hints.ask()

    @override
    def now_bottom(self, height: int) -> int:
        view = self.view
        return scaled(200 if view.ending else 344 if view.dealt and view.walks else 396)

    def click(self, spot: Spot) -> None:
        view, give, notice = self.view, self.surface.give, self.surface.now.notice
        if view.team is None or view.ending:
            return
        to = spot if isinstance(spot, str) else list(spot)
        character = view.teams[view.team].character
        here = spot == view.tokens[character]
        if self._placing and not notice.isHidden() and notice.message.text() == self._placing[1]:
            give({"do": "put-token", "character": self._placing[0], "to": to})
        elif isinstance(spot, str) and self.surface.now.pick(f"pick-{spot}"):
            return
        elif move := move_to(view, spot, is_there=here):
            give(move)
        elif not here:
            put = partial(give, {"do": "put-token", "character": character, "to": to})
            notice.tell(why_no_move(view, spot_name(view, spot)), [anyway(put)])

    def _token(self, number: int) -> Choice:
        one, picture = self.view.characters[number], picture_named(token_art(self.view, number))
        return Choice(f"put-{one.id}", one.title, partial(self._place, one.id), picture=picture, size="compact")

    def _place(self, character: str) -> None:
        """The arrow keys are the map's again, also for whoever came to the button with Tab."""
        self.surface.setFocus()
        text = _("{character}: where does this token go? Click the map, or use the arrows and Enter.")
        self._placing = character, text.format(character=self.view.cards[character].title)
        self.surface.now.notice.tell(self._placing[1], tone="info")

    def _mark_rows(self, rows: tuple[int, ...]) -> None:
        for each in self.surface.findChildren(RecordGrid):
            each.mark(rows)

    def _print_hands(self) -> None:
        self.bridge.sharing_wanted.emit("cards")
