"""Reads the bot's database from outside."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import psycopg

from benchmarks.waiting import PATIENCE, Stalled

Row = tuple[Any, ...]
LEASES = "SELECT id, owner FROM jobs WHERE owner IS NOT NULL"


class Stored:
    def __init__(self, url: str) -> None:
        self.url = url

    def rows(self, query: str) -> list[Row]:
        with psycopg.connect(self.url) as connection:
            return connection.execute(query).fetchall()

    async def seconds_until_gone(self, query: str, rows: list[Row] | None = None) -> float:
        """Until the query finds none of these rows, or by default none at all."""
        start = time.monotonic()
        while (waited := time.monotonic() - start) < PATIENCE:
            with suppress(psycopg.OperationalError):  # The database may be restarting.
                found = set(await asyncio.to_thread(self.rows, query))
                if not (found if rows is None else found & set(rows)):
                    return waited
            await asyncio.sleep(0.5)
        raise Stalled(f"after {PATIENCE} s, rows remain for: {query}")
