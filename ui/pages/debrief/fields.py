"""Fields that save themselves, and the rows of a list."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QPlainTextEdit, QPushButton, QScrollArea, QSizePolicy, QWidget

from console.i18n import _
from console.session.debrief_record import LINE_LIMIT
from console.session.notes import NOTE_LIMIT
from ui.look.icons import icon
from ui.look.theme import colours, scaled
from ui.system.onlookers import hidden_text, onlookers
from ui.widgets import column, label, row
from ui.widgets.autosave import Autosave


def flush_fields(within: QWidget) -> None:
    for saver in within.findChildren(Autosave):
        saver.flush()


class SavedLine(QLineEdit):
    def __init__(self, name: str, text: str, save: Callable[[str], object], hint: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setMaxLength(LINE_LIMIT)
        self.setCursorPosition(0)
        self.saver = Autosave(self, lambda: save(self.text()))
        self.textChanged.connect(self.saver.touch)
        self.returnPressed.connect(self.saver.flush)

    def keep_private(self, private: bool = True) -> None:
        """Dots, for as long as others can see the screen."""
        self.setEchoMode(self.EchoMode.Password if private and onlookers().present else self.EchoMode.Normal)


class HiddenText(QWidget):
    """Stands in for a `SavedText` that others could see. It shows nothing, and adds lines that are typed as dots."""

    def __init__(self, name: str, text: str, save: Callable[[str], object]) -> None:
        super().__init__()
        self._earlier, self._save = text, save
        self.line = SavedLine(name, "", self._keep, _("Type to add to it"))
        self.line.keep_private()
        self.line.returnPressed.connect(self._next_line)
        self._make_room()
        self.setLayout(column(label(name, "caption"), self.line, label(hidden_text(), "small", wrap=True), None))

    def begin_line(self, typed: str) -> None:
        self._next_line()
        self.line.setFocus()
        self.line.insert(typed)

    def _joined(self, line: str) -> str:
        return "\n".join(filter(None, (self._earlier, line)))

    def _keep(self, line: str) -> None:
        self._save(self._joined(line))

    def _next_line(self) -> None:
        self._earlier = self._joined(self.line.text())
        self.line.setText("")
        self._make_room()

    def _make_room(self) -> None:
        self.line.setMaxLength(max(0, NOTE_LIMIT - len(self._earlier) - 1))


class SavedText(QWidget):
    """Past the limit the text stays in the field, and a line says that its end is not saved."""

    def __init__(self, name: str, text: str, save: Callable[[str], object], hint: str = "") -> None:
        super().__init__()
        self.field = QPlainTextEdit(text)
        self.field.setAccessibleName(name)
        self.field.setPlaceholderText(hint)
        self.field.setTabChangesFocus(True)
        self.field.setMinimumHeight(scaled(56))
        self.field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        too_long = _("Only the first {limit} characters are saved. Put the rest in a note.")
        self.warning = label(too_long.format(limit=NOTE_LIMIT), "small", wrap=True)
        self.warning.setProperty("tone", "warning")
        self.warning.hide()
        self._save = save
        self.field.textChanged.connect(Autosave(self.field, self._keep).touch)
        layout = column(label(name, "caption"), self.field, self.warning, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _keep(self) -> None:
        text = self.field.toPlainText()
        self.warning.setVisible(len(text) > NOTE_LIMIT)
        self._save(text[:NOTE_LIMIT])


class RowButton(QPushButton):
    """A line of a list: a tick once it is done, words that wrap, and a short figure at its end."""

    def __init__(self, text: str, on_click: Callable[[], object], detail: str = "") -> None:
        super().__init__()
        self.setProperty("kind", "quiet")
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(text)
        self.tick = TickRow()
        self.figure = label(role="small")
        words = column(label(text, "strong" if detail else None, wrap=True), spacing=1)
        if detail:
            words.addWidget(label(detail, "small", wrap=True))
        self._layout = row(self.tick, words, self.figure, spacing=7)
        self._layout.setContentsMargins(7, 8, 8, 8)
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)
        self.clicked.connect(lambda: on_click())

    def show_state(self, *, current: bool, done: bool) -> None:
        self.setChecked(current)
        self.tick.set_done(done)
        self.setAccessibleDescription(self.tick.accessibleName())

    def nextCheckState(self) -> None:
        """Only `show_state` says which row is current."""

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize()


class TickRow(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.done = False
        self.setFixedSize(scaled(16), scaled(16))

    def set_done(self, done: bool) -> None:
        self.done = done
        self.setAccessibleName(_("Done") if done else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.done:
                icon("check", "success").paint(painter, self.rect())
            else:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QColor(colours().outline))
                painter.drawEllipse(QRectF(self.rect()).center(), self.width() / 4, self.width() / 4)


def replace_content(area: QScrollArea, content: QWidget) -> None:
    """The old content is deleted later, since the click that replaces it may have come from inside it."""
    if (old := area.takeWidget()) is not None:
        old.setParent(area)
        old.hide()
        old.deleteLater()
    area.setWidget(content)
    content.setAutoFillBackground(False)
