"""Two tables side by side as each met the same thing, above their bars laid over one another."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from console.debrief.moments import step_at
from console.game.story import Side
from console.i18n import _
from console.session import Session
from console.session.table import table_title
from ui.audience.past import PastTable, scene_at
from ui.audience.plenary import themed_overlay
from ui.look.theme import scaled
from ui.widgets import column, label, row


class OverlaidBars(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._sides: tuple[Side, ...] = ()
        self.setFixedHeight(scaled(190))
        self.setAccessibleName(_("Chart of the bars over time"))

    def show_sides(self, sides: tuple[Side, ...]) -> None:
        self._sides = sides
        chart = themed_overlay(self._session, sides, self.width(), self.height())
        self.setAccessibleDescription(chart.description if chart else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scaled(110) / 100
        if chart := themed_overlay(self._session, self._sides, self.width() / scale, self.height() / scale):
            with QPainter(self) as painter:
                QSvgRenderer(chart.svg.encode()).render(painter, QRectF(self.rect()))


class ContrastView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.titles = [label(role="strong") for _side in range(2)]
        self.mirrors = [PastTable(session.game.id) for _side in range(2)]
        self.bars = OverlaidBars(session)
        halves = [column(title, mirror, spacing=2) for title, mirror in zip(self.titles, self.mirrors, strict=True)]
        # With no bars to show, the records get the whole width, one above the other.
        self.setLayout(column(row(*halves), self.bars) if session.game.gauges else column(*halves))

    def show_sides(self, sides: tuple[Side, ...]) -> None:
        for side, title, mirror in zip(sides, self.titles, self.mirrors, strict=True):
            here = self._session.at(side.table)
            title.setText(table_title(side.table))
            mirror.show_scene(scene_at(here, step_at(here.history.steps, side.step)))
        self.bars.show_sides(sides)
