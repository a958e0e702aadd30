"""The game's own table, with the timeline, the notes and the chart beside it."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from console.i18n import _, ngettext
from ui.bridge import Bridge
from ui.look.theme import scaled
from ui.panels.chart_loading import chart_code, chart_is_loaded
from ui.panels.notes import NotesPanel
from ui.panels.timeline import TimelineView
from ui.play.surface import PlaySurface
from ui.screens import GameScreens
from ui.system.onlookers import KEY, onlookers
from ui.system.spare_time import in_spare_time
from ui.widgets import Plate, button, column, icon_button, label, row

SIDE_WIDTH = 316


def _privacy_tip() -> QWidget:
    """It is shown while there is only one note, which is when hiding notes first matters."""
    eye = icon_button("eye", _("Others can see this screen"), onlookers().toggle)
    eye.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    text = _("Can others see this screen? {key} hides notes, hints, the coach and debrief answers.")
    tip, line = QWidget(), row(eye, label(text.format(key=KEY), "small", wrap=True), spacing=4)
    line.setStretch(1, 1)
    tip.setLayout(line)
    return tip


class PlayPage(QWidget):
    def __init__(self, bridge: Bridge, screens: GameScreens, audience_preview: QWidget, parent: QWidget) -> None:
        super().__init__(parent)
        self.table = PlaySurface(bridge, screens.board_class())
        self.timeline = TimelineView(bridge)
        self.timeline.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.notes = NotesPanel(bridge, bridge.scene.caution)
        self.timeline.chosen.connect(self.notes.edit)
        self.notes.finished.connect(self._back_to_the_game)
        record = Plate()
        record.body.setContentsMargins(8, 8, 8, 8)
        record.body.setSpacing(6)
        self._bridge, self._session, self.caption = bridge, bridge.session, label("", "caption", wrap=True)
        self.show_notes = button(_("Show my notes"), onlookers().end_hand_over, "chip", "eye")
        self.show_notes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.veil = label(
            _("The timeline would give the envelope away. It comes back with the last card."), "muted", True
        )
        self.veil.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.privacy_tip = _privacy_tip()
        bridge.timeline_changed.connect(self._name_the_record)
        onlookers().changed.connect(self._name_the_record)
        record.body.addWidget(self.caption)
        record.body.addWidget(self.show_notes)
        record.body.addWidget(self.timeline, 1)
        record.body.addWidget(self.veil, 1)
        record.body.addWidget(self.privacy_tip)
        record.body.addWidget(self.notes)
        bridge.changed.connect(self._veil_the_timeline)
        bridge.props_changed.connect(self._veil_the_timeline)
        self._name_the_record()
        self._veil_the_timeline()
        self.side_column = column(record, audience_preview)
        self.side_column.setStretchFactor(record, 1)
        if bridge.game.gauges:
            self._chart_card = Plate()
            self._chart_card.body.setContentsMargins(8, 8, 8, 6)
            self._chart_card.setFixedHeight(scaled(164))
            self.side_column.addWidget(self._chart_card)
            if chart_is_loaded():
                self._add_chart(bridge)
            else:
                in_spare_time(self, self._load_chart(bridge))
        side = QWidget()
        side.setLayout(self.side_column)
        side.setFixedWidth(scaled(SIDE_WIDTH))
        layout = row(self.table, side)
        layout.setStretch(0, 1)
        layout.setContentsMargins(8, 0, 8, 8)
        self.setLayout(layout)
        self.setFocusProxy(self.table)

    def _load_chart(self, bridge: Bridge) -> Iterator[object]:
        """Its libraries take longer to load than all the rest of the page, which does not wait for them."""
        yield from chart_code()
        self._add_chart(bridge)

    def _add_chart(self, bridge: Bridge) -> None:
        from ui.panels.chart import LevelChart

        self.chart = LevelChart(bridge)
        self._chart_card.body.addWidget(self.chart)

    def _name_the_record(self) -> None:
        """The count is the one sign that a hidden note was taken."""
        count = len(self._session.notes)
        hidden = ngettext("Timeline · {count} note hidden ({key})", "Timeline · {count} notes hidden ({key})", count)
        shown = _("Timeline and private notes")
        self.caption.setText(hidden.format(count=count, key=KEY) if onlookers().present else shown)
        self.show_notes.setVisible(onlookers().present and not onlookers().declared)
        self.privacy_tip.setVisible(count == 1 and not onlookers().present)

    def _veil_the_timeline(self) -> None:
        face_down = self._bridge.scene.sight.face_down > 0
        self.timeline.setVisible(not face_down)
        self.veil.setVisible(face_down)

    def _back_to_the_game(self) -> None:
        self.timeline.clearSelection()
        self.table.setFocus()
