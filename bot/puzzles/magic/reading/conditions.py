"""Takes the sum, the pool of numbers, the size and the other conditions out of a message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from bot.puzzles.magic.posed import LARGEST_ORDER
from bot.puzzles.magic.reading.misreadings import BadCondition
from bot.puzzles.magic.reading.numbers import FULL_STOP, NUMBER, has_decimals, read_number
from bot.puzzles.magic.reading.pools import POOL, POOL_BY_KIND, read_pool, read_pool_by_kind
from bot.ui.words import quote, say
from solvers.magic import Pool


@dataclass(frozen=True)
class Conditions:
    total: Fraction | None = None
    pool: Pool | None = None
    order: int | None = None
    repeats: bool | None = None
    use_all: bool | None = None
    semi: bool | None = None
    has_decimals: bool = False


_LINK = r"[ \t]*(?:[=:]|(?:is|of|to|equals?|(?:must|should) be)\b)?\s*"
_FILLER = r"(?:\b(?:and|with a|with|the|only|from|of|different|distinct|whole)\s+){0,4}"
# "Equals" and "be" need one of these, since "the centre equals 5" gives no sum.
_LINES = r"(?:(?:each|every|all)(?:\s+(?:line|row)s?)?|(?:line|row)s?|it|they(?:\s+all)?)"
_SHOULD = r"(?:should|must|ha(?:s|ve) to|needs? to)(?:\s+all)?"
_SUM_WORDS = (
    r"(?:(?:magic|line|row)\s+)?(?:sums?|totals?|target)|magic\s+(?:constant|number)|constant"
    rf"|(?:{_LINES}\s+)?(?:{_SHOULD}\s+)?(?:add(?:s|ing)?(?:\s+up)?|makes?|comes?(?= to)|totals?|sums?)"
    rf"|{_LINES}\s+(?:equals?|{_SHOULD}\s+(?:equal|be))"
)
_POOL_WORDS = r"using|uses?|(?:numbers|digits|integers|values|range|pool)"
_ALONE = r"(?<![^\s,;(]){}(?![^\s,;).]|\.\S)"

_PATTERNS = [
    re.compile(pattern + FULL_STOP, re.IGNORECASE)
    for pattern in (
        r"\b(?P<distinct>(?:no|without) (?:repeat(?:s|ed numbers)?|repetitions?)|repeats (?:are )?not allowed"
        r"|(?:use )?each (?:number )?(?:only )?once)\b",
        rf"{_FILLER}\b(?:allow )?(?P<repeats>repeats?|repetition)(?: allowed| ok)?\b",
        rf"{_FILLER}\b(?P<use_all>us(?:e|ing)[ _-]?all)\b(?: of them)?",
        r"\b(?P<semi>semi(?:[ -]?magic)?|(?:no|without) diagonals|rows and columns only)\b",
        rf"{_FILLER}\b(?:us(?:e|ing) {_FILLER})?(?P<kind>{POOL_BY_KIND})\b",
        rf"{_FILLER}(?<![a-z])(?:{_SUM_WORDS}|s(?=\s*=)){_LINK}(?P<total>{NUMBER})",
        rf"{_FILLER}\b(?:size|order){_LINK}(?P<order>[0-9]+)(?:\s*[x×]\s*(?P=order))?\b",
        r"\b(?P<order>[0-9]{1,2})(?:[x×х]| by )(?P=order)\b(?:\s*(?:magic\s+)?(?:square|grid))?",
        rf"{_FILLER}\b(?:(?:{_POOL_WORDS}) {_FILLER}){{0,2}}"
        rf"(?:max(?:imum)?|up\s+to){_LINK}(?P<highest>{NUMBER})",
        rf"{_FILLER}\b(?:(?:{_POOL_WORDS}){_LINK}{_FILLER}){{1,3}}(?:[\[({{]\s*)?(?P<pool>{POOL})(?:\s*[\])}}])?",
        rf"{_FILLER}\bbetween\s+(?P<between>{NUMBER}\s+and\s+{NUMBER})",
        _FILLER + _ALONE.format(r"(?P<pool>-?[0-9]+(?:\.\.\.?|[ ]*to[ ]*|~)-?[0-9]+)"),
    )
]
_BARE_RANGE = re.compile(_FILLER + _ALONE.format(r"(?P<pool>[0-9]+[-—][0-9]+)"), re.IGNORECASE)
_ROW_SUM = re.compile(rf"^([^=\n]+)= ?({NUMBER}) ?$", re.MULTILINE)
_ALL_OF = re.compile(
    r"\bus(?:e|ing) all (?:of |the |numbers )+(?=[-0-9]|even|odd|prime|multiple)", re.IGNORECASE
)
_QUESTION = re.compile(
    r"\b(?:find|solve for|what is)(?: the values? of)? [a-z](?:(?:,| and) ?[a-z])*\b[?.]?", re.IGNORECASE
)
_KEYWORD = re.compile(r"\b(?:(?P<sum>sum|total)|(?P<using>using|max))\b[^0-9_]{0,60}$", re.IGNORECASE)


def split_conditions(text: str) -> Iterator[tuple[Conditions, str]]:
    """The conditions and the remaining text. A bare "1-9" may be a row with a blank, so it comes second."""
    conditions, text = Conditions(), _row_sums_as_one(re.sub(r" {2,}", " ", text))
    text = _ALL_OF.sub("use all\nusing ", _QUESTION.sub("", text))
    for pattern in _PATTERNS:
        conditions, text = _take(pattern, conditions, text)
    if bare := _KEYWORD.search(text):
        raise BadCondition(
            say("magic-sum-missing" if bare["sum"] else "magic-pool-missing", piece=quote(bare[0]))
        )
    yield conditions, text
    ranges = _BARE_RANGE.findall(text)
    if conditions.pool is None and len(ranges) == 1:
        yield _take(_BARE_RANGE, conditions, text)


def _row_sums_as_one(text: str) -> str:
    """Sums after every row are the puzzle's if they agree. Else, in a full grid, they are just working."""
    sums = _ROW_SUM.findall(text)
    if len(sums) < 3 or any(len(row.split()) != len(sums) for row, _ in sums):
        return text
    if len({total for _, total in sums}) == 1:
        return _ROW_SUM.sub(r"\1", text) + f"\nsum {sums[0][1]}"
    is_full = all(re.fullmatch(NUMBER, cell) for row, _ in sums for cell in row.split())
    return _ROW_SUM.sub(r"\1", text) if is_full else text


