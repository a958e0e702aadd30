"""The turn timer. It follows the game clock, so it pauses with it, and it never ends a turn by itself."""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from console.i18n import _, clock_text
from ui.bridge import Bridge
from ui.games.siep.table_art import CENTRE, draw_plate, write
from ui.look.lettering import text_width
from ui.look.theme import colours, scaled
from ui.panels.overlays import announce
from ui.system.sound import chime
from ui.widgets import set_tip

_NEARLY_UP = 10


def _running_text(seconds: int) -> str:
    return _("This turn: {time}").format(time=clock_text(seconds))


class TurnTimer(QAbstractButton):
    def __init__(self, bridge: Bridge, seconds: int) -> None:
        super().__init__()
        self.bridge, self.seconds = bridge, seconds
        self.setObjectName("turn-timer")
        texts = _("Turn time is up"), _running_text(seconds)
        self.setFixedSize(max(text_width(text, scaled(13), True) for text in texts) + scaled(28), scaled(24))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tip(self, _("Time left for this turn. Click to start it again."))
        self._turn: int = bridge.view.turn
        earlier = (step.at for step in reversed(bridge.session.history.steps) if step.turn != self._turn)
        self._began = next(earlier, 0.0)
        self._rung = self.left == 0
        self._held = False
        self.clicked.connect(self.restart)
        bridge.clock_changed.connect(self._tick)
        self._tick()

    @property
    def left(self) -> int:
        return max(0, ceil(self.seconds - (self.bridge.session.clock.state.played - self._began)))

    def restart(self) -> None:
        self._began, self._rung = self.bridge.session.clock.state.played, False
        self._tick()

    def hold(self, held: bool) -> None:
        """While the last team still looks at its card, the next team's time does not run."""
        if held != self._held:
            self._held = held
            self.restart()

    def _tick(self) -> None:
        view = self.bridge.view
        if view.turn != self._turn or self._held:
            self._turn, self._began, self._rung = view.turn, self.bridge.session.clock.state.played, False
        if self.left == 0 and not self._rung:
            self._rung = True
            if view.awaiting not in (None, "show", "answer"):
                chime()
                announce(self, _("Turn time is up"))
        text = _running_text(self.left) if self.left else _("Turn time is up")
        if text != self.text():
            self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, left, box = colours(), self.left, QRectF(self.rect())
        fill, ink = (theme.accent_soft, theme.accent) if left > _NEARLY_UP else (theme.warning_soft, theme.warning)
        if not left:
            fill, ink = theme.danger_soft, theme.danger
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_plate(painter, box, fill, theme.text if self.hasFocus() else fill, 6, 2)
            painter.fillRect(QRectF(5, box.bottom() - 3, (box.width() - 10) * left / self.seconds, 2), ink)
            write(painter, box, self.text(), scaled(13), ink, bold=True, align=CENTRE)
