"""Rewrites named cells, such as "top left 8" or "b2=5", as "row column = value", and drops rows' names."""

import re
from collections.abc import Callable

from bot.puzzles.magic.reading.expressions import EXPRESSION
from bot.puzzles.magic.reading.numbers import FULL_STOP, NUMBER

_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
_ROWS = {"top": 1, "upper": 1, "bottom": 3, "lower": 3}
_COLUMNS = {"left": 1, "right": 3}
_MIDDLE = "centre|center|central|middle|mid"

_INDEX = rf"[0-9]{{1,3}}(?:st|nd|rd|th)|{'|'.join(_ORDINALS)}"
_ROW = rf"(?:r(?:ow)?\s*[0-9]{{1,3}}|(?:{_INDEX})\s+row)"
_COLUMN = rf"(?:c(?:ol(?:umn)?)?\.?\s*[0-9]{{1,3}}|(?:{_INDEX})\s+col(?:umn)?)"
_SIDE = rf"(?:{'|'.join([*_ROWS, *_COLUMNS])}|{_MIDDLE})"
_NUMBERED = rf"{_ROW}[\s,]*{_COLUMN}|{_COLUMN}[\s,]*{_ROW}"
_WORDED = rf"{_SIDE}(?:[\s_-]*{_SIDE})?(?:\s+(?:corner|cell|square|box|edge))?"
_PLACE = rf"(?<![a-z])(?:the\s+)?(?P<place>{_NUMBERED}|{_WORDED}|[a-l][0-9]{{1,2}})(?![a-z0-9])"
_GLUED_PLACE = rf"(?<![a-z])(?P<place>{_WORDED})(?=[0-9])"
_LINK = r"(?:[\s,]|[=:]|-+>|→|[-—]\s|\b(?:is|equals|has|value|(?:should|must) be)\b){0,8}"
_VALUE = rf"(?<![a-z]){EXPRESSION}(?: - [0-9]+)?(?![a-z0-9])|{NUMBER}"

_CLUES = [
    re.compile(pattern + FULL_STOP, re.IGNORECASE)
    for pattern in (
        rf"(?<![a-z0-9.])(?P<value>{_VALUE})\s+(?:is\s+|goes\s+)?(?:in|at)\s+{_PLACE}",
        rf"{_PLACE}{_LINK}(?P<value>{_VALUE})",
        rf"{_GLUED_PLACE}(?P<value>{NUMBER})",
    )
]
_CELL = r"(?![a-z]{2}|[a-l][0-9])[^\s,;:=]{1,40}+"
_THREE_CELLS = rf"(?:{_CELL}[ ,]{{1,3}}){{2}}{_CELL}|[0-9]*,[0-9]*,[0-9]*(?![ ,]*[a-z])"
_ROW_LABEL = re.compile(
    rf"\b(?:the\s+)?(?P<row>row\s*[0-9]{{1,2}}+|(?:{_INDEX})(?:\s+(?:row|line))?|(?:{'|'.join(_ROWS)}|{_MIDDLE})"
    rf"(?:\s+(?:row|line))?)(?:(?:\s*[:=]|\s+is)?\s*(?={_THREE_CELLS})|(?<=[0-9])\s*[:=])",
    re.IGNORECASE,
)


def places_as_coordinates(text: str) -> str:
    labels = [_row_number(label.lower()) for label in _ROW_LABEL.findall(text)]
    is_every_row = len(labels) > 2 and labels == list(range(1, len(labels) + 1))
    if is_every_row and not re.search(_NUMBERED, text, re.IGNORECASE):
        text = _ROW_LABEL.sub(";", text)
    for pattern in _CLUES:
        text = pattern.sub(_as_coordinates, text)
    return re.sub(r"\band\b", " ", text, flags=re.IGNORECASE)


def _as_coordinates(match: re.Match[str]) -> str:
    place = match["place"].lower()
    locate: Callable[[str], tuple[int, int] | None] = _worded
    if re.fullmatch(_NUMBERED, place):
        locate = _numbered
    elif re.fullmatch("[a-l][0-9]+", place):
        locate = _lettered
    cell = locate(place)
    return f";{cell[0]} {cell[1]} = {match['value'].replace(' ', '')};" if cell else match[0]


def _numbered(place: str) -> tuple[int, int]:
    row, column = (re.findall(pattern, place)[0] for pattern in (_ROW, _COLUMN))
    return _index(row), _index(column)


def _index(piece: str) -> int:
    digits = re.search("[0-9]+", piece)
    return int(digits[0]) if digits else _ORDINALS[piece.split()[0]]


def _row_number(label: str) -> int:
    word = label.split()[0]
    return _ROWS.get(word, 2) if re.fullmatch(_SIDE, word) else _index(label)


def _lettered(place: str) -> tuple[int, int]:
    return int(place[1:]), ord(place[0]) - ord("a") + 1


def _worded(place: str) -> tuple[int, int] | None:
    """None for a place that contradicts itself, such as "top bottom"."""
    rows, columns = ({at for word, at in sides.items() if word in place} for sides in (_ROWS, _COLUMNS))
    if len(rows) > 1 or len(columns) > 1:
        return None
    return min(rows, default=2), min(columns, default=2)
