"""Goes straight to any move of a solution, by button or by its typed number."""

from dataclasses import dataclass

from bot.puzzles.hanoi.actions import OfferJumps, OpenAtMove, ShowMoves
from bot.puzzles.hanoi.drawing.position import solution_picture
from bot.puzzles.hanoi.planning import route_at
from bot.puzzles.hanoi.reading.numbers import lone_move_number
from bot.puzzles.hanoi.wording import heading, peg_lines
from bot.ui.action import Action
from bot.ui.screen import Button, Pager, Question, Row, Screen, in_rows
from bot.ui.words import say
from solvers.hanoi import Task


@dataclass(frozen=True)
class WhichMove(Question, code="hq"):
    task: Task

    def answered(self, text: str) -> Action | None:
        return OpenAtMove(self.task, piece) if (piece := lone_move_number(text, may_be_bare=True)) else None


def jump_screen(action: OfferJumps) -> Screen:
    task, here, last = action.task, action.move, route_at(action).move_count
    picture = solution_picture(task, here)
    return Screen(
        [heading(task), say("hanoi-jump", moves=last, here=here), peg_lines(picture.position, task.rules)],
        [
            *_jumps(Pager(here, last, lambda move: ShowMoves(task, move))),
            [Button(say("button-back"), ShowMoves(task, here))],
        ],
        picture,
        WhichMove(task),
    )


def _jumps(pager: Pager) -> list[Row]:
    here, last = pager.here, pager.last
    if last < 32:
        return in_rows((Button(move, pager.action_at(move)) for move in range(1, last + 1)), 8)
    leaps = [leap for leap in (10, 100, 10**3, 10**6, 10**9) if leap < last][-3:]
    return [
        [
            Button(label, pager.action_at((last + 1) * quarters // 4))
            for quarters, label in enumerate("¼½¾", 1)
        ],
        *(
            [pager.button(f"−{leap:,}", here - leap), pager.button(f"+{leap:,}", here + leap)]
            for leap in leaps
        ),
    ]
