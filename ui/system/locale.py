"""How the facilitator's language writes dates and numbers."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from console.i18n import _, current_language

_QT_LOCALES = {"en": "en_GB", "pt": "pt_PT"}


def locale() -> QLocale:
    return QLocale(_QT_LOCALES.get(current_language(), current_language()))


def day_text(day: date, ends: str = "") -> str:
    """A planned day, with the time that the session must end at."""
    near = {0: _("Today"), 1: _("Tomorrow")}.get((day - date.today()).days)
    text = near or locale().toString(QDate(day.year, day.month, day.day), _("ddd d MMM yyyy"))
    return _("{day}, until {time}").format(day=text, time=ends) if ends else text
