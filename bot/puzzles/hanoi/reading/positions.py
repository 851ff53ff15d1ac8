"""Reads a position such as "A:3 B:2,1", and names what is impossible about it."""

import re
from collections import Counter
from itertools import pairwise

from bot.ui.screen import Refusal
from bot.ui.words import Words, listed, quote, say
from solvers.hanoi.position import ALL_PEGS

# Cyrillic А, В and С look the same as the pegs' letters, and programs often number the pegs.
PEG_NAMES = str.maketrans(f"{ALL_PEGS.lower()}12345678АВСавс", ALL_PEGS * 2 + "ABC" * 2)

_DISK = r"[0-9]{1,4}(?![0-9]| *(?:pegs|dis[kc]s)\b(?! *=))"
_DISKS = rf"\[? *{_DISK}(?:[ ,]+{_DISK})*(?: *\])?"
_STACK = rf"(?<![^\W_])[a-hавс] *[:=] *(?:\[ *\]|[-—](?!>)|empty|{_DISKS}|(?=[\s,;/|]|$))"
POSITION = rf"{_STACK}(?:[\s,;/|]*{_STACK})*"


def pegs_named(text: str) -> str:
    return "".join(stack[0].translate(PEG_NAMES) for stack in re.findall(_STACK, text, re.IGNORECASE))


def read_position(text: str) -> str:
    """Each disk's peg, smallest first."""
    stacks: dict[str, list[int]] = {}
    for stack in re.findall(_STACK, text, re.IGNORECASE):
        peg = stack[0].translate(PEG_NAMES)
        if peg in stacks:
            raise _impossible(say("hanoi-peg-twice", peg=peg))
        stacks[peg] = [int(disk) for disk in re.findall("[0-9]+", stack)]
    counts = Counter(disk for stack in stacks.values() for disk in stack)
    if not counts or 0 in counts:
        raise _impossible(say("hanoi-disks-from-one", piece=quote(text)))
    if twice := [disk for disk, count in counts.items() if count > 1]:
        raise _impossible(say("hanoi-disk-twice", disk=twice[0]))
    if missing := sorted(set(range(1, max(counts))) - counts.keys()):
        raise _impossible(
            say("hanoi-disk-missing", disks=listed(missing, most=5), count=len(missing), largest=max(counts))
        )
    for peg, stack in stacks.items():
        for below, disk in pairwise(stack):
            if disk > below:
                raise _impossible(say("hanoi-upside-down", disk=disk, below=below, peg=peg))
    return "".join(peg for _, peg in sorted((disk, peg) for peg, stack in stacks.items() for disk in stack))


def _impossible(reason: Words) -> Refusal:
    return Refusal(reason, say("example-hanoi-position"))
