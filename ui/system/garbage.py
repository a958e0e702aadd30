"""Holds Python's garbage collector off for a moment."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_paused() -> Iterator[None]:
    """Needed around restyling: Qt goes down a list of every widget, and crashes if one is collected meanwhile."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def count_as_old() -> None:
    """All that exists joins Python's oldest generation unchecked, so the frequent collections pass it by."""
    gc.freeze()
    gc.unfreeze()
