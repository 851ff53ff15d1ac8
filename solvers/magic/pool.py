"""The numbers that a square may use."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import count, islice
from math import lcm
from typing import Self

from solvers.errors import InvalidPuzzle
from solvers.magic.grid import Exact, exact, scaled


@dataclass(frozen=True)
class Run:
    """`count` evenly spaced numbers."""

    first: Fraction
    count: int = 1
    step: Fraction = Fraction(1)

    def __post_init__(self) -> None:
        if self.count < 1 or self.step <= 0:
            raise InvalidPuzzle("a run has at least one number and a positive step")

    @property
    def last(self) -> Fraction:
        return self.first + (self.count - 1) * self.step

    def __iter__(self) -> Iterator[Fraction]:
        return (self.first + index * self.step for index in range(self.count))


@dataclass(frozen=True)
class Pool:
    """A set of numbers, kept as runs so that 1 to 1,000 is as small to store and name as 1 to 9."""

    runs: tuple[Run, ...]

    def __post_init__(self) -> None:
        if not self.runs:
            raise InvalidPuzzle("a pool has at least one number")

    @classmethod
    def between(cls, lowest: int, highest: int) -> Self:
        """The whole numbers from `lowest` to `highest`, both included."""
        return cls((Run(exact(lowest), highest - lowest + 1),))

    @classmethod
    def of(cls, numbers: Iterable[Exact]) -> Self:
        runs: list[Run] = []
        for number in sorted(set(map(exact, numbers))):
            if runs and runs[-1].count == 1:
                runs[-1] = Run(runs[-1].first, 2, number - runs[-1].first)
            elif runs and number == runs[-1].last + runs[-1].step:
                runs[-1] = Run(runs[-1].first, runs[-1].count + 1, runs[-1].step)
            else:
                runs.append(Run(number))
        return cls(tuple(runs))

    @cached_property
    def scale(self) -> int:
        """The least factor that makes every number whole."""
        steps = [run.step.denominator for run in self.runs if run.count > 1]
        return lcm(*steps, *(run.first.denominator for run in self.runs))

    @cached_property
    def scaled(self) -> frozenset[int]:
        """The numbers times `scale`. Whole numbers add and hash many times faster than fractions."""
        numbers: list[int] = []
        scale = self.scale
        for run in self.runs:
            numbers += islice(count(scaled(run.first, scale), scaled(run.step, scale)), run.count)
        return frozenset(numbers)

    @cached_property
    def numbers(self) -> frozenset[Fraction]:
        return frozenset(Fraction(number, self.scale) for number in self.scaled)

    def __contains__(self, number: Exact) -> bool:
        numerator, denominator = number.as_integer_ratio()
        whole, remainder = divmod(numerator * self.scale, denominator)
        return not remainder and whole in self.scaled

    def __len__(self) -> int:
        return len(self.scaled)
