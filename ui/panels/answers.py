"""Buttons that answer the game. Each shows its key, and none heeds the second click of a double click."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFont,
    QFontMetrics,
    QIcon,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from console.i18n import pgettext
from ui.theme import FONT_FAMILY, colours, scaled
from ui.widgets import set_tip

ENTER = "Enter"
"""The key of the answer that Enter and Space give."""

_GAP = 5
_PADDING = 8
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


@lru_cache(maxsize=64)
def pixel_font(pixels: int, bold: bool = False) -> QFont:
    font = QFont(FONT_FAMILY)
    font.setPixelSize(max(1, pixels))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@lru_cache(maxsize=1024)
def text_width(text: str, pixels: int, bold: bool = False) -> int:
    return QFontMetrics(pixel_font(pixels, bold)).horizontalAdvance(text) + 1


@lru_cache(maxsize=1024)
def elided(text: str, width: int, pixels: int, bold: bool = False) -> str:
    return QFontMetrics(pixel_font(pixels, bold)).elidedText(text, Qt.TextElideMode.ElideRight, width)


@dataclass(frozen=True)
class Choice:
    """`name` becomes the button's object name. `look` is plain, leading, chosen, spent or danger."""

    name: str
    label: str
    act: Callable[[], object] = field(compare=False)
    detail: str = ""
    key: str = ""
    look: str = "plain"
    picture: QIcon | None = field(default=None, compare=False)
    """Taken to be the same for as long as the name and the look are."""
    size: str = "normal"
    """Or compact, or tile: a large picture alone."""
    share: float = 1
    """Of its row's width."""
    enabled: bool = True


Rows = Sequence[Sequence[Choice]]


def in_rows(choices: Sequence[Choice], columns: int) -> list[list[Choice]]:
    return [list(choices[first : first + columns]) for first in range(0, len(choices), columns)]


def drawn_ahead(pictures: Iterable[QIcon], sides: Sequence[int], widget: QWidget) -> Iterator[QPixmap]:
    """Qt reads and draws a picture when it is first shown at a size, and then keeps it."""
    for picture in pictures:
        for side in sides:
            yield picture.pixmap(QSize(scaled(side), scaled(side)), widget.devicePixelRatioF())


def key_text(key: str) -> str:
    """As it is printed on the keyboard."""
    names = {ENTER: pgettext("keyboard key", "Enter"), "Backspace": pgettext("keyboard key", "Backspace")}
    return names.get(key, key)


def _picture_side(choice: Choice) -> int:
    return scaled(20 if choice.size == "compact" else 28 if choice.detail else 22)


def _key_width(choice: Choice) -> int:
    """A label that is its own key needs no cap."""
    if choice.key in ("", choice.label):
        return 0
    return max(scaled(18), text_width(key_text(choice.key), scaled(11), True) + 8)


def _text_span(choice: Choice, width: int) -> tuple[int, int]:
    padding = 4 if choice.size == "compact" else _PADDING
    left = padding + (_picture_side(choice) + padding - 1 if choice.picture else 0)
    cap = _key_width(choice)
    return left, width - left - padding - (cap + 4 if cap else 0)


def _label_font(choice: Choice) -> tuple[int, bool]:
    return (scaled(12), False) if choice.size == "compact" else (scaled(13), True)


def _label_wraps(choice: Choice, width: int) -> bool:
    """Where one line is too short for it and two are enough."""
    (pixels, bold), room = _label_font(choice), _text_span(choice, width)[1]
    if choice.detail or text_width(choice.label, pixels, bold) <= room:
        return False
    metrics = QFontMetrics(pixel_font(pixels, bold))
    needed = metrics.boundingRect(QRect(0, 0, max(1, room), 0), Qt.TextFlag.TextWordWrap, choice.label)
    return needed.width() <= room and needed.height() < 2.5 * metrics.height()


def _label_as_drawn(choice: Choice, width: int) -> tuple[str, int, bool]:
    """Its text, size and weight. It wraps if it can, is otherwise set a little smaller, and only then is elided."""
    (pixels, bold), room = _label_font(choice), _text_span(choice, width)[1]
    if _label_wraps(choice, width):
        return choice.label, pixels, bold
    while pixels > scaled(11) and text_width(choice.label, pixels, bold) > room:
        pixels -= 1
    return elided(choice.label, room, pixels, bold), pixels, bold


