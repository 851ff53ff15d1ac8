"""Gets answers: at once where algebra suffices, and otherwise from a worker process."""

from dataclasses import replace
from functools import lru_cache

from bot import searches
from solvers.magic import Answer, MagicPuzzle, Problem, deduce, solve
from solvers.magic.puzzle import is_playable
from solvers.magic.solve import needs_search


# Paging asks for the same answer again and again.
@lru_cache(maxsize=32)
def answer_to(problem: Problem) -> Answer:
    return searches.run(solve, problem) if needs_search(problem) else solve(problem)


working_for = lru_cache(maxsize=32)(deduce)


def puzzle_of(problem: Problem) -> MagicPuzzle | None:
    """The problem as a game, if it makes one. Open clues are played with the pool that their answer named."""
    answer = solve(problem, stop_at=1) if is_playable(problem) else None
    return MagicPuzzle(replace(problem, pool=answer.pool)) if answer and answer.squares else None
