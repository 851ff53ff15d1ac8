"""Drops the polite words round a square, as in "can you check 816 357 493, thanks".

Only known words go. Any other may be a condition, so it stays and is refused by name.
"""

import re

# "Right" alone names a cell, and "it should be" begins a sum.
_WORD = (
    r"(?:(?:is\s+)?(?:this|that|it|she|he)(?:\s+one)?\s+(?:all\s+)?right"
    r"|hi|hello|hey|please|pls|plz|thanks|thank|thx|can|could|would|you|check|solve|finish|help|me|us"
    r"|my|our|his|her|she|he|we|(?:son|daughter|child|kid|pupil|student|here|what|it)(?:'?s)?"
    r"|homework|answer|work|magic|square|grid|got|get|wrote|did|has|have|put|tried|went"
    r"|is|was|this|that|the|with|for|where|why|correct|wrong|mistake|ok|okay)\b(?!\s+(?:should|must)\b)"
)
_EMOJI = "\U0001f300-\U0001faff✅❌❓❤"
_WORDS = rf"{_WORD}(?:[ ,.:;!?]{{1,4}}(?:[ai] )?{_WORD}){{0,20}}"
# A question mark that stands apart is a blank.
_OPENING = re.compile(rf"\A(?:[ai] )?{_WORDS}[,.:;!?]{{0,4}}", re.IGNORECASE)
_CLOSING = re.compile(rf"(?<![^\s,.;!?]){_WORDS}[ ,.!?]{{0,6}}\Z", re.IGNORECASE)
_CLOSING_EMOJI = re.compile(rf"[{_EMOJI}][ {_EMOJI}]{{0,20}}\Z")


def without_talk(text: str) -> str:
    return _OPENING.sub("", _CLOSING.sub("", _CLOSING_EMOJI.sub("", text))).strip(" \n")
