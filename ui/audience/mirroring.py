"""Noticing that the laptop's picture is also on another display, and offering to hide what is private."""

import ctypes
import sys
from itertools import combinations

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from console.i18n import _
from ui.panels.overlays import Notices
from ui.system.onlookers import KEY, onlookers

LOOK_EVERY_MS = 3000
TOPIC = "mirrored"


def displays_are_mirrored() -> bool:
    places = [screen.geometry() for screen in QGuiApplication.screens()]
    return any(one.topLeft() == other.topLeft() for one, other in combinations(places, 2)) or _system_mirrors()


def _system_mirrors() -> bool:
    """Windows and macOS tell Qt of only one display where several show the same."""
    mirrors = False
    if sys.platform == "darwin":
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        mirrors = bool(graphics.CGDisplayIsInMirrorSet(graphics.CGMainDisplayID()))
    elif sys.platform == "win32":
        active_paths, desktops, path_bytes, mode_bytes = 2, 80, 72, 64
        user, paths, modes = ctypes.windll.user32, ctypes.c_uint32(), ctypes.c_uint32()
        user.GetDisplayConfigBufferSizes(active_paths, ctypes.byref(paths), ctypes.byref(modes))
        room = [ctypes.create_string_buffer(size) for size in (paths.value * path_bytes, modes.value * mode_bytes)]
        failed = user.QueryDisplayConfig(active_paths, ctypes.byref(paths), room[0], ctypes.byref(modes), room[1], None)
        mirrors = not failed and paths.value > user.GetSystemMetrics(desktops)
    return mirrors


class MirrorWatch(QObject):
    """It asks once each time that mirroring begins, for which Qt has no signal."""

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices, self._mirrored = notices, False
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        onlookers().changed.connect(self.look)
        self.look()

    def look(self) -> None:
        before, self._mirrored = self._mirrored, displays_are_mirrored()
        if onlookers().present or not self._mirrored:
            self._notices.withdraw(TOPIC)
        elif not before:
            text = _("Your displays are mirrored, so others may see your notes. {key} hides all that is private.")
            hide = (_("Hide it now"), lambda: onlookers().set_present(True))
            self._notices.say(TOPIC, text.format(key=KEY), "warning", [hide])
