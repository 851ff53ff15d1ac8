"""A thousand people with a board each, who press as fast as the bot allows or at a set rate."""

import asyncio
import gc
import time
from collections import deque
from random import Random

from benchmarks.stage import Presser, Stage, Towers
from benchmarks.waiting import wait_for

CHATS = 1000
ROUND_TRIP_SECONDS = 0.05
_UNANSWERED_AT_ONCE = 200


class Crowd:
    def __init__(self, towers: Towers, players: list[Presser]) -> None:
        self._towers, self._resting = towers, deque(players)

    @classmethod
    async def on(cls, stage: Stage) -> "Crowd":
        towers = Towers(stage)
        players = await towers.deal(CHATS)
        stage.emulator.round_trip_seconds = ROUND_TRIP_SECONDS
        return cls(towers, players)

    def _tap(self) -> Presser:
        """Whoever has rested longest makes a move, to a picture that must be drawn if they have one."""
        player = self._resting.popleft()
        player.tap(self._towers.fresh_move(player) or self._towers.any_move(player))
        return player

    async def presses_a_second(self, presses: int) -> float:
        started, waiting = time.monotonic(), list[Presser]()
        untapped = presses
        while untapped or waiting:
            while untapped and len(waiting) < _UNANSWERED_AT_ONCE:
                waiting.append(self._tap())
                untapped -= 1
            await wait_for(lambda: any(one.waited() is not None for one in waiting), "a board", step=0.02)
            self._resting.extend(one for one in waiting if one.waited() is not None)
            waiting[:] = [one for one in waiting if one.waited() is None]
        return presses / (time.monotonic() - started)

    async def waits(self, rate: float, seed: int) -> list[float]:
        """Everyone presses once, at random moments that do not wait for the bot. Seconds until each edit."""
        random, due, tapped = Random(seed), time.monotonic(), []
        # The emulator runs here, and a pause to collect its garbage would be blamed on the bot.
        gc.disable()
        while self._resting:
            due += random.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            tapped.append(self._tap())
        await wait_for(lambda: all(one.waited() is not None for one in tapped), "every board")
        gc.enable()
        self._resting.extend(tapped)
        return [one.waited() or 0 for one in tapped]
