"""Reads what follows /hanoi."""

import re

from bot.handling.request import Request
from bot.puzzles.hanoi.actions import (
    MOST_DISKS_COUNTED,
    MOST_DISKS_DRAWN,
    CountMoves,
    OfferTowers,
    OpenAtMove,
    ShowMoves,
)
from bot.puzzles.hanoi.reading.numbers import NUMBER
from bot.puzzles.hanoi.reading.tasks import DISKS, read_parts, read_task
from bot.ui.action import Action
from bot.ui.screen import Refusal
from bot.ui.words import say


def read_hanoi(text: str) -> Action:
    parts = read_parts(text)
    if not parts:
        return OfferTowers()
    task = read_task(parts, MOST_DISKS_COUNTED)
    if task.disks > MOST_DISKS_DRAWN:
        if "move" in parts or task.tower is None:
            raise Refusal(say("hanoi-too-tall-for-moves", most=MOST_DISKS_DRAWN), say("example-hanoi"))
        return CountMoves(task.disks)
    return OpenAtMove(task, parts["move"]) if "move" in parts else ShowMoves(task)


def read_bare_tower(text: str, request: Request) -> Action | None:
    """In a private chat, "4 disks" needs no command."""
    is_tower = request.place.is_private and re.fullmatch(rf"{NUMBER} *{DISKS}[.?!]?", text, re.IGNORECASE)
    return read_hanoi(text) if is_tower else None
