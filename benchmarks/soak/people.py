"""The players: some race in groups first, and then all play alone until the moves run out."""

import asyncio
import re
import time
from dataclasses import dataclass
from random import Random

from benchmarks.soak.model import UNDO, Model
from benchmarks.waiting import wait_for
from bot.playground import Emulator, Message
from tests.players import best_moves, hanoi_task
from tests.world import button, labels

RACE, ALONE = "race", "solo"
DISKS = 8
LONGEST_BURST = 6


@dataclass
class Tally:
    """Players stop at `allowed`, so that they cannot finish before the faults have all come."""

    total: int
    allowed: int = 0
    made: int = 0


class Player:
    def __init__(self, emulator: Emulator, name: str, random: Random, tally: Tally) -> None:
        self.person = emulator.add_person(name)
        self.games: dict[str, Model] = {}
        self._emulator, self._random, self._tally = emulator, random, tally

    def board(self, mode: str) -> Message | None:
        """The one last written, since a send whose reply was lost may leave a twin."""
        boards = [
            message
            for message in self.person.chat.messages
            if message.media and bool(re.search(rf"^[ABC]: {DISKS}", message.text, re.M)) == (mode == ALONE)
        ]
        return max(boards, key=lambda message: message.edit_date or message.date, default=None)

    def sees_the_truth(self, mode: str) -> bool:
        board = self.board(mode)
        return board is not None and self.games[mode].is_shown_in(board.text)

    async def race(self) -> None:
        await wait_for(lambda: self.board(RACE), f"{self.person.name}'s race board")
        start, goal = hanoi_task(self.board(RACE))
        self.games[RACE] = Model([start], goal)
        first, *others = best_moves(self.board(RACE))
        for burst in ([first, UNDO, first], others):
            is_typed = self._random.random() < 0.3
            for entry in burst:
                self._make(RACE, entry, is_typed)
            await self._catch_up(RACE)

    async def play_alone(self) -> None:
        game, tally = self.games.setdefault(ALONE, Model(["A" * DISKS], "C")), self._tally
        self._emulator.say(self.person, self.person.chat, f"/play hanoi {DISKS}")
        await self._catch_up(ALONE)
        while tally.made < tally.total:
            await wait_for(lambda: tally.made < tally.allowed or tally.made >= tally.total, "the next fault")
            is_typed = self._random.random() < 0.3
            for _ in range(min(self._random.randint(1, LONGEST_BURST), tally.total - tally.made)):
                self._make(ALONE, game.wander(self._random), is_typed)
            await self._catch_up(ALONE)

    def _make(self, mode: str, entry: str, is_typed: bool) -> None:
        if is_typed:
            self._emulator.say(self.person, self.person.chat, entry.lower())
        else:
            board = self.board(mode)
            assert board
            label = "Undo" if entry == UNDO else " → ".join(entry)
            self._emulator.press(self.person, board, button(board, label).data)
        self.games[mode].play(entry)
        self._tally.made += 1

    async def _catch_up(self, mode: str) -> None:
        """Telegram may swap a press and a message, so a burst is of one kind and arrives before the next."""
        await wait_for(
            lambda: (
                self.sees_the_truth(mode)
                and all(update.queue[1] != self.person.id for update in self._emulator.updates.pending())
            ),
            f"{self.person.name}'s {mode} board to show {self.games[mode].line[-1]}",
        )


async def start_race(emulator: Emulator, racers: list[Player]) -> None:
    """The host asks again when need be: the bot refuses if Telegram keeps failing to say who is an admin."""
    people = [racer.person for racer in racers]
    host, group, ask_at = people[0], emulator.add_group("Class", people, people[:1]), 0.0

    def card() -> Message | None:
        last = group.messages[-1] if group.messages else None
        found = next((message for message in group.messages if "Join" in labels(message)), None)
        if not found and (last is None or last.from_bot):
            emulator.say(host, group, f"/race@{emulator.username} hanoi 3 1 puzzle 60 min")
        return found

    await wait_for(card, "a race card")
    shown = card()
    assert shown
    link, start = button(shown, "Join").url, button(shown, "Start").data
    for person in people:
        emulator.open_link(person, link)
    await wait_for(lambda: all(person.chat.messages[-1].from_bot for person in people), "racers to join")

    def has_started() -> bool:
        nonlocal ask_at
        if any(racer.board(RACE) for racer in racers):
            return True
        if time.monotonic() > ask_at:
            emulator.press(host, shown, start)
            ask_at = time.monotonic() + 5
        return False

    await wait_for(has_started, "a race to start")


async def race_then_play(emulator: Emulator, racers: list[Player]) -> None:
    async def take_part(racer: Player) -> None:
        await racer.race()
        await racer.play_alone()

    await start_race(emulator, racers)
    async with asyncio.TaskGroup() as tasks:
        for racer in racers:
            tasks.create_task(take_part(racer))
