"""A game's gauges over time, marked with events and notes. The only module that imports pyqtgraph."""

from bisect import bisect_right
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainterPath, QPen, QPolygonF, QShowEvent
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsPolygonItem,
    QGraphicsRectItem,
    QToolTip,
    QWidget,
)

from console.game import AUDIENCE
from console.game.history import Step
from console.i18n import _, clock_text
from console.session.notes import Note
from console.session.timeline import step_items
from ui.bridge import Bridge
from ui.look.theme import colours, scaled
from ui.system.onlookers import onlookers
from ui.widgets import column, flow, label, set_tip

LEAST_SPAN = 5
"""Minutes. The time axis grows by as much at once, so that it is seldom redrawn."""
_LONG_GAME, _LONG_GAMES_GROWTH = 100, 25
_FAR = 100_000
_STRETCH = 32
_TRIANGLE, _DIAMOND = ((-3.5, -3.5), (3.5, -3.5), (0, 3.5)), ((0, -4.5), (3.6, 0), (0, 4.5), (-3.6, 0))

Corners = list[tuple[float, int]]


class _Point(NamedTuple):
    step: Step
    minute: float
    levels: tuple[int, ...]
    event: str


class _Line(QGraphicsPathItem):
    """It draws the newest stretch and its children the earlier ones, so an action costs the same in a long game."""

    def __init__(self) -> None:
        super().__init__()
        self._corners: Corners = []
        self._earlier: list[tuple[Corners, QGraphicsPathItem]] = []

    def set_pen(self, pen: QPen) -> None:
        for item in (self, *(item for _corners, item in self._earlier)):
            item.setPen(pen)

    def set_corners(self, corners: Corners) -> None:
        if corners == self._corners:
            return
        self._corners = corners
        *earlier, newest = (corners[first : first + _STRETCH + 1] for first in range(0, len(corners) - 1, _STRETCH))
        while [drawn for drawn, _item in self._earlier] != earlier[: len(self._earlier)]:
            self.scene().removeItem(self._earlier.pop()[1])
        for stretch in earlier[len(self._earlier) :]:
            item = QGraphicsPathItem(_path(stretch), self)
            item.setPen(self.pen())
            item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
            self._earlier.append((stretch, item))
        self.setPath(_path(newest))


class _Marks(QGraphicsRectItem):
    """A row of one symbol. Unlike a scatter plot, it draws only the newest again when one is added."""

    def __init__(self, shape: Sequence[tuple[float, float]], height: float) -> None:
        super().__init__()
        self._shape, self._height = QPolygonF([QPointF(*corner) for corner in shape]), height
        self._marks: list[tuple[float, QGraphicsPolygonItem]] = []
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)

    def set_colour(self, colour: str) -> None:
        for item in (self, *(item for _minute, item in self._marks)):
            item.setBrush(QColor(colour))

    def set_minutes(self, minutes: list[float]) -> None:
        while [minute for minute, _item in self._marks] != minutes[: len(self._marks)]:
            self.scene().removeItem(self._marks.pop()[1])
        for minute in minutes[len(self._marks) :]:
            item = QGraphicsPolygonItem(self._shape, self)
            item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
            item.setPen(Qt.PenStyle.NoPen)
            item.setBrush(self.brush())
            item.setPos(minute, self._height)
            self._marks.append((minute, item))


def _path(corners: Corners) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(*corner) for corner in corners])
    return path


def _zone(bottom: float, top: float) -> QGraphicsRectItem:
    """A band across the whole chart, however long the game."""
    band = QGraphicsRectItem(-_FAR, bottom, 2 * _FAR, top - bottom)
    band.setPen(Qt.PenStyle.NoPen)
    return band


