"""When memory is swept: not while a session is put up or played, and thoroughly once it is closed."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtWidgets import QApplication

from ui.look.icons import forget_icons
from ui.look.lettering import forget_words
from ui.widgets import forget_pictures


def count_as_lasting() -> None:
    """Moves all objects to Python's oldest generation unchecked. Checking them would stall the game for a frame."""
    gc.freeze()
    gc.unfreeze()


@contextmanager
def building_to_last() -> Iterator[None]:
    """Nearly all that the block makes stays in use, so looking for waste in it would only make it slower."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        count_as_lasting()
        if was_on:
            gc.enable()


def sweep() -> None:
    if isinstance(app := QApplication.instance(), QApplication):
        # Until it is set again, the style sheet keeps notes on the parts of deleted spin boxes and combo boxes.
        app.setStyleSheet(app.styleSheet())
    forget_pictures()
    forget_icons()
    forget_words()
    # Twice, since a widget that goes lets go of more.
    gc.collect()
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # The GNU C library keeps freed pictures for itself unless it is asked. Others have no such function.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
