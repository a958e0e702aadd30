"""One table at a glance. It paints its own words, so that a move there lays nothing out and touches no other card."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from console.game import Gauge
from console.i18n import _
from console.session.table import table_title
from ui.blocks.levels import draw_level, level_text
from ui.look.lettering import draw_line, elided, text_width, wrapped
from ui.look.theme import colours, scaled
from ui.widgets import button, icon_button, set_tip

LEAST_WIDTH = 150
_PADDING = 10
_LINE = 1.24
"""The height of a line of `wrapped` words, in pixels of their font."""


class Said(NamedTuple):
    """`ink` names one of the theme's colours."""

    words: str
    ink: str = "muted"


class CardFace(NamedTuple):
    turn: str = ""
    names: str = ""
    levels: tuple[tuple[Gauge, int], ...] = ()
    progress: str = ""
    doing: str = ""
    lately: tuple[str, ...] = ()
    """Only a large card has room for it."""
    need: Said = Said("")
    moved: str = ""
    link: Said = Said("")
    calls: bool = False
    over: bool = False


class TableCard(QAbstractButton):
    def __init__(self, table: int, bars: int, answer_call: Callable[[], object]) -> None:
        super().__init__()
        self.face, self._title, self._bars = CardFace(), table_title(table), bars
        self.more = icon_button("more", _("More for {table}").format(table=self._title))
        self.answer = button(_("Done"), answer_call, "chip", "check", _("The table no longer asks for you"))
        for each in (self, self.more, self.answer):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.answer.setAccessibleName(_("Done"))
        self.more.setParent(self)
        self.answer.setParent(self)
        self.answer.hide()
        self.setAccessibleName(self._title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_face(self, face: CardFace) -> None:
        if face != self.face:
            self.face = face
            bars = (level_text(gauge, level) for gauge, level in face.levels)
            said = (face.turn, face.names, *bars, face.progress, face.doing, face.need.words, face.moved)
            self.setAccessibleDescription(whole := "\n".join(filter(None, (*said, face.link.words))))
            set_tip(self, whole)
            self.answer.setVisible(face.calls)
            self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(LEAST_WIDTH), scaled(120 + 18 * self._bars))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.answer.setText(_("Done") if self.width() >= scaled(220) else "")
        self.more.adjustSize()
        self.answer.adjustSize()
        self.more.move(self.width() - self.more.width() - 4, 4)
        bottom = self.height() - _PADDING - 2 * self._pitch + 2
        self.answer.move(self.width() - self.answer.width() - _PADDING, bottom - self.answer.height())

    @property
    def _pixels(self) -> int:
        """A few large cards can be read from further away."""
        return max(scaled(12), min(scaled(18), self.width() // 18, self.height() // 18))

    @property
    def _pitch(self) -> int:
        return round(self._pixels * 1.36)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, face = colours(), self.face
        tone = face.need.ink if face.need.words else ""
        pointed = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(getattr(theme, "accent" if pointed else tone or "border")), 1 + pointed))
            painter.setBrush(QColor(theme.accent_soft if face.calls else theme.raised if face.over else theme.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
            self._write(painter, QRectF(self.rect()).adjusted(_PADDING + 2, 4, -_PADDING - 2, -_PADDING))

    def _write(self, painter: QPainter, free: QRectF) -> None:
        """The heading, the foot and the bars always have their place. The names go first where room is short."""
        face, pixels, pitch = self.face, self._pixels, self._pitch
        small = max(scaled(11), pixels - 2)

        def take(height: float, *, foot: bool = False) -> QRectF:
            box = QRectF(free.left(), free.bottom() - height if foot else free.top(), free.width(), height)
            free.adjust(0, 0 if foot else height, 0, -height if foot else 0)
            return box

        def line(box: QRectF, said: Said, size: int, bold: bool = False) -> None:
            painter.setPen(QColor(getattr(colours(), said.ink)))
            draw_line(painter, box, elided(said.words, int(box.width()), size, bold), size, bold)

        def lines(said: Said, size: int, most: int) -> None:
            room = min(most, int(free.height() // (size * _LINE)))
            if said.words and room > 0:
                words = _shortened(said.words, size, int(free.width()), room)
                layout, tall, _several = wrapped(words, size, False, int(free.width()), "left")
                painter.setPen(QColor(getattr(colours(), said.ink)))
                layout.draw(painter, QPointF(take(tall).topLeft()))

        head = take(max(self.more.height(), pixels * 2)).adjusted(0, 0, 6 - self.more.width(), 0)
        line(head, Said(self._title, "text"), pixels + 4, True)
        beside = head.adjusted(text_width(self._title, pixels + 4, True) + 8, 2, 0, 0)
        fits_beside = text_width(face.turn, small) <= beside.width()
        line(beside, Said(face.turn if fits_beside else ""), small)
        line(take(pitch, foot=True), face.link, small)
        if face.moved or face.calls:
            line(take(pitch, foot=True), Said(face.moved), small)
        if face.need.words:
            box = take(self.answer.height() if face.calls else pitch, foot=True)
            line(box.adjusted(0, 0, -self.answer.width() - 4 if face.calls else 0, 0), face.need, pixels, True)
        progress = " · ".join(filter(None, ("" if fits_beside else face.turn, face.progress)))
        spare = self.height() / pitch - 2 * len(face.levels) - 7
        for_names, top = 0 if spare < 0 else 1 if spare < 3 else 2, free.top()
        lines(Said(face.names), small, for_names)
        # The bars of neighbouring cards line up.
        free.setTop(top + for_names * small * _LINE)
        stacked = spare >= 0
        take(pitch / 3 if stacked else 0)
        for gauge, level in face.levels:
            draw_level(painter, take(pitch * (1.9 if stacked else 1.1)), gauge, level, pixels, stacked=stacked)
        take(pitch / 4 if stacked else 0)
        if progress and free.height() >= pitch - 2:
            line(take(pitch), Said(progress, "text"), pixels, True)
        lines(Said(face.doing, "text"), pixels, 5)
        if free.height() > (len(face.lately) + 1) * pitch:
            take(pitch / 2)
            for happened in face.lately:
                line(take(pitch), Said(happened), small)


def _shortened(words: str, pixels: int, width: int, lines: int) -> str:
    """With "…" where it would take more lines than that."""
    layout = wrapped(words, pixels, False, width, "left")[0]
    if layout.lineCount() <= lines and layout.minimumWidth() <= width:
        return words
    # Qt counts places in UTF-16.
    coded, count = words.encode("utf-16-le"), min(lines, layout.lineCount())
    starts = [2 * layout.lineAt(number).textStart() for number in range(count)]
    parts = (coded[start:end].decode("utf-16-le") for start, end in zip(starts, [*starts[1:], None], strict=True))
    return "\n".join(elided(" · ".join(part.strip().splitlines()), width - 4, pixels) for part in parts)
