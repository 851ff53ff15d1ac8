"""Pools of numbers, typed as ranges, as lists, or by kind, as in "primes up to 113"."""

import re
from fractions import Fraction
from itertools import islice
from math import isqrt, lcm

from bot.puzzles.magic.posed import MOST_POOL_NUMBERS
from bot.puzzles.magic.reading.misreadings import BadCondition
from bot.puzzles.magic.reading.numbers import NUMBER, read_number
from bot.ui.words import quote, say
from solvers.magic import Pool

_DOTS = r"\.{2,6}+"
_THROUGH = rf"(?:[ ]*(?:{_DOTS}|~|\bto\b|\bthrough\b|to)[ ]*|[-—]|[ ]+[-—][ ]+)"
_RANGE = rf"{NUMBER}{_THROUGH}{NUMBER}"
_GAP = r"(?:[ \t,;]|\band\b)"
_ITEM = rf"(?:{NUMBER}(?:{_THROUGH}{NUMBER})?|{_DOTS})"
_LIST = rf"{_ITEM}(?:{_GAP}*+{_ITEM})*+"
# What follows a range after a mere space is the clues, unless it is another range.
_RANGES = rf"{_RANGE}(?:[ ]+{_RANGE}(?![0-9,-])|(?:[ ]*(?:,|and\b)[ ]*)(?![0-9],[0-9],){_ITEM})*+"
POOL = rf"{_RANGES}|{_LIST}"

_WHOLE = "[0-9]{1,15}(?![0-9]|[./][0-9])"
_KIND = rf"(?:(?:even|odd|prime) (?:numbers|integers)|evens|odds|primes|multiples of {_WHOLE})"
_COUNTS = {"nine": 9, "sixteen": 16}
POOL_BY_KIND = (
    rf"(?:first (?:{_WHOLE}|{'|'.join(_COUNTS)}) {_KIND}"
    rf"|{_KIND}(?: (?:(?:from |between )?{_WHOLE}(?:{_THROUGH}| and )"
    rf"|(?:up to|to|max|under|below|less than) ){_WHOLE})?)"
)

_SMALLEST_SQUARE = 9
_LARGEST_PRIME_SOUGHT = 1_000_000


def read_pool(piece: str) -> Pool:
    """`piece` matches POOL."""
    numbers: list[Fraction] = []
    items = rf"(?P<dots>{_DOTS}{_GAP}*)?(?P<number>{NUMBER})(?:(?![ ]*{_DOTS}){_THROUGH}(?P<last>{NUMBER}))?"
    for item in re.finditer(items, piece, re.IGNORECASE):
        number = read_number(item["number"])
        if item["dots"] and len(numbers) > 1:
            numbers += _evenly(numbers[-1], number, numbers[-1] - numbers[-2], piece)[1:]
        elif item["dots"] and numbers:
            numbers = _range(numbers[0], number, piece)
        elif item["last"]:
            numbers += _range(number, read_number(item["last"]), piece)
        else:
            numbers.append(number)
        _require_few(len(numbers), piece)
    if not numbers or piece.endswith(".."):
        raise BadCondition(say("magic-pool-has-no-end", piece=quote(piece)))
    if len(set(numbers)) < len(numbers):
        raise BadCondition(say("magic-pool-repeats", piece=quote(piece)))
    return Pool.of(numbers)


def read_pool_by_kind(piece: str) -> Pool:
    """`piece` matches POOL_BY_KIND."""
    words = re.sub("|".join(_COUNTS), lambda word: str(_COUNTS[word[0]]), piece.lower())
    factor = re.search("multiples of ([0-9]+)", words)
    bounds = [int(n) for n in re.findall("[0-9]+", words.replace(factor[0], "") if factor else words)]
    if not bounds:
        raise BadCondition(
            say("magic-pool-needs-end", piece=quote(piece), example=quote(f"{piece} up to 120"))
        )
    is_prime, is_counted = "prime" in words, words.startswith("first")
    step = int(factor[1]) if factor else 1 if is_prime else 2
    most = bounds[0] if is_counted else MOST_POOL_NUMBERS + 1
    lowest = min(bounds) if len(bounds) > 1 else 1
    highest = max(bounds) - bool(re.search("under|below|less", words))
    if is_counted:
        highest = _LARGEST_PRIME_SOUGHT if is_prime else step * most
    if is_prime and highest > _LARGEST_PRIME_SOUGHT:
        raise BadCondition(say("magic-primes-too-large", piece=quote(piece), most=_LARGEST_PRIME_SOUGHT))
    candidates = range(lowest + (("odd" in words) - lowest) % step, highest + 1, step) if step else ()
    wanted = (number for number in candidates if not is_prime or _is_prime(number))
    numbers = list(islice(wanted, min(most, MOST_POOL_NUMBERS + 1)))
    _require_few(len(numbers), piece)
    if not numbers:
        raise BadCondition(say("magic-pool-empty", piece=quote(piece)))
    return Pool.of(numbers)


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def _range(one_end: Fraction, other_end: Fraction, piece: str) -> list[Fraction]:
    """Counts in ones, or in the largest parts that give a square's worth: 0.1-0.9 is in tenths."""
    first, last = sorted((one_end, other_end))
    parts = [1, lcm(first.denominator, last.denominator)]
    if places := re.findall(r"(?<=[0-9]\.)[0-9]+", piece):
        parts.append(lcm(parts[1], 10 ** max(map(len, places))))
    counts = {part: (last - first) * part + 1 for part in parts}
    part = next((p for p, n in counts.items() if n.denominator == 1 and n >= _SMALLEST_SQUARE), parts[1])
    return _evenly(first, last, Fraction(1, part), piece)


def _evenly(first: Fraction, last: Fraction, step: Fraction, piece: str) -> list[Fraction]:
    steps = (last - first) / step if step else Fraction(-1)
    if steps < 0 or steps.denominator > 1:
        raise BadCondition(say("magic-pool-uneven", piece=quote(piece)))
    return [first + index * step for index in range(min(int(steps), MOST_POOL_NUMBERS) + 1)]


def _require_few(count: int, piece: str) -> None:
    if count > MOST_POOL_NUMBERS:
        raise BadCondition(say("magic-pool-too-large", piece=quote(piece), most=MOST_POOL_NUMBERS))
