"""The host's commands: doctor, backup and move-to."""

from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

from bot.clock import Clock
from bot.gateway.startup import CannotServe, signed_in, webhook_trouble
from bot.settings import Settings
from bot.store import copying, jobs
from bot.store.database import Database
from bot.store.unavailable import StoreUnavailable


async def diagnose(settings: Settings) -> AsyncIterator[tuple[bool, str]]:
    """Whether each part is well, and why. It changes nothing, so it is safe beside a running bot."""
    try:
        with closing(Database(settings.database_url, Clock().now)) as database:
            if database.is_migrated():
                yield True, f"The database works, with {await database.run(jobs.count_due)} jobs waiting."
            else:
                yield True, "The database will be created or brought up to date at the next start."
    except StoreUnavailable as error:
        yield False, str(error)
    if settings.token is None:
        yield False, "TELEGRAM_BOT_TOKEN is empty, so only the playground runs: get a token from @BotFather."
        return
    try:
        async with signed_in(settings.token, settings.telegram_api_url, settings.telegram_proxy) as bot:
            yield True, f"The token belongs to @{bot.username}."
            trouble = await webhook_trouble(bot, settings.webhook_url)
            yield (
                not trouble,
                trouble or f"Updates come by {'webhook' if settings.webhook_url else 'long polling'}.",
            )
    except CannotServe as error:
        yield False, str(error)


def back_up(settings: Settings, target: Path) -> None:
    with closing(Database(settings.database_url, Clock().now)) as database:
        copying.back_up(database, target)


def move_to(settings: Settings, url: str) -> int:
    with (
        closing(Database(settings.database_url, Clock().now)) as source,
        closing(Database(url, Clock().now)) as target,
    ):
        if source.file is None or not source.file.is_file():
            raise StoreUnavailable("move-to copies from a SQLite file: set DATABASE_URL to the one in use.")
        for database in (source, target):
            database.take_over()
        return copying.copy(source, target)
