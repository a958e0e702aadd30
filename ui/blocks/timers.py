"""Timers and tallies. A timer follows the game clock, so it pauses with it, and it never ends anything by itself."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from console.game import blocks
from console.game.blocks import Tally, Timer
from console.i18n import _, clock_text
from ui.blocks.controls import Controls
from ui.blocks.drawing import CENTRE, draw_plate, write
from ui.bridge import Bridge
from ui.look.lettering import text_width
from ui.look.pictures import picture_named
from ui.look.theme import colours, scaled
from ui.panels.overlays import announce
from ui.system.sound import chime
from ui.widgets import button, flow, icon_button, label, restyle, set_tip

_NEARLY_UP = 10


def seconds_left(timer: Timer, bridge: Bridge) -> int:
    return ceil(timer.left_at(bridge.session.clock.state.played))


class Chimes(QObject):
    """Rings once as a timer runs out, whether or not it is in sight."""

    def __init__(self, bridge: Bridge, parent: QWidget) -> None:
        super().__init__(parent)
        self._bridge, self._widget = bridge, parent
        self._timers: Sequence[tuple[Timer, str]] = ()
        self._running: set[str] = set()
        bridge.clock_changed.connect(self._check)

    def watch(self, timers: Sequence[tuple[Timer, str]]) -> None:
        """Each timer comes with what is announced at its end."""
        self._timers = timers
        self._check()

    def _check(self) -> None:
        before = self._running
        self._running = {one.name for one, _text in self._timers if seconds_left(one, self._bridge)}
        for timer, text in self._timers:
            if timer.chimes and timer.name in before - self._running:
                chime()
                announce(self._widget, text)


class _Gauge(QWidget):
    """A figure after two buttons, of which only the first has words."""

    def __init__(self, name: str, offered: Sequence[blocks.Button], controls: Controls) -> None:
        super().__init__()
        self._controls, self._offered = controls, offered
        self.face = label(role="title")
        self.face.setObjectName(name)
        self._buttons = [
            icon_button(picture_named(one.picture), one.label, partial(self._press, place))
            if place
            else button(one.label, partial(self._press, place), icon=picture_named(one.picture))
            for place, one in enumerate(offered)
        ]
        for made, one in zip(self._buttons, offered, strict=True):
            made.setObjectName(one.name)
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(flow(*self._buttons, self.face))

    def _offer(self, offered: Sequence[blocks.Button]) -> None:
        self._offered = offered
        if offered and offered[0].label != self._buttons[0].text():
            self._buttons[0].setText(offered[0].label)
            self._buttons[0].setIcon(picture_named(offered[0].picture))

    def _press(self, place: int) -> None:
        self._controls.press(self._offered[place])


class TimerFace(_Gauge):
    def __init__(self, timer: Timer, controls: Controls) -> None:
        super().__init__("timer-face", timer.buttons, controls)
        self._timer = timer
        controls.bridge.clock_changed.connect(self._tick)

    def show_block(self, timer: Timer) -> None:
        self._timer = timer
        self._offer(timer.buttons)
        self._show_time()

    def _tick(self) -> None:
        if self.isVisible():
            self._show_time()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_time()

    def _show_time(self) -> None:
        left = seconds_left(self._timer, self._controls.bridge)
        self.face.setText(clock_text(left) if left else _("Time is up"))
        restyle(self.face, tone="danger" if not left else None if self._timer.since is None else "info")


class TallyFace(_Gauge):
    def __init__(self, tally: Tally, controls: Controls) -> None:
        super().__init__("tally", tally.buttons, controls)

    def show_block(self, tally: Tally) -> None:
        self._offer(tally.buttons)
        before, text = self.face.text(), _("{points} of {most}").format(points=tally.count, most=tally.most)
        self.face.setText(text)
        if before not in ("", text):
            announce(self, text)


def _running_text(seconds: int) -> str:
    return _("This turn: {time}").format(time=clock_text(seconds))


class TurnTimer(QAbstractButton):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls
        self._timer: Timer | None = None
        self._left = 0
        self.setObjectName("turn-timer")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tip(self, _("Time left for this turn. Click to start it again."))
        self.clicked.connect(self._restart)
        controls.bridge.clock_changed.connect(self._tick)
        self.hide()

    def show_block(self, timer: Timer | None) -> None:
        before, self._timer = self._timer, timer
        if timer is not None and before is None:
            texts = _("Turn time is up"), _running_text(timer.whole)
            self.setFixedSize(max(text_width(text, scaled(13), True) for text in texts) + scaled(28), scaled(24))
        self.setVisible(timer is not None)
        self._tick()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._timer is None:
            return
        theme, left, box = colours(), self._left, QRectF(self.rect())
        fill, ink = (theme.accent_soft, theme.accent) if left > _NEARLY_UP else (theme.warning_soft, theme.warning)
        if not left:
            fill, ink = theme.danger_soft, theme.danger
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_plate(painter, box, fill, theme.text if self.hasFocus() else fill, 6, 2)
            painter.fillRect(QRectF(5, box.bottom() - 3, (box.width() - 10) * left / self._timer.whole, 2), ink)
            write(painter, box, self.text(), scaled(13), ink, bold=True, align=CENTRE)

    def _restart(self) -> None:
        if self._timer is not None and self._timer.buttons:
            self._controls.press(self._timer.buttons[0])

    def _tick(self) -> None:
        if self._timer is not None:
            self._left = seconds_left(self._timer, self._controls.bridge)
            self.setText(_running_text(self._left) if self._left else _("Turn time is up"))
