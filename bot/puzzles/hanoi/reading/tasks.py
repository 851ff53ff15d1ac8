"""Reads a task: a number of disks, and perhaps pegs, rules and positions, in any order."""

import re
from collections.abc import Iterator

from bot.puzzles.hanoi.actions import MOST_DISKS_DRAWN
from bot.puzzles.hanoi.reading.numbers import LINK, NUMBER, whole_number
from bot.puzzles.hanoi.reading.positions import PEG_NAMES, POSITION, pegs_named, read_position
from bot.ui.screen import Refusal
from bot.ui.words import Words, listed, quote, say
from solvers.hanoi import Rules, Task, Variant
from solvers.hanoi.position import ALL_PEGS, Peg

ARROW = r"(?:[-—=]*>+|[→⇒➜➔⟶➡])"
DISKS = r"(?:dis[kc]s?|rings?|layers?|levels?)\b"
PEGS = "(?:pegs|rods|poles)"

_PEG = r"(?:(?:peg|rod|pole|tower)\s*)?(?P<{}>[^\W_])\b"

SCRAMBLED = re.compile(r"\b(?:scrambled?|shuffled?|random|mixed)\b", re.IGNORECASE)
VARIANTS = {variant.value: variant for variant in Variant} | {
    "linear": Variant.ADJACENT,
    "clockwise": Variant.CYCLIC,
}

_PARTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<pegs>{NUMBER})\s*{PEGS}\b(?!\s*=)",
        rf"{PEGS}{LINK}(?P<pegs>[0-9]+(?![.,]?[0-9])|{NUMBER})",
        rf"(?P<variant>{'|'.join(VARIANTS)})\b",
        rf"(?:to|goal:?|{ARROW})\s*(?P<end>{POSITION})",
        rf"(?:from\s*)?(?P<start>{POSITION})",
        rf"(?:move|step){LINK}(?P<move>{NUMBER}|last\b|end\b)",
        rf"(?P<source>[^\W\d_])(?:\s*{ARROW}\s*|\s+to\s+|-)(?P<goal>[^\W\d_])\b",
        rf"from{LINK}{_PEG.format('source')}",
        rf"(?:onto|to|goal|target|{ARROW}){LINK}{_PEG.format('goal')}",
        rf"(?:n|dis[kc]s?){LINK}(?P<disks>{NUMBER})",
        rf"(?P<disks>{NUMBER})(?:[\s-]*{DISKS})?",
        r"[\s,;.:!?()\[\]<>\"']+|(?:with|for|of|and|at|on|the|a|please|puzzle)\b",
    )
]


def read_parts(text: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for name, piece in _scan(text):
        if parts.setdefault(name, piece).lower() != piece.lower():
            raise _refusal(say("hanoi-said-twice", first=quote(parts[name]), second=quote(piece)))
    return parts


def _scan(text: str) -> Iterator[tuple[str, str]]:
    at = 0
    while at < len(text):
        match = next((found for pattern in _PARTS if (found := pattern.match(text, at))), None)
        if match is None:
            raise _refusal(say("not-understood", text=quote(text[at:])))
        yield from match.groupdict().items()
        at = match.end()


def read_task(parts: dict[str, str], most_disks: int, usual_disks: int | None = None) -> Task:
    start, end = (read_position(parts[name]) if name in parts else None for name in ("start", "end"))
    sizes = [len(pegs) for pegs in (start, end) if pegs] + (
        [whole_number(parts["disks"])] if "disks" in parts else []
    )
    if len(set(sizes)) > 1:
        raise Refusal(say("hanoi-disks-differ", counts=listed(sizes)), say("example-hanoi-position"))
    disks = _checked_disks(next(iter(sizes), usual_disks), parts.get("disks"), most_disks)
    for position, peg in (("start", "source"), ("end", "goal")):
        if position in parts and peg in parts:
            raise _refusal(say("hanoi-said-twice", first=quote(parts[position]), second=quote(parts[peg])))
    rules = _read_rules(parts, pegs_named(f"{parts.get('start', '')} {parts.get('end', '')}"))
    first, last = rules.usual_ends
    source = start or _read_peg(parts.get("source", first), rules)
    goal = end or _read_peg(parts.get("goal", first if set(source) == {last} else last), rules)
    if source * (disks // len(source)) == goal * (disks // len(goal)):
        reason = (
            say("hanoi-already-there", peg=goal[0]) if len(set(goal)) == 1 else say("hanoi-same-positions")
        )
        raise Refusal(reason, say("example-hanoi-goal"))
    return Task(disks, source, goal, rules)


def _checked_disks(disks: int | None, typed: str | None, most: int) -> int:
    if disks is None:
        raise _refusal(say("hanoi-disks-missing"))
    piece = quote(typed or str(disks))
    if disks < 1:
        raise _refusal(say("hanoi-too-few-disks", piece=piece))
    if disks > most:
        key = "hanoi-disk-limits" if most > MOST_DISKS_DRAWN else "hanoi-disk-limit"
        raise _refusal(
            say("hanoi-too-many-disks", piece=piece, limit=say(key, drawn=MOST_DISKS_DRAWN, most=most))
        )
    return disks


def _read_rules(parts: dict[str, str], pegs_used: str) -> Rules:
    """Positions imply as many pegs as they name."""
    variant = VARIANTS.get(parts.get("variant", "").lower(), Variant.CLASSIC)
    needed = ALL_PEGS.index(max(pegs_used, default="A")) + 1
    count = (
        whole_number(parts["pegs"]) if "pegs" in parts else max(needed, 4 if variant is Variant.STAR else 3)
    )
    if not 3 <= count <= len(ALL_PEGS):
        raise Refusal(
            say("hanoi-pegs-out-of-range", piece=quote(parts["pegs"]), most=len(ALL_PEGS)),
            say("example-hanoi-pegs"),
        )
    rules = Rules(count, variant)
    _read_peg(ALL_PEGS[needed - 1], rules)
    return rules


def _read_peg(name: str, rules: Rules) -> Peg:
    peg = name.translate(PEG_NAMES)
    if peg not in rules.pegs:
        raise Refusal(
            say("hanoi-no-such-peg", piece=quote(name), pegs=listed(rules.pegs)), say("example-hanoi-goal")
        )
    return peg


def _refusal(reason: Words) -> Refusal:
    return Refusal(reason, say("example-hanoi"))
