"""The forecast in full, and the remedies side by side."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from console.coach.advice import Advice, Remedy
from console.i18n import _
from console.session.commands import Extend
from ui.bridge import Bridge
from ui.coach.thinker import Thinker
from ui.look.theme import scaled
from ui.panels.now import say
from ui.widgets import button, column, divider, label, restyle, row, scrolling

FIGURE_WIDTH = 62
BUTTON_WIDTH = 74


def _figure(text: str = "", role: str | None = None) -> QLabel:
    made = label(text, role, wrap=True)
    made.setFixedWidth(scaled(FIGURE_WIDTH))
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def in_ten(chance: float) -> str:
    return _("{count} in 10").format(count=round(chance * 10))


class RemedyRow(QWidget):
    def __init__(self, take: Callable[[Remedy], object]) -> None:
        super().__init__()
        self.remedy: Remedy | None = None
        self.title, self.note = label("", "strong", wrap=True), label("", "small", wrap=True)
        self.chance, self.debrief = _figure(), _figure()
        self.button = button("", lambda: self.remedy and take(self.remedy), "chip")
        self.button.setMinimumWidth(scaled(BUTTON_WIDTH))
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        above, below = row(self.title, self.chance, self.debrief, spacing=4), row(self.note, self.button)
        above.setStretch(0, 1)
        below.setStretch(0, 1)
        self.setLayout(column(divider(), 3, above, below, spacing=2))

    def show_remedy(self, remedy: Remedy, whole_debrief: int) -> None:
        self.remedy = remedy
        self.title.setText(remedy.offer.title)
        self.note.setText("\n".join(filter(None, (remedy.finish, remedy.offer.note))))
        self.chance.setText(in_ten(remedy.chance))
        self.debrief.setText(_("{count} min").format(count=remedy.debrief))
        restyle(self.debrief, tone="warning" if remedy.debrief < whole_debrief else None)
        self.button.setText(remedy.offer.button)
        self.button.setAccessibleName(remedy.offer.title)
        self.button.setVisible(bool(remedy.offer.button))


class CoachPanel(QWidget):
    done = Signal()

    def __init__(self, bridge: Bridge, thinker: Thinker, hide_coach: Callable[[], object]) -> None:
        super().__init__()
        self._bridge, self._thinker = bridge, thinker
        self.rows: list[RemedyRow] = []
        self.headline, self.detail = label("", "lead", wrap=True), label("", "muted", wrap=True)
        self.status = label("", "small", wrap=True)
        self._rows = column(spacing=6)
        self._heads = QWidget()
        heads = (_figure(_("Ends in time"), "caption"), _figure(_("Left to debrief"), "caption"))
        self._heads.setLayout(row(label(_("What you could do"), "caption"), None, *heads, spacing=4))
        method = _(
            "Simulated groups play on from here at this group’s pace. How they play is our assumption, "
            "not a measurement of real groups."
        )
        tip = _("The View menu brings it back.")
        self.hide_button = button(_("Hide the coach"), hide_coach, "quiet", "eye-off", tip)
        self.method = label(method, "small", wrap=True)
        foot = row(self.method, self.hide_button)
        foot.setStretch(0, 1)
        body = column(self.headline, self.detail, 4, self._heads, self._rows, self.status, None, spacing=4)
        body.setContentsMargins(0, 0, 4, 0)
        self.setLayout(column(scrolling(body), foot))
        for signal in (thinker.changed, bridge.clock_changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._thinker.compare(True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._thinker.compare(False)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        advice = self._thinker.advice()
        remedies = advice.remedies() if advice else []
        say(self.headline, advice.headline if advice else self._thinker.why_no_advice)
        say(self.detail, _detail(advice) if advice else "")
        say(self.status, _("Comparing what else could be done…") if advice and not self._thinker.compared else "")
        self._heads.setVisible(bool(remedies))
        self.method.setVisible(advice is not None)
        while len(self.rows) < len(remedies):
            self.rows.append(RemedyRow(self._take))
            self._rows.addWidget(self.rows[-1])
        for index, each in enumerate(self.rows):
            if index < len(remedies):
                each.show_remedy(remedies[index], self._bridge.game.agenda.debrief)
            each.setVisible(index < len(remedies))

    def _take(self, remedy: Remedy) -> None:
        if remedy.action is None:
            self._bridge.do(Extend(minutes=remedy.minutes))
        else:
            self._bridge.act(remedy.action)
        # The list is about to change under the pointer, and a second click must not take another remedy.
        self.done.emit()


def _detail(advice: Advice) -> str:
    spread, forecaster = advice.spread, advice.forecaster
    lines = ["" if forecaster.counts_minutes else advice.finish_text(spread), advice.pace_text, forecaster.caveat]
    if (lost := 1 - len(spread.finishes) / spread.runs) >= 0.1:
        lines.append(_("Even with time enough, {share} simulated groups do not get there.").format(share=in_ten(lost)))
    return "\n".join(filter(None, lines))
