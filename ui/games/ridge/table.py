"""The Play table: the board and the bars on the left; what has happened, what happens now and the decks beside them."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from console.games.ridge.view import HikeView
from console.i18n import _, pgettext
from console.session.commands import ShowPage
from ui.bridge import Bridge
from ui.games.ridge.ascent import Ascent
from ui.games.ridge.bars import BarControls
from ui.games.ridge.board_input import BoardInput
from ui.games.ridge.corrections import OverrideTab
from ui.games.ridge.decks import EventsTab, LandmarksTab, SkillsTab, Tab
from ui.games.ridge.guide import Guide
from ui.games.ridge.pictures import art
from ui.games.ridge.planner import Planner
from ui.games.ridge.recent import Recent
from ui.games.ridge.spoken import spoken_view
from ui.games.ridge.turn import TurnPanel
from ui.look.icons import icon
from ui.look.theme import scaled
from ui.panels.answers import drawn_ahead
from ui.panels.keys import GameKeys, take_focus
from ui.system.spare_time import in_spare_time
from ui.widgets import fill_late, laid_out_once, scrolling

_GAP = 8
_MOST_ANSWERS = 24
_SKILLS, _LANDMARKS, _EVENTS, _OVERRIDE = range(4)


class HikeTable(QWidget):
    """It places its parts itself, so that a new question lays out nothing but the panel that asks it."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.setObjectName("table")
        self.setAccessibleName(_("The hike"))
        self.planner = Planner(self)
        self.recent = Recent(bridge)
        self.now = TurnPanel(bridge, self.planner)
        self.board: BoardInput | Ascent = Ascent() if bridge.view.board is None else BoardInput(self.planner)
        self._guides: dict[int, Guide] = {}
        self._guide_shown: Guide | None = None
        self._holders: list[int] = []
        self.bars = BarControls(bridge)
        self._now_area = scrolling(self.now)
        self.now.installEventFilter(self)
        self.tabs = QTabWidget()
        self.tabs.setObjectName("decks")
        self.tabs.tabBar().setExpanding(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setAccessibleName(_("Cards and overrides"))
        self._tabs: dict[int, Tab] = {}
        self._tab_areas: list[QScrollArea] = []
        for title in (_("Skills"), _("Landmarks"), _("Events"), pgettext("noun", "Override")):
            self._tab_areas.append(scrolling(QWidget()))
            self.tabs.setTabToolTip(self.tabs.addTab(self._tab_areas[-1], title), title)
        for each in (self.recent, self._now_area, self.board, self.bars, self.tabs):
            each.setParent(self)
        self._activity: int | None = None
        self._counted: tuple[int, int] | None = None
        self._add_actions()
        GameKeys(self, self.now.press)
        if isinstance(self.board, BoardInput):
            self.board.clicked.connect(self.now.map_move.click)
        self.now.done_typing.connect(self.setFocus)
        self.tabs.currentChanged.connect(self._show_tab)
        bridge.changed.connect(self._show)
        self._show()
        in_spare_time(self, self._prepare_answers())

    def sizeHint(self) -> QSize:
        return QSize(1040, 630)

    def minimumSizeHint(self) -> QSize:
        return QSize(720, 440)

    def open_guide(self, number: int) -> None:
        """It takes the board's place: during an activity nothing moves."""
        self._guide(number).open_to_read()
        self._put_on_the_left(self._guide(number))

    def close_guide(self) -> None:
        self._put_on_the_left(None)

    def _put_on_the_left(self, guide: Guide | None) -> None:
        before, after = self._guide_shown or self.board, guide or self.board
        self._guide_shown = guide
        if before is not after:
            take_focus(self, before)
            before.hide()
            after.show()

    def _guide(self, number: int) -> Guide:
        if number not in self._guides:
            view: HikeView = self.bridge.view
            landmark = next(one for one in view.landmarks if one.number == number)
            self._guides[number] = guide = Guide(landmark, view, spoken_view(self.bridge), self)
            guide.hide()
            guide.setGeometry(self.board.geometry())
            guide.tallied.connect(self.now.show_tally)
            guide.closed.connect(self.close_guide)
        return self._guides[number]

    def _renew_guides(self) -> None:
        self.close_guide()
        for old in self._guides.values():
            old.deleteLater()
        self._guides, self._activity = {}, None
        in_spare_time(self, self._prepare_guides())

    def _prepare_guides(self) -> Iterator[object]:
        """Making one takes longer than an action may. Drawing it once, unseen, styles it and lays out its text."""
        for landmark in self.bridge.view.landmarks:
            yield self._guide(landmark.number)
            yield self._guide(landmark.number).grab()

    def _prepare_answers(self) -> Iterator[object]:
        view: HikeView = self.bridge.view
        cards = list(view.deck.cards) if view.deck else []
        self.now.answers.prepare(_MOST_ANSWERS)
        yield from drawn_ahead((art(f"event-{card}") for card in cards), (20, 60), self)
        yield from drawn_ahead((icon(f"die-{face}", "accent") for face in range(1, 7)), (44, 60), self)
        yield from drawn_ahead(map(art, ("pawn", "camp", "summit")), (60,), self)
        yield from drawn_ahead((art(f"landmark-{one.number}") for one in view.landmarks), (60,), self)

    def _add_actions(self) -> None:
        def add(name: str, text: str, act: Callable[[], object]) -> QAction:
            action = QAction(text, self)
            action.setObjectName(f"action-{name}")
            action.triggered.connect(lambda: act())
            self.addAction(action)
            return action

        def plain(do: str, text: str) -> QAction:
            return add(do, text, partial(self.bridge.act, {"do": do}))

        self._in_play = [
            add("skill", _("Play a skill…"), partial(self._go_to_tab, _SKILLS)),
            add("skip", _("Skip a landmark…"), partial(self._go_to_tab, _LANDMARKS)),
            plain("shuffle", _("Shuffle the event cards")),
            plain("end-turn", _("End this turn now")),
            add("override", _("Override the pawn, bars or effects…"), partial(self._go_to_tab, _OVERRIDE)),
            add("hand-over", _("A player leaves…"), partial(self._go_to_tab, _OVERRIDE, to_its_end=True)),
        ]
        self._rescue = plain("rescue", _("Rescue the group"))
        self._play_on = plain("play-on", _("Play on after the loss"))

    def _go_to_tab(self, index: int, *, to_its_end: bool = False) -> None:
        self.bridge.do(ShowPage(page="play"))
        self.tabs.setCurrentIndex(index)
        bar = self._tab_areas[index].verticalScrollBar()
        bar.setValue(bar.maximum() if to_its_end else 0)

    def _show(self) -> None:
        view: HikeView = self.bridge.view
        take_focus(self)
        self.planner.begin(view)
        self.board.show_view(view)
        self.bars.show_view(view)
        with laid_out_once(self.recent.body), laid_out_once(self.now.body):
            self.recent.show_view(view)
            self.now.show_view(view)
        self._follow_activity(view)
        self._arrange()
        self._show_decks(view)

    def _show_decks(self, view: HikeView) -> None:
        if view.limits is not None and view.limits.stuck and not view.stranded:
            self.tabs.setCurrentIndex(_SKILLS)
        self._show_tab()
        for action in self._in_play:
            action.setEnabled(view.ending is None)
        self._rescue.setEnabled(view.stranded)
        self._play_on.setEnabled(view.ending not in (None, "summit", "stopped"))

    def _count_landmarks(self, room: int) -> None:
        """In their tab's title, unless that would cut all the titles short."""
        landmarks, bar = self.bridge.view.landmarks, self.tabs.tabBar()
        visited = sum(one.status == "visited" for one in landmarks)
        if (visited, room) != self._counted:
            self._counted = visited, room
            title = _("Landmarks: {visited} of {all}").format(visited=visited, all=len(landmarks))
            bar.setTabToolTip(_LANDMARKS, title)
            bar.setTabText(_LANDMARKS, title)
            if bar.sizeHint().width() > room:
                bar.setTabText(_LANDMARKS, _("Landmarks"))

    def _follow_activity(self, view: HikeView) -> None:
        if (holders := [one.player for one in view.characters]) != self._holders:
            self._holders = holders
            self._renew_guides()
        if view.landmark_now != self._activity:
            for number in (self._activity, view.landmark_now):
                if number is not None:
                    self._guide(number).set_under_way(number == view.landmark_now)
            self._activity = view.landmark_now
            self._put_on_the_left(None if self._activity is None else self._guide(self._activity))
        elif view.limits is not None:
            self.close_guide()

    def _show_tab(self) -> None:
        """Each is made when it is first seen: styling their fields would be a tenth of opening a session."""
        index = self.tabs.currentIndex()
        if index in self._tabs:
            self._tabs[index].show_view(self.bridge.view)
            return
        send = self.now.send
        makers: tuple[Callable[[], Tab], ...] = (
            partial(SkillsTab, send),
            partial(LandmarksTab, send, self.open_guide),
            partial(EventsTab, send),
            partial(OverrideTab, send, self.now.notice.tell),
        )
        self._tabs[index] = tab = makers[index]()
        tab.show_view(self.bridge.view)
        fill_late(self._tab_areas[index], tab)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height = self.width(), self.height()
        bars = self.bars.sizeHint().height()
        # Large text takes room from the board, but never so much that the board or a guide is of no use.
        side = min(height - bars - _GAP, max(round(width * 0.47), width - _GAP - scaled(470)))
        above = height - bars - _GAP
        for each in (self.board, *self._guides.values()):
            each.setGeometry(0, 0, side, above)
        self.bars.setGeometry(0, above + _GAP, side, bars)
        left = side + _GAP
        room = width - left
        recent = max(scaled(78), self.recent.heightForWidth(room))
        self.recent.setGeometry(left, 0, room, recent)
        # Now keeps one height from question to question, and takes more from the decks only when it must.
        top = recent + _GAP
        usual = min(height - scaled(232), scaled(440)) - top
        now = min(max(usual, self.now.heightForWidth(room)), height - top - scaled(40))
        self._now_area.setGeometry(left, top, room, now)
        if not self.now.notice.isHidden():
            self._now_area.ensureWidgetVisible(self.now.notice, 0, 0)
        # With a size of its own, a new count in a title does not have the whole deck laid out and painted again.
        self.tabs.tabBar().setFixedSize(room, self.tabs.tabBar().sizeHint().height())
        self._count_landmarks(room)
        self.tabs.setGeometry(left, top + now + 2, room, height - top - now - 2)
