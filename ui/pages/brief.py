"""What to read aloud before the game, one part at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLabel, QStackedWidget, QWidget

from console.game import Section
from console.i18n import _
from console.session.commands import ShowPart
from ui.bridge import bridge_of
from ui.look.theme import scaled
from ui.widgets import Card, ElidedLabel, button, column, label, row, scrolling


class BriefPage(QWidget):
    def __init__(self, parts: Sequence[tuple[str, QWidget]], start_game: Callable[[], object]) -> None:
        super().__init__()
        self._titles = [title for title, _part in parts]
        self._stack = QStackedWidget()
        self.tabs = [button(f"{n + 1}. {title}", partial(self.show_part, n)) for n, title in enumerate(self._titles)]
        group = QButtonGroup(self)
        for tab, (_title, part) in zip(self.tabs, parts, strict=True):
            tab.setCheckable(True)
            group.addButton(tab)
            self._stack.addWidget(scrolling(part))
        self.next_button = button("", self._next, icon="chevron-right")
        self.start_button = button(_("Start the game"), start_game, "primary", "play", _("Starts the clock"))
        layout = column(
            row(*self.tabs, None, ElidedLabel(_("Read this aloud, or say it in your own words."), "muted")),
            self._stack,
            row(None, self.next_button, self.start_button),
            spacing=12,
        )
        layout.setContentsMargins(24, 8, 24, 16)
        self.setLayout(layout)
        self.show_part(0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self.start_button if self.next_button.isHidden() else self.next_button).setFocus()

    def show_part(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        self.tabs[index].setChecked(True)
        if bridge := bridge_of(self):
            bridge.do(ShowPart(part=index))
        last = index == len(self._titles) - 1
        if last:
            self.start_button.setFocus()
        else:
            self.next_button.setText(_("Next: {part}").format(part=self._titles[index + 1]))
        self.next_button.setVisible(not last)

    def _next(self) -> None:
        self.show_part(self._stack.currentIndex() + 1)


def aloud(text: str, pixels: int = 19) -> QLabel:
    """Large enough to read while looking up at the room."""
    made = label(text, wrap=True)
    made.setStyleSheet(f"font-size: {scaled(pixels)}px")
    return made


def story_part(title: str, paragraphs: Sequence[str], picture: QWidget, credit: str) -> QWidget:
    card = Card()
    card.body.setContentsMargins(32, 24, 32, 24)
    words = column(None, label(title, "title", wrap=True), *map(aloud, paragraphs), None, spacing=16)
    content = row(column(None, picture, label(credit, "small", wrap=True), None), words, spacing=36)
    content.setStretch(0, 2)
    content.setStretch(1, 3)
    card.body.addLayout(content)
    return card


def section_part(section: Section, columns: int = 2) -> QWidget:
    part = QWidget()
    grid = QGridLayout(part)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(10)
    for index, paragraph in enumerate(section.paragraphs):
        card = Card(paragraph.lead)
        card.body.setContentsMargins(18, 14, 18, 14)
        card.body.addWidget(aloud(paragraph.text, 17))
        card.body.addStretch(1)
        alone = index == len(section.paragraphs) - 1 and index % columns == 0
        grid.addWidget(card, *divmod(index, columns), 1, columns if alone else 1)
        grid.setColumnStretch(index % columns, 1)
    return part
