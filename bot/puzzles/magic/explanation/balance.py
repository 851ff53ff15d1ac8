"""Shows with arithmetic why some lines cannot all be right: the blanks cancel, and the numbers do not."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from math import lcm

from bot.puzzles.magic.notation import Notation, line_name
from bot.ui.words import Words, lines, listed, say, spaced
from solvers.magic import Problem
from solvers.magic.grid import Line

_Sum = dict[Hashable, Fraction]
_NUMBER, _TOTAL = "number", "total"
_MOST_TERMS = 12


def imbalance(problem: Problem, involved: Sequence[Line], notation: Notation) -> Words:
    weights = _weights(problem, involved)
    constants = problem.clues.filled() | {cell: each.constant for cell, each in problem.letters}
    names, leftovers = [], []
    for sign in (1, -1):
        own = {line: sign * weight for line, weight in weights.items() if sign * weight > 0}
        parts: list[Words] = [
            line_name(line) if times == 1 else spaced(line_name(line), f"× {times}")
            for line, times in own.items()
        ]
        terms = [
            (times, value)
            for cell, value in constants.items()
            if (times := sign * sum(weight for line, weight in weights.items() if cell in line.cells)) > 0
            and value
        ]
        # The side with fewer lines is made up with the given sum.
        if (short := -sign * sum(weights.values())) > 0 and problem.total is not None:
            parts.append(say("magic-whole-lines", count=short, total=notation.number(problem.total)))
            terms.append((short, problem.total))
        names.append(listed(parts, most=26))
        leftovers.append(_added_up(terms, notation))
    return lines(
        say("magic-two-heaps", one=names[0], other=names[1]),
        say("magic-heaps-differ", one=leftovers[0], other=leftovers[1]),
    )


def _added_up(terms: Sequence[tuple[int, Fraction]], notation: Notation) -> str:
    result = notation.number(sum((times * value for times, value in terms), Fraction()))
    working = " + ".join(f"{times} × " * (times > 1) + notation.operand(value) for times, value in terms)
    return f"{working} = {result}" if " " in working and len(terms) <= _MOST_TERMS else result


def _weights(problem: Problem, involved: Sequence[Line]) -> dict[Line, int]:
    """How often to add or take away each line, so that only a number other than 0 is left."""
    pivots: dict[Hashable, _Sum] = {}
    for line in involved:
        row = _excess(problem, line)
        for pivot, other in pivots.items():
            times = row[pivot] / other[pivot]
            for key, coefficient in other.items():
                row[key] -= times * coefficient
        if unknowns := [key for key, value in row.items() if value and key not in (_NUMBER, *involved)]:
            pivots[unknowns[0]] = row
        elif row[_NUMBER]:
            used = [each for each in involved if row[each]]
            scale = lcm(*(row[each].denominator for each in used)) * (1 if row[used[0]] > 0 else -1)
            return {each: int(row[each] * scale) for each in used}
    raise AssertionError("these lines do not contradict each other")


def _excess(problem: Problem, line: Line) -> _Sum:
    """The line's cells less the line sum. The line is a key too, which counts how often it has been added."""
    row: _Sum = defaultdict(Fraction, {line: Fraction(1)})
    row[_TOTAL if problem.total is None else _NUMBER] -= 1 if problem.total is None else problem.total
    letters = dict(problem.letters)
    for cell in line.cells:
        if cell in letters:
            row[_NUMBER] += letters[cell].constant
            for letter, coefficient in letters[cell].terms:
                row[letter] += coefficient
        elif (value := problem.clues[cell]) is None:
            row[cell] += 1
        else:
            row[_NUMBER] += value
    return row
