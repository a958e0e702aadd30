"""The balance tab's plots: who wins, how long it takes, and the cards that matter."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from console.i18n import _
from console.simulation.findings import percent, skill_name, swing_text
from console.simulation.group import Skill
from console.simulation.tally import TICK, Swing, Tally
from ui.look.theme import colours, scaled

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


class Plot(QWidget):
    """Its accessible description says in words what it draws."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def write(self, painter: QPainter, box: QRectF, text: str, align: Qt.AlignmentFlag, colour: str = "") -> None:
        painter.setPen(QColor(colour or colours().text))
        painter.drawText(
            box, align, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        )

    def widest(self, texts: Sequence[str]) -> int:
        return max((self.fontMetrics().horizontalAdvance(text) for text in texts), default=0) + 10


class Wins(Plot):
    """A bar for each kind of group, with the 95 % interval across its end."""

    def __init__(self, tallies: Mapping[Skill, Tally]) -> None:
        super().__init__()
        self.tallies = tallies
        self.setFixedHeight(scaled(26) * len(tallies))
        self.setAccessibleName(_("Won in time"))
        self.setAccessibleDescription(
            ", ".join(f"{skill_name(skill)} {percent(tally.win_rate)}" for skill, tally in tallies.items())
        )

    def draw(self, painter: QPainter) -> None:
        theme, line = colours(), scaled(26)
        left, right = self.widest([skill_name(skill) for skill in self.tallies]), self.widest([percent(1)])
        room = self.width() - left - right
        for place, (skill, tally) in enumerate(self.tallies.items()):
            top, middle = place * line, (place + 0.5) * line
            self.write(painter, QRectF(0, top, left, line), skill_name(skill), LEFT)
            self.write(painter, QRectF(left + room, top, right, line), percent(tally.win_rate), RIGHT)
            painter.fillRect(QRectF(left, top + 4, room, line - 8), QColor(theme.raised))
            painter.fillRect(QRectF(left, top + 4, room * tally.win_rate, line - 8), tint(theme.accent, 0.6))
            low, high = (left + room * end for end in tally.interval)
            painter.setPen(QPen(QColor(theme.text), 1.2))
            painter.drawLine(QPointF(low, middle), QPointF(high, middle))
            for end in (low, high):
                painter.drawLine(QPointF(end, middle - 4), QPointF(end, middle + 4))


class Lengths(Plot):
    """Games by the minutes that they took, with those that were won in colour."""

    BARS_IN_TIME = 25

    def __init__(self, tally: Tally, clock: int) -> None:
        super().__init__()
        self.clock = clock
        self.span = max(clock * 1.2, min(clock * 2, tally.minutes(0.995) + 1))
        # A whole number of bars fits the clock, so that none straddles its end.
        self.step = clock / min(clock * 2, self.BARS_IN_TIME)
        self.all, self.won = self._binned(tally.ticks), self._binned(tally.ticks_won)
        self.setMinimumHeight(scaled(110))
        self.setAccessibleName(_("How long does it take?"))

    def _binned(self, ticks: Counter[int]) -> Counter[int]:
        bins: Counter[int] = Counter()
        for tick, count in ticks.items():
            bins[max(0, math.ceil(min(tick * TICK / 60, self.span) / self.step) - 1)] += count
        return bins

    def draw(self, painter: QPainter) -> None:
        theme, line = colours(), scaled(18)
        floor, margin = self.height() - line, scaled(8)
        across = (self.width() - 2 * margin) / (self.span + self.step)
        upward = (floor - line - 2) / max(self.all.values())
        for bins, colour in ((self.all, tint(theme.outline, 0.5)), (self.won, QColor(theme.accent))):
            for number, count in bins.items():
                left = margin + number * self.step * across
                painter.fillRect(QRectF(left, floor - count * upward, self.step * across - 1, count * upward), colour)
        painter.setPen(QColor(theme.outline))
        painter.drawLine(QPointF(margin, floor), QPointF(self.width() - margin, floor))
        every = next(every for every in (1, 5, 10, 20, 60, 300) if self.span / every <= 8)
        for minute in range(0, int(self.span) + 1, every):
            self.write(
                painter, QRectF(margin + minute * across - 30, floor, 60, line), str(minute), CENTRE, theme.muted
            )
        bell = margin + self.clock * across
        painter.setPen(QPen(QColor(theme.text), 1.2, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(bell, 0), QPointF(bell, floor))
        self.write(painter, QRectF(0, 0, bell - 6, line), _("Time is up"), RIGHT)


class Swings(Plot):
    """Bars to either side of a line. Those that could be luck are pale."""

    def __init__(self, swings: Sequence[tuple[str, Swing]]) -> None:
        super().__init__()
        self.swings = swings
        self.setFixedHeight(scaled(28) * len(swings))
        self.setAccessibleName(_("Which cards matter most?"))
        self.setAccessibleDescription(", ".join(f"{title} {swing_text(swing)}" for title, swing in swings))

    def draw(self, painter: QPainter) -> None:
        theme, line, figure = colours(), scaled(28), self.widest(["−00"])
        left = min(self.width() * 0.55, self.widest([title for title, _swing in self.swings]))
        half = (self.width() - left - figure) / 2
        largest = max([0.1, *(abs(swing.change) for _title, swing in self.swings)])
        for place, (title, swing) in enumerate(self.swings):
            top, clear = place * line, abs(swing.change) > swing.margin
            ink = theme.text if clear else theme.muted
            self.write(painter, QRectF(0, top, left - 6, line), title, LEFT, ink)
            self.write(painter, QRectF(self.width() - figure, top, figure, line), swing_text(swing), RIGHT, ink)
            bar = QRectF(left + half, top + 6, half * swing.change / largest, line - 12).normalized()
            painter.fillRect(bar, tint(theme.accent if swing.change > 0 else theme.zone_red, 1 if clear else 0.3))
        painter.setPen(QColor(theme.outline))
        painter.drawLine(QPointF(left + half, 0), QPointF(left + half, self.height()))


def tint(colour: str, strength: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(strength)
    return made
