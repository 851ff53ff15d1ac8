"""Numbers that can be read in several ways, such as 1,5 and 1.005 and 4 1/2.

The text is rewritten for each meaning, so that later stages know one spelling of a number.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import TypeVar

from bot.puzzles.magic.reading.misreadings import Ambiguous, Misreading
from bot.ui.screen import Refusal
from bot.ui.typed import FRACTION_SLASH
from bot.ui.words import Joined, Words, say

T = TypeVar("T")
# A button's label, and the text rewritten.
_Meanings = Iterator[tuple[Words, str]]

_MOST_READINGS = 8
_LONGEST_LABEL = 20

# A pair of digit groups alone: not part of a longer list, and not the coordinates in "1,1=8".
_DECIMAL_COMMA = re.compile(
    r"(?<![0-9.])(?<![0-9],)([0-9]+),(?![0-9]{2}0\b)([0-9]+)(?![0-9]|[,.][0-9]|\s*\)?\s*[=:])"
)
_THOUSANDS = re.compile(r"(?<![0-9.])(?<![0-9],)[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9]|,[0-9])")
_DOTTED_THOUSANDS = re.compile(r"(?<![0-9.])[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?![0-9]|\.[0-9])")
_GLUED_DASH = re.compile(
    r"(\b(?:[a-l][0-9]|r[0-9]c[0-9]|sum|total|cent(?:re|er)|middle|left|right))[-—]([0-9]{1,20})",
    re.IGNORECASE,
)
_MIXED = re.compile(
    rf"(?<![\w./{FRACTION_SLASH}])([1-9][0-9]{{0,14}}) (?:and )?"
    rf"([1-9][0-9]{{0,14}})[/{FRACTION_SLASH}]([0-9]{{1,15}})(?![0-9/])"
)
_EXPONENT = re.compile(r"(?<![\w.])[0-9](?:\.[0-9]{1,15})?[eE][-+]([01][0-9])(?![\w.])")
_LOOK_ALIKE = re.compile(r"(?<![^\s,/;|])[0-9]{0,3}[lIOoОо][0-9]{0,3}(?![^\s,/;|])")
_AS_DIGITS = str.maketrans("lIOoОо", "110000")
_LONE_LETTER = re.compile(r"(?<![^\W\d_])[^\W\d_](?![^\W\d_])")


def surviving_readings(text: str, read: Callable[[str], T]) -> dict[T, Words]:
    """What `read` makes of each meaning, with a label that tells it from the others.

    If it refuses them all, the misreading that came nearest to a square is raised, or else the last refusal.
    """
    survivors: dict[T, tuple[Words, ...]] = {}
    failures: list[Refusal | Ambiguous] = []
    for labels, variant in islice(_readings(_MARKS, text), _MOST_READINGS):
        try:
            survivors.setdefault(read(variant), labels)
        except (Refusal, Ambiguous) as failure:
            failures.append(failure)
    if not survivors:
        ranked = [failure for failure in failures if isinstance(failure, Misreading | Ambiguous)]
        raise max(ranked, key=lambda failure: failure.progress, default=failures[-1])
    first = next(iter(survivors.values()))
    telling = [at for at, label in enumerate(first) if any(each[at] != label for each in survivors.values())]
    return {
        result: Joined("; ", tuple(labels[at] for at in telling if labels[at]))
        for result, labels in survivors.items()
    }


def _readings(
    marks: Sequence[Callable[[str], _Meanings]], text: str
) -> Iterator[tuple[tuple[Words, ...], str]]:
    if not marks:
        yield (), text
        return
    for label, variant in marks[0](text):
        for labels, reading in _readings(marks[1:], variant):
            yield (label, *labels), reading


def _meant(number: str) -> Words:
    return say("magic-i-mean", number=number[:_LONGEST_LABEL])


def _dashes(text: str) -> _Meanings:
    """In "1,1-8" a dash only links, but in "a1-8" and "sum-15" it may also be a minus."""
    text = re.sub(r"(?<![0-9,.-])([0-9],[0-9]) ?- ?(?=[0-9]+(?![0-9,-]))", r"\1=", text)
    if glued := _GLUED_DASH.search(text):
        yield _meant(glued[2]), _GLUED_DASH.sub(r"\1=\2", text)
    yield (_meant(f"−{glued[2]}") if glued else ""), text


def _exponents(text: str) -> _Meanings:
    """A spreadsheet writes 1200 as 1.2E+03, but 2e+10 may also be an expression in e."""
    found = list(_EXPONENT.finditer(text))
    if found:
        yield (
            _meant(f"{Decimal(found[0][0]):f}"),
            _EXPONENT.sub(lambda n: f"{Decimal(n[0]).normalize():f}", text),
        )
    if not any(number[1].startswith("0") for number in found):
        yield (say("magic-is-a-letter") if found else ""), text


def _dots(text: str) -> _Meanings:
    """Much of the world writes a thousand as 1.000, but nobody does so beside a 0.5."""
    dotted = _DOTTED_THOUSANDS.search(text)
    yield (_meant(dotted[0]) if dotted else ""), text
    if dotted and not re.search(r"[0-9]\.[0-9]", _DOTTED_THOUSANDS.sub("", text)):
        yield _meant(dotted[0].replace(".", "")), _DOTTED_THOUSANDS.sub(lambda n: n[0].replace(".", ""), text)


def _commas(text: str) -> _Meanings:
    thousands = _THOUSANDS.findall(text)
    # Nobody writes a number of its own as 000.
    if not any(",0" in number for number in thousands):
        yield say("magic-separate-numbers"), text
    if pair := _DECIMAL_COMMA.search(text):
        yield _meant(f"{pair[1]}.{pair[2]}"), _DECIMAL_COMMA.sub(r"\1.\2", text)
    if thousands:
        yield _meant(thousands[0].replace(",", "")), _THOUSANDS.sub(lambda n: n[0].replace(",", ""), text)


def _mixed_numbers(text: str) -> _Meanings:
    proper = [match for match in _MIXED.finditer(text) if int(match[2]) < int(match[3])]
    yield (say("magic-separate-numbers") if proper else ""), text
    if proper:
        yield _meant(_improper(proper[0]).replace(FRACTION_SLASH, "/")), _MIXED.sub(_improper, text)


def _improper(mixed: re.Match[str]) -> str:
    whole, top, bottom = map(int, mixed.groups())
    return f"{whole * bottom + top}{FRACTION_SLASH}{bottom}" if top < bottom else mixed[0]


def _look_alikes(text: str) -> _Meanings:
    """An l or an O that is the only letter is as likely a mistyped digit as an unknown."""
    typo = _LOOK_ALIKE.search(text) if len(_LONE_LETTER.findall(text)) == 1 else None
    if typo:
        yield _meant(typo[0].translate(_AS_DIGITS)), _LOOK_ALIKE.sub(typo[0].translate(_AS_DIGITS), text)
    yield (say("magic-is-a-letter") if typo else ""), text


_MARKS = [_dashes, _dots, _exponents, _commas, _mixed_numbers, _look_alikes]
