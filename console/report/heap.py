"""Handing freed memory back to the system."""

import ctypes
import sys


def trim_heap() -> None:
    """Linux's C library keeps freed memory until it is asked for it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
