"""Keeps each chat within Telegram's flood limits, in which sends and edits count alike."""

import os
from dataclasses import dataclass
from datetime import timedelta

from telegram.error import RetryAfter

from bot.clock import SECOND
from bot.handling.request import Place

# Without this, python-telegram-bot warns at every 429 that the type of `retry_after` will change.
os.environ.setdefault("PTB_TIMEDELTA", "1")


@dataclass(frozen=True)
class Pace:
    """A token bucket that is stored as one number: when its next token is there."""

    burst: int
    interval: int

    def next_opening(self, opened_at: int, now: int) -> int:
        return max(opened_at, now - (self.burst - 1) * self.interval) + self.interval


_PRIVATE = Pace(burst=10, interval=SECOND)
# At most 4 + 15 in any minute, where Telegram allows 20.
_GROUP = Pace(burst=4, interval=4 * SECOND)


def pace_of(place: Place) -> Pace:
    return _PRIVATE if place.is_private else _GROUP


def requested_seconds(error: RetryAfter) -> float:
    pause = error.retry_after
    return pause.total_seconds() if isinstance(pause, timedelta) else pause
