"""The window that the room sees. It chooses the scene, from what is presented and from the audience's view alone."""

from functools import cached_property
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent

from console.debrief.moments import step_at
from console.debrief.summary import help_of, on_screen
from console.game import AUDIENCE
from console.i18n import _, language, told
from console.session.debrief_record import record_of
from ui.audience import scenes
from ui.audience.canvas import Canvas
from ui.audience.pieces import Scene, cut
from ui.audience.projector import window_title
from ui.bridge import Bridge
from ui.screens import Mirror, screen_part, screens_of

_A_FRAME_LATER = 30


class AudienceWindow(Canvas):
    """It has no parent, so that a call lists it by itself and it stays up when the console is minimised."""

    closed = Signal()
    curtain_wanted = Signal()
    full_screen_wanted = Signal(bool)

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge.session.group_language)
        self._bridge = bridge
        self.curtain = False
        self.join_code: tuple[str, str] | None = None
        with language(self.language):
            self._scenes: scenes.GameScenes[Any] = screen_part(bridge.game.id, "audience").SCENES(bridge.game)
        self._seen: scenes.Seen[Any] | None = None
        self._talk: Scene | None = None
        self._due = QTimer(self, singleShot=True, interval=_A_FRAME_LATER)
        self._due.timeout.connect(self.redraw)
        self._next_second = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_second.timeout.connect(self.redraw)
        self.setWindowTitle(window_title(bridge))
        self.setAccessibleName(window_title(bridge))
        self.setMinimumSize(480, 270)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        bridge.changed.connect(self._look_again)
        bridge.record_changed.connect(self._look_again)
        bridge.timeline_changed.connect(self._talk_again)
        bridge.presented_changed.connect(self._talk_again)
        bridge.clock_changed.connect(self._redraw_soon)

    @property
    def behind(self) -> bool:
        return self._due.isActive()

    def redraw(self) -> None:
        self._due.stop()
        if self.isVisible():
            with language(self.language):
                self._draw()

    def _draw(self) -> None:
        looked = self._seen is None
        try:
            scene = self._scene()
        except Exception:
            # The console reports the fault. The room sees the curtain, and not a picture that is no longer true.
            self.show_scene(self._curtain())
            raise
        self.show_scene(scene)
        if looked and self._seen is not None:
            self.altered.emit(self.rect())
        if (timer := self._bridge.presented.timer) and timer.since is not None and (left := timer.left_now()):
            self._next_second.start(round(left % 1 * 1000) + 20)

    def showEvent(self, event: QShowEvent) -> None:
        self._talk = None
        self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._talk = None
        self.redraw()
        self.altered.emit(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_B:
            self.curtain_wanted.emit()
        elif event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F11):
            self.full_screen_wanted.emit(event.key() == Qt.Key.Key_F11 and not self.isFullScreen())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.full_screen_wanted.emit(not self.isFullScreen())

    def _look_again(self) -> None:
        self._seen = None
        self._talk_again()

    def _talk_again(self) -> None:
        self._talk = None
        self._redraw_soon()

    def _redraw_soon(self) -> None:
        """Once for all of an action's signals, and after the console has answered the facilitator."""
        if self.isVisible() and not self._due.isActive():
            self._due.start()

    def _curtain(self) -> Scene:
        return scenes.title_card(self.room(), self._bridge.game, _("Back in a moment"))

    def _scene(self) -> Scene:
        if self.curtain:
            return self._curtain()
        bridge, session = self._bridge, self._bridge.session
        top, body = cut(self.room(), "top", scenes.HEADER)
        title, page = told(session.game.pack.title), bridge.presented.page
        if self.join_code is not None:
            return [*scenes.header(top, title, ""), *scenes.join_code(body, *self.join_code)]
        self._scenes.game = session.game
        seen = self._seen = self._seen or scenes.seen_by_audience(session)
        if page == "brief":
            parts = self._scenes.brief(seen.view)
            part, draw = parts[min(bridge.presented.part, len(parts) - 1)]
            self._talk = self._talk or [*scenes.header(top, title, part), *draw(body)]
            return self._talk
        if page != "play" and session.clock.game_over:
            self._talk = self._talk or [*scenes.header(top, title, _("Talking it over")), *self._debrief(body)]
            return self._talk
        # Also while the facilitator looks ahead at the debrief or the report.
        return [
            *scenes.header(top, title, ""),
            *scenes.game_clock(top, session.clock, self._scenes.pause_text(seen.view)),
            *self._scenes.play(body, seen, self._scenes.presented(bridge)),
        ]

    def _debrief(self, box: QRectF) -> Scene:
        session = self._bridge.session
        record = record_of(session)
        if self._bridge.presented.page == "report" or record.card == "close/help":
            return scenes.farewell(box, help_of(session.game, record))
        if record.card == "close/feedback":
            return scenes.feedback(box)
        shown = on_screen(session)
        if shown.step is None:
            return scenes.question(box, shown)
        state = step_at(session.history.steps, shown.step).state
        # With nobody named, like the words beside it.
        self._mirror.show_view(session.game.without_names().view(state, AUDIENCE))
        return scenes.key_moment(box, shown, self._mirror)

    @cached_property
    def _mirror(self) -> Mirror:
        return screens_of(self._bridge.game.id).mirror()
