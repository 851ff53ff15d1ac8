"""/progress: each skill as new, practising or mastered."""

from bot.features.learning.actions import ShowProgress
from bot.features.learning.pictures import ProgressPicture, Tile
from bot.features.play.actions import NewGame
from bot.features.play.shelf import Shelf
from bot.features.play.skills import TRIES_JUDGED, next_to_practise, standings
from bot.features.privately import continue_privately
from bot.handling.request import Post, Reply, Request
from bot.handling.routes import Command, Routes, handles
from bot.ui.screen import Button, Screen
from bot.ui.words import Words, lines, say


def progress_routes(shelf: Shelf) -> Routes:
    def show(_action: ShowProgress, request: Request) -> Reply:
        if not request.place.is_private:
            return continue_privately("progress")
        everything = standings(shelf.tutors.values(), request.tx, request.person.id)
        chosen = next_to_practise(everything, request.tx.now, request.random)
        rows = (
            say(f"progress-{standing.stage}", number=number, skill=say(f"skill-{standing.skill.name}"))
            for number, standing in enumerate(everything, 1)
        )
        tiles = (
            Tile(s.skill.emblem, s.stage, tuple(mark.is_unaided for mark in reversed(s.recent)))
            for s in everything
        )
        practise = Button(
            say("button-practise", skill=say(f"skill-{chosen.skill.name}")),
            NewGame(chosen.kind, chosen.skill.level),
            "primary",
        )
        paragraphs: list[Words] = [
            say("progress-heading"),
            lines(*rows),
            say("progress-how", tries=TRIES_JUDGED),
        ]
        return Reply([Post(Screen(paragraphs, [[practise]], ProgressPicture(tuple(tiles))))])

    return Routes([Command.bare("progress", ShowProgress(), ["start progress"])]) | handles(
        ShowProgress, show
    )
