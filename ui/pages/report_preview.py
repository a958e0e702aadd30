"""What will be written: the pages themselves, or the cells of the CSV."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QTableView

from console.i18n import _
from ui.theme import colours

_GAP = 14
_WIDEST = 740
_WIDEST_COLUMN = 400
_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


class Pages(QAbstractScrollArea):
    """Only the pages in sight are held as pixels, so a long report costs little memory."""

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(_("Preview of the report"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.pictures: Sequence[bytes] = ()
        self._shape = QSize(210, 297)
        self._in_sight: dict[int, QImage] = {}

    def show_pages(self, pictures: Sequence[bytes]) -> None:
        self.pictures = pictures
        if pictures:
            self._shape = QImage.fromData(pictures[0]).size()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, top, view = self._page_size(), self.verticalScrollBar().value(), self.viewport().rect()
        pitch = size.height() + _GAP
        shown = range(top // pitch, min(len(self.pictures), (top + view.height()) // pitch + 1))
        self._in_sight = {number: self._in_sight.get(number) or self._pixels(number, size) for number in shown}
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, QColor(colours().raised))
            for number, image in self._in_sight.items():
                place = QRect((view.width() - size.width()) // 2, _GAP + number * pitch - top, 0, 0)
                place.setSize(size)
                painter.fillRect(place.adjusted(-1, -1, 1, 2), QColor(colours().border))
                painter.drawImage(place, image)

    def _page_size(self) -> QSize:
        width = max(100, min(_WIDEST, self.viewport().width() - 2 * _GAP))
        return QSize(width, width * self._shape.height() // self._shape.width())

    def _pixels(self, number: int, size: QSize) -> QImage:
        width = round(size.width() * self.devicePixelRatioF())
        return QImage.fromData(self.pictures[number]).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)

    def _arrange(self) -> None:
        self._in_sight = {}
        height, bar = self.viewport().height(), self.verticalScrollBar()
        bar.setRange(0, max(0, len(self.pictures) * (self._page_size().height() + _GAP) + _GAP - height))
        bar.setPageStep(height)
        self.viewport().update()


class _Cells(QAbstractTableModel):
    cells: Sequence[Sequence[str]] = ((),)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cells) - 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cells[0])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.cells[index.row() + 1][index.column()] if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.cells[0][section] if shown else None


class Sheet(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self._cells = _Cells(self)
        self.setModel(self._cells)
        self.setAccessibleName(_("Preview of the spreadsheet"))
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN)
        self.horizontalHeader().setResizeContentsPrecision(40)

    def show_cells(self, cells: Sequence[Sequence[str]]) -> None:
        """The first row holds the columns' names."""
        self._cells.beginResetModel()
        self._cells.cells = cells
        self._cells.endResetModel()
        self.resizeColumnsToContents()
