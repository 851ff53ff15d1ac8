"""Hands blocking work from the event loop to a thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

_HEAD_START_SECONDS = 0.01


def hand_over(threads: Executor, work: Callable[[], T], *, is_local: bool = True) -> "asyncio.Future[T]":
    """Work that waits for no network gets a head start, during which the loop stands still.

    Most of it is done by then. Running beside the loop, it would pass the interpreter's lock back and forth
    at every query and brush stroke, which costs about a third of a press.
    """
    started = threads.submit(work)
    if is_local:
        with suppress(TimeoutError):
            if started.exception(_HEAD_START_SECONDS) is None:
                finished: asyncio.Future[T] = asyncio.get_running_loop().create_future()
                finished.set_result(started.result())
                return finished
    return asyncio.wrap_future(started)