def _take(pattern: re.Pattern[str], conditions: Conditions, text: str) -> tuple[Conditions, str]:
    for match in pattern.finditer(text):
        ((name, piece),) = match.groupdict().items()
        field, value = _read(name, piece)
        if getattr(conditions, field) not in (None, value):
            raise BadCondition(say("magic-condition-twice", piece=quote(match[0])))
        conditions = replace(
            conditions, has_decimals=conditions.has_decimals or has_decimals(piece), **{field: value}
        )
    return conditions, pattern.sub("\n", text)


def _read(name: str, piece: str) -> tuple[str, Any]:
    """A field of Conditions, and its value."""
    if name in ("repeats", "use_all", "semi"):
        return name, True
    if name == "between":
        return "pool", read_pool(" to ".join(re.findall(NUMBER, piece)))
    if name == "kind":
        return "pool", read_pool_by_kind(piece)
    if name == "distinct":
        return "repeats", False
    if name == "total":
        return "total", read_number(piece)
    if name == "order":
        if not 2 <= (order := read_number(piece)) <= LARGEST_ORDER:
            raise BadCondition(say("magic-order-out-of-range", piece=quote(piece), most=LARGEST_ORDER))
        return "order", int(order)
    return "pool", read_pool(f"1 to {piece}" if name == "highest" else piece)
