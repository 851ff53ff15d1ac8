"""Splits a plain layout into rows of numbers and blanks."""

import re
from dataclasses import dataclass
from fractions import Fraction

from bot.puzzles.magic.posed import LARGEST_ORDER
from bot.puzzles.magic.reading.expressions import EXPRESSION, read_expression
from bot.puzzles.magic.reading.misreadings import Misreading, Stage
from bot.puzzles.magic.reading.numbers import NUMBER, read_number
from bot.ui.typed import FRACTION_SLASH
from bot.ui.words import quote, say
from solvers.magic import Expression

# A number cannot touch another one: "8-6" is 8, a blank and 6.
_TOKEN = re.compile(
    rf"(?P<expression>(?<![0-9]){EXPRESSION})(?![^\s,])"
    rf"|(?P<number>(?<![0-9])(?>{NUMBER}))(?![^\s,_.-]|\.[0-9])|(?P<blank>[_.-])|[\s,]+"
)
_MOST_CELLS = 3 * LARGEST_ORDER**2


@dataclass(frozen=True)
class Entry:
    """`is_listed` says that a comma follows."""

    text: str
    value: Fraction | Expression | None
    is_listed: bool


Row = list[Entry]


def rows_in(layout: str) -> list[Row]:
    rows: list[Row] = [[]]
    at = cells = 0
    while at < len(layout):
        token = _TOKEN.match(layout, at)
        if token is None:
            raise _unreadable(layout, at)
        if token.lastgroup:
            read = read_expression if token["expression"] else read_number
            value = None if token["blank"] else read(token[0])
            rows[-1].append(Entry(token[0], value, layout.startswith(",", token.end())))
            cells += 1
        elif "\n" in token[0]:
            rows.append([])
        if cells > _MOST_CELLS:
            raise Misreading(say("magic-too-much", order=LARGEST_ORDER), Stage.VALUES)
        at = token.end()
    return [row for row in rows if row]


def _unreadable(layout: str, at: int) -> Misreading:
    piece = re.split(r"[\s,]", layout[:at])[-1] + re.split(r"[\s,]", layout[at:])[0]
    return Misreading(say("magic-not-a-number", piece=quote(piece.replace(FRACTION_SLASH, "/"))))
