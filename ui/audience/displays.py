"""Which window is on which display. Every place comes from a display's own rectangle, wherever that lies."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from console.i18n import _
from ui.system.geometry import visible_place

CALL_SIZE = QSize(1280, 720)
_TITLE_BAR = 32


def display_of(window: QWidget) -> QScreen:
    return QGuiApplication.screenAt(window.geometry().center()) or window.screen()


def another_display(than: QScreen) -> QScreen | None:
    return next((screen for screen in QGuiApplication.screens() if screen is not than), None)


def display_name(screen: QScreen, console: QWidget) -> str:
    size = screen.size() * screen.devicePixelRatio()
    text = _("{name}, {width} × {height}")
    if screen is display_of(console):
        text = _("{name}, {width} × {height} (the console is here)")
    name = screen.model() or _("Display {number}").format(number=QGuiApplication.screens().index(screen) + 1)
    return text.format(name=name, width=size.width(), height=size.height())


def put_on(window: QWidget, screen: QScreen, state: Qt.WindowState) -> None:
    """A window that fills one display must first be an ordinary one again, or the system keeps it there."""
    usual = window.normalGeometry() if window.normalGeometry().isValid() else window.geometry()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.setGeometry(visible_place(usual, [_usable(screen)], CALL_SIZE))
    window.setWindowState(state)
    window.show()


def keep_in_sight(window: QWidget) -> None:
    if not (window.isMaximized() or window.isFullScreen()):
        window.setGeometry(visible_place(window.geometry(), list(map(_usable, QGuiApplication.screens())), CALL_SIZE))


def _usable(screen: QScreen) -> QRect:
    return screen.availableGeometry().adjusted(0, _TITLE_BAR, 0, 0)
