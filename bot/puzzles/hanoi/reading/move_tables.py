"""Reads moves from a pasted table, in which only the header says what each column means."""

import csv
import re
from collections.abc import Sequence

from bot.puzzles.hanoi.reading.move_lines import Written, not_a_move
from bot.ui.screen import Refusal
from bot.ui.words import quote, say

_COLUMNS = {
    **dict.fromkeys(("from", "source", "src"), "source"),
    **dict.fromkeys(("to", "target", "destination", "dest", "dst"), "target"),
    **dict.fromkeys(("disk", "disc", "ring"), "disk"),
}
_NOUN = re.compile(r"(?<![a-z])(?:peg|rod|pole|tower)(?![a-z])|_")


def table_moves(lines: Sequence[str]) -> list[list[Written]] | None:
    """The moves of each line, or None if no line is a header."""
    for index, header in enumerate(lines):
        delimiter = next((sign for sign in "\t|;," if sign in header), None)
        names = [_NOUN.sub("", cell.lower()).strip() for cell in _cells(header, delimiter)]
        columns = {_COLUMNS[name]: place for place, name in enumerate(names) if name in _COLUMNS}
        # "from A to C" is a move, and "from source to target" names each column twice.
        is_header = len(columns) == sum(name in _COLUMNS for name in names) and delimiter
        if {"source", "target"} <= columns.keys() and (is_header or _is_spaced_header(names, columns)):
            rows = [_row(line, delimiter, columns) for line in lines[index + 1 :] if line != header]
            if any(rows):
                return [*([] for _ in lines[:index]), *rows]
    return None


def _is_spaced_header(names: Sequence[str], columns: dict[str, int]) -> bool:
    return set(names) <= {*_COLUMNS, "move", "step", "no", "#"} and len(names) <= len(columns) + 1


def _cells(line: str, delimiter: str | None) -> list[str]:
    cells = (
        next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if delimiter else line.split()
    )
    return [cell.strip().removesuffix(".0") for cell in cells]


def _row(line: str, delimiter: str | None, columns: dict[str, int]) -> list[Written]:
    """Nothing for a rule, a remark or a total."""
    cells = dict(enumerate(_cells(line, delimiter)))
    source, target, disk = (cells.get(columns.get(name, -1), "") for name in ("source", "target", "disk"))
    if "total" in line.lower() or not any(len(peg) == 1 and peg.isalnum() for peg in (source, target)):
        return []
    if not (source and target):
        raise not_a_move(line)
    return [Written(source, target, int(disk) if re.fullmatch("[0-9]{1,3}", disk) else None, line)]


def refuse_unnamed_columns(lines: Sequence[str]) -> None:
    """In "1 1 3", any of the three could be the disk."""
    rows = [re.findall("[0-9]+", line) for line in lines if re.fullmatch(r"[0-9\s,;|]+", line)]
    if len(rows) < 2 or len(rows) < len(lines) or len(set(map(len, rows))) > 1 or len(rows[0]) < 3:
        return
    if len(rows[0]) % 2 or [row[0] for row in rows] == [str(number + 1) for number in range(len(rows))]:
        raise Refusal(say("hanoi-columns-unnamed", line=quote(lines[0])), say("example-check-hanoi"))