def _in_two_lines(detail: str, room: int) -> str:
    """A list breaks between its items where it can, so that no number is parted from what it counts."""
    items = detail.split(" · ")
    for cut in range(len(items) - 1, 0, -1):
        lines = " · ".join(items[:cut]), " · ".join(items[cut:])
        if all(text_width(line, scaled(12)) <= room for line in lines):
            return "\n".join(lines)
    return detail


def _height(choice: Choice, width: int, wrap: bool) -> int:
    if choice.size == "tile":
        return scaled(62)
    if not choice.detail or choice.size == "compact":
        one_line, two_lines = (26, 34) if choice.size == "compact" else (34, 40)
        return scaled(two_lines if _label_wraps(choice, width) else one_line)
    return scaled(56 if wrap and text_width(choice.detail, scaled(12)) > _text_span(choice, width)[1] else 41)


class AnswerButton(QAbstractButton):
    pointed = Signal(str)
    """With its name when the mouse comes, and with nothing when it leaves."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.choice = Choice("", "", lambda: None)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._answer)

    def offer(self, choice: Choice) -> None:
        same, self.choice = choice == self.choice, choice
        if not same:
            self.setDown(False)
            self.setObjectName(choice.name)
            self.setText(choice.label.replace("&", "&&"))
            self.setAccessibleDescription(choice.detail)
            self.setEnabled(choice.enabled)
            self.update()

    def is_clipped(self) -> bool:
        return self.choice.size != "tile" and _label_as_drawn(self.choice, self.width())[0] != self.choice.label

    def _answer(self) -> None:
        self.choice.act()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has brought the next question, which this one was not meant for."""
        event.accept()

    def enterEvent(self, event: QEnterEvent) -> None:
        choice, room = self.choice, _text_span(self.choice, self.width())[1]
        cut = text_width(choice.label, scaled(13), True) > room or text_width(choice.detail, scaled(12)) > room
        set_tip(self, f"{choice.label}\n{choice.detail}".strip() if cut else "")
        self.update()
        self.pointed.emit(choice.name)

    def leaveEvent(self, event: QEvent) -> None:
        self.update()
        self.pointed.emit("")

    def paintEvent(self, event: QPaintEvent) -> None:
        """The same answers come round every turn, so each face is drawn once."""
        choice, ratio, paints = self.choice, self.devicePixelRatioF(), self._paints()
        looks = (hash(choice), self.width(), self.height(), ratio, paints, self.hasFocus(), scaled(100))
        key, face = f"answer{looks}", QPixmap()
        if not QPixmapCache.find(key, face):
            face = QPixmap(self.size() * ratio)
            face.setDevicePixelRatio(ratio)
            face.fill(Qt.GlobalColor.transparent)
            with QPainter(face) as painter:
                self._draw(painter, *paints)
            QPixmapCache.insert(key, face)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, face)

    def _draw(self, painter: QPainter, fill: str, edge: str, ink: str, faint: str) -> None:
        choice, width, height = self.choice, self.width(), self.height()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        line = 2 if self.hasFocus() else 1
        painter.setPen(QPen(QColor(colours().text if self.hasFocus() else edge), line))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(QRectF(line / 2, line / 2, width - line, height - line), 7, 7)
        if choice.size == "tile" and choice.picture:
            side = min(width, height) - 12
            choice.picture.paint(painter, QRect((width - side) // 2, (height - side) // 2, side, side))
            return
        if cap := _key_width(choice):
            box = QRectF(width - cap - 6.5, (height - scaled(18)) // 2 + 0.5, cap, scaled(18))
            painter.setPen(QColor(faint if choice.look == "leading" else colours().border))
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(QColor(faint))
            painter.setFont(pixel_font(scaled(11), True))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, key_text(choice.key))
        if choice.picture:
            side, left = _picture_side(choice), 4 if choice.size == "compact" else _PADDING
            painter.setOpacity(0.45 if choice.look == "spent" or not choice.enabled else 1)
            choice.picture.paint(painter, QRect(left, (height - side) // 2, side, side))
            painter.setOpacity(1)
        self._write(painter, ink, faint)

    def _write(self, painter: QPainter, ink: str, faint: str) -> None:
        choice, height = self.choice, self.height()
        left, room = _text_span(choice, self.width())
        title, pixels, bold = _label_as_drawn(choice, self.width())
        painter.setPen(QColor(ink))
        painter.setFont(pixel_font(pixels, bold))
        if not choice.detail:
            bare = not choice.picture and not _key_width(choice)
            flags = (Qt.AlignmentFlag.AlignCenter if bare else _LEFT) | Qt.TextFlag.TextWordWrap
            painter.drawText(QRect(left, 0, room, height), flags, title)
            return
        wraps = height > scaled(48) and text_width(choice.detail, scaled(12)) > room
        top = (height - scaled(48 if wraps else 33)) // 2
        painter.drawText(QRect(left, top, room, scaled(17)), _LEFT, title)
        painter.setPen(QColor(faint))
        painter.setFont(pixel_font(scaled(12)))
        box = QRect(left, top + scaled(17), room, scaled(31 if wraps else 16))
        if wraps:
            painter.drawText(box, Qt.TextFlag.TextWordWrap, _in_two_lines(choice.detail, room))
        else:
            painter.drawText(box, _LEFT, elided(choice.detail, room, scaled(12)))

    def _paints(self) -> tuple[str, str, str, str]:
        """Fill, edge, label and detail."""
        theme, lit = colours(), self.underMouse() or self.isDown()
        if not self.isEnabled():
            return theme.surface, theme.border, theme.disabled, theme.disabled
        match self.choice.look:
            case "leading":
                return theme.accent_hover if lit else theme.accent, theme.accent, theme.on_accent, theme.on_accent
            case "chosen":
                return theme.accent_soft, theme.accent, theme.accent, theme.muted
            case "danger":
                return theme.danger_soft if lit else theme.surface, theme.danger, theme.danger, theme.danger
            case "spent":
                return theme.raised, theme.outline if lit else theme.raised, theme.muted, theme.muted
        return theme.raised if lit else theme.surface, theme.outline if lit else theme.border, theme.text, theme.muted


class AnswerGrid(QWidget):
    """Rows of answers. Its buttons are made once and used again, since they change with every action."""

    pointed = Signal(str)

    def __init__(self, wrap: bool = False) -> None:
        """With `wrap`, a long detail gets a second line."""
        super().__init__()
        self._wrap = wrap
        self._rows: Rows = ()
        # The first is made now, to hold the grid's place in the order of the Tab key.
        self._buttons: list[AnswerButton] = []
        self._add_button().hide()
        self.setFixedHeight(0)

    @property
    def choices(self) -> list[Choice]:
        return [choice for row in self._rows for choice in row]

    def offer(self, rows: Rows) -> None:
        before, self._rows = self._rows, [list(row) for row in rows if row]
        choices = self.choices
        while len(self._buttons) < len(choices):
            self._add_button()
        for each, choice in zip(self._buttons, choices, strict=False):
            each.offer(choice)
            if each.isHidden():
                each.show()
        for spare in self._buttons[len(choices) :]:
            if spare.choice.name:
                spare.hide()
                spare.offer(Choice("", "", lambda: None))
        if before != self._rows:
            self._arrange()

    def prepare(self, count: int) -> None:
        """Makes and styles that many buttons before they are needed."""
        while len(self._buttons) < count:
            spare = self._add_button()
            spare.hide()
            spare.ensurePolished()

    def press(self, key: str) -> bool:
        """Whether the key belonged to an answer."""
        chosen = next((choice for choice in self.choices if choice.key == key and choice.enabled), None)
        if chosen is None:
            return False
        chosen.act()
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _add_button(self) -> AnswerButton:
        made = AnswerButton(self)
        made.pointed.connect(self.pointed)
        if self._buttons:
            QWidget.setTabOrder(self._buttons[-1], made)
        self._buttons.append(made)
        return made

    def _arrange(self) -> None:
        buttons, top, gap = iter(self._buttons), 0, 0
        for row in self._rows:
            unit = (self.width() + _GAP) / sum(choice.share for choice in row)
            height = max(_height(choice, round(choice.share * unit) - _GAP, self._wrap) for choice in row)
            left = 0.0
            for choice in row:
                right = left + choice.share * unit
                next(buttons).setGeometry(round(left), top, round(right) - round(left) - _GAP, height)
                left = right
            gap = 3 if row[0].size == "compact" else _GAP
            top += height + gap
        self.setFixedHeight(top - gap)
