"""Gives back the memory of a session once it is closed."""

import gc
import sys
from contextlib import suppress

from PySide6.QtWidgets import QApplication

from ui.look.icons import forget_icons
from ui.look.lettering import forget_words
from ui.look.pictures import forget_own_pictures
from ui.system.garbage import collection_paused
from ui.widgets import forget_pictures


def sweep() -> None:
    if isinstance(app := QApplication.instance(), QApplication):
        # Until it is set again, the style sheet keeps notes on the parts of deleted spin boxes and combo boxes.
        with collection_paused():
            app.setStyleSheet(app.styleSheet())
    forget_pictures()
    forget_icons()
    forget_own_pictures()
    forget_words()
    # Twice, since a widget that goes lets go of more.
    gc.collect()
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # The GNU C library keeps freed pictures for itself unless it is asked. Others have no such function.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
