"""Reads moves: a typed run such as "ab ac bc", or a program's pasted output."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.puzzles.hanoi.reading.move_lines import PEG_WORDS, Written, moves_on, not_a_move
from bot.puzzles.hanoi.reading.move_tables import refuse_unnamed_columns, table_moves
from bot.puzzles.hanoi.reading.positions import PEG_NAMES
from bot.ui.screen import Refusal
from bot.ui.words import listed, quote, say
from solvers.hanoi import Move, Position, Rules
from solvers.hanoi.position import ALL_PEGS, Peg

# None of these is an English word.
_SURE_MOVE = re.compile(r"\b(?:ab|ac|ba|bc|ca|cb)\b", re.IGNORECASE)
_DIGIT_RUN = re.compile(r"(?:([1-8])(?!\1)[1-8]){2,}")


@dataclass(frozen=True)
class MoveList:
    """`skipped` counts the lines that were not moves."""

    moves: tuple[Move, ...]
    skipped: int


def read_moves(text: str, rules: Rules, start: Position) -> MoveList:
    """`start` tells where a disk comes from when the text does not."""
    if _DIGIT_RUN.fullmatch(text) and int(max(text)) <= rules.peg_count:
        text = " ".join(re.findall("..", text))
    lines = [line.strip(" ") for line in text.split("\n") if line.strip()]
    found = table_moves(lines)
    if found is None:
        refuse_unnamed_columns(lines)
        found = [moves_on(line.strip(), rules.pegs) for line in lines]
        _refuse_buried_moves(lines, found)
    written = [move for moves in found for move in moves]
    return MoveList(tuple(_resolved(written, rules, start)), sum(not moves for moves in found))


def _refuse_buried_moves(lines: Sequence[str], found: Sequence[Sequence[Written]]) -> None:
    """A line such as "ac oops" among the moves is no title, and skipping it would change the list."""
    with_moves = [index for index, moves in enumerate(found) if moves]
    for index, line in enumerate(lines):
        is_among_moves = with_moves and with_moves[0] < index < with_moves[-1]
        if not found[index] and len(_SURE_MOVE.findall(line)) >= (1 if is_among_moves else 2):
            raise not_a_move(_SURE_MOVE.sub(" ", line))


def _resolved(written: Sequence[Written], rules: Rules, start: Position) -> Iterator[Move]:
    # A program that counts from 0 gives itself away by using it.
    names = {name for move in written for name in (move.source, move.target)}
    digits = str.maketrans("01234567", ALL_PEGS) if "0" in names and str(rules.peg_count) not in names else {}
    first_disk = 0 if any(move.disk == 0 for move in written) else 1
    places: dict[int | None, Peg] = dict(enumerate(start.pegs, 1))
    for move in written:
        disk = None if move.disk is None else move.disk + 1 - first_disk
        source = (
            _peg(move.source.translate(digits), move.line, rules)
            if move.source
            else places.get(disk, start.pegs[-1])
        )
        target = _peg(move.target.translate(digits), move.line, rules)
        # A move that names no disk takes the smallest on its peg.
        lifted = disk or min(
            (other for other, peg in places.items() if other and peg == source), default=None
        )
        places[lifted] = target
        yield Move(source, target, disk)


def _peg(name: str, line: str, rules: Rules) -> Peg:
    peg = rules.pegs[PEG_WORDS[name.lower()]] if name.lower() in PEG_WORDS else name.translate(PEG_NAMES)
    if len(peg) != 1 or peg not in rules.pegs:
        raise Refusal(
            say("hanoi-no-such-peg-in", piece=quote(name), line=quote(line), pegs=listed(rules.pegs)),
            say("example-check-hanoi"),
        )
    return peg
