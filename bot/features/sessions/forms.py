"""What a form of session, a race or a co-op, does for itself, and the rules that all share."""

from bot.clock import MINUTE
from bot.features.sessions.actions import DeadlineCame, OnSession
from bot.features.sessions.plans import Plan
from bot.handling.request import Place, Reply, Request, Timer
from bot.store import sessions, uptime
from bot.store.database import Transaction
from bot.store.sessions import Session, State
from bot.ui.codec import loads
from bot.ui.screen import Refusal, Screen
from bot.ui.words import say

IDLE_LIMIT = 30 * MINUTE


class Form:
    name: str

    def prepare(self, session: Session, request: Request) -> Session:
        """Saves whatever else a new session needs."""
        return session

    def screen(self, session: Session, tx: Transaction) -> Screen:
        """The session's one message in the group."""
        raise NotImplementedError

    def on_deadline(self, session: Session, request: Request) -> Reply:
        """The deadline may have moved since its timer was set."""
        raise NotImplementedError

    def end(self, session: Session, request: Request) -> Reply:
        raise NotImplementedError


def plan_of(session: Session) -> Plan:
    return loads(Plan, session.plan)


def place_of(session: Session) -> Place:
    return Place(session.chat_id, session.topic_id)


def card_name(session: Session) -> str:
    return f"session:{session.id}"


def deadline_timer(tx: Transaction, session: Session, deadline: int) -> Reply:
    return Reply(timers=[Timer(card_name(session), uptime.real_time(tx, deadline), DeadlineCame(session.id))])


def lock_open(action: OnSession, request: Request, form: str | None = None) -> Session:
    """Only from the session's own group: being an admin of another counts for nothing."""
    session = sessions.lock(request.tx, action.session_id)
    if (
        session is None
        or session.chat_id != request.place.chat_id
        or form not in (None, plan_of(session).form)
    ):
        raise Refusal(say("button-outdated"))
    if session.state == State.ENDED:
        raise Refusal(say("session-over"))
    return session


def may_run(session: Session, request: Request) -> bool:
    return request.is_admin or (request.person.id == session.host_id and not request.person.is_anonymous)
