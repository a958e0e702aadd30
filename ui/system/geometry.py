"""Putting a window back where it was, but only ever on a screen that is there."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

USUAL_SIZE = QSize(1440, 860)


def geometry_of(window: QWidget) -> list[int]:
    """As the settings keep it: left, top, width, height, and whether the window is maximised."""
    place = window.normalGeometry() if window.isMaximized() or window.isFullScreen() else window.geometry()
    return [place.x(), place.y(), place.width(), place.height(), int(window.isMaximized())]


def restore_geometry(window: QWidget, saved: list[int], usual: QSize = USUAL_SIZE) -> None:
    screens = [screen.availableGeometry() for screen in QGuiApplication.screens()]
    if len(saved) == 5 and all(abs(number) < 1_000_000 for number in saved):
        place, maximised = visible_place(QRect(*saved[:4]), screens, usual), bool(saved[4])
    else:
        place = visible_place(QRect(), screens, usual)
        maximised = place == screens[0]
    window.setGeometry(place)
    if maximised:
        window.setWindowState(Qt.WindowState.WindowMaximized)


def visible_place(wanted: QRect, screens: list[QRect], usual: QSize) -> QRect:
    """Wholly on the screen that holds its middle, or else in the middle of the first."""
    screen = next((one for one in screens if wanted.isValid() and one.contains(wanted.center())), None)
    place = QRect(wanted)
    place.setSize((wanted.size() if wanted.isValid() else usual).boundedTo((screen or screens[0]).size()))
    if screen is None:
        place.moveCenter(screens[0].center())
    else:
        place.moveLeft(max(screen.left(), min(place.left(), screen.right() + 1 - place.width())))
        place.moveTop(max(screen.top(), min(place.top(), screen.bottom() + 1 - place.height())))
    return place
