"""What an activity at the table needs: its own timer, and a cover for what only the facilitator may look up."""

from math import ceil
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from console.i18n import _, clock_text
from ui.bridge import Timing
from ui.look.icons import icon
from ui.panels.overlays import announce
from ui.system import sound
from ui.system.onlookers import hidden_text, onlookers
from ui.widgets import button, column, flow, icon_button, label, restyle, row, set_tip


class Countdown(QWidget):
    used = Signal()
    """It was started, paused or set back: `timing` is new."""

    def __init__(self, seconds: int) -> None:
        super().__init__()
        self._seconds = seconds
        self._left = float(seconds)
        self._ends = 0.0
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._tick)
        self.face = label(role="title")
        self.face.setObjectName("timer-face")
        self.start = button("", self.toggle, icon="play")
        self.start.setObjectName("timer-start")
        again = icon_button("undo", _("Set the timer back"), self.reset)
        again.setObjectName("timer-reset")
        for each in (self.start, again):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(flow(self.start, again, self.face))
        self._show()

    @property
    def timing(self) -> Timing:
        if self._timer.isActive():
            return Timing(self._seconds, self._seconds, self._ends - self._seconds)
        return Timing(self._seconds, self._left)

    def toggle(self) -> None:
        if self._timer.isActive():
            self._tick()
            self._timer.stop()
        else:
            self._left = self._left or self._seconds
            self._ends = monotonic() + self._left
            self._timer.start()
        self._show()
        self.used.emit()

    def reset(self) -> None:
        self._timer.stop()
        self._left = self._seconds
        self._show()
        self.used.emit()

    def _tick(self) -> None:
        self._left = max(0.0, self._ends - monotonic())
        if not self._left:
            self._timer.stop()
            sound.chime()
            announce(self, _("Time is up"))
        self._show()

    def _show(self) -> None:
        running = self._timer.isActive()
        self.face.setText(clock_text(ceil(self._left)) if self._left else _("Time is up"))
        restyle(self.face, tone="danger" if not self._left else "info" if running else None)
        # Setting an icon, even the same one, lays the whole guide out again.
        if (text := _("Pause the timer") if running else _("Start the timer")) != self.start.text():
            self.start.setText(text)
            self.start.setIcon(icon("pause" if running else "play"))


class Deliberate(QObject):
    """Keeps from a button the second click of a double click, which was meant for whatever stood there before."""

    def __init__(self, guarded: QWidget) -> None:
        super().__init__(guarded)
        guarded.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


class Cover(QWidget):
    """A secret that is in no widget until it is asked for, and that covers itself again when it leaves the screen."""

    def __init__(self, name: str, show: str, hide: str, secret: str = "") -> None:
        super().__init__()
        self._texts, self._secret, self._open = (show, hide), secret, False
        self.toggle = button(show, lambda: self.uncover(not self._open), icon="eye")
        self.toggle.setObjectName(name)
        Deliberate(self.toggle)
        self.toggle.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.words = label(wrap=True)
        self.words.setObjectName(f"{name}-text")
        self.setLayout(column(row(self.toggle, None), self.words, spacing=4))
        onlookers().changed.connect(self._follow_onlookers)
        self._follow_onlookers()

    def set_secret(self, secret: str) -> None:
        self._secret = secret
        if self._open:
            self.words.setText(secret)

    def uncover(self, wanted: bool) -> None:
        self._open = wanted
        self.words.setText(self._secret if wanted else "")
        self.words.setVisible(wanted)
        self.toggle.setText(self._texts[wanted])
        self.toggle.setIcon(icon("eye-off" if wanted else "eye"))

    def _follow_onlookers(self) -> None:
        self.uncover(False)
        self.toggle.setEnabled(not onlookers().present)
        set_tip(self.toggle, hidden_text() if onlookers().present else "")

    def hideEvent(self, event: QHideEvent) -> None:
        if self._open:
            self.uncover(False)
