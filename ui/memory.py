"""Giving back the memory of a session that was closed."""

import gc
import sys
from contextlib import suppress


def sweep() -> None:
    # Twice, since a widget that goes lets go of more.
    gc.collect()
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # The GNU C library keeps freed pictures for itself unless it is asked. Others have no such function.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
