"""What a language's vocabulary is made of."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

Replacement = str | Callable[[re.Match[str]], str]


@dataclass(frozen=True)
class Rule:
    source: str
    replacement: Replacement

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Compiled on first use: all the rules together would add a third of a second to the bot's start."""
        return re.compile(self.source, re.IGNORECASE)

    def spaced_replacement(self, match: re.Match[str]) -> str:
        """Chinese has no spaces, and the readers need them between words."""
        words = self.replacement(match) if callable(self.replacement) else match.expand(self.replacement)
        before, after = match.string[: match.start()][-1:], match.string[match.end() :][:1]
        return f"{' ' * before.isalnum()}{words.strip(' ')}{' ' * (after.isalnum() or after == '-')}"


@dataclass(frozen=True)
class Vocabulary:
    """Rules apply in order, to one line at a time, in which no space follows another."""

    script: re.Pattern[str]
    puzzles: list[Rule]
    # These open a message. Those in `lone_commands` would be titles if more lines followed.
    commands: list[Rule]
    lone_commands: list[Rule]
    phrases: list[Rule]
    # What marks words that no rule knows as a title, and what marks them as a condition even so.
    title: re.Pattern[str]
    demand: re.Pattern[str]


def rules(table: Mapping[str, Replacement], within: str = "{}") -> list[Rule]:
    return [
        Rule(within.replace("{}", f"(?:{pattern})"), replacement) for pattern, replacement in table.items()
    ]


def rewritten(line: str, in_order: Iterable[Rule]) -> str:
    for rule in in_order:
        line, count = rule.pattern.subn(rule.spaced_replacement, line)
        if count:
            line = re.sub(" {2,}", " ", line).strip(" ")
    return line
