"""How many rows and columns."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from console.game.grid import BOARD_LIMIT
from console.i18n import _
from ui.widgets import column, label, row


class SizeFields(QWidget):
    changed = Signal()
    """Only when a person changes them."""

    def __init__(self, as_typed: bool = False) -> None:
        super().__init__()
        self.rows, self.columns = QSpinBox(), QSpinBox()
        layout = row(spacing=6)
        for field, name in ((self.rows, _("Rows")), (self.columns, _("Columns"))):
            field.setRange(1, BOARD_LIMIT)
            field.setKeyboardTracking(as_typed)
            field.setAccessibleName(name)
            field.valueChanged.connect(self.changed)
            layout.addLayout(column(label(name), field, spacing=2), 1)
        self.setLayout(layout)

    def value(self) -> tuple[int, int]:
        return self.rows.value(), self.columns.value()

    def set_value(self, rows: int, columns: int) -> None:
        self.blockSignals(True)
        self.rows.setValue(rows)
        self.columns.setValue(columns)
        self.blockSignals(False)
