"""The one way between widgets and a session. Widgets send actions here, and draw what it holds when it signals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from time import monotonic
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from console.clock import Stage
from console.errors import Refusal, Stale
from console.game import FACILITATOR, Fact, Prompt
from console.model import Frozen
from console.session import Session


class Timing(NamedTuple):
    """A timer as it was last set, so that its passing seconds need no signal."""

    whole: float
    left: float
    since: float | None = None
    """When it was started, by `monotonic`; None while it stands still."""

    def left_now(self) -> float:
        return self.left if self.since is None else max(0.0, self.left - (monotonic() - self.since))


@dataclass(frozen=True)
class Presented:
    """What the facilitator has before the group. It is never stored, and holds no words, so it can hold no secret."""

    page: Stage = "brief"
    part: int = 0
    """Of the brief."""
    step: int | None = None
    """Of the activity under way, from 0: the one whose timer was last used."""
    timer: Timing | None = None
    tally: int | None = None
    face_down: int = 0
    """How many cards of a reveal are still to be turned over."""


class Bridge(QObject):
    changed = Signal()
    """The game has moved on, or back: `view` and `prompt` are new."""
    refused = Signal(object)
    """With the `Refusal`."""
    timeline_changed = Signal()
    """A note or a line of the log has come, changed or gone."""
    clock_changed = Signal()
    """Every second, and whenever the clock or the stage is set."""
    reminded = Signal()
    record_changed = Signal(str)
    trouble_changed = Signal()
    """Saving has begun to fail, or works again."""
    page_wanted = Signal(str)
    """A widget asks for the page of a stage: brief, play, debrief or report."""
    sharing_wanted = Signal(str)
    """A widget asks for a way to share the game: phones or cards."""
    presented_changed = Signal()

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.game = session.game
        self.view: Any = None
        self.prompt: Prompt | None = None
        self.presented = Presented()
        self.acting = False
        """Whether the signals under way are those of an action, for whose repaint the facilitator waits."""
        self._trouble = session.journal.trouble
        self._look()
        self._timer = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._timer.start()

    def act(self, answer: Mapping[str, Any], prompt_id: int | None = None) -> bool:
        """With the id of the prompt that it answers, a late or repeated action is dropped."""
        return self._play(lambda: self.session.act(answer, prompt_id))

    def undo(self) -> bool:
        return self._play(self.session.undo)

    def redo(self) -> bool:
        return self._play(self.session.redo)

    def tick(self) -> None:
        due = self.session.tick()
        self.clock_changed.emit()
        if due:
            self.reminded.emit()
        self.check_saving()

    def change_clock(self, change: Callable[[Session], object]) -> None:
        change(self.session)
        self.timeline_changed.emit()
        self.tick()

    def change_notes(self, change: Callable[[Session], object]) -> None:
        change(self.session)
        self.timeline_changed.emit()
        self.check_saving()

    def log(self, fact: Fact) -> None:
        self.change_notes(lambda session: session.log(fact))

    def keep(self, name: str, record: Frozen) -> None:
        self.session.keep(name, record)
        self.record_changed.emit(name)
        self.check_saving()

    def present(self, **changes: Any) -> None:
        """Sets fields of `presented`, such as `page="play"`."""
        if (presented := replace(self.presented, **changes)) != self.presented:
            self.presented = presented
            self.presented_changed.emit()

    def check_saving(self) -> None:
        if self._trouble != self.session.journal.trouble:
            self._trouble = self.session.journal.trouble
            self.trouble_changed.emit()

    def stop(self) -> None:
        self._timer.stop()

    def close(self) -> None:
        self.stop()
        self.session.close()

    def _play(self, change: Callable[[], object]) -> bool:
        self.acting = True
        try:
            return self._change_and_tell(change)
        finally:
            self.acting = False

    def _change_and_tell(self, change: Callable[[], object]) -> bool:
        # Widgets paint only once we are back in the event loop, and phones are told by `clock_changed`.
        with self.session.journal.committing_aside():
            try:
                change()
            except Stale:
                return False
            except Refusal as refusal:
                self.refused.emit(refusal)
                return False
            self._look()
            self.changed.emit()
        self.clock_changed.emit()
        self.check_saving()
        return True

    def _look(self) -> None:
        self.view = self.game.view(self.session.state, FACILITATOR)
        self.prompt = self.game.prompt(self.session.state, FACILITATOR)


def bridge_of(widget: QObject) -> Bridge | None:
    """For a widget that knows no session: the `bridge` of the nearest parent that has one."""
    owner = widget.parent()
    if isinstance(bridge := getattr(owner, "bridge", None), Bridge):
        return bridge
    return None if owner is None else bridge_of(owner)


def present_from(widget: QObject, /, **changes: Any) -> None:
    if (bridge := bridge_of(widget)) is not None:
        bridge.present(**changes)
