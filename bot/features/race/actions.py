"""What can be asked of a race."""

from dataclasses import dataclass

from bot.features.sessions.actions import OnSession
from bot.ui.action import Action, AdminAware, Alarm


@dataclass(frozen=True)
class Join(Action, code="rj"):
    token: str


@dataclass(frozen=True)
class Start(OnSession, AdminAware, code="rs"):
    pass


@dataclass(frozen=True)
class Extend(OnSession, AdminAware, code="rx"):
    pass


@dataclass(frozen=True)
class Leave(OnSession, code="rl"):
    pass


@dataclass(frozen=True)
class ShowPlace(OnSession, code="rp"):
    pass


@dataclass(frozen=True)
class RepaintCard(OnSession, Alarm, code="rc"):
    pass


@dataclass(frozen=True)
class SetOffOthers(OnSession, Alarm, code="ro"):
    pass


@dataclass(frozen=True)
class StopPlayers(OnSession, Alarm, code="rz"):
    """Those whose time is up, or else everyone."""

    only_late: bool = False
