"""Rewrites a typed grid into one plain layout for each thing that its punctuation may mean.

A plain layout has one row a line, cells split by spaces or commas, `_` for a blank, and the fraction
slash in fractions. Each stage below yields its readings, the likeliest first.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from bot.puzzles.magic.reading.expressions import LETTER
from bot.puzzles.magic.reading.numbers import NUMBER
from bot.ui.typed import FRACTION_SLASH

_BLANK_SIGNS = r"[?*□☐▢◻⬜■○◯·•∙・口]|\(\s*\)|\[\s*\]|\b(?:null|none|n/a|blank|empty)\b"
_LONE_X = re.compile(r"(?<![^\W\d_])[xх×](?![^\W\d_])", re.IGNORECASE)
_X_IN_EXPRESSION = re.compile(
    r"[0-9+][xх]|[xх][-+][0-9a-z]|[0-9a-z]-[xх]|(?<!\S)-[xх](?!\S)|[xх]/[0-9].* / ", re.IGNORECASE
)
_BRACKETED_CELL = re.compile(rf"[(\[] ?({NUMBER}) ?[)\]](?![\w(])")
_COMPACT_CELL = "[0-9_.-]"
_MOST_LAYOUTS = 96
_MOST_TITLE_LINES = 3
# Words, or single letters over the columns.
_HEADING = re.compile(r"[^\W\d_]{2}|^[^\W\d_xх口]([\s,;|]+[^\W\d_xх口])+$")
_TITLE_NUMBER = re.compile(
    r"(?:\b(?:page|p|exercise|ex|no|question|q|problem|task|lesson|week|class|grade|year|unit|(?:work)?sheet"
    r"|homework|puzzle|table|square|col(?:umn)?)\.?|[#№])\s*[0-9]++(?![-./][0-9]+[-./])[a-z]?"
    r"|[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}",
    re.IGNORECASE,
)
# A line that may be a mistyped clue, row or condition is never passed over.
_NO_TITLE = re.compile(
    r"[0-9_]|\b(?:use|using|even|odd|primes?|multiples?|only|not?|without|except)\b", re.IGNORECASE
)


def layouts_of(text: str) -> Iterator[str]:
    return islice(_through(_STAGES, text), _MOST_LAYOUTS)


def _through(stages: Sequence[Callable[[str], Iterator[str]]], text: str) -> Iterator[str]:
    if not stages:
        yield text
        return
    for reading in dict.fromkeys(stages[0](text)):
        yield from _through(stages[1:], reading)


def _rows(text: str) -> list[str]:
    return [row.strip(" ") for row in text.split("\n") if row.strip(" ")]


def _title(text: str) -> Iterator[str]:
    yield text
    rows = _rows(text)
    for count in range(1, min(len(rows), _MOST_TITLE_LINES + 1)):
        title = _TITLE_NUMBER.sub("", rows[count - 1])
        if not _HEADING.search(rows[count - 1]) or _NO_TITLE.search(title):
            return
        yield "\n".join(rows[count:])


def _list_marks(text: str) -> Iterator[str]:
    yield text
    rows = _rows(text)
    marks = [re.match(rf"(?:{number}\.|\(?{number}\)|[-•*])\s+", row) for number, row in enumerate(rows, 1)]
    if all(marks):
        yield "\n".join(row[mark.end() :] for row, mark in zip(rows, marks, strict=True) if mark)


def _full_stop(text: str) -> Iterator[str]:
    yield text
    yield re.sub(r"[.!?]\s*$", "", text)
    yield re.sub(r"(?<=[0-9])[!?]+\s*$", "", text)
    yield re.sub(r"(?<=[0-9])\.(?!\S)", "", text)


def _bracketed_cells(text: str) -> Iterator[str]:
    """People bracket a negative number, or the one that a child wrote in."""
    yield _BRACKETED_CELL.sub(r"\1", re.sub(r"(?<=[0-9)\]])(?=[(\[]-?[0-9./]+[)\]])", " ", text))


def _spaced_signs(text: str) -> Iterator[str]:
    """In "x - 1" the dash is a blank if the row has room for one, and otherwise a minus."""
    yield text
    if re.search(LETTER, text):
        for sign in (" [-—] ", " ?[-—+] ?"):
            beside_a_letter = rf"(?<={LETTER}){sign}(?=[^\W_])|(?<=[0-9]){sign}(?=[0-9]*{LETTER})"
            yield re.sub(beside_a_letter, lambda match: match[0].strip().replace("—", "-"), text)


def _joined_rows(text: str) -> Iterator[str]:
    """Signs that only join, as in "8-1-6 3-5-7 4-9-2" and "8 1 6 - 3 5 7 - 4 9 2"."""
    text = re.sub(r"\\|\bthen\b", " / ", text, flags=re.IGNORECASE)
    yield text
    rows = re.split(r"[\s,;/]+", text.strip())
    if len(rows) > 1 and all(re.fullmatch(r"[0-9]+([-+.])[0-9]+(?:\1[0-9]+)+", row) for row in rows):
        yield "\n".join(re.sub("[-+.]", " ", row) for row in rows)
    if re.fullmatch(r"\s*[0-9]+(?: [0-9]+){2,}(?: [-—] [0-9]+(?: [0-9]+){2,}){2,}\s*", text):
        yield re.sub("[-—]", "\n", text)


def _blanks(text: str) -> Iterator[str]:
    text = re.sub(_BLANK_SIGNS, "_", re.sub("[\"'`]", "", text), flags=re.IGNORECASE)
    if len(_LONE_X.findall(text)) > 1 and not _X_IN_EXPRESSION.search(text):
        text = _LONE_X.sub("_", text)
    yield text.replace("—", "-")
    yield text.replace("—", "--")
    yield re.sub(r"_{2,}|\.{2,}|[-—]{2,}", "_", text).replace("—", "-")
    yield re.sub("[xXх×]", "_", text) if re.search("[xXх×]{2}", text) else text


def _tables(text: str) -> Iterator[str]:
    """On several lines, a bar, semicolon or tab may split cells, as in a pasted table."""
    rows = [
        row for row in _rows(text) if not re.fullmatch(r"[\s|+:]*(?:[-=─]{3,}[|+:┼ ]+)+[-=─]*[\s|+:]*", row)
    ]
    is_ruled = any(re.search(r"\|.*\|", row) for row in rows)
    yield re.sub("[;|]", "\n", text).replace("\t", ",")
    if len(rows) > 1 and is_ruled:
        yield "\n".join(re.sub(r"^\|(.*)\|$", r"\1", row).replace("|", ",") for row in rows)
    if len(rows) > 1:
        yield re.sub("[;|\t]", ",", text)


def _brackets(text: str) -> Iterator[str]:
    text = re.sub(r"\)?[ ]*[=:][ ]*(?=[-+.\w])", ",", text)
    yield re.sub(r"[\[({]|[\])}][ ]*,?", "\n", text)


def _slashes(text: str) -> Iterator[str]:
    between_digits = rf"(?<=[0-9]|{LETTER})/(?=[0-9])"
    as_rows = text.replace("/", "\n")
    as_fractions = re.sub(between_digits, FRACTION_SLASH, text).replace("/", "\n")
    if re.search(r" /|/ ", text):
        yield as_fractions
    else:
        yield from (as_rows, as_fractions) if text.count("/") > 1 else (as_fractions, as_rows)


def _groups(text: str) -> Iterator[str]:
    """Among commas, a bare space ends a row, as in "1,1,8 2,2,5". Among spaces, a comma may."""
    rows = _rows(text)
    yield "\n".join(re.sub(r"(?<![, ]) +(?![, ])", "\n", row) if row.count(",") > 1 else row for row in rows)
    if len(rows) > 1:
        yield text
    elif "," in text:
        yield text.replace(" ", "\n")
        yield text.replace(",", "\n")


def _empty_fields(text: str) -> Iterator[str]:
    """Nothing between two commas is a blank, unless the commas are just punctuation."""
    rows = _rows(text)
    yield _filled_in(rows)
    yield text
    yield _filled_in([row.removesuffix(",") for row in rows])
    yield _filled_in([row for row in rows if row.strip(", ")])


def _filled_in(rows: list[str]) -> str:
    return "\n".join(",".join(field.strip() or "_" for field in row.split(",")) for row in rows)


def _compact(text: str) -> Iterator[str]:
    """One character a cell, as in "816 357 492" and "8...5.4.."."""
    yield text
    if re.fullmatch(
        rf"\s*(?:(?:{_COMPACT_CELL}{{3}}[\s,]+){{2}}|{_COMPACT_CELL}{{6}}){_COMPACT_CELL}{{3}}\s*", text
    ):
        cells = re.findall(_COMPACT_CELL, text)
        yield "\n".join(" ".join(cells[start : start + 3]) for start in (0, 3, 6))


_STAGES = [
    _title,
    _list_marks,
    _full_stop,
    _bracketed_cells,
    _spaced_signs,
    _joined_rows,
    _blanks,
    _tables,
    _brackets,
    _slashes,
    _groups,
    _empty_fields,
    _compact,
]
