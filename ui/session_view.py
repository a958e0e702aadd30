"""An open session: the top bar, and the page of the stage that is shown."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from console.clock import STAGES, Stage
from console.i18n import _, told
from console.session import Session
from ui.audience.mirroring import MirrorWatch
from ui.bridge import Bridge
from ui.coach import CoachLine
from ui.commands import command, menu_text
from ui.games import screens_of
from ui.icons import icon
from ui.onlookers import KEY, onlookers
from ui.panels.clock import AgendaPanel, ClockFace
from ui.panels.note_draft import enter_left_draft
from ui.panels.overlays import Drawer, Notices
from ui.panels.stages import StageBar, stage_titles
from ui.preloading import table_code
from ui.sharing import Sharing
from ui.spare_time import in_spare_time
from ui.timekeeper import Timekeeper
from ui.widgets import Ticker, button, column, icon_button, row, set_tip

ONE_SITTING = timedelta(hours=12)


class SessionView(QWidget):
    home_wanted = Signal()
    save_elsewhere_wanted = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        """Given its parent at once, it is styled only once."""
        super().__init__(parent)
        self.session = session
        recovered = enter_left_draft(session)
        self.bridge = bridge = Bridge(session, self)
        self.screens = screens_of(session.game.id)
        self.pages: dict[str, Any] = {}
        self._stack = QStackedWidget()
        self.drawer = Drawer(self._stack)
        self.notices = Notices(self._stack, self.drawer)
        self.stages = StageBar("brief")
        self.stages.changed.connect(self._stage_chosen)
        self._back_to_setup: Callable[[], object] | None = None
        self.clock = ClockFace(bridge, self.start_or_pause, self._toggle_agenda)
        self.coach = CoachLine(bridge, self.drawer)
        self.undo_button = icon_button("undo", _("Undo"), bridge.undo)
        self.undo_label = Ticker("small")
        self.undo_label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.redo_button = icon_button("redo", _("Redo"), bridge.redo)
        self.rules_button = button(_("Rules"), self._toggle_rules, "quiet", "book")
        self.share_button = button(_("Share"), self._toggle_sharing, "quiet", "people")
        self.sharing = Sharing(bridge, self, self.share_button)
        self.onlookers_button = icon_button("eye", _("Others can see this screen"), onlookers().toggle)
        self.onlookers_button.setCheckable(True)
        home = icon_button("home", _("Home"), self.home_wanted.emit)
        history = (self.undo_label, self.undo_button, self.redo_button)
        tools = (self.onlookers_button, self.share_button, self.rules_button)
        top = row(home, self.stages, None, self.clock, self.coach, *history, *tools)
        top.setSpacing(4)
        top.setStretchFactor(self.undo_label, 4)
        top.setContentsMargins(8, 4, 8, 6)
        self.setLayout(layout := column(top, self._stack, spacing=0))
        if session.details.kind == "rehearsal":
            from ui.rehearsal import RehearsalStrip

            self.rehearsal = RehearsalStrip(bridge)
            self.rehearsal.finished.connect(self.home_wanted)
            layout.insertWidget(1, self.rehearsal)
        for each in self.findChildren(type(home)):
            # A click in the top bar leaves the keys with the game.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._briefing = session.clock.state.stage == "brief"
        self._make_commands()
        Timekeeper(bridge, self.notices)
        bridge.changed.connect(self._game_changed)
        bridge.changed.connect(self._name_undo_and_redo)
        bridge.clock_changed.connect(self._follow_start)
        bridge.page_wanted.connect(self.show_page)
        bridge.trouble_changed.connect(self.show_trouble)
        self.show_trouble()
        self.show_page(session.clock.state.stage)
        onlookers().changed.connect(self._show_onlookers)
        self._show_onlookers()
        self.mirror_watch = MirrorWatch(self.notices)
        if recovered:
            self.notices.say("draft", _("The note that you were typing was kept. It is on the timeline."), "success")
        if session.game.run_from_phone and session.clock.state.stage == "brief":
            self._toggle_sharing()

    def commands(self, menu: str) -> list[QAction]:
        if menu == "view":
            return [*self._commands[menu], self.coach.switch, *self.sharing.projector.actions()]
        table = self.pages["play"].table.actions() if menu == "game" and "play" in self.pages else []
        return [*self._commands.get(menu, []), *(action for action in table if action.text())]

    def show_page(self, stage: Stage) -> None:
        self._follow_page(stage)
        if stage not in self.pages:
            self.pages[stage] = self._make_page(stage)
            self._stack.addWidget(self.pages[stage])
        self.stages.set_value(stage)
        self.bridge.present(page=stage)
        self._stack.setCurrentWidget(self.pages[stage])
        self.pages[stage].setFocus()
        self.drawer.hide()
        self.notices.raise_()
        for action in self._play_keys:
            action.setEnabled(stage == "play")
        self._name_undo_and_redo()

    def offer_setup(self, go_back: Callable[[], object]) -> None:
        """For as long as nothing has happened that a new set-up would lose."""
        self._back_to_setup = go_back
        set_tip(self.stages.buttons["setup"], _("Change the set-up before the game starts. Cards are dealt afresh."))
        self._check_way_back()
        self.bridge.timeline_changed.connect(self._check_way_back)
        self.bridge.record_changed.connect(self._check_way_back)

    def start_or_pause(self) -> None:
        clock = self.session.clock
        if clock.state.stage == "brief":
            self._start_game()
        elif clock.state.stage == "play" and not clock.game_over:
            self.bridge.change_clock(lambda session: session.pause(not clock.state.paused))

    def show_trouble(self) -> None:
        if trouble := self.session.journal.trouble:
            text = _("This session is not being saved. {cause} You can play on.").format(cause=trouble)
            elsewhere = (_("Save elsewhere…"), self.save_elsewhere_wanted.emit)
            self.notices.say("saving", text, "danger", [elsewhere], closable=False)
        else:
            self.notices.withdraw("saving")

    def keep_what_is_typed(self) -> None:
        if "play" in self.pages:
            self.pages["play"].notes.keep_draft()
        if "debrief" in self.pages:
            self.pages["debrief"].flush()

    def let_go(self) -> None:
        """Stops all that works on the session, which itself stays open."""
        self.hide()
        self.keep_what_is_typed()
        self.sharing.close()
        self.bridge.stop()

    def _show_onlookers(self) -> None:
        present = onlookers().present
        self.onlookers_button.setChecked(present)
        self.onlookers_button.setIcon(icon("eye-off", "accent") if present else icon("eye"))
        tip = (
            _("Notes, hints, the coach and debrief answers are hidden. {key} shows them again.")
            if present
            else _("Can others see this screen? {key} hides notes, hints, the coach and debrief answers.")
        )
        set_tip(self.onlookers_button, tip.format(key=KEY))

    def _check_way_back(self) -> None:
        self.stages.buttons["setup"].setEnabled(self.session.untouched)

    def _stage_chosen(self, stage: Stage | Literal["setup"]) -> None:
        if stage != "setup":
            self.show_page(stage)
            return
        self.stages.set_value(self.bridge.presented.page)
        self.keep_what_is_typed()
        if self._back_to_setup is not None and self.session.untouched:
            self._back_to_setup()

    def _make_page(self, stage: Stage) -> QWidget:
        match stage:
            case "brief":
                from ui.pages.brief import BriefPage

                in_spare_time(self, table_code(self.session.game))
                return BriefPage(self.screens.briefing(self.bridge), self._start_game)
            case "play":
                from ui.pages.play import PlayPage

                return PlayPage(self.bridge, self.screens, self.sharing.projector.preview(), self._stack)
            case "debrief":
                from ui.pages.debrief import DebriefPage

                return DebriefPage(self.bridge)
            case "report":
                from ui.pages.report import ReportPage

                return ReportPage(self.bridge)

    def _follow_page(self, stage: Stage) -> None:
        """A look ahead stops no clock, and a look back next week starts none."""
        session = self.session
        self.keep_what_is_typed()
        self.notices.withdraw("unfinished")
        self.notices.withdraw("example")
        if stage not in ("debrief", "report"):
            return
        if session.clock.game_over:
            same_sitting = session.time.wall() - session.held < ONE_SITTING
            if same_sitting or session.clock.state.stage != "report":
                self._enter(stage)
        elif stage == "debrief" and session.clock.state.stage == "play":
            actions = ((_("End it now"), self._end_for_debrief), (_("Back to it"), partial(self.show_page, "play")))
            self.notices.say("unfinished", _("The game is not over yet."), "info", actions)

    def _enter(self, stage: Stage) -> None:
        if self.session.clock.state.stage != stage:
            self.bridge.change_clock(lambda session: session.enter(stage))

    def _start_game(self) -> None:
        self.show_page("play")
        if self.session.clock.state.stage == "brief":
            self._enter("play")

    def _follow_start(self) -> None:
        """The game may also be started from the facilitator's phone."""
        if self._briefing and self.session.clock.state.stage == "play":
            self._briefing = False
            if self.stages.value() == "brief":
                self.show_page("play")

    def _end_for_debrief(self) -> None:
        self.bridge.act(self.session.ending)
        self.show_page("debrief")

    def _game_changed(self) -> None:
        """The first action starts the clock, and so does undoing the last."""
        if not self.session.clock.game_over:
            self._enter("play")

    def _name_undo_and_redo(self) -> None:
        """Only beside the table, where their effect can be seen: a slip in the debrief must not reopen the game."""
        at_table = self.stages.value() == "play"
        undo, redo = (self.session.undo_name, self.session.redo_name) if at_table else (None, None)
        undo_text = _("Undo: {action}").format(action=undo) if undo else _("Undo")
        redo_text = _("Redo: {action}").format(action=redo) if redo else _("Redo")
        for action, each, text, name in (
            (self.undo_action, self.undo_button, undo_text, undo),
            (self.redo_action, self.redo_button, redo_text, redo),
        ):
            if text == each.accessibleName() and action.text():
                continue
            action.setText(menu_text(text))
            action.setEnabled(name is not None)
            each.setEnabled(name is not None)
            each.setAccessibleName(text)
            set_tip(each, text)
        fits = self.undo_label.fontMetrics().horizontalAdvance(undo_text) < self.undo_label.width()
        self.undo_label.setText(undo_text if undo and fits else undo or "")

    def _make_commands(self) -> None:
        standard = QKeySequence.StandardKey
        self.undo_action = command(self, "", self.bridge.undo, standard.Undo)
        self.redo_action = command(self, "", self.bridge.redo, standard.Redo)
        note = command(self, _("Take a note"), lambda: self.pages["play"].notes.field.setFocus(), "N")
        restore = command(self, _("Bring back a deleted note"), lambda: self.pages["play"].notes.restore())
        pause = command(self, _("Start or pause the clock"), self.start_or_pause, "P")
        self._play_keys = [note, restore, pause]
        self._commands = {
            "edit": [self.undo_action, self.redo_action, note, restore],
            "game": [
                pause,
                command(self, _("Agenda and reminders"), self._toggle_agenda, "Ctrl+T"),
                command(self, _("Share with the group"), self._toggle_sharing, "Ctrl+G"),
            ],
            "view": [
                command(self, stage_titles()[stage], partial(self.show_page, stage), f"Ctrl+{number}")
                for number, stage in enumerate(STAGES, 1)
            ],
            "help": [command(self, _("Rules"), self._toggle_rules, "F1")],
        }
        for actions in self._commands.values():
            self.addActions(actions)

    def _toggle_agenda(self) -> None:
        self.drawer.toggle("agenda", _("Agenda"), partial(AgendaPanel, self.bridge))

    def _toggle_sharing(self) -> None:
        self.drawer.toggle("sharing", _("Share with the group"), self.sharing.panel, 500)

    def _toggle_rules(self) -> None:
        from ui.panels.rules import RulesPanel

        game = self.session.game
        credit = " ".join(map(told, (game.pack.credit, game.pack.licence, game.pack.unofficial)))
        self.drawer.toggle("rules", _("Rules"), lambda: RulesPanel(game.rulebook(), credit), 440)
