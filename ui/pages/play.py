"""The game's own table, with the timeline, the notes and the chart beside it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from console.i18n import _
from console.warming import dry_run
from ui.bridge import Bridge
from ui.games import GameScreens
from ui.panels.notes import NotesPanel
from ui.panels.timeline import TimelineView
from ui.spare_time import in_spare_time
from ui.theme import scaled
from ui.widgets import Card, column, label, row

SIDE_WIDTH = 316


class PlayPage(QWidget):
    def __init__(self, bridge: Bridge, screens: GameScreens, audience_preview: QWidget, parent: QWidget) -> None:
        super().__init__(parent)
        self.table = screens.table(bridge)
        self.timeline = TimelineView(bridge)
        self.timeline.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.notes = NotesPanel(bridge, screens.notes_caution(bridge))
        self.timeline.chosen.connect(self.notes.edit)
        self.notes.finished.connect(self._back_to_the_game)
        record = Card()
        record.body.setContentsMargins(8, 8, 8, 8)
        record.body.setSpacing(6)
        record.body.addWidget(label(_("Timeline and private notes"), "caption"))
        record.body.addWidget(self.timeline, 1)
        record.body.addWidget(self.notes)
        self.side_column = column(record, audience_preview)
        self.side_column.setStretchFactor(record, 1)
        if bridge.game.gauges:
            from ui.panels.chart import LevelChart

            self.chart = LevelChart(bridge)
            frame = Card()
            frame.body.setContentsMargins(8, 8, 8, 6)
            frame.body.addWidget(self.chart)
            frame.setFixedHeight(scaled(164))
            self.side_column.addWidget(frame)
        side = QWidget()
        side.setLayout(self.side_column)
        side.setFixedWidth(scaled(SIDE_WIDTH))
        layout = row(self.table, side)
        layout.setStretch(0, 1)
        layout.setContentsMargins(8, 0, 8, 8)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        in_spare_time(self, dry_run(bridge.game))

    def _back_to_the_game(self) -> None:
        self.timeline.clearSelection()
        self.table.setFocus()
