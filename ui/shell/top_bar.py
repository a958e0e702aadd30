"""The bar along the top of a session: one line, or two in a narrow window."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.widgets import column, row
from ui.widgets.narrow import when_narrow


class TopBar(QWidget):
    def __init__(
        self, ways: Sequence[QWidget], game: Sequence[QWidget], tools: Sequence[QWidget], grows: QWidget
    ) -> None:
        """The `game` widgets are those that move to the second line, and `grows` is one of them."""
        super().__init__()
        self._game, self._grows, self._place = game, grows, len(ways) + 1
        self._first, self._second = row(*ways, None, *game, *tools, spacing=4), row(spacing=4)
        self._first.setStretchFactor(grows, 4)
        self.setLayout(lines := column(self._first, self._second, spacing=0))
        lines.setContentsMargins(8, 4, 8, 6)
        when_narrow(self, self._rearrange)

    def _rearrange(self, narrow: bool) -> None:
        old, new, place = (self._first, self._second, 0) if narrow else (self._second, self._first, self._place)
        for offset, each in enumerate(self._game):
            old.removeWidget(each)
            new.insertWidget(place + offset, each, 4 if each is self._grows else 0)
