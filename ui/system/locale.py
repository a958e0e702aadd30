"""How the facilitator's language writes dates and numbers."""

from PySide6.QtCore import QLocale

from console.i18n import current_language

_QT_LOCALES = {"en": "en_GB", "pt": "pt_PT"}


def locale() -> QLocale:
    return QLocale(_QT_LOCALES.get(current_language(), current_language()))
