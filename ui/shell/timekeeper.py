"""Tells the facilitator what the clock has to say: reminders, a gap after sleep, and the end of time."""

from functools import partial

from PySide6.QtCore import QObject

from console.game import TIME_UP
from console.i18n import _, clock_text, ngettext
from console.session.commands import Extend, SettleGap
from console.session.time_limit import EXTENSION
from ui.bridge import Bridge
from ui.panels.overlays import Notices
from ui.system.sound import chime


class Timekeeper(QObject):
    def __init__(self, bridge: Bridge, notices: Notices) -> None:
        super().__init__(bridge)
        self._bridge = bridge
        self._notices = notices
        self._gap_shown = 0.0
        self._reminded_at = 0.0
        self._reminded_of = 0.0
        """The time limit that the last reminder counted to."""
        bridge.clock_changed.connect(self._check)
        bridge.reminded.connect(self._remind)
        self._check()

    def _remind(self) -> None:
        clock = self._bridge.session.clock
        minutes = max(1, round(clock.left / 60))
        text = ngettext("{count} minute left. Tell the group.", "{count} minutes left. Tell the group.", minutes)
        self._reminded_at = clock.state.played
        self._reminded_of = clock.state.limit
        self._notices.say("reminder", text.format(count=minutes), "warning")
        chime()

    def _check(self) -> None:
        clock, notices = self._bridge.session.clock, self._notices
        outdated = clock.state.played - self._reminded_at > 60 or clock.state.limit != self._reminded_of
        if outdated or clock.game_over or clock.time_is_up:
            notices.withdraw("reminder")
        if clock.state.gap != self._gap_shown:
            self._gap_shown = clock.state.gap
            self._ask_about_gap()
        if not clock.time_is_up:
            notices.withdraw("time-up")
        elif not notices.says("time-up"):
            extend = _("Add {count} min").format(count=EXTENSION)
            actions = ((extend, self._extend), (_("End the game"), partial(self._bridge.do, TIME_UP)))
            notices.say("time-up", _("Time is up."), "danger", actions, closable=False)
            chime()

    def _ask_about_gap(self) -> None:
        if not self._gap_shown:
            self._notices.withdraw("gap")
            return
        hours = round(self._gap_shown / 3600)
        long = ngettext("about {count} hour", "about {count} hours", hours).format(count=hours)
        length = long if hours >= 2 else _("{time} min").format(time=clock_text(self._gap_shown))
        text = _("The console was asleep or closed for {length}. Was that playing time?").format(length=length)
        actions = [(_("Leave it out"), partial(self._settle, False)), (_("Count it"), partial(self._settle, True))]
        self._notices.say("gap", text, "warning", actions, closable=False)

    def _settle(self, counts: bool) -> None:
        self._bridge.do(SettleGap(counts=counts))

    def _extend(self) -> None:
        self._bridge.do(Extend(minutes=EXTENSION))
