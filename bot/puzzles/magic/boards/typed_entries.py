"""Reads text that is typed at a board: clues, a whole grid, or one number for the chosen cell."""

import re
from contextlib import suppress

from bot.puzzles.magic.boards.keypad import Cursor
from bot.puzzles.magic.posed import Posed
from bot.puzzles.magic.reading import Ambiguous, Expecting, Misreading, read_square
from bot.puzzles.magic.reading.numbers import NUMBER, read_number
from bot.ui.screen import Refusal
from bot.ui.words import say
from solvers.magic import Grid, Problem


def is_mostly_numbers(text: str) -> bool:
    cells = re.findall(r"[0-9_□]", text)
    return len(cells) >= 3 and len(cells) * 2 > len(re.findall(r"[^\W\d_]{2,}", text))


def read_entries(text: str, clues: Grid, cursor: Cursor) -> Posed | None:
    """None for text that is not about this board, which includes any puzzle with letters."""
    posed = _read(text, clues, cursor)
    return posed if posed and posed.problem.order == clues.order and not posed.problem.letters else None


def _read(text: str, clues: Grid, cursor: Cursor) -> Posed | None:
    if number := re.fullmatch(rf"({NUMBER})\.?", re.sub(r"^(-?[0-9]+),([0-9]{1,2})$", r"\1.\2", text)):
        if cursor.cell and cursor.cell.row:
            return Posed(
                Problem(Grid.from_clues({cursor.cell: read_number(number[1])}, clues.order)), "." in number[1]
            )
        if len(text) != len(clues.values):
            raise Refusal(say("magic-choose-cell-first"), say("magic-play-typing"))
    if not re.search("[0-9]", text):
        return None
    try:
        with suppress(Misreading, Ambiguous):
            # Three triples that repeat the board's own clues in their places are a grid.
            grid = read_square(text, Expecting.GRID, clues.order)
            if clues.filled() and clues.filled().items() <= grid.problem.clues.filled().items():
                return grid
        return read_square(text, Expecting.CLUES, clues.order)
    except Ambiguous as ambiguity:
        return _settled(ambiguity, clues)
    except Misreading as misreading:
        if is_mostly_numbers(text):
            raise Refusal(misreading.reason, say("magic-play-typing")) from None
        return None


def _settled(ambiguity: Ambiguous, clues: Grid) -> Posed | None:
    """A board has no buttons to ask with, so an empty one leaves the text to /magic, which has."""
    if not clues.filled():
        return None
    readings = [choice.posed for choice in ambiguity.choices]
    kept = [posed for posed in readings if clues.filled().items() <= posed.problem.clues.filled().items()]
    if len(kept) == 1:
        return kept[0]
    raise Refusal(ambiguity.question, say("magic-play-one-by-one")) from None
