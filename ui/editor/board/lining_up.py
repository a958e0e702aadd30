"""The page on which a photo is lined up with the grid."""

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from console.i18n import _
from ui.editor.board.corners import Corners
from ui.editor.board.photos import encoded, is_convex, straightened
from ui.editor.board.size import SizeFields
from ui.look.theme import scaled
from ui.panels.overlays import announce
from ui.widgets import Banner, Plate, button, column, label, row, scrolling


class LiningUp(QWidget):
    accepted = Signal()
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.photo = Corners()
        self.fields = SizeFields(as_typed=True)
        self.afresh = QCheckBox(_("Start from an empty board"))
        self.crossed = Banner(tone="warning", closable=False)
        self.use = button(_("Use this photo"), self.accepted.emit, "primary", "check")
        steps = column(spacing=10)
        for each in (
            label(_("1. Rotate it until the top of the board is at the top."), wrap=True),
            button(_("Rotate the photo"), self._turn, icon="redo"),
            label(_("2. Drag the four handles to the outer corners of the squares, not of the cardboard."), wrap=True),
            label(_("Or press 1 to 4, then the arrow keys. Shift takes longer steps."), "small", wrap=True),
            label(_("3. Count the squares. The yellow lines should fall on the printed ones."), wrap=True),
            self.fields,
            self.afresh,
            self.crossed,
        ):
            steps.addWidget(each)
        steps.addStretch(1)
        kept = _("The pack keeps only what is inside the corners, and not where or when the photo was taken.")
        steps.addWidget(label(kept, "small", wrap=True))
        side = Plate(_("Line up the photo"))
        side.setFixedWidth(scaled(360))
        side.body.addWidget(scrolling(steps), 1)
        side.body.addLayout(row(button(_("Cancel"), self.cancelled.emit), None, self.use))
        self.setLayout(row(self.photo, side, spacing=12))
        self.fields.changed.connect(self._refresh)
        self.photo.changed.connect(self._refresh)

    def begin(self, image: QImage, corners: list[QPointF], size: tuple[int, int], afresh: bool) -> None:
        self.fields.set_value(*size)
        self.afresh.setChecked(afresh)
        self.photo.show_photo(image, corners)
        self.photo.setFocus()

    def jpeg(self) -> str:
        return encoded(straightened(self.photo.image, self.photo.corners, *self.fields.value()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.photo.hasFocus():
            self.use.click()

    def _turn(self) -> None:
        rows, columns = self.fields.value()
        self.fields.set_value(columns, rows)
        self.photo.turn()

    def _refresh(self) -> None:
        rows, columns = self.fields.value()
        self.photo.grid = QSize(columns, rows)
        self.photo.update()
        self.use.setEnabled(is_convex(self.photo.corners))
        if self.use.isEnabled():
            self.crossed.hide()
        elif self.crossed.isHidden():
            self.crossed.show_message(_("The corners cross. Put 1 at the top left, then go clockwise."), "warning")
            announce(self, self.crossed.text())
