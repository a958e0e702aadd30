"""The tabs under Now: hints, hands, overrides, and the answers that do not fit."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from console.games.siep.view import SearchView
from console.i18n import _
from ui.bridge import Bridge
from ui.games.siep.table_art import team_icon, token_icon
from ui.look.icons import icon
from ui.panels.answers import AnswerGrid, in_rows
from ui.panels.choice import Choice
from ui.panels.now import say
from ui.panels.overlays import announce
from ui.system.onlookers import hidden_text, onlookers
from ui.system.work import Work
from ui.widgets import column, label

if TYPE_CHECKING:
    from console.games.siep.words.hints import Hint


class Tab(QWidget):
    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self.setLayout(column(*parts, None, spacing=5, margins=6))

    def show_view(self, view: SearchView) -> None:
        raise NotImplementedError


class HintsTab(Tab):
    """A hint is worked out only when it is asked for, and goes when the tab does: the screen may be projected."""

    rests_on = Signal(object)
    """With the numbers of the record's rows."""

    def __init__(self, bridge: Bridge) -> None:
        self.buttons = AnswerGrid()
        self.hint, self.reason = label(role="strong", wrap=True), label(role="small", wrap=True)
        super().__init__(self.buttons, self.hint, self.reason)
        self.bridge = bridge
        self.work = Work(self)
        self.work.done.connect(self._found)
        self.work.failed.connect(self._failed)
        self._record: object = bridge.view.record
        self._wanted = False
        self._hints: list[Hint] = []
        self._at = 0
        self.put_away()
        onlookers().changed.connect(self.put_away)

    def show_view(self, view: SearchView) -> None:
        if view.record != self._record:
            self._record = view.record
            self.put_away()

    def ask(self) -> None:
        if onlookers().present:
            return
        if self._hints:
            self._turn(1)
            return
        game: Any = self.bridge.game
        self._wanted = True
        self._tell("", _("Thinking…"), [self._hide()])
        self.work.start(partial(game.hints, self.bridge.session.state))

    def put_away(self) -> None:
        if self._hints:
            self.rests_on.emit(())
        self._wanted, self._hints, self._at = False, [], 0
        text = _("For you alone, when the class is stuck. A hint follows from the public record, never from a hand.")
        self._tell("", hidden_text() if onlookers().present else text, [self._ask()])

    def hideEvent(self, event: QHideEvent) -> None:
        self.put_away()

    def _found(self, hints: list["Hint"]) -> None:
        if not self._wanted:
            return
        self._hints = hints
        if hints:
            self._turn(0)
        else:
            text = _("Teams can learn more by naming one or two of their own cards.")
            self._tell(_("Nothing follows from the record yet."), text, [self._ask()])

    def _failed(self) -> None:
        self._tell(_("No hint could be worked out."), "", [self._ask()])

    def _turn(self, by: int) -> None:
        count = len(self._hints)
        self._at = (self._at + by) % count
        hint = self._hints[self._at]
        text = _("Next hint ({number} of {count})").format(number=self._at + 1, count=count)
        back = Choice("earlier-hint", _("Previous hint"), partial(self._turn, -1), enabled=self._at > 0)
        onward = Choice("hint", text, self.ask, share=1.6, enabled=count > 1)
        self._tell(hint.text, hint.reason, [onward, back, self._hide()])
        announce(self, f"{hint.text} {hint.reason}")
        self.rests_on.emit(hint.entries)

    def _ask(self) -> Choice:
        return Choice("hint", _("Show me a hint"), self.ask, picture=icon("eye"), enabled=not onlookers().present)

    def _hide(self) -> Choice:
        return Choice("hide-hint", _("Hide the hint"), self.put_away)

    def _tell(self, hint: str, reason: str, choices: list[Choice]) -> None:
        say(self.hint, hint)
        say(self.reason, reason)
        self.buttons.offer([choices])


class HandsTab(Tab):
    def __init__(
        self, hand: Callable[[int], object], peek: Callable[[], object], share: Callable[[str], object]
    ) -> None:
        self.buttons = AnswerGrid()
        text = _("A team’s hand, the cards it was shown and its note sheet. Each opens behind a cover.")
        super().__init__(label(text, "small", True), self.buttons)
        self._hand, self._peek, self._share = hand, peek, share

    def show_view(self, view: SearchView) -> None:
        teams = [
            Choice(f"hand-{number}", team.name, partial(self._hand, number), picture=team_icon(view, number))
            for number, team in enumerate(view.teams)
        ]
        peek = Choice("peek", _("Peek into the envelope…"), self._peek, picture=icon("eye"), enabled=not view.ending)
        paper = Choice("print-hands", _("Print the hands…"), partial(self._share, "cards"), picture=icon("print"))
        self.buttons.offer([*in_rows(teams, 3), [paper, peek]])


class DoubtsTab(Tab):
    def __init__(self) -> None:
        self.text = label(wrap=True)
        super().__init__(self.text)

    def show_view(self, view: SearchView) -> None:
        self.text.setText("\n\n".join(doubt.text for doubt in view.doubts))


class OverrideTab(Tab):
    def __init__(self, bridge: Bridge, place: Callable[[str], object], end_game: Callable[[], object]) -> None:
        self.ends, self.turns, self.outs, self.tokens = (AnswerGrid() for _each in range(4))
        parts = [
            label(_("Set things as they should be. Each change is logged, and can be undone."), "small", True),
            self.ends,
            label(_("Give a team the turn"), "caption"),
            self.turns,
            label(_("Take a team out, or bring it back"), "caption"),
            self.outs,
        ]
        if bridge.view.board is not None:
            parts += [label(_("Move a token"), "caption"), self.tokens]
        super().__init__(*parts)
        self._act, self._place = bridge.act, place
        end_turn = Choice("end-turn", _("End this turn now"), partial(bridge.act, {"do": "end-turn"}))
        self.ends.offer([[end_turn, Choice("end-game", _("End the game…"), end_game)]])

    def show_view(self, view: SearchView) -> None:
        self.setEnabled(view.ending is None)
        turns, outs = [], []
        for number, team in enumerate(view.teams):
            turns.append(self._about(view, number, "give-turn", team.name, enabled=not team.out))
            back = _("Bring back: {team}").format(team=team.name)
            outs.append(self._about(view, number, *(("bring-back", back) if team.out else ("put-out", team.name))))
        tokens = [
            Choice(f"put-{one.id}", one.title, partial(self._place, one.id), picture=token_icon(number), size="compact")
            for number, one in enumerate(view.characters)
        ]
        for grid, choices in ((self.turns, turns), (self.outs, outs), (self.tokens, tokens)):
            grid.offer(in_rows(choices, 3))

    def _about(self, view: SearchView, team: int, do: str, text: str, *, enabled: bool = True) -> Choice:
        act = partial(self._act, {"do": do, "team": team})
        return Choice(f"{do}-{team}", text, act, picture=team_icon(view, team), size="compact", enabled=enabled)
