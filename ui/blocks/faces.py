"""Cards drawn large: a hand, a card that is shown, or the envelope as it is opened."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from console.game.blocks import Button, Face, Faces
from console.i18n import listed
from ui.blocks.drawing import CENTRE, WRAPPED, draw_icon, draw_plate, write
from ui.look.lettering import pixel_font, text_width
from ui.look.pictures import picture_named
from ui.look.theme import colours, scaled
from ui.panels.now import say
from ui.widgets import Plate, label

_GAP = 10
_SMALLEST = 9
_SHAPE = 1.65
_WIDTH_FOR_WORDS = 108


class FaceRow(QWidget):
    def __init__(self, name: str = "", press: Callable[[Button], object] = lambda _button: None) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._press = press
        self.faces: tuple[Face, ...] = ()

    def show_faces(self, faces: Sequence[Face]) -> None:
        self.faces = tuple(faces)
        self.setAccessibleName(listed([one.title for one in faces if not one.face_down]))
        self.setAccessibleDescription("\n".join(one.text for one in faces if not one.face_down))
        self.update()

    def boxes(self) -> list[QRectF]:
        count = max(1, len(self.faces))
        width = min((self.width() + _GAP) / count - _GAP, self.height() / _SHAPE)
        height = min(self.height(), width * (1.85 if width >= _WIDTH_FOR_WORDS else 1.15))
        left, top = (self.width() + _GAP - count * (width + _GAP)) / 2, (self.height() - height) / 2
        return [QRectF(left + number * (width + _GAP), top, width, height) for number in range(len(self.faces))]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = (face for face, box in zip(self.faces, self.boxes(), strict=True) if box.contains(event.position()))
        if event.button() == Qt.MouseButton.LeftButton and (face := next(under, None)) and face.button:
            self._press(face.button)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has brought these cards, and this one was not meant for them."""
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card, box in zip(self.faces, self.boxes(), strict=True):
                if card.face_down:
                    _draw_back(painter, box, card.title)
                else:
                    _draw_face(painter, box, card)


class FacesStage(Plate):
    """Cards in front of everybody, with a title above and a remark below."""

    def __init__(self, press: Callable[[Button], object]) -> None:
        super().__init__()
        self.cards = FaceRow("envelope-cards", press)
        self.title, self.remark = label(role="title", wrap=True), label(role="lead", wrap=True)
        for each in (self.title, self.remark):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.setContentsMargins(14, 18, 14, 18)
        self.body.addWidget(self.title)
        self.body.addWidget(self.cards, 1)
        self.body.addWidget(self.remark)

    def show_block(self, block: Faces) -> None:
        self.setObjectName(block.name)
        say(self.title, block.title)
        say(self.remark, block.remark)
        self.cards.show_faces(block.faces)


def _fitting(text: str, box: QRectF, largest: float) -> int:
    """The largest lettering in which the whole text has room."""
    for size in range(round(largest), _SMALLEST, -1):
        needed = QFontMetrics(pixel_font(size)).boundingRect(box.toRect(), WRAPPED, text)
        if needed.width() <= box.width() and needed.height() <= box.height():
            return size
    return _SMALLEST


def _draw_back(painter: QPainter, box: QRectF, question: str) -> None:
    theme, unit = colours(), box.width() / 10
    draw_plate(painter, box, theme.accent, theme.accent, unit * 0.7)
    draw_plate(painter, box.adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2), theme.accent, theme.on_accent, unit / 2)
    write(painter, box.translated(0, -unit * 1.5), "?", unit * 5, theme.on_accent, bold=True, align=CENTRE)
    below = box.adjusted(unit, box.height() / 2 + unit * 2, -unit, 0)
    write(painter, below, question, unit, theme.on_accent, bold=True, align=WRAPPED)


def _draw_face(painter: QPainter, box: QRectF, card: Face) -> None:
    theme, unit = colours(), box.width() / 10
    draw_plate(painter, box, theme.surface, theme.outline, unit * 0.7)
    if card.picture:
        draw_icon(painter, picture_named(card.picture), QRectF(box.x(), box.y(), box.width(), unit * 8.4), unit * 7)
    size = min(unit * 1.1, unit * 8.6 * 20 / text_width(card.title, 20, True))
    title = QRectF(box.x() + unit * 0.3, box.y() + unit * 8, unit * 9.4, unit * 1.8)
    write(painter, title, card.title, max(_SMALLEST, size), theme.text, bold=True, align=CENTRE)
    if box.width() >= _WIDTH_FOR_WORDS:
        words = box.adjusted(unit * 0.6, unit * 10, -unit * 0.6, -unit * 0.3)
        write(
            painter,
            words,
            card.text,
            _fitting(card.text, words, max(scaled(12), unit * 0.85)),
            theme.muted,
            align=WRAPPED,
        )
