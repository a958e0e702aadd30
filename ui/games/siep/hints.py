"""Hints for the teacher, from the public record."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from console.games.siep.view import SearchView
from console.i18n import _
from ui.bridge import Bridge
from ui.look.icons import icon
from ui.panels.answers import AnswerGrid
from ui.panels.choice import Choice
from ui.panels.now import say
from ui.panels.overlays import announce
from ui.system.onlookers import hidden_text, onlookers
from ui.system.work import Work
from ui.widgets import column, label

if TYPE_CHECKING:
    from console.games.siep.game import Siep
    from console.games.siep.words.hints import Hint


class Hints(QWidget):
    """A hint is worked out only when it is asked for, and goes when the tab does: the screen may be projected."""

    rests_on = Signal(object)
    """With the numbers of the record's rows."""

    def __init__(self, bridge: Bridge) -> None:
        self.buttons = AnswerGrid()
        self.hint, self.reason = label(role="strong", wrap=True), label(role="small", wrap=True)
        super().__init__()
        self.setLayout(column(self.buttons, self.hint, self.reason, spacing=5))
        self.bridge = bridge
        self.work = Work(self)
        self.work.done.connect(self._found)
        self.work.failed.connect(self._failed)
        self._record: object = bridge.view_as(SearchView).record
        self._wanted = False
        self._hints: list[Hint] = []
        self._at = 0
        self.put_away()
        onlookers().changed.connect(self.put_away)
        bridge.changed.connect(self._follow)

    def _follow(self) -> None:
        if (record := self.bridge.view_as(SearchView).record) != self._record:
            self._record = record
            self.put_away()

    def ask(self) -> None:
        if onlookers().present:
            return
        if self._hints:
            self._turn(1)
            return
        game = cast("Siep", self.bridge.game)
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
