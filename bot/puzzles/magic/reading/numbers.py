"""Single numbers."""

import re
from fractions import Fraction
from functools import lru_cache

from bot.puzzles.magic.posed import MOST_DIGITS
from bot.puzzles.magic.reading.misreadings import Misreading, Stage
from bot.ui.typed import FRACTION_SLASH
from bot.ui.words import quote, say

NUMBER = rf"[-+—]?(?:[0-9]+[/{FRACTION_SLASH}][0-9]+|[0-9]*\.[0-9]+|[0-9]+)"
FULL_STOP = r"(?:\.(?!\S))?"


def has_decimals(text: str) -> bool:
    return bool(re.search(r"\.[0-9]", text))


# Each layout of a text reads the same cells again.
@lru_cache(maxsize=512)
def read_number(piece: str) -> Fraction:
    """`piece` matches NUMBER."""
    plain = piece.replace("—", "-").replace(FRACTION_SLASH, "/")
    if any(sum(map(str.isdigit, part)) > MOST_DIGITS for part in plain.split("/")):
        raise Misreading(say("magic-number-too-long", piece=quote(plain), digits=MOST_DIGITS), Stage.VALUES)
    try:
        return Fraction(plain)
    except ZeroDivisionError:
        raise Misreading(say("magic-divides-by-zero", piece=quote(plain)), Stage.VALUES) from None
