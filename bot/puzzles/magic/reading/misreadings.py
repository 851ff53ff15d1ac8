"""The ways in which reading a square ends without one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from fractions import Fraction

from bot.puzzles.magic.posed import Posed
from bot.ui.screen import Refusal
from bot.ui.words import Words, say


class Stage(IntEnum):
    """How far a reading got. Of several that fail, the furthest has the most useful complaint."""

    WORDS = auto()
    SHAPE = auto()
    VALUES = auto()
    CERTAIN = auto()


class Misreading(Refusal):
    """`cells_off` is how many cells a square would have to gain or lose."""

    def __init__(self, reason: Words, stage: Stage = Stage.WORDS, cells_off: int = 0) -> None:
        super().__init__(reason, say("example-magic"))
        self.progress = (stage, -cells_off)


class BadCondition(Misreading):
    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.example = say("example-magic-conditions")


class LooseValues(Misreading):
    """Numbers with nothing to say where they go."""

    def __init__(self, reason: Words, values: Sequence[Fraction]) -> None:
        super().__init__(reason, Stage.SHAPE, cells_off=1)
        self.values = values


@dataclass(frozen=True)
class Choice:
    label: Words
    posed: Posed


class Ambiguous(Exception):
    progress = (Stage.CERTAIN, 0)

    def __init__(self, question: Words, choices: Sequence[Choice]) -> None:
        super().__init__(question)
        self.question, self.choices = question, choices
