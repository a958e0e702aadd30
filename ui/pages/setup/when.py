"""The day that a session is planned for, and the time that it must end at. Most sessions need neither."""

from datetime import date, datetime

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtWidgets import QDateEdit, QToolButton, QWidget

from console.errors import Invalid
from console.i18n import _
from console.packs import Agenda
from console.session.bell import fitted, next_ringing
from console.session.bell_commands import read_time
from ui.look.icons import icon
from ui.look.theme import scaled
from ui.panels.forms import holder, text_box
from ui.system.locale import locale
from ui.widgets import button, icon_button, label, row


class _DayField(QDateEdit):
    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab leaves the field, as it does every other. The arrow keys go from the day to the month."""
        return QWidget.focusNextPrevChild(self, forward)


def cut_agenda(agenda: Agenda, seconds: float | None) -> str:
    """What is left of it in that time. Empty where it fits."""
    if seconds is None or seconds >= (agenda.brief + agenda.play + agenda.debrief) * 60:
        return ""
    brief, debrief = (round(part / 60) for part in fitted(agenda, seconds))
    play = max(1, round(seconds / 60) - brief - debrief)
    text = _("To end on time from now: {brief} min to brief, {play} to play, {debrief} to debrief.")
    return text.format(brief=brief, play=play, debrief=debrief)


class When(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.day = _DayField(QDate.currentDate())
        self.day.setCalendarPopup(True)
        self.day.setAccessibleName(_("Planned for"))
        self.day.setLocale(locale())
        self.day.setDisplayFormat(_("ddd d MMM yyyy"))
        self.day.setMinimumWidth(scaled(168))
        calendar = self.day.calendarWidget()
        calendar.setLocale(locale())
        calendar.setFirstDayOfWeek(locale().firstDayOfWeek())
        calendar.setMinimumSize(scaled(330), scaled(250))
        for name, arrow in (("prevmonth", "chevron-left"), ("nextmonth", "chevron-right")):
            if turner := calendar.findChild(QToolButton, f"qt_calendar_{name}"):
                turner.setIcon(icon(arrow))
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, calendar.weekdayTextFormat(Qt.DayOfWeek.Monday))
        self.ends = text_box(_("We must end at"), _("hh:mm"), 12)
        self.ends.setFixedWidth(scaled(84))
        self.open_button = button(_("Plan a day and time…"), self._open, "quiet", "clock")
        self.close_button = icon_button("close", _("No day and no time"), self._close)
        parts = (label(_("Planned for")), self.day, 4, label(_("We must end at")), self.ends, self.close_button)
        self._fields = holder(row(*parts))
        self.setLayout(row(self.open_button, self._fields, spacing=0))
        self.ends.textChanged.connect(self.changed)
        self.day.dateChanged.connect(self.changed)
        self.show_plan(None, "")

    def show_plan(self, day: date | None, ends: str) -> None:
        shown = QDate(day.year, day.month, day.day) if day else QDate.currentDate()
        self.day.setMinimumDate(min(shown, QDate.currentDate()))
        self.day.setDate(shown)
        self.ends.setText(ends)
        self._fields.setVisible(bool(day or ends))
        self.open_button.setVisible(not (day or ends))
        self.changed.emit()

    def planned(self) -> date | None:
        chosen = self.day.date()
        return None if self._fields.isHidden() else date(chosen.year(), chosen.month(), chosen.day())

    def time(self) -> str | None:
        """Raises `Invalid`."""
        try:
            return f"{read_time(typed):%H:%M}" if (typed := self.ends.text().strip()) else None
        except ValueError as error:
            self.ends.setFocus()
            raise Invalid(str(error)) from error

    def seconds_left(self) -> float | None:
        """None unless the session is to end today."""
        now = datetime.now().astimezone()
        try:
            end = next_ringing(read_time(self.ends.text()), now)
        except ValueError:
            return None
        return (end - now).total_seconds() if self.planned() == now.date() else None

    def _open(self) -> None:
        self.show_plan(date.today(), "")
        self.day.setFocus()

    def _close(self) -> None:
        self.show_plan(None, "")
        self.open_button.setFocus()