class LevelChart(QWidget):
    scrubbed = Signal(int)
    """The number of the step under the pointer, while it is dragged along."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._gauges = bridge.game.gauges
        self._top = max(gauge.top for gauge in self._gauges)
        self._points: list[_Point] = []
        self._span, self._drawn_until = 0, 0.0
        self.plot = _Plot(self)
        self.curves = [_Line() for _gauge in self._gauges]
        self.event_marks, self.note_marks = _Marks(_TRIANGLE, self._top + 1.3), _Marks(_DIAMOND, 0.9)
        self._cursor = pg.InfiniteLine()
        self._cursor.hide()
        zones = self._gauges[0]
        self._zones = [_zone(0, zones.red_up_to + 0.5), _zone(zones.green_from - 0.5, self._top + 0.5)]
        for item in (*self._zones, *self.curves, self.event_marks, self.note_marks, self._cursor):
            self.plot.addItem(item, ignoreBounds=True)
        for side in ("left", "bottom"):
            self.plot.getAxis(side).setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.plot.setYRange(0, self._top + 2.2, padding=0)
        self.plot.getAxis("left").setTicks([[(level, str(level)) for level in (zones.red_up_to, zones.green_from)]])
        lines = [f"{stroke} {gauge.label}" for stroke, gauge in zip(("—", "– –"), self._gauges, strict=False)]
        self._legend = [label(text, "caption") for text in (*lines, "▼ " + _("Event"), "◆ " + _("Note"))]
        self.setLayout(column(flow(*self._legend), self.plot, spacing=2))
        self.setAccessibleName(_("Chart of the bars over time"))
        self._colour()
        bridge.changed.connect(self._refresh)
        bridge.timeline_changed.connect(self._refresh)
        onlookers().changed.connect(self._refresh)
        bridge.clock_changed.connect(self._follow_clock)

    def set_cursor(self, number: int | None) -> None:
        self._follow_history()
        self._cursor.setVisible(number is not None)
        if number is not None:
            index = bisect_right(self._points, number, key=lambda point: point.step.number) - 1
            self._cursor.setPos(self._points[max(0, index)].minute)

    def step_at(self, minute: float) -> int:
        index = bisect_right(self._points, minute, key=lambda point: point.minute) - 1
        return self._points[max(0, index)].step.number

    def marks_near(self, minute: float, within: float) -> list[str]:
        notes = [(note.at, note.text or _("Note")) for note in self._notes()]
        events = [(point.step.at, point.event) for point in self._points if point.event]
        return [f"{clock_text(at)}  {text}" for at, text in sorted(events + notes) if abs(at / 60 - minute) <= within]

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.layout() is not None:
            self._colour()

    def _notes(self) -> list[Note]:
        return [] if onlookers().present else list(self._bridge.session.notes.values())

    def _colour(self) -> None:
        now = colours()
        self.plot.setBackground(now.surface)
        styles = [(now.energy, Qt.PenStyle.SolidLine), (now.motivation, Qt.PenStyle.DashLine)]
        for curve, legend, (colour, style) in zip(self.curves, self._legend, styles, strict=False):
            curve.set_pen(pg.mkPen(colour, width=2, style=style))
            legend.setStyleSheet(f"color: {colour}")
        for zone, colour in zip(self._zones, (now.danger_soft, now.success_soft), strict=True):
            zone.setBrush(QColor(colour))
        self.event_marks.set_colour(now.muted)
        self.note_marks.set_colour(now.warning)
        self._cursor.setPen(pg.mkPen(now.text, width=2))
        for side in ("left", "bottom"):
            self.plot.getAxis(side).setPen(now.border)
            self.plot.getAxis(side).setTextPen(now.muted)

    def _follow_history(self) -> None:
        steps, game = self._bridge.session.history.steps, self._bridge.game
        del self._points[len(steps) :]
        while self._points and self._points[-1].step is not steps[len(self._points) - 1]:
            self._points.pop()
        for step in steps[len(self._points) :]:
            events = [item.text for item in step_items(game, step, AUDIENCE) if item.weight == "highlight"]
            # A script need not give times; its steps are then set a moment apart.
            minute = max(step.at / 60, self._points[-1].minute + 1 / 120 if self._points else 0)
            self._points.append(_Point(step, minute, tuple(game.levels(step.state)), "; ".join(events)))

    def _follow_clock(self) -> None:
        if self._bridge.session.clock.state.played / 60 > self._drawn_until:
            self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self._follow_history()
        points, played = self._points, self._bridge.session.clock.state.played / 60
        # The lines grow with the clock, by half a minute at once, so that most actions leave the chart as it is.
        self._drawn_until = ceil(max(played, points[-1].minute) * 2) / 2
        for index, curve in enumerate(self.curves):
            corners = [(0.0, level := points[0].levels[index])]
            for point in points:
                if point.levels[index] != level:
                    corners += [(point.minute, level), (point.minute, point.levels[index])]
                    level = point.levels[index]
            curve.set_corners([*corners, (self._drawn_until, level)])
        notes = [note.at / 60 for note in self._notes()]
        self.event_marks.set_minutes([point.minute for point in points if point.event])
        self.note_marks.set_minutes(notes)
        latest = max([self._drawn_until, *notes])
        growth = LEAST_SPAN if latest <= _LONG_GAME else _LONG_GAMES_GROWTH
        span = growth * max(1, ceil(latest / growth))
        if self._span != span:
            self._span = span
            self.plot.setXRange(0, span, padding=0.03)
            stride = 1 if span == LEAST_SPAN else LEAST_SPAN * ceil(span / 25)
            self.plot.getAxis("bottom").setTicks([[(at, f"{at}′") for at in range(0, span + 1, stride)]])
        pairs = zip(self._gauges, points[0].levels, points[-1].levels, strict=True)
        text = _("{bar} began at {first} and stands at {last}.")
        self.setAccessibleDescription(" ".join(text.format(bar=one.label, first=a, last=b) for one, a, b in pairs))


class _Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, chart: LevelChart) -> None:
        super().__init__(chart, enableMenu=False)
        self.hideButtons()
        self.setAntialiasing(True)
        self.disableAutoRange()
        self.setMouseEnabled(False, False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.getAxis("left").setWidth(scaled(20))
        self.getAxis("bottom").setHeight(scaled(18))
        self.setMinimumHeight(80)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            chart = self.parent()
            chart.scrubbed.emit(chart.step_at(self._minute(event.position().toPoint())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return bool(super().viewportEvent(event))
        minute = self._minute(event.pos())
        marks = self.parent().marks_near(minute, self._minute(event.pos() + QPoint(5, 0)) - minute)
        set_tip(self, "\n".join(marks[:8]))
        QToolTip.showText(event.globalPos(), self.toolTip(), self)
        return True

    def _minute(self, position: QPoint) -> float:
        return float(self.getViewBox().mapSceneToView(self.mapToScene(position)).x())
