"""The Play table: the school and the teams on the left; what happens now, and the public record, beside them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from console.games.siep.view import SearchView
from console.i18n import _, pgettext
from console.session.commands import ShowPage
from ui.bridge import Bridge
from ui.games.siep.cover import Covered, Veil, draw_secret
from ui.games.siep.envelope import EnvelopeStage
from ui.games.siep.map_clicks import MapClicks
from ui.games.siep.record import RecordGrid
from ui.games.siep.school import SchoolInput
from ui.games.siep.tabs import DoubtsTab, HandsTab, HintsTab, OverrideTab, Tab
from ui.games.siep.teams import TeamStrip
from ui.games.siep.turn import TurnPanel
from ui.handover import HandOverScreen
from ui.look.theme import scaled
from ui.panels.choice import Choice
from ui.panels.keys import GameKeys, take_focus
from ui.system.spare_time import in_spare_time
from ui.widgets import scrolling

_GAP = 8
_RECORD, _DOUBTS, _HINTS, _HANDS, _OVERRIDE = range(5)


class SchoolTable(QWidget):
    """It places its parts itself, so that a new question lays out nothing but the panel that asks it."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.setObjectName("table")
        self.now, self.school, self.teams = TurnPanel(bridge), SchoolInput(), TeamStrip()
        self.record, self.large_record = RecordGrid(), RecordGrid()
        self.stage, self.veil = EnvelopeStage(), Veil(self)
        self.map = MapClicks(self.now, self.school)
        self._now_area = scrolling(self.now)
        self.now.installEventFilter(self)
        self._make_tabs()
        for each in (self._now_area, self.school, self.large_record, self.stage, self.teams, self.tabs):
            each.setParent(self)
        self._add_actions()
        GameKeys(self, self._press)
        self.now.drawn.connect(self._follow_now)
        self.now.lift_wanted.connect(self._lift)
        self.stage.cards.clicked.connect(self.now.turn_card)
        self.hints.rests_on.connect(self._mark_rows)
        self.tabs.currentChanged.connect(self._show_tab)
        self.tabs.currentChanged.connect(self._make_room_for_tab)
        self.tabs.tabBarClicked.connect(self._make_room_for_tab)
        bridge.changed.connect(self._show)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)
        self._layout_for: object = None
        self._tab_chosen = False
        self._show()
        in_spare_time(self, self.now.prepare())

    def sizeHint(self) -> QSize:
        return QSize(1030, 660)

    def minimumSizeHint(self) -> QSize:
        return QSize(720, 440)

    def _make_tabs(self) -> None:
        self.tabs = QTabWidget()
        self.tabs.setObjectName("decks")
        self.tabs.setAccessibleName(_("Record, hints and overrides"))
        self.hints = HintsTab(self.bridge)
        self.hands = HandsTab(lambda team: self.now.cover(self.now.secrets.hand(team)), self._peek, self._share)
        self.overrides = OverrideTab(self.bridge, self._place_token, self._ask_to_end)
        others: list[Tab] = [DoubtsTab(), self.hints, self.hands, self.overrides]
        self._tabs: list[Tab | RecordGrid] = [self.record, *others]
        self.tabs.addTab(self.record, _("Public record"))
        for tab, title in zip(
            others, (_("Does not fit"), _("Hints"), pgettext("of cards", "Hands"), _("Override")), strict=True
        ):
            self.tabs.addTab(scrolling(tab), title)
        self.tabs.setTabVisible(_HANDS, self.bridge.view.dealt)

    def _add_actions(self) -> None:
        def add(name: str, text: str, act: Callable[[], object]) -> QAction:
            action = QAction(text, self)
            action.setObjectName(f"action-{name}")
            action.triggered.connect(lambda: self._from_menu(act))
            self.addAction(action)
            return action

        self._in_play = [add("hint", _("Show me a hint"), self._hint)]
        if self.bridge.view.dealt:
            add("hands", _("Show a team its hand…"), partial(self.tabs.setCurrentIndex, _HANDS))
            add("print-hands", _("Print the hands…"), partial(self._share, "cards"))
            self._in_play.append(add("peek", _("Peek into the envelope…"), self._peek))
        self._in_play += [
            add("end-turn", _("End this turn now"), partial(self.bridge.act, {"do": "end-turn"})),
            add("override", _("Override the turn, a team or a token…"), partial(self.tabs.setCurrentIndex, _OVERRIDE)),
            add("end-game", _("End the game and open the envelope…"), self._ask_to_end),
        ]

    def _from_menu(self, act: Callable[[], object]) -> None:
        self.bridge.do(ShowPage(page="play"))
        act()

    def _press(self, key: str) -> bool:
        return self.map.press(key) or self.now.press(key)

    def _hint(self) -> None:
        self.tabs.setCurrentIndex(_HINTS)
        self.hints.ask()

    def _ask_to_end(self) -> None:
        # The clock may run out while the question stands.
        end = Choice(
            "time-up", _("End the game"), lambda: self.now.answer(self.bridge.session.ending), key="Y", look="danger"
        )
        self.now.notice.tell(_("End the game now, and open the envelope together?"), [end])

    def _share(self, way: str) -> None:
        self.bridge.sharing_wanted.emit(way)

    def _place_token(self, character: str) -> None:
        """The arrow keys are the map's again, also for whoever came to the button with Tab."""
        self.setFocus()
        self.map.place(character)

    def _peek(self) -> None:
        self.now.cover(self.now.secrets.peek())

    def _lift(self, covered: Covered) -> None:
        self.setFocus()
        screen = HandOverScreen(self, covered.hand_over, draw_secret)
        screen.chosen.connect(self.now.show_card)
        screen.taken_back.connect(lambda: self._taken_back(covered, screen.was_lifted))
        self.bridge.changed.connect(screen.cover_again)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        """Nobody types or presses blind: what lies over the widget with the focus makes way."""
        page = self.parentWidget()
        if new is not None and page is not None and page.isAncestorOf(new) and not self.isAncestorOf(new):
            self.veil.hide()

    def _veil_text(self) -> str:
        if self.bridge.view.ending and self.bridge.view.dealt and not all(self.now.face_up):
            return _("The timeline would give the envelope away. It comes back with the last card.")
        return ""

    def _taken_back(self, covered: Covered, seen: bool) -> None:
        if seen and self.now.covered is covered:
            self.now.cover(None)

    def _show(self) -> None:
        view: SearchView = self.bridge.view
        take_focus(self)
        self.map.begin()
        self.teams.show_view(view)
        if view.board is None:
            self.large_record.show_view(view)
        self.now.begin()
        if (layout_for := (view.ending is None, view.doubts)) != self._layout_for:
            self._layout_for = layout_for
            self._change_scene(view)
        if self._tab_chosen:
            self._tab_chosen = False
            self._arrange()
        self._show_tab()

    def _change_scene(self, view: SearchView) -> None:
        """At the end the envelope takes the school's place. With no map, the record has it until then."""
        playing, has_map = view.ending is None, view.board is not None
        self.school.setVisible(playing and has_map)
        self.large_record.setVisible(playing and not has_map)
        self.stage.setVisible(not playing)
        for tab, shown in ((_RECORD, has_map or not playing), (_DOUBTS, bool(view.doubts)), (_OVERRIDE, playing)):
            self.tabs.setTabVisible(tab, shown)
        self.tabs.setCurrentIndex(_DOUBTS if view.doubts else _RECORD if has_map or not playing else _HINTS)
        self.record.show_view(view)
        self._mark_rows(())
        for action in self._in_play:
            action.setEnabled(playing)

    def _mark_rows(self, rows: tuple[int, ...]) -> None:
        doubted = [number for doubt in self.bridge.view.doubts for number in doubt.rows]
        for each in (self.record, self.large_record):
            each.mark(rows or doubted)

    def _follow_now(self) -> None:
        view: SearchView = self.bridge.view
        self.school.mark_room(self.now.picker.picks.get("place"))
        if view.ending:
            self.stage.show_cards(view, self.now.face_up)
        self._arrange()

    def _show_tab(self) -> None:
        self._tabs[self.tabs.currentIndex()].show_view(self.bridge.view)

    def _make_room_for_tab(self) -> None:
        """Where both do not fit, a tab that the teacher chose comes before Now, until the next action."""
        self._tab_chosen = True
        self._arrange()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height = self.width(), self.height()
        strip = scaled(48) * self.teams.lines
        side = min(height - strip - _GAP, max(width * 2 // 5, width - _GAP - scaled(500)))
        strip = min(height - side - _GAP, scaled(72) * self.teams.lines)
        self.school.setGeometry(0, 0, side, side)
        for each in (self.large_record, self.stage):
            each.setGeometry(0, 0, side, height - strip - _GAP)
        self.teams.setGeometry(0, height - strip if self.school.isHidden() else side + _GAP, side, strip)
        left = side + _GAP
        room = width - left
        # Now keeps one height from question to question, and takes more from the tabs only when it must.
        view: SearchView = self.bridge.view
        usual = scaled(200 if view.ending else 344 if view.dealt and view.walks else 396)
        now = min(max(usual, self.now.heightForWidth(room)), height - scaled(170 if self._tab_chosen else 40))
        self._now_area.setGeometry(left, 0, room, now)
        if not self.now.notice.isHidden():
            self._now_area.ensureWidgetVisible(self.now.notice, 0, 0)
        self.tabs.setGeometry(left, now + 2, room, height - now - 2)
        self.veil.say(self._veil_text())
