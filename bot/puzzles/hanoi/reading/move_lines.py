"""Finds the moves written on one line, whatever the pegs are called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.puzzles.hanoi.reading.positions import PEG_NAMES
from bot.puzzles.hanoi.reading.tasks import ARROW
from bot.ui.screen import Refusal
from bot.ui.words import quote, say

# Each word's place among the pegs.
PEG_WORDS = {
    **dict.fromkeys(("left", "source", "src", "start"), 0),
    **dict.fromkeys(("middle", "centre", "center", "auxiliary", "aux", "spare", "helper", "temp"), 1),
    **dict.fromkeys(("right", "destination", "dest", "dst", "target", "goal"), -1),
}
_EDGE_BEFORE, _EDGE_AFTER = r"(?<![a-zа-я0-9])", r"(?![a-zа-я0-9])"
_LETTER = "[a-hавс]"
_NAME = f"{'|'.join(PEG_WORDS)}|[a-zавс]"
_NOUN = r"(?:(?:the\s+)?(?:peg|rod|pole|tower|stack|source|destination)\s*)?"
_DISK_NUMBER = r"(?:dis[kc]|ring|盤子|盘子|диск)\s*[#:=]?\s*([0-9]{1,3})(?![0-9])"
_DISK = re.compile(_DISK_NUMBER, re.IGNORECASE)
_DISK_TO_PEG = re.compile(
    rf"{_DISK_NUMBER}\s*(?:{ARROW}|(?:on)?to\b)\s*{_NOUN}({_NAME}|[0-9]){_EDGE_AFTER}", re.IGNORECASE
)
# Where the peg has a letter, the number in "2 to C" is a disk's.
_NUMBER_TO_LETTER = re.compile(rf"\b[0-9]{{1,3}} *(?:{ARROW}|to\b) *{_LETTER}\b", re.IGNORECASE)
_TARGET_FIRST = re.compile(
    rf"\b(to\W+{_NOUN}(?:{_NAME}|[0-9]))\W+(from\W+{_NOUN}(?:{_NAME}|[0-9])){_EDGE_AFTER}", re.IGNORECASE
)
_NUMBERING = re.compile(
    r"(?:move|step)\s*#?[0-9]+\s*[.):]|第[0-9]+[次步](?:移[動动])?:?"
    rf"|(?<![\w>-])(?<![,>] )[0-9]+[.):](?=\s*[^\s,;])|\b[0-9]+(?={_LETTER}{{2}}\b)",
    re.IGNORECASE,
)
# Such a line describes the task, though it may hold "from A to C".
_HEADING = re.compile(r"\bdis[kc]s\b|\b(?:solv|total)|hanoi", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:moved?|moving|step|from|then|and|top|the|dis[kc])\b|[\W_]", re.IGNORECASE)
_NEAR_MISS = re.compile(r"(?!a[mnst]|b[ey])(?:[abc][a-z]|[a-z][abc]|[abc]{3})", re.IGNORECASE)
_THIRD_PEG = re.compile(rf"\s*(?:{ARROW}|[-—]+)\s*(?:{_LETTER}|[0-9]){_EDGE_AFTER}", re.IGNORECASE)


def _move_pattern(name: str, opening: str) -> re.Pattern[str]:
    peg = f"{_NOUN}({name})"
    forms = (
        rf"{_EDGE_BEFORE}{peg}\s*(?:{ARROW}|[-—]+|\bto\b|\bonto\b|移?[動动]?到)\s*{peg}{_EDGE_AFTER}",
        rf"\bfrom\s*[:=]\s*{peg}[\s,;]+to\s*[:=]\s*{peg}{_EDGE_AFTER}",
        rf"柱子?\s*({name})\D*?到\s*柱子?\s*({name})",
        rf"{opening}\s*{peg}\s*,\s*{peg}\s*[)\]]",
        rf"{_EDGE_BEFORE}({_LETTER})({_LETTER}){_EDGE_AFTER}",
    )
    return re.compile("|".join(forms), re.IGNORECASE)


# Where pegs have letters, the digits on a line count moves or disks. "[2, 1]" is always a peg's disks.
_MOVE_PATTERNS = (_move_pattern(_NAME, r"[(\[]"), _move_pattern("[0-9]", r"\("))


@dataclass(frozen=True)
class Written:
    """A move with its pegs as they were typed. "disk 1 to B" has no `source`."""

    source: str | None
    target: str
    disk: int | None
    line: str


def not_a_move(piece: str) -> Refusal:
    return Refusal(say("hanoi-not-a-move", piece=quote(piece)), say("example-check-hanoi"))


def moves_on(line: str, pegs: str) -> list[Written]:
    text = _NUMBERING.sub(" ", re.sub(r"[\"'`]|(?<=\b[0-9])\.0\b", "", line))
    if not _NUMBER_TO_LETTER.sub("", text).strip(" ,;."):
        text = _NUMBER_TO_LETTER.sub(r"disk \g<0>", text)
    disks = [int(disk) for disk in _DISK.findall(text)]
    if _HEADING.search(line) and not disks:
        return []
    if len(re.findall(r"\b(?:from|to)\b", text, re.IGNORECASE)) == 2:
        text = _TARGET_FIRST.sub(r"\2 \1", text)
    rest = _runs_parted(_DISK.sub(" ", text), pegs)
    pairs = _bare_pairs(rest) or _marked_pairs(rest, names_disk=bool(disks))
    if not pairs and len(sent := _DISK_TO_PEG.findall(text)) == len(disks):
        return [Written(None, target, int(disk), line) for disk, target in sent]
    named: Sequence[int | None] = disks if len(disks) == len(pairs) else [None] * len(pairs)
    return [Written(pair[0], pair[1], disk, line) for pair, disk in zip(pairs, named, strict=True)]


def _runs_parted(text: str, pegs: str) -> str:
    """Makes "abadbd" three moves. Among other words, such letters are a word too."""
    if not re.fullmatch(rf"(?:{_LETTER}|[\s,;.:/|])+", text, re.IGNORECASE):
        return text

    def parted(run: re.Match[str]) -> str:
        letters = run[0].translate(PEG_NAMES)
        strangers = set(letters) - set(pegs)
        # With only the next peg's letter too many, the number of pegs was forgotten.
        if strangers and (strangers != {chr(ord(pegs[-1]) + 1)} or len(letters) < 6):
            return run[0]
        if len(letters) % 2:
            raise Refusal(say("hanoi-half-a-move", piece=quote(run[0])), say("example-check-hanoi"))
        return " ".join(re.findall("..", run[0]))

    return re.sub(r"\w{4,}", parted, text)


def _marked_pairs(text: str, *, names_disk: bool) -> list[tuple[str, ...]]:
    pattern = next((pattern for pattern in _MOVE_PATTERNS if pattern.search(text)), _MOVE_PATTERNS[0])
    matches = list(pattern.finditer(text))
    pairs = [tuple(filter(None, match.groups())) for match in matches]
    chains = [match[0] + third[0] for match in matches if (third := _THIRD_PEG.match(text, match.end()))]
    rest = _FILLER.sub(" ", pattern.sub(" ", text)).split()
    words = [word for word in rest if not word.isdigit()]
    if any(len(word) > 3 for word in words) and len(rest) >= len(pairs):
        is_marked = names_disk or re.search(rf"{ARROW}|\bfrom\b|到", text, re.IGNORECASE)
        return pairs if is_marked and not chains else []
    # Passing over a mistyped move would mark, or play, the wrong list.
    if typos := chains or (rest if len(pairs) > 1 else list(filter(_NEAR_MISS.fullmatch, words))):
        raise not_a_move(typos[0])
    if not pairs and len(words) == 2 and all(re.fullmatch(_LETTER, word, re.IGNORECASE) for word in words):
        return [tuple(words)]
    return pairs


def _bare_pairs(text: str) -> list[tuple[str, ...]] | None:
    """Lines of nothing but pegs: "1 3", "a c, a b" and "13 12". A lone "31" is a count."""
    groups = re.findall(r"[^\s,;.:]+", text)
    pegs = "".join(groups)
    is_pegs = len(groups) > 1 and re.fullmatch(f"{_LETTER}+|[0-8]+", pegs, re.IGNORECASE)
    if is_pegs and set(map(len, groups)) in ({1}, {2}) and len(pegs) % 2 == 0:
        return list(zip(pegs[::2], pegs[1::2], strict=True))
    return None
