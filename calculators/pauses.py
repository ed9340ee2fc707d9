"""Work that pauses now and then, so that an edit need not wait for its end."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Paused = Generator[None, None, T]
"""It yields at each pause, and returns its result."""


def finished(work: Paused[T]) -> T:
    """The result of some work, done without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
