"""Shows a problem's verdict, and pages through the squares that fit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from bot import searches
from bot.puzzles.magic.actions import EditClues, Explain, ShowSquare, TrySquare
from bot.puzzles.magic.explanation.formulas import general_solution
from bot.puzzles.magic.explanation.reasons import Reasons, wrong_cells
from bot.puzzles.magic.notation import Notation, cell_name
from bot.puzzles.magic.posed import Posed, is_editable
from bot.puzzles.magic.screen_parts import picture_of, title, with_grid
from bot.puzzles.magic.solving import answer_to
from bot.ui.screen import Button, Pager, Refusal, Row, Screen
from bot.ui.words import Words, lines, listed, say
from solvers.magic import Answer, Grid, Problem, Verdict
from solvers.magic.algebra import family_of
from solvers.magic.obstacles import Obstacle, PoolSize
from solvers.magic.puzzle import is_playable
from solvers.magic.searching import LARGEST_ORDER_SEARCHED

_MOST_SQUARES_STEPPED = 24


def square_screen(action: ShowSquare) -> Screen:
    posed, problem, answer = action.posed, action.posed.problem, answer_to(action.posed.problem)
    if answer.obstacle:
        return _no_square_screen(action, answer.obstacle)
    if action.index >= max(len(answer.squares), 1):
        raise Refusal(say("button-outdated"))
    assert answer.family, "only a contradiction has no family"
    notation = Notation(posed.decimals)
    square = answer.squares[action.index] if answer.squares else answer.family.forced
    total = square.line_sum(problem.lines[0]) if answer.squares else problem.total
    picture, general = picture_of(posed, square, total), None
    if len(answer.squares) > 1:
        picture = replace(
            picture,
            counter=f"{action.index + 1:,} / {answer.count:,}{'+' * (answer.verdict is Verdict.AT_LEAST)}",
        )
    if answer.verdict is Verdict.INFINITE:
        picture, general = (
            replace(picture, lit=answer.family.free),
            general_solution(problem, answer.family, notation),
        )
    heading = lines(title(total, notation, semi=problem.semi), *_verdict(action, answer, notation))
    facts = [*_letter_values(problem, answer, square, notation), *_forced_cells(posed)]
    return Screen(
        with_grid(posed, square, heading, lines(*facts) if facts else None, general),
        [*_paging(action, len(answer.squares)), _next_steps(action, answer)],
        picture,
    )


def _verdict(action: ShowSquare, answer: Answer, notation: Notation) -> Iterator[Words]:
    problem = action.posed.problem
    is_searched = problem.order <= LARGEST_ORDER_SEARCHED
    if answer.verdict is Verdict.INFINITE and set(answer.squares[0].values) == problem.usual_pool.numbers:
        yield say("magic-infinite-with-usual")
        return
    if answer.verdict is Verdict.INFINITE:
        usual = notation.pool(problem.usual_pool)
        yield say(
            "magic-infinite" if is_searched else "magic-infinite-unsearched",
            pool=usual,
            most=LARGEST_ORDER_SEARCHED,
        )
        return
    if answer.verdict is Verdict.UNDECIDED:
        key = "magic-undecided" if is_searched else "magic-undecided-order"
        yield say(key, count=answer.count, seconds=searches.SECONDS, most=LARGEST_ORDER_SEARCHED)
    else:
        yield say(
            "magic-at-least" if answer.verdict is Verdict.AT_LEAST else "magic-count", count=answer.count
        )
    if answer.pool is None:
        yield from _remarks(problem, answer.squares[0], notation)
        return
    whose, kind = "usual" if problem.pool is None else "own", "-repeats" if problem.repeats else ""
    yield say(f"magic-{whose}-pool{kind}", pool=notation.pool(answer.pool))
    if problem.use_all:
        yield say("magic-uses-all")
    if (unlike := _summary(problem)[0]) not in (None, answer.count):
        yield say("magic-turned", unlike=unlike or 0)
    if len(answer.squares) > 1:
        key = "magic-which-square" if len(answer.squares) == answer.count else "magic-which-of-first"
        yield say(key, number=action.index + 1, kept=len(answer.squares))


@lru_cache(maxsize=32)
def _summary(problem: Problem) -> tuple[int | None, Grid | None]:
    """Cached, since each looks at every square."""
    answer = answer_to(problem)
    return answer.count_unlike(), answer.common()


def _remarks(problem: Problem, square: Grid, notation: Notation) -> Iterator[Words]:
    """What homework would usually not allow."""
    values, usual = sorted(set(square.filled().values())), problem.usual_pool
    if (repeats := sorted(square.repeats())) and not problem.repeats:
        yield say(
            "magic-remark-repeats", numbers=listed(map(notation.number, repeats), most=4), count=len(repeats)
        )
    if any(value.denominator > 1 for value in values):
        yield say("magic-remark-not-whole")
    elif outside := [value for value in values if value not in usual]:
        numbers = listed(map(notation.number, outside), most=4)
        yield say("magic-remark-outside", numbers=numbers, count=len(outside), pool=notation.pool(usual))


def _letter_values(problem: Problem, answer: Answer, square: Grid, notation: Notation) -> Iterator[Words]:
    if not (problem.letters and answer.family and answer.squares):
        return
    values, common = answer.family.letter_values(square), _summary(problem)[1]
    fixed = {
        x
        for x, formula in answer.family.letters
        if common and all(common[c] is not None for c, _ in formula.terms)
    }
    for key, letters in (("magic-letters-are", fixed), ("magic-letters-here", values.keys() - fixed)):
        if letters:
            yield say(
                key, values=listed((f"{x} = {notation.number(values[x])}" for x in sorted(letters)), most=26)
            )
    if unknown := sorted(
        {x for _, expression in problem.letters for x, _ in expression.terms} - values.keys()
    ):
        yield say("magic-letters-open", letters=listed(unknown))


def _forced_cells(posed: Posed) -> Iterator[Words]:
    problem, notation = posed.problem, Notation(posed.decimals)
    common = _summary(problem)[1]
    if common is None or answer_to(problem).verdict is Verdict.ONE:
        return
    forced = [
        say("magic-entry", cell=cell_name(cell, problem.order), value=notation.number(value))
        for cell, value in common.filled().items()
        if problem.clues[cell] is None
    ]
    if forced:
        yield say("magic-forced", cells=listed(forced))


def _paging(action: ShowSquare, count: int) -> list[Row]:
    if count <= 1:
        return []
    pager = Pager(action.index, count - 1, lambda index: replace(action, index=index))
    rows = [pager.back_and_forth(say("button-square-back"), say("button-square-forth"))]
    if count > _MOST_SQUARES_STEPPED:
        leap = 10 ** max(1, len(str(count)) - 2)
        leaps = [
            pager.button(f"{sign}{leap:,}", action.index + by) for sign, by in (("−", -leap), ("+", leap))
        ]
        rows.append(
            [pager.button(say("button-start"), 0), *leaps, pager.button(say("button-end"), count - 1)]
        )
    return rows


def _next_steps(action: ShowSquare, answer: Answer) -> Row:
    posed = action.posed
    buttons = [Button(say("button-explain"), Explain(posed, action.index))]
    if answer.squares and is_playable(posed.problem):
        buttons.append(Button(say("button-try"), TrySquare(posed)))
    if is_editable(posed.problem):
        buttons.append(Button(say("button-edit-clues"), EditClues(posed)))
    return buttons


def _no_square_screen(action: ShowSquare, obstacle: Obstacle) -> Screen:
    posed, problem, working = action.posed, action.posed.problem, obstacle.working
    notation, ways_out = Notation(posed.decimals), []
    if isinstance(obstacle, PoolSize) and obstacle.size < problem.order**2:
        ways_out.append(
            Button(
                say("button-allow-repeats"),
                ShowSquare(replace(posed, problem=replace(problem, repeats=True))),
            )
        )
    if problem.pool and family_of(problem):
        unbound = replace(problem, pool=None, use_all=False)
        ways_out.append(Button(say("button-any-numbers"), ShowSquare(replace(posed, problem=unbound))))
    heading = lines(title(problem.total, notation, semi=problem.semi), say("magic-none"))
    return Screen(
        with_grid(posed, working.grid, heading, Reasons(problem, notation).obstacle(obstacle)),
        [_next_steps(action, answer_to(problem)), ways_out],
        replace(picture_of(posed, working.grid, working.total), wrong=wrong_cells(obstacle)),
    )
