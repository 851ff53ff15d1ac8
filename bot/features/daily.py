"""/daily: one stored puzzle a day, solved in private, and a group's daily post."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.features.local_time import local_date, moment_of
from bot.features.play.actions import Do, OnGame, ShowGame
from bot.features.play.modes import Mode
from bot.features.play.shelf import Saved, Shelf
from bot.handling.request import Place, Post, Reply, Request, Timer
from bot.handling.routes import Command, Routes, handles
from bot.store import chats, dailies, messages
from bot.store.chats import Chat
from bot.store.dailies import DailyGame, DailyPuzzle
from bot.store.database import Transaction
from bot.ui.action import Action, Alarm
from bot.ui.codec import dumps, loads
from bot.ui.screen import Button, DeepLink, Refusal, Row, Screen
from bot.ui.words import Tagged, Words, lines, say
from solvers import Act

# Telegram's refusals never reach a feature, so a group that has removed the bot shows only by this.
_MOST_LOST_POSTS = 30


@dataclass(frozen=True)
class OpenDaily(Action, code="do"):
    """A group's link names its day, which may not be the person's own."""

    day: int | None = None


@dataclass(frozen=True)
class PostDaily(Alarm, code="dp"):
    """`lost` counts the posts in a row that never arrived."""

    group_id: int
    lost: int = 0


@dataclass(frozen=True)
class AskToGiveUp(OnGame, code="dg"):
    pass


def _post_name(day: int) -> str:
    return f"daily:{day}"


def next_post(group: Chat, now: int, lost: int = 0) -> Reply:
    """Sets the timer of the group's next daily post, if it wants one."""
    if group.daily_minute is None:
        return Reply()
    today = local_date(now, group.zone)
    moments = (moment_of(today + timedelta(days), group.daily_minute, group.zone) for days in range(3))
    return Reply(
        timers=[Timer(f"daily:{group.id}", next(at for at in moments if at > now), PostDaily(group.id, lost))]
    )


def _read_link(text: str) -> OpenDaily:
    return OpenDaily(int(match[1]) if (match := re.fullmatch(r"_([0-9]{6})", text)) else None)


class DailyMode(Mode):
    name = "daily"

    def heading(self, saved: Saved, tx: Transaction) -> Words:
        daily, game = dailies.of_game(tx, saved.id), saved.game
        day = str(date.fromordinal(daily.day))
        if game.is_given_up:
            return lines(say("daily-heading", date=day), say("daily-given-up"))
        if not daily.streak:
            return say("daily-heading", date=day)
        share = say("daily-share", date=day, hints=game.hints, slips=len(game.missteps), streak=daily.streak)
        return lines(
            say("daily-heading", date=day), say("daily-streak", streak=daily.streak), Tagged("code", share)
        )

    def ways_out(self, saved: Saved, tx: Transaction) -> Row:
        """A stray tap must not cost a streak, so giving up asks first."""
        return [
            Button(say("button-restart"), Do(saved.id, Act.RESTART)),
            Button(say("button-give-up"), AskToGiveUp(saved.id)),
        ]

    def ended(self, saved: Saved, request: Request) -> Reply:
        """Days may be solved out of order near midnight, so later days' streaks are counted again too."""
        daily: DailyGame | None = dailies.of_game(request.tx, saved.id)
        if daily and saved.game.is_solved:
            before = dailies.game_on(request.tx, daily.person_id, daily.day - 1)
            streak = before.streak if before else 0
            while daily and (daily.streak or daily.game_id == saved.id):
                streak += 1
                dailies.save(request.tx, replace(daily, streak=streak))
                daily = dailies.game_on(request.tx, daily.person_id, daily.day + 1)
        return Reply()


