"""Long work that a window can do a little at a time."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[None, None, Result]
"""Yields whenever it could be put aside."""


def finished(work: Work[Result]) -> Result:
    """Does it all at once."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result
