"""Long work says how far it is, and can be stopped between two items. Whoever waits for it does the watching."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

Watcher = Callable[[int, int], None]
"""It is told how many items are done, and of how many. It stops the work by raising `Cancelled`."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(Exception):
    pass


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def reached(done: int, total: int) -> None:
    if watcher := _watcher.get():
        watcher(done, total)


def counted(items: Collection[T]) -> Iterator[T]:
    for done, item in enumerate(items):
        reached(done, len(items))
        yield item