class Daily:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self.mode = shelf, DailyMode()

    def routes(self) -> Routes:
        commands = [Command.bare("daily", OpenDaily()), Command("start daily", _read_link)]
        return (
            Routes(commands)
            | handles(OpenDaily, self._open)
            | handles(AskToGiveUp, self._ask_to_give_up)
            | handles(PostDaily, self._post)
        )

    def _puzzle(self, day: int, request: Request) -> DailyPuzzle:
        """The puzzles take turns, and each goes through its levels."""
        tutors = list(self._shelf.tutors.values())
        turn, which = divmod(day, len(tutors))
        tutor = tutors[which]
        level = tutor.levels[turn % min(len(tutor.levels), 3)]
        puzzle = tutor.puzzle_type.generate(level, request.random).twin(request.random)
        return dailies.settle(request.tx, DailyPuzzle(day, tutor.name, level, dumps(puzzle)))

    def _card(self, day: int, request: Request) -> Screen:
        daily = self._puzzle(day, request)
        level = self._shelf.tutors[daily.kind].level_name(daily.level)
        return Screen(
            [say("daily-heading", date=str(date.fromordinal(day))), say("daily-card", level=level)],
            [[Button(say("button-solve-privately"), DeepLink(f"daily_{day}"), "primary")]],
        )

    def _open(self, action: OpenDaily, request: Request) -> Reply:
        tx, person_id = request.tx, request.person.id
        day = local_date(tx.now, chats.find(tx, request.place.chat_id).zone).toordinal()
        if not request.place.is_private:
            return Reply([Post(self._card(day, request))])
        # A link counts while its day is today somewhere on Earth.
        earliest, latest = (local_date(tx.now, zone).toordinal() for zone in ("UTC-12:00", "UTC+14:00"))
        if action.day is not None and earliest <= action.day <= latest:
            day = action.day
        if begun := dailies.game_on(tx, person_id, day):
            return Reply([self.mode.post(self._shelf.lock(tx, begun.game_id), tx, anew=True)])
        daily = self._puzzle(day, request)
        tutor = self._shelf.tutors[daily.kind]
        puzzle = loads(tutor.puzzle_type, daily.puzzle)
        saved = self._shelf.create(
            tx, tutor, puzzle, level=daily.level, mode=self.mode.name, owner_id=person_id, chat_id=person_id
        )
        dailies.save(tx, DailyGame(person_id, day, saved.id))
        return Reply([self.mode.post(saved, tx, anew=True)])

    def _ask_to_give_up(self, action: AskToGiveUp, request: Request) -> Reply:
        saved = self._shelf.lock(request.tx, action.game_id)
        if (saved.row.owner_id, saved.row.mode) != (request.person.id, self.mode.name):
            raise Refusal(say("play-not-yours"))
        if not saved.row.is_open:
            raise Refusal(say("play-over"))
        position, picture = saved.tutor.still(saved.game.puzzle, saved.game)
        answers = [
            Button(say("button-give-up"), Do(saved.id, Act.GIVE_UP), "danger"),
            Button(say("button-keep-trying"), ShowGame(saved.id)),
        ]
        screen = Screen([position, say("daily-give-up-question")], [answers], picture)
        return Reply([Post(screen, saved.message_name)])

    def _post(self, action: PostDaily, request: Request) -> Reply:
        group, now = chats.by_id(request.tx, action.group_id), request.tx.now
        if group is None or group.daily_minute is None:
            return Reply()
        today = local_date(now, group.zone)
        day, last_day = today.toordinal(), group.daily_posted_on or 0
        if now < moment_of(today, group.daily_minute, group.zone) or day <= last_day:
            return next_post(group, now, action.lost)
        is_lost = last_day and messages.find(request.tx, group.chat_id, _post_name(last_day)) is None
        if (lost := action.lost + 1 if is_lost else 0) >= _MOST_LOST_POSTS:
            chats.save(request.tx, replace(group, daily_minute=None, daily_posted_on=None))
            return Reply()
        chats.save(request.tx, replace(group, daily_posted_on=day))
        place = Place(group.chat_id, group.daily_topic_id)
        post = Post(self._card(day, request), _post_name(day), anew=True, place=place, is_silent=True)
        return Reply([post]) + next_post(group, now, lost)
