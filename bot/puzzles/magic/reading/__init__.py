"""Reads a magic square as people type it.

Text passes through `talk` (polite words), `spellings` (numbers with two meanings), `conditions`, `places`
(cells by name), `layouts` (what the punctuation means), `table` (rows of cells) and `shapes` (clues or a
grid). Where a mark has two meanings, each is tried, and the shape of the result decides: never whether it
can be solved.
"""

import re
from collections.abc import Iterator

from bot.puzzles.magic.posed import LARGEST_ORDER, MOST_DIGITS, Posed, is_within_limits
from bot.puzzles.magic.reading.conditions import Conditions, split_conditions
from bot.puzzles.magic.reading.expressions import tidy_expressions
from bot.puzzles.magic.reading.layouts import layouts_of
from bot.puzzles.magic.reading.misreadings import Ambiguous, Choice, Misreading, Stage
from bot.puzzles.magic.reading.numbers import has_decimals
from bot.puzzles.magic.reading.places import places_as_coordinates
from bot.puzzles.magic.reading.shapes import Expecting, Option, grids_in
from bot.puzzles.magic.reading.spellings import surviving_readings
from bot.puzzles.magic.reading.table import rows_in
from bot.puzzles.magic.reading.talk import without_talk
from bot.ui.words import say
from solvers.magic import Problem

__all__ = ["Ambiguous", "Choice", "Expecting", "Misreading", "read_square"]

_MOST_NUMBERS = 1200
# A ruled 12 × 12 table of mixed numbers, with talk round it, takes nearly this many.
_MOST_CHARACTERS_TRIED = 80_000


class _Exhausted(Exception):
    """No Misreading, since that would only rule out one reading."""


class _Allowance:
    """Meanings multiply, so the readings of one text share a limit on the work done for them."""

    def __init__(self) -> None:
        self._left = _MOST_CHARACTERS_TRIED

    def spend(self, text: str) -> None:
        self._left -= len(text)
        if self._left < 0:
            raise _Exhausted


def read_square(text: str, expecting: Expecting = Expecting.CLUES, order: int | None = None) -> Posed:
    """Raises Ambiguous when several readings survive, and Misreading when none does."""
    if len(re.findall(r"[0-9]+|[_?*]", text)) > _MOST_NUMBERS:
        raise Misreading(say("magic-too-much", order=LARGEST_ORDER))
    failures: list[Misreading] = []
    allowance = _Allowance()
    # As typed comes first, since the same words may open a title such as "Homework 3".
    for wording in dict.fromkeys((text, without_talk(text))):
        try:
            return _only_reading(wording, expecting, order, allowance)
        except _Exhausted:
            failures = failures or [Misreading(say("magic-too-much", order=LARGEST_ORDER))]
        except Misreading as failure:
            failures.insert(0, failure)
    raise max(failures, key=lambda failure: failure.progress)


def _only_reading(text: str, expecting: Expecting, order: int | None, allowance: _Allowance) -> Posed:
    survivors = surviving_readings(text, lambda each: _read_first_layout(each, expecting, order, allowance))
    if len(survivors) > 1:
        raise Ambiguous(
            say("magic-which-reading"), [Choice(label, posed) for posed, label in survivors.items()]
        )
    return next(iter(survivors))


def _read_first_layout(text: str, expecting: Expecting, order: int | None, allowance: _Allowance) -> Posed:
    failures: list[Misreading] = []
    for conditions, layout, is_clues in _candidates(text):
        allowance.spend(layout)
        try:
            question, options = grids_in(
                rows_in(layout), Expecting.ONLY_CLUES if is_clues else expecting, conditions.order or order
            )
        except Misreading as failure:
            failures.append(failure)
            continue
        # What is left of a larger grid, once a mistyped row has passed for a title, is no 2 × 2 square.
        if failures and options[0].grid.order == 2 and len(re.findall(r"(?m)^.*\S", text)) > 2:
            continue
        decimals = conditions.has_decimals or has_decimals(layout)
        choices = [_choice(option, conditions, decimals) for option in options]
        if question is not None:
            raise Ambiguous(question, choices)
        return choices[0].posed
    raise max(failures, key=lambda failure: failure.progress)


def _candidates(text: str) -> Iterator[tuple[Conditions, str, bool]]:
    for conditions, rest in split_conditions(text):
        body = places_as_coordinates(tidy_expressions(rest))
        is_clues = bool(re.search(r"[0-9][\s,]+[0-9]+\s*\)?\s*[=:]\s*-?[\w.]", body))
        for layout in layouts_of(body):
            yield conditions, layout, is_clues


def _choice(option: Option, conditions: Conditions, decimals: bool) -> Choice:
    flags = (bool(conditions.repeats), bool(conditions.use_all), bool(conditions.semi))
    problem = Problem(option.grid, conditions.total, conditions.pool, *flags, option.letters)
    if not is_within_limits(problem):
        raise Misreading(say("magic-too-many-digits", digits=MOST_DIGITS), Stage.VALUES)
    return Choice(option.label, Posed(problem, decimals))
