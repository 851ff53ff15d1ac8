"""Reads moves: a typed run such as "ab ac bc", or a program's pasted output."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.puzzles.hanoi.reading.positions import PEG_NAMES
from bot.puzzles.hanoi.reading.tasks import ARROW
from bot.ui.screen import Refusal
from bot.ui.words import listed, quote, say
from solvers.hanoi import Move, Rules
from solvers.hanoi.position import ALL_PEGS

_LAST = "last"
_PEG_WORDS = {
    **dict.fromkeys(("left", "source", "src", "start"), "A"),
    **dict.fromkeys(("middle", "centre", "center", "auxiliary", "aux", "spare", "helper", "temp"), "B"),
    **dict.fromkeys(("right", "destination", "dest", "dst", "target", "goal"), _LAST),
}
_EDGE_BEFORE, _EDGE_AFTER = r"(?<![a-zа-я0-9])", r"(?![a-zа-я0-9])"
_LETTER = "[a-hавс]"
_DISK = re.compile(r"(?:dis[kc]|ring|盤子|盘子|диск)\s*#?\s*([0-9]{1,3})(?![0-9])", re.IGNORECASE)
_NUMBERING = re.compile(
    r"(?:move|step)\s*#?[0-9]+\s*[.):]|第[0-9]+[次步](?:移[動动])?:?"
    r"|(?<![\w>-])(?<![,>] )[0-9]+[.):](?=\s*[^\s,;])",
    re.IGNORECASE,
)
# Such a line describes the task, though it may hold "from A to C".
_HEADING = re.compile(r"\bdis[kc]s\b|\b(?:solv|total)|hanoi", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:moved?|moving|step|from|then|and|top|the|dis[kc])\b|[\W_]", re.IGNORECASE)
_NEAR_MISS = re.compile(r"(?!a[mnst]|b[ey])(?:[abc][a-z]|[a-z][abc]|[abc]{3})", re.IGNORECASE)


def _move_pattern(name: str, opening: str) -> re.Pattern[str]:
    peg = rf"(?:(?:the\s+)?(?:peg|rod|pole|tower|stack|source|destination)\s*)?({name})"
    forms = (
        rf"{_EDGE_BEFORE}{peg}\s*(?:{ARROW}|[-—]+|\bto\b|\bonto\b|移?[動动]?到)\s*{peg}{_EDGE_AFTER}",
        rf"柱子?\s*({name})\D*?到\s*柱子?\s*({name})",
        rf"{opening}\s*{peg}\s*,\s*{peg}\s*[)\]]",
        rf"{_EDGE_BEFORE}({_LETTER})({_LETTER}){_EDGE_AFTER}",
    )
    return re.compile("|".join(forms), re.IGNORECASE)


# Where pegs have letters, the digits on a line count moves or disks. "[2, 1]" is always a peg's disks.
_MOVE_PATTERNS = (_move_pattern(f"{'|'.join(_PEG_WORDS)}|[a-zавс]", r"[(\[]"), _move_pattern("[0-9]", r"\("))


@dataclass(frozen=True)
class MoveList:
    """`skipped` counts the lines that were not moves."""

    moves: tuple[Move, ...]
    skipped: int


@dataclass(frozen=True)
class _Written:
    source: str
    target: str
    disk: int | None
    line: str


def read_moves(text: str, rules: Rules) -> MoveList:
    found = [_moves_on(line.strip()) for line in text.split("\n") if line.strip()]
    written = [move for moves in found for move in moves]
    # A program that counts from 0 gives itself away by using it.
    names = {name for move in written for name in (move.source, move.target)}
    pegs = str.maketrans("01234567", ALL_PEGS) if "0" in names and str(rules.peg_count) not in names else {}
    first_disk = 0 if any(move.disk == 0 for move in written) else 1
    moves = tuple(
        Move(
            _peg(move.source.translate(pegs), move.line, rules),
            _peg(move.target.translate(pegs), move.line, rules),
            None if move.disk is None else move.disk + 1 - first_disk,
        )
        for move in written
    )
    return MoveList(moves, sum(not moves for moves in found))


def _moves_on(line: str) -> list[_Written]:
    text = _NUMBERING.sub(" ", re.sub("[\"'`]", "", line))
    disks = [int(disk) for disk in _DISK.findall(text)]
    if _HEADING.search(line) and not disks:
        return []
    text = _DISK.sub(" ", text)
    pairs = _bare_pairs(text) or _marked_pairs(text, names_disk=bool(disks))
    named: Sequence[int | None] = disks if len(disks) == len(pairs) else [None] * len(pairs)
    return [_Written(pair[0], pair[1], disk, line) for pair, disk in zip(pairs, named, strict=True)]


def _marked_pairs(text: str, *, names_disk: bool) -> list[tuple[str, ...]]:
    pattern = next((pattern for pattern in _MOVE_PATTERNS if pattern.search(text)), _MOVE_PATTERNS[0])
    pairs = [tuple(filter(None, match.groups())) for match in pattern.finditer(text)]
    rest = _FILLER.sub(" ", pattern.sub(" ", text)).split()
    words = [word for word in rest if not word.isdigit()]
    if any(len(word) > 3 for word in words) and len(rest) >= len(pairs):
        return pairs if names_disk or re.search(rf"{ARROW}|\bfrom\b|到", text, re.IGNORECASE) else []
    # Passing over a mistyped move would mark, or play, the wrong list.
    if typos := rest if len(pairs) > 1 else list(filter(_NEAR_MISS.fullmatch, words)):
        raise Refusal(say("hanoi-not-a-move", piece=quote(typos[0])), say("example-check-hanoi"))
    if not pairs and len(words) == 2 and all(re.fullmatch(_LETTER, word, re.IGNORECASE) for word in words):
        return [tuple(words)]
    return pairs


def _bare_pairs(text: str) -> list[tuple[str, ...]] | None:
    """Lines of nothing but pegs: "1 3", "a c, a b", "13 12" and "acabcb". A lone "31" is a count."""
    groups = re.findall(r"[^\s,;.:]+", text)
    pegs = "".join(groups)
    is_letters = re.fullmatch("[abcавс]+" if len(groups) == 1 else f"{_LETTER}+", pegs, re.IGNORECASE) and (
        len(groups) == 1 or set(map(len, groups)) in ({1}, {2})
    )
    is_digits = re.fullmatch("[0-8]+", pegs) and len(groups) > 1 and set(map(len, groups)) in ({1}, {2})
    if (is_letters or is_digits) and len(pegs) % 2 == 0:
        return list(zip(pegs[::2], pegs[1::2], strict=True))
    return None


def _peg(name: str, line: str, rules: Rules) -> str:
    named = _PEG_WORDS.get(name.lower(), name)
    peg = rules.pegs[-1] if named == _LAST else named.translate(PEG_NAMES)
    if peg not in rules.pegs:
        raise Refusal(
            say("hanoi-no-such-peg-in", piece=quote(name), line=quote(line), pegs=listed(rules.pegs)),
            say("example-check-hanoi"),
        )
    return peg
