"""Retries for the few calls that are made outside the job queue, which has its own."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram.error import BadRequest, NetworkError, RetryAfter

from bot.gateway.pacing import requested_seconds

_BACK_OFF_SECONDS = (0.1, 0.3, 0.9)

T = TypeVar("T")


async def with_retries(call: Callable[[], Awaitable[T]], *, patience_seconds: float) -> T:
    """Raises a permanent error, a 429 that outlasts the patience, or the last try's error."""
    for back_off in _BACK_OFF_SECONDS:
        try:
            return await call()
        except BadRequest:  # The library counts it as a NetworkError.
            raise
        except NetworkError:
            await asyncio.sleep(back_off)
        except RetryAfter as error:
            if (pause := requested_seconds(error)) > patience_seconds:
                raise
            await asyncio.sleep(pause)
    return await call()
