"""Handles presses and typing on one person's board. Each acts on the position as it is now."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.features.play import skills
from bot.features.play.actions import Do, OnGame, PressKey, ShowGame, ShowMisstep, TypeMoves
from bot.features.play.modes import Mode
from bot.features.play.review import misstep_screen
from bot.features.play.shelf import Saved, Shelf, message_name
from bot.features.play.turns import played
from bot.features.play.typed_acts import act_in
from bot.handling.request import Post, Reply, Request
from bot.handling.routes import Routes, handles
from bot.handling.tutor import Gesture, Tutor
from bot.store import games, messages
from bot.store.games import GameRow
from bot.ui.action import Action
from bot.ui.screen import Refusal
from bot.ui.words import say
from solvers import Act

_GAMES_LOOKED_AT = 12
# With this many messages below it, a board is off a phone's screen.
_BURIED_UNDER = 3


class Boards:
    def __init__(self, shelf: Shelf, modes: Sequence[Mode]) -> None:
        self._shelf, self._modes = shelf, {mode.name: mode for mode in modes}

    def routes(self) -> Routes:
        return (
            Routes(readers=[partial(self._read, in_sight=True)])
            | handles(PressKey, self._press)
            | handles(Do, self._do)
            | handles(TypeMoves, self._type)
            | handles(ShowGame, self._show)
            | handles(ShowMisstep, self._show_misstep)
        )

    def last_readers(self) -> Routes:
        """A board that has scrolled away gets only the text that no solver wants."""
        return Routes(readers=[partial(self._read, in_sight=False)])

    def own(self, action: OnGame, request: Request) -> Saved:
        saved = self._shelf.lock(request.tx, action.game_id)
        if saved.row.owner_id != request.person.id or saved.row.mode not in self._modes:
            raise Refusal(say("play-not-yours"))
        return saved

    def _own_open(self, action: OnGame, request: Request) -> Saved:
        saved = self.own(action, request)
        if not saved.row.is_open:
            raise Refusal(say("play-over"))
        self._modes[saved.row.mode].admit(saved, request)
        return saved

    def _press(self, action: PressKey, request: Request) -> Reply:
        saved = self._own_open(action, request)
        return self._make(
            saved, saved.board.press(saved.game.puzzle, saved.game, saved.row.cursor, action.key), request
        )

    def _do(self, action: Do, request: Request) -> Reply:
        saved = self._own_open(action, request)
        if action.act is not Act.UNDO and not isinstance(saved.board, Tutor):
            raise Refusal(say("button-outdated"))
        # A number still being typed counts before a hint, and is what an undo takes back.
        pending = saved.board.put_down(saved.game, saved.row.cursor)
        if pending and action.act is Act.UNDO:
            return self._make(saved, Gesture(), request)
        return self._make(saved, Gesture([*pending, action.act]), request)

    def _type(self, action: TypeMoves, request: Request) -> Reply:
        saved = self._own_open(action, request)
        gesture = saved.board.read(saved.game.puzzle, saved.game, saved.row.cursor, action.text)
        if gesture is None:
            raise Refusal(say("button-outdated"))
        return self._make(saved, gesture, request)

    def _make(self, saved: Saved, gesture: Gesture[Any], request: Request) -> Reply:
        game, stopped = played(saved, gesture.entries)
        if game is saved.game and gesture.cursor == saved.row.cursor and not gesture.then:
            return Reply(notice=gesture.notice)
        saved = self._shelf.save(request.tx, saved, game, gesture.cursor, close=gesture.then is not None)
        if gesture.then:
            return Reply(then=gesture.then)
        mode = self._modes[saved.row.mode]
        if game.is_over:
            skills.record(saved, request.tx)
        sequel = mode.ended(saved, request) if game.is_over else Reply()
        is_typed_here = request.place.is_private and not request.is_press
        anew = is_typed_here and self._depth(saved.row, request) >= _BURIED_UNDER
        posts = [mode.post(saved, request.tx, anew=anew), *sequel.posts]
        return replace(
            sequel,
            posts=posts,
            notice=stopped or (gesture.notice if request.is_press else None),
            has_counted=True,
        )

    def _show(self, action: ShowGame, request: Request) -> Reply:
        saved = self.own(action, request)
        return Reply([self._modes[saved.row.mode].post(saved, request.tx, anew=action.anew)])

    def _show_misstep(self, action: ShowMisstep, request: Request) -> Reply:
        return Reply([Post(misstep_screen(self.own(action, request), action.index))])

    def _read(self, text: str, request: Request, *, in_sight: bool) -> Action | None:
        for row in self._listening(request, in_sight=in_sight):
            if row.kind in self._shelf.tutors and (act := act_in(text)):
                return Do(row.id, act)
            saved = self._shelf.opened(row)
            if saved.board.read(saved.game.puzzle, saved.game, row.cursor, text) is not None:
                return TypeMoves(row.id, text)
        return None

    def _listening(self, request: Request, *, in_sight: bool) -> list[GameRow]:
        """The board that was replied to, or in private the open ones, the last touched first."""
        chat_id = request.place.chat_id
        rows = [
            row
            for row in games.latest(request.tx, request.person.id, _GAMES_LOOKED_AT)
            if row.is_open and row.chat_id == chat_id and row.mode in self._modes
        ]
        names = messages.names_of(request.tx, chat_id, request.message_id) if request.message_id else []
        replied = [row for row in rows if message_name(row.id) in names]
        if replied or not request.place.is_private:
            return replied
        return [row for row in rows if (self._depth(row, request) < _BURIED_UNDER) == in_sight]

    def _depth(self, row: GameRow, request: Request) -> int:
        return messages.count_after(request.tx, request.place.chat_id, message_name(row.id)) or 0
