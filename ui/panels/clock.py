"""The clock in the top bar, and the agenda with its reminders in the drawer."""

import re
from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QProgressBar, QWidget

from console.i18n import _, clock_text, ngettext, pgettext
from console.session import Session
from console.session.bell_commands import PackAway
from console.session.clock import Stage
from console.session.commands import Extend, Remind
from console.session.debrief_record import record_of
from ui.bridge import Bridge
from ui.look.icons import icon
from ui.look.theme import scaled
from ui.panels.bell import BellField, left_for_debrief
from ui.panels.overlays import announce
from ui.panels.stages import stage_titles
from ui.system.settings import settings
from ui.system.sound import chime, muted
from ui.widgets import button, column, divider, icon_button, label, restyle, row, scrolling, set_tip

TIMED: tuple[Stage, ...] = ("brief", "play", "debrief")
LAST_MINUTES = 5
MOST_REMINDERS = 10


def seconds_left(session: Session, stage: Stage) -> float:
    clock = session.clock
    if stage == "brief":
        return clock.brief_left
    if stage == "play":
        return clock.left
    from console.debrief import budget

    return budget.seconds_left(clock, record_of(session))


class ClockFace(QWidget):
    """The time left in the stage that the session has reached."""

    def __init__(self, bridge: Bridge, start_or_pause: Callable[[], object], open_agenda: Callable[[], object]) -> None:
        super().__init__()
        self._bridge = bridge
        self.digits = label("", "title")
        font = self.digits.font()
        font.setFeature(QFont.Tag("tnum"), 1)
        self.digits.setFont(font)
        self.digits.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        # Fixed sizes, so that a passing second lays nothing out again.
        self.digits.setFixedSize(scaled(92), scaled(32))
        self.caption = label("", "small", wrap=True)
        self.caption.setFixedSize(scaled(76), scaled(32))
        self.pause_button = icon_button("pause", _("Pause the clock (P)"), start_or_pause)
        self.agenda_button = icon_button("clock", _("Agenda, more time and reminders"), open_agenda)
        self._button_state: tuple[str, str] | None = None
        self.setLayout(row(self.digits, 4, self.caption, self.pause_button, self.agenda_button, spacing=2))
        bridge.clock_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        clock = self._bridge.session.clock
        stage, paused = clock.state.stage, clock.state.paused
        left = seconds_left(self._bridge.session, stage)
        if stage == "report" or (stage == "play" and clock.game_over) or clock.state.packed:
            digits, caption, tone = (
                clock_text(clock.state.played),
                pgettext("beside the clock’s digits", "played"),
                None,
            )
        elif clock.waiting and not clock.state.spent.get("brief"):
            # In whole minutes, so that it looks neither like a time of day nor like a clock that runs.
            digits = _("{count} min").format(count=max(0, ceil(left / 60)))
            caption, tone = pgettext("beside the clock’s digits", "brief, not begun"), None
        else:
            digits = clock_text(ceil(left)) if left > 0 else f"+{clock_text(left)}"
            usual = {"brief": _("left to brief"), "play": _("left to play"), "debrief": _("left to debrief")}[stage]
            caption = (
                pgettext("beside the clock’s digits", "paused")
                if clock.waiting or (paused and stage == "play")
                else usual
                if left > 0
                else _("over time")
            )
            tone = "danger" if left <= 0 else "warning" if left <= LAST_MINUTES * 60 or caption != usual else None
        self.digits.setText(digits)
        self.caption.setText(caption)
        restyle(self.digits, tone=tone)
        self.pause_button.setEnabled(stage in ("brief", "play") and not clock.game_over)
        state = ("pause", _("Pause the clock (P)")) if clock.running else ("play", _("Start the game clock (P)"))
        if stage == "brief" and self._bridge.session.presented.page != "play":
            state = ("play", _("Start the brief’s clock (P)")) if clock.waiting else ("pause", _("Pause the clock (P)"))
        if state != self._button_state:
            self._button_state = state
            self.pause_button.setIcon(icon(state[0]))
            self.pause_button.setAccessibleName(state[1])
            set_tip(self.pause_button, state[1])


