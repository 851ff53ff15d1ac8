"""Reads what follows /hanoi."""

from bot.puzzles.hanoi.actions import (
    MOST_DISKS_COUNTED,
    MOST_DISKS_DRAWN,
    CountMoves,
    OfferTowers,
    OpenAtMove,
    ShowMoves,
)
from bot.puzzles.hanoi.reading.tasks import read_parts, read_task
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
