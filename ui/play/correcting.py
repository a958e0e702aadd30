"""An earlier moment of the game, asked again so that its answer can be put right."""

from random import SystemRandom

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from console.errors import Refusal
from console.game import CHANCE, FACILITATOR, Viewer, blocks
from console.i18n import _, clock_text
from console.session.command import Command
from console.session.commands import Amend
from console.session.deciding import SURE, Given, read_command
from console.session.prop_commands import Peek
from ui.bridge import Bridge
from ui.panels.overlays import announce
from ui.play.board import GameBoard
from ui.play.surface import PlaySurface
from ui.widgets import Banner


class _EarlierBridge(Bridge):
    """It shows a copy of the session as it stood then. A game action that is given to it corrects the real one."""

    def __init__(self, real: Bridge, index: int, parent: QWidget) -> None:
        super().__init__(real.session.before(index), parent)
        self._real, self._index = real, index
        self.sharing_wanted.connect(real.sharing_wanted)
        self.in_the_room = False
        self.stop()

    @override
    def perform(
        self, given: Given, seen: int | None = None, by: Viewer | None = FACILITATOR, table: int | None = None
    ) -> None:
        answer = {} if isinstance(given, Command) else {key: one for key, one in given.items() if key != SURE}
        if answer == CHANCE:
            answer = self.game.chance(self.session.state, SystemRandom())
        command = given if isinstance(given, Command) else read_command(self.game, answer)
        if isinstance(command, Amend | Peek):
            self._real.perform(command)
        elif not isinstance(command, Command):
            self._real.perform({"do": "amend", "index": self._index, "with": answer})
        elif "game" in command.changes or "page" in command.changes:
            raise Refusal(_("Cancel the correction first."))
        else:
            super().perform(given, seen, by)
        if "game" in getattr(command, "changes", ("game",)):
            self.changed.emit()


class Correcting(QWidget):
    """That moment's own table, under a line that says what is being corrected. The game itself goes on."""

    finished = Signal()

    def __init__(self, bridge: Bridge, index: int, board: type[GameBoard], parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self._session, self._index, self._step = bridge.session, index, bridge.session.history.steps[index + 1]
        self.table = PlaySurface(_EarlierBridge(bridge, index, self), board)
        self.table.setParent(self)
        self.banner = Banner(closable=False)
        self.banner.setParent(self)
        text = _("Correcting turn {turn} at {time}: {action}. Give the right answer, and what came later is kept.")
        action = bridge.game.name_action(self._step.facts[0])
        text = text.format(turn=self._step.turn, time=clock_text(self._step.at), action=action)
        self.banner.show_message(text, "warning", [(_("Cancel"), self.finished.emit)])
        announce(parent, text)
        self._turn_to_its_page()
        self.table.escaped.connect(self.finished)
        bridge.changed.connect(self._follow_game)
        bridge.page_turned.connect(self.finished)

    def _follow_game(self) -> None:
        """It outlasts an action from a phone, so that the next click never lands on another question."""
        if self._step not in self._session.history.steps[self._index + 1 : self._index + 2]:
            self.finished.emit()

    def _turn_to_its_page(self) -> None:
        """A skill or a card that was played out of turn is no answer to the question, and lies on a page."""
        scene, kind = self.table.bridge.scene, self._step.action.get("do")

        def offers(part: object) -> bool:
            found = (one.action for one in blocks.within(part) if isinstance(one, blocks.Button))
            return any(action and action.get("do") == kind for action in found)

        if not offers(scene.now) and (page := next((one for one in scene.pages if offers(scene.blocks_of(one))), None)):
            self.table.tabs.turn_to(page.id)
