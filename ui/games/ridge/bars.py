"""Energy and Motivation. The red zone is marked "!" and the green one "+", so colour is never the only sign."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import bar_name
from console.i18n import _, current_language
from ui.bridge import Bridge
from ui.look.icons import icon
from ui.look.lettering import elided, pixel_font, text_width
from ui.look.theme import colours, scaled
from ui.widgets import Button, Card, icon_button, kept_picture, row, set_tip

BARS = ("energy", "motivation")
_MARKS = {"red": "!", "grey": "", "green": "+"}


def _zone_text(bar: str, zone: str) -> str:
    if zone == "red":
        return _("red: no climbing") if bar == "energy" else _("red: no steps")
    return _("green: +1 step") if zone == "green" else ""


class Bar(QWidget):
    """Everything in it is sized by its height."""

    def __init__(self, bar: str) -> None:
        super().__init__()
        self.bar = bar
        self.level = 0
        self._zones: tuple[str, ...] = ()
        self.setObjectName(f"bar-{bar}")
        self.setAccessibleName(bar_name(bar))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(scaled(32))

    def show_view(self, view: HikeView) -> None:
        level, zones = getattr(view, self.bar), tuple(map(view.bars.zone, range(view.bars.top + 1)))
        if (level, zones) != (self.level, self._zones):
            self.level, self._zones = level, zones
            text = _("{level} of {top}").format(level=level, top=view.bars.top)
            self.setAccessibleDescription(", ".join(filter(None, (text, _zone_text(self.bar, zones[level])))))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._zones:
            return
        looks = (self.bar, self.level, self._zones, colours().dark, current_language())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, kept_picture(looks, self.size(), self.devicePixelRatioF(), self._draw))

    def _draw(self, painter: QPainter) -> None:
        theme, height, zone = colours(), self.height(), self._zones[self.level]
        unit = min(height / 32, self.width() / 330)
        large, small, side = round(13 * unit), round(11 * unit), round(20 * unit)
        left = round(26 * unit)
        notes = max(text_width(_zone_text(bar, one), small) for bar in BARS for one in ("red", "green"))
        room = max(min(notes, self.width() // 3), *(text_width(bar_name(bar), large, True) for bar in BARS))
        note = _zone_text(self.bar, zone) if small >= 9 else ""
        middle = Qt.AlignmentFlag.AlignVCenter
        icon(self.bar, self.bar).paint(painter, QRect(0, (height - side) // 2, side, side))
        painter.setPen(QColor(theme.text))
        painter.setFont(pixel_font(large, True))
        painter.drawText(QRectF(left, 0, room, height * 0.56 if note else height), middle, bar_name(self.bar))
        painter.setPen(QColor({"red": theme.danger, "green": theme.success}.get(zone, theme.text)))
        painter.setFont(pixel_font(small))
        painter.drawText(QRectF(left, height / 2, room, height / 2), middle, elided(note, room, small))
        painter.setFont(pixel_font(round(20 * unit), True))
        painter.drawText(QRectF(left + room, 0, 30 * unit, height), Qt.AlignmentFlag.AlignCenter, str(self.level))
        self._cells(painter, left + room + 34 * unit, unit)

    def _cells(self, painter: QPainter, left: float, unit: float) -> None:
        """Those below the level are cut from a full row, and those above it from an empty one."""
        pitch = (self.width() - left) / (len(self._zones) - 1)
        edge = round(left + self.level * pitch - 0.07 * pitch)
        before = round(left + (self.level - 1) * pitch - 0.07 * pitch)
        for full, start, end in ((True, 0, before), (False, edge, self.width())):

            def whole_row(onto: QPainter, full: bool = full) -> None:
                for level in range(1, len(self._zones)):
                    self._cell(onto, level, left, unit, full=full, tall=20)

            looks = ("cells", self._zones, full, left, colours().dark)
            painter.setClipRect(start, 0, end - start, self.height())
            painter.drawPixmap(0, 0, kept_picture(looks, self.size(), self.devicePixelRatioF(), whole_row))
        painter.setClipping(False)
        if self.level:
            self._cell(painter, self.level, left, unit, full=True, tall=26)

    def _cell(self, painter: QPainter, level: int, left: float, unit: float, *, full: bool, tall: int) -> None:
        theme, zone, pitch = colours(), self._zones[level], (self.width() - left) / (len(self._zones) - 1)
        colour = QColor(getattr(theme, f"zone_{zone}"))
        cell = QRectF(
            left + (level - 1) * pitch + 0.5, (self.height() - tall * unit) / 2, pitch * 0.86 - 1, tall * unit
        )
        painter.setPen(QPen(colour, 1))
        painter.setBrush(colour if full else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(cell, 3 * unit, 3 * unit)
        if _MARKS[zone]:
            painter.setFont(pixel_font(round(min(14 * unit, pitch)), True))
            painter.setPen(QColor(theme.surface) if full else colour)
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, _MARKS[zone])


class BarControls(Card):
    """Both bars, each with a − and a + that override it."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.bars = [Bar(bar) for bar in BARS]
        self._buttons: dict[tuple[str, int], Button] = {}
        self.body.setContentsMargins(10, 5, 6, 5)
        self.body.setSpacing(2)
        tips = {
            "energy": _("In red the pawn cannot climb. In green it takes one more step."),
            "motivation": _("In red the pawn cannot move. In green it takes one more step."),
        }
        names = {
            "energy": (_("Lower Energy by 1"), _("Raise Energy by 1")),
            "motivation": (_("Lower Motivation by 1"), _("Raise Motivation by 1")),
        }
        for bar in self.bars:
            set_tip(bar, tips[bar.bar])
            line = row(bar, spacing=2)
            for change, sign, name in zip((-1, 1), ("minus", "plus"), names[bar.bar], strict=True):
                made = icon_button(sign, name, partial(self._nudge, bar.bar, change))
                made.setObjectName(f"{bar.bar}-{sign}")
                made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                self._buttons[bar.bar, change] = made
                line.addWidget(made)
            self.body.addLayout(line)

    def show_view(self, view: HikeView) -> None:
        for bar in self.bars:
            bar.show_view(view)
        for (name, change), each in self._buttons.items():
            each.setEnabled(view.ending is None and 1 <= getattr(view, name) + change <= view.bars.top)

    def _nudge(self, bar: str, change: int) -> None:
        self.bridge.act({"do": "override", bar: getattr(self.bridge.view, bar) + change})
