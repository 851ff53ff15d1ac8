"""Turns what was read after /magic and /check into an action."""

import re
from collections.abc import Callable
from fractions import Fraction

from bot.handling.request import Request
from bot.handling.tutor import OpenGame
from bot.puzzles.magic.actions import MarkGrid, OfferMarking, ShowSquare
from bot.puzzles.magic.boards.draft import Sketch
from bot.puzzles.magic.boards.typed_entries import is_mostly_numbers
from bot.puzzles.magic.posed import Posed
from bot.puzzles.magic.reading import Ambiguous, Expecting, Misreading, read_square
from bot.puzzles.magic.reading.misreadings import LooseValues
from bot.puzzles.magic.reading.talk import without_talk
from bot.ui.action import Action, RunCommand, ShowHelp
from bot.ui.screen import Button, Refusal
from bot.ui.words import quote, say
from solvers.magic.searching import LARGEST_ORDER_SEARCHED

_WAYS_ON = [Button(say("button-tap-in"), RunCommand("/magic")), Button(say("button-help"), ShowHelp("magic"))]


def read_magic(text: str) -> Action:
    if _is_bare(text):
        return Sketch.empty().opened()
    try:
        return _read(text, Expecting.CLUES, _solve)
    except LooseValues as loose:
        if len(loose.values) == 1:
            raise _what_about_order(loose.values[0], text) from None
        return Sketch.empty(tuple(loose.values)).opened()
    except Misreading as misreading:
        raise Refusal(misreading.reason, misreading.example, [_WAYS_ON]) from None


def read_check(text: str) -> Action:
    if _is_bare(text):
        return OfferMarking()
    try:
        return _read(text, Expecting.GRID, _mark)
    except Misreading as misreading:
        # Text without a grid's worth of numbers may be meant as Hanoi moves.
        example = say("example-check-square" if is_mostly_numbers(text) else "example-check")
        raise Refusal(misreading.reason, example, [_WAYS_ON]) from None


def read_bare_square(text: str, request: Request) -> Action | None:
    """In a private chat, text that is mostly numbers is a square."""
    if not request.place.is_private or not re.search("[0-9_□].*[0-9_□]|[a-z].*[0-9]", text, re.DOTALL):
        return None
    try:
        action = read_magic(text)
    except Refusal:
        if is_mostly_numbers(text):
            raise
        return None
    # "Thanks 4 5" is talk, not two numbers to place.
    is_talk = isinstance(action, OpenGame) and without_talk(text) != text
    return None if is_talk else action


def _is_bare(text: str) -> bool:
    return not without_talk(text).strip(".!? ")


def _read(text: str, expecting: Expecting, action_for: Callable[[Posed], Action]) -> Action:
    try:
        return action_for(read_square(text, expecting))
    except Ambiguous as ambiguity:
        buttons = [[Button(choice.label, action_for(choice.posed))] for choice in ambiguity.choices]
        if len(buttons) == 1:
            raise Refusal(ambiguity.question, say("example-magic"), [*buttons, _WAYS_ON]) from None
        raise Refusal(ambiguity.question, buttons=buttons) from None


def _solve(posed: Posed) -> Action:
    return _mark(posed) if posed.problem.clues.is_full or posed.problem.order == 2 else ShowSquare(posed)


def _mark(posed: Posed) -> Action:
    if posed.problem.order == 2 and not posed.problem.clues.is_full:
        why = Button(say("button-why-not"), RunCommand("/magic build 2"))
        raise Refusal(say("magic-order-two"), say("example-magic"), [[why]])
    return MarkGrid(posed)


def _what_about_order(number: Fraction, text: str) -> Refusal:
    """A lone number is most likely a size."""
    offers = {"build": f"/magic build {number}"}
    if number in range(3, LARGEST_ORDER_SEARCHED + 1):
        offers["list"] = f"/magic size {number}"
    if number in (3, 4):
        offers["play"] = f"/play magic {number}"
    buttons = [[Button(say(f"button-order-{what}"), RunCommand(command))] for what, command in offers.items()]
    if number not in range(1, 1000):
        return Refusal(say("magic-one-number", piece=quote(text)), say("example-magic"), [_WAYS_ON])
    return Refusal(say("magic-which-order", order=int(number)), say("example-magic"), buttons)
