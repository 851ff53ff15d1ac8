"""Decides whether rows of entries are row,column,value clues or a grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from math import isqrt

from bot.puzzles.magic.posed import LARGEST_ORDER
from bot.puzzles.magic.reading.misreadings import LooseValues, Misreading, Stage
from bot.puzzles.magic.reading.table import Entry, Row
from bot.ui.typed import FRACTION_SLASH
from bot.ui.words import Words, quote, say
from solvers.magic import Cell, Expression, Grid
from solvers.magic.grid import cells_of, lines_of

_SIDES = range(3, LARGEST_ORDER + 1)

Value = Fraction | Expression
Triple = tuple[Fraction, Fraction, Value]


class Expecting(Enum):
    """What wins when the entries could be either."""

    CLUES = auto()
    GRID = auto()
    ONLY_CLUES = auto()


@dataclass(frozen=True)
class Option:
    label: Words
    grid: Grid
    letters: tuple[tuple[Cell, Expression], ...] = ()

    @classmethod
    def of(cls, label: Words, values: Sequence[Value | None]) -> "Option":
        grid = Grid(tuple(value if isinstance(value, Fraction) else None for value in values))
        pairs = zip(cells_of(grid.order), values, strict=True)
        return cls(
            label, grid, tuple((cell, value) for cell, value in pairs if isinstance(value, Expression))
        )


# A question for the person and the grids to choose from, or no question and one grid.
Outcome = tuple["Words | None", Sequence[Option]]


def grids_in(rows: list[Row], expecting: Expecting, order: int | None) -> Outcome:
    if not rows:
        return None, [Option.of("", [None] * (order or 3) ** 2)]
    grid = None if expecting is Expecting.ONLY_CLUES else _as_grid(rows, order)
    triples = _as_triples(rows)
    if grid and (triples is None or expecting is Expecting.GRID):
        return _with_zeros_settled(grid)
    if triples is None or (
        len(triples) == 1 and _is_three_values(rows[0], triples[0], expecting, order or 3)
    ):
        raise _wrong_shape(rows, expecting, order)
    return _clues_or_grid(triples, grid, order or 3)


def _clues_or_grid(triples: list[Triple], grid: Option | None, order: int) -> Outcome:
    as_grid = [grid] if grid else []
    coordinates = [coordinate for triple in triples for coordinate in triple[:2]]
    shifted = [(row + 1, column + 1, value) for row, column, value in triples]
    if 0 in coordinates and not _complaint(shifted, order):
        return say("magic-zero-based"), [
            Option.of(say("magic-count-from-zero"), _placed(shifted, order)),
            *as_grid,
        ]
    if grid and sum(not _is_on_grid(coordinate, order) for coordinate in coordinates) > 1:
        return _with_zeros_settled(grid)
    if complaint := _complaint(triples, order):
        if grid:
            return complaint, as_grid
        raise Misreading(complaint, Stage.VALUES)
    as_clues = Option.of(say("magic-read-as-clues"), _placed(triples, order))
    if (
        grid
        and grid.grid.is_full
        and len({grid.grid.line_sum(line) for line in lines_of(grid.grid.order)}) == 1
    ):
        return say("magic-clues-or-grid"), [as_clues, *as_grid]
    return None, [as_clues]


def _as_grid(rows: list[Row], order: int | None) -> Option | None:
    entries = [entry for row in rows for entry in row]
    side = isqrt(len(entries))
    is_square = len(rows) == side >= 2 and all(len(row) == side for row in rows)
    is_flat = side >= 3 and side**2 == len(entries) and all(len(row) % side == 0 for row in rows)
    if (is_square or is_flat) and side <= LARGEST_ORDER and order in (None, side):
        return Option.of(say("magic-read-as-grid"), [entry.value for entry in entries])
    return None


def _as_triples(rows: list[Row]) -> list[Triple] | None:
    """A clue may be spread over rows, as in "(1, 1) 8", but no row holds parts of two."""
    values: list[Value | None] = []
    for row in rows:
        begun = len(values) % 3
        if (begun or len(row) % 3) and (begun, len(row)) not in ((0, 2), (2, 1)):
            return None
        values += (entry.value for entry in row)
    triples = [
        (row, column, value)
        for row, column, value in zip(values[::3], values[1::3], values[2::3], strict=False)
        if isinstance(row, Fraction) and isinstance(column, Fraction) and value is not None
    ]
    return triples if 3 * len(triples) == len(values) else None


def _is_three_values(row: Row, triple: Triple, expecting: Expecting, order: int) -> bool:
    strays = sum(not _is_on_grid(coordinate, order) and coordinate != 0 for coordinate in triple[:2])
    return expecting is not Expecting.ONLY_CLUES and strays > (1 if row[0].is_listed else 0)


def _is_on_grid(coordinate: Fraction, order: int) -> bool:
    return coordinate.denominator == 1 and 1 <= coordinate <= order


def _complaint(triples: list[Triple], order: int) -> "Words | None":
    seen = set()
    for row, column, value in triples:
        clue = quote(f"{row},{column},{value if isinstance(value, Fraction) else '…'}")
        for key, coordinate in (("magic-no-such-row", row), ("magic-no-such-column", column)):
            if not _is_on_grid(coordinate, order):
                return say(key, number=str(coordinate), clue=clue, order=order)
        if (row, column) in seen:
            return say("magic-cell-twice", row=int(row), column=int(column), clue=clue)
        seen.add((row, column))
    return None


def _placed(triples: list[Triple], order: int) -> list[Value | None]:
    values = {(int(row), int(column)): value for row, column, value in triples}
    return [values.get(cell) for cell in cells_of(order)]


def _with_zeros_settled(option: Option) -> Outcome:
    """Someone who marks blanks in another way means their zeros."""
    grid = option.grid
    if grid.values.count(Fraction()) < 2 or not grid.is_full:
        return None, [option]
    as_blanks = Option(say("magic-zeros-are-blanks"), Grid(tuple(value or None for value in grid.values)))
    return say("magic-which-zeros"), [as_blanks, Option(say("magic-zeros-are-numbers"), grid)]


def _wrong_shape(rows: list[Row], expecting: Expecting, order: int | None) -> Misreading:
    entries = [entry for row in rows for entry in row]
    values = [entry.value for entry in entries if isinstance(entry.value, Fraction)]
    has_blanks = len(values) < len(entries)
    if len(rows) > LARGEST_ORDER and len(rows[0]) > 3:
        return Misreading(say("magic-too-much", order=LARGEST_ORDER), Stage.SHAPE)
    starts_like_a_clue = len(values) > 1 and all(_is_on_grid(value, order or 3) for value in values[:2])
    is_like_clues = not has_blanks and starts_like_a_clue and entries[0].is_listed
    if expecting is Expecting.ONLY_CLUES or (expecting is Expecting.CLUES and is_like_clues):
        odd = next((row for row in rows if len(row) % 3 or any(e.value is None for e in row)), rows[0])
        return Misreading(say("magic-clue-incomplete", clue=_quoted(odd, ",")), Stage.SHAPE, cells_off=1)
    if not values and len(entries) < 4 and entries[0].value:
        return Misreading(say("magic-not-a-number", piece=quote(entries[0].text)))
    if len(rows) == 1:
        if has_blanks or len(values) > 7:
            # One more than it is, so that a reading with rows, which can name the faulty one, wins a tie.
            off = 1 + min(abs(len(entries) - side**2) for side in _SIDES)
            return Misreading(say("magic-cell-count", count=len(entries)), Stage.SHAPE, off)
        return LooseValues(say("magic-values-without-places", values=_quoted(entries, " ")), values)
    return _uneven_rows(rows, order)


def _uneven_rows(rows: list[Row], order: int | None) -> Misreading:
    """Compares them with the square that they come nearest to."""

    def cells_off(side: int) -> int:
        return sum(abs(len(row) - side) for row in rows) + abs(len(rows) - side) * side

    side = order or min(_SIDES, key=cells_off)
    reason = say("magic-row-count", count=len(rows), side=side)
    if odd := [(number, row) for number, row in enumerate(rows, 1) if len(row) != side]:
        number, row = odd[0]
        reason = say("magic-row-length", row=number, piece=_quoted(row, " "), count=len(row), side=side)
    return Misreading(reason, Stage.SHAPE, cells_off(side))


def _quoted(entries: list[Entry], separator: str) -> Words:
    return quote(separator.join(entry.text for entry in entries).replace(FRACTION_SLASH, "/"))
