"""Goes straight to any move of a solution, by button or by its typed number."""

from dataclasses import dataclass

from bot.handling.request import Request
from bot.puzzles.hanoi.actions import (
    LEGENDARY_DISKS,
    MOST_DISKS_DRAWN,
    AtMove,
    OfferJumps,
    OpenAtMove,
    ShowMoves,
)
from bot.puzzles.hanoi.drawing.position import solution_picture
from bot.puzzles.hanoi.planning import route_at
from bot.puzzles.hanoi.reading.numbers import LAST_MOVE, lone_move_number, whole_number
from bot.puzzles.hanoi.wording import heading, peg_lines
from bot.ui.action import Action
from bot.ui.screen import Button, Pager, Question, Refusal, Row, Screen, in_rows
from bot.ui.words import quote, say
from solvers.hanoi import Task


@dataclass(frozen=True)
class WhichMove(Question, code="hq"):
    task: Task

    def answered(self, text: str) -> Action | None:
        return OpenAtMove(self.task, piece) if (piece := lone_move_number(text, may_be_bare=True)) else None


def read_move_request(text: str, request: Request) -> Action | None:
    """For "move 5" when no question is open. A reply to a solution tells which tower it means."""
    piece = lone_move_number(text, may_be_bare=False)
    if piece and isinstance(request.shown, AtMove):
        return OpenAtMove(request.shown.task, piece)
    if not (piece and request.place.is_private):
        return None
    fewest = max(3, whole_number(piece).bit_length()) if piece.lower() not in LAST_MOVE else 3
    if fewest > MOST_DISKS_DRAWN:
        raise Refusal(say("hanoi-too-tall-for-moves", most=MOST_DISKS_DRAWN), say("example-hanoi-move"))
    heights = {*range(fewest, min(fewest + 5, MOST_DISKS_DRAWN + 1)), max(fewest, LEGENDARY_DISKS)}
    towers = (Button(say("hanoi-disks", disks=n), OpenAtMove(Task(n), piece)) for n in sorted(heights))
    raise Refusal(say("hanoi-which-tower", piece=quote(text)), say("example-hanoi-move"), in_rows(towers, 3))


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
