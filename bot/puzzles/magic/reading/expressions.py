"""Letters and linear expressions, such as x, 2n-9 and (n+1)/2."""

import re
from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from bot.puzzles.magic.reading.numbers import read_number
from bot.ui.typed import FRACTION_SLASH
from solvers.magic import Expression

LETTER = "[A-Za-zА-Яа-яα-ω]"
_PLAIN = rf"[0-9]+{FRACTION_SLASH}[0-9]+|[0-9]*\.[0-9]+|[0-9]+"
_TERM = rf"(?:(?:{_PLAIN})?{LETTER}(?:{FRACTION_SLASH}[0-9]+)?|{_PLAIN})"
EXPRESSION = rf"(?=[-+0-9.{FRACTION_SLASH}]*{LETTER})(?>[-+]?{_TERM}(?:[-+]{_TERM})*)"

_BRACKETED = re.compile(rf"(?<![\w.)])(-?[0-9]{{0,15}})\(({EXPRESSION})\)(?:/([1-9][0-9]{{0,14}}))?")


def tidy_expressions(text: str) -> str:
    """Closes up "2 * n + 1", and multiplies brackets out, so that every expression is one token."""
    text = (
        re.sub(rf"(?<=[0-9]) ?[*×·] ?(?={LETTER}\b)", "", text)
        if re.search(rf"[0-9][*×·]{LETTER}", text)
        else text
    )
    text = re.sub(r"(?<=[\w)]) \+ (?=[\w(])", "+", text)
    return _BRACKETED.sub(_multiplied_out, text)


def _multiplied_out(match: re.Match[str]) -> str:
    factor = Fraction({"": 1, "-": -1}.get(match[1]) or int(match[1]), int(match[3] or 1))
    terms = (
        f"{'-' if value < 0 else '+'}{abs(value.numerator)}{FRACTION_SLASH}{value.denominator}{letter}"
        for letter, coefficient in _coefficients(match[2]).items()
        for value in [coefficient * factor]
    )
    return "".join(terms).removeprefix("+")


# Each layout of a text reads the same cells again.
@lru_cache(maxsize=512)
def read_expression(piece: str) -> Expression | Fraction:
    """`piece` matches EXPRESSION. Letters that cancel leave a number."""
    coefficients = _coefficients(piece)
    constant = coefficients.pop("", Fraction())
    terms = tuple((letter, coefficient) for letter, coefficient in coefficients.items() if coefficient)
    return Expression(terms, constant) if terms else constant


def _coefficients(piece: str) -> dict[str, Fraction]:
    """The constant is under the empty letter."""
    coefficients: dict[str, Fraction] = defaultdict(Fraction)
    for term in re.finditer(rf"([-+]?)(?=[^-+])({_PLAIN})?({LETTER})?(?:{FRACTION_SLASH}([0-9]+))?", piece):
        sign, number, letter, divisor = term.groups()
        coefficients[letter or ""] += read_number(f"{sign}{number or 1}") * read_number(f"1/{divisor or 1}")
    return coefficients
