"""Reads whole numbers, in digits or in words: "1,000", "2^10", "sixty four"."""

import re

from bot.ui.screen import Refusal
from bot.ui.words import quote, say

_SMALL_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL_NUMBERS.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SCALE_WORDS = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_WORD = rf"(?:{'|'.join([*_NUMBER_WORDS, *_SCALE_WORDS])})\b"
_DIGITS = r"-?[0-9]+(?:[.,/⁄_'^][0-9]+| [0-9]{3}\b)*"
_SCALED = rf"{_DIGITS}(?:[ -](?:{'|'.join(_SCALE_WORDS)})\b)*"
NUMBER = rf"(?:{_SCALED}|{_WORD}(?:[ -]{_WORD})*)"
LINK = r"\s*(?:[=:#]|is\b|number\b|no\.)?\s*"
LAST_MOVE = ("last", "end")
_LONGEST_NUMBER = 70


def whole_number(piece: str) -> int:
    """Anything absurdly large comes back as one number that is past every limit."""
    too_large: int = 10**_LONGEST_NUMBER
    if len(piece) > _LONGEST_NUMBER:
        return too_large
    not_whole = Refusal(say("hanoi-not-whole", piece=quote(piece)), say("example-hanoi"))
    digits = re.match(_DIGITS, piece)
    total, group = 0, 0
    if digits:
        if power := re.fullmatch(r"([0-9]+)\^([0-9]+)", digits[0]):
            group = int(power[1]) ** int(power[2]) if len(power[2]) <= 3 else too_large
        elif re.fullmatch(r"-?(?:[0-9]+|[1-9][0-9]{0,2}(?:[, _'][0-9]{3})+)", digits[0]):
            group = int(re.sub("[, _']", "", digits[0]))
        else:
            raise not_whole
    for word in re.findall("[a-z]+", piece.lower()):
        if word not in _SCALE_WORDS:
            if word not in _NUMBER_WORDS or group % 10 or (group % 100 and _NUMBER_WORDS[word] > 9):
                raise not_whole
            group += _NUMBER_WORDS[word]
        elif word == "hundred":
            group = (group or 1) * 100
        else:
            total, group = total + (group or 1) * _SCALE_WORDS[word], 0
    return total + group


def read_move_number(piece: str, move_count: int) -> int:
    number = move_count if piece.lower() in LAST_MOVE else whole_number(piece)
    if not 0 <= number <= move_count:
        raise Refusal(
            say("hanoi-no-such-move", piece=quote(piece), moves=move_count), say("example-hanoi-move")
        )
    return number


def lone_move_number(text: str, *, may_be_bare: bool) -> str | None:
    """The number in "move 5", if the text says nothing else."""
    match = re.fullmatch(rf"((?:move|step){LINK})?({NUMBER}|last|end)\.?", text, re.IGNORECASE)
    return match[2] if match and (match[1] or may_be_bare) else None