class AgendaPanel(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        grid = QGridLayout()
        self._times = {stage: label("", "muted") for stage in TIMED}
        self._bars = {stage: QProgressBar(textVisible=False) for stage in TIMED}
        for index, stage in enumerate(TIMED):
            self._bars[stage].setFixedHeight(6)
            self._bars[stage].setAccessibleName(stage_titles()[stage])
            grid.addWidget(label(stage_titles()[stage], "strong"), 2 * index, 0)
            grid.addWidget(self._times[stage], 2 * index, 1, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(self._bars[stage], 2 * index + 1, 0, 1, 2)
        self._total = label("", "muted", wrap=True)
        self.bell = BellField(bridge)
        self.pack_button = button(_("Continue next time"), partial(bridge.do, PackAway()), icon="folder")
        self.extend_buttons = {
            minutes: button(_("+{count} min").format(count=minutes), partial(self._extend, minutes))
            for minutes in (1, 5, 10)
        }
        self.shorten_buttons = {
            minutes: button(_("−{count} min").format(count=minutes), partial(self._extend, -minutes))
            for minutes in self.extend_buttons
        }
        self.reminders = QLineEdit(", ".join(map(str, bridge.session.clock.state.reminders)))
        self.reminders.setAccessibleName(_("Remind me with this many minutes left"))
        self.reminders.editingFinished.connect(self._set_reminders)
        self.problem = label("", "small", wrap=True)
        restyle(self.problem, tone="danger")
        self.sound = QCheckBox(_("Play a sound"))
        self.sound.setChecked(not muted())
        self.sound.toggled.connect(self._set_sound)
        content = column(
            *(grid, self._total, divider(), self.bell, divider()),
            *(
                label(_("Give the game more or less time"), "strong", wrap=True),
                row(*self.extend_buttons.values()),
                row(*self.shorten_buttons.values()),
                self.pack_button,
                divider(),
            ),
            label(_("Remind me with this many minutes left"), "strong", wrap=True),
            *(self.reminders, row(self.sound, None, button(_("Try it"), chime, "quiet", "bell")), self.problem),
            None,
            spacing=10,
        )
        self.setLayout(column(scrolling(content)))
        bridge.clock_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        clock = self._bridge.session.clock
        earlier = clock.state.later_sittings[-1].played if clock.state.later_sittings else 0
        for stage in TIMED:
            spent = clock.state.played - earlier if stage == "play" else clock.state.spent.get(stage, 0)
            allowed = max(1, spent + seconds_left(self._bridge.session, stage))
            if stage == "debrief" and clock.state.bell and not clock.game_over:
                allowed = max(1, min(allowed, left_for_debrief(clock)))
            self._times[stage].setText(
                _("{spent} of {all}").format(spent=clock_text(spent), all=clock_text(round(allowed)))
            )
            self._bars[stage].setValue(min(100, round(100 * spent / allowed)))
        left = max(0, round(clock.session_left / 60))
        text = ngettext("{count} minute of {all} is left in all.", "{count} minutes of {all} are left in all.", left)
        self._total.setText(text.format(count=left, all=clock.agenda.total))
        self._total.setVisible(clock.state.bell is None)
        self.bell.refresh()
        goes_on = not (clock.game_over or clock.state.packed)
        self.pack_button.setEnabled(goes_on and clock.state.stage == "play")
        for each in self.extend_buttons.values():
            each.setEnabled(goes_on)
        for minutes, each in self.shorten_buttons.items():
            each.setEnabled(goes_on and clock.left > minutes * 60)

    def _extend(self, minutes: int) -> None:
        self._bridge.do(Extend(minutes=minutes))

    def _set_reminders(self) -> None:
        words = re.split(r"[\s,;]+", self.reminders.text().strip(" ,;"))
        minutes = [int(word) for word in words if word.isdecimal() and len(word) <= 3 and int(word)]
        if len(minutes) != len(list(filter(None, words))) or len(minutes) > MOST_REMINDERS:
            self.problem.setText(_("Type up to ten numbers of minutes, such as 30, 15, 5"))
            announce(self, self.problem.text())
            return
        self.problem.clear()
        self._bridge.do(Remind(minutes=tuple(minutes)))

    def _set_sound(self, wanted: bool) -> None:
        settings().muted = not wanted
