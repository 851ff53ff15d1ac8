"""Games, each stored as its whole puzzle and its log."""

from dataclasses import dataclass

from sqlalchemy import insert, select, update

from bot.store.database import Transaction
from bot.store.query import Query, given, having
from bot.store.schema import games


@dataclass(frozen=True)
class GameRow:
    """`kind` names the puzzle's tutor and `mode` the feature that the game belongs to."""

    id: int
    kind: str
    level: str
    mode: str
    owner_id: int
    chat_id: int
    puzzle: str
    log: str
    cursor: str
    is_open: bool
    touched_at: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "is_open", bool(self.is_open))


def create(
    tx: Transaction, *, kind: str, level: str, mode: str, owner_id: int, chat_id: int, puzzle: str
) -> GameRow:
    row = {
        "kind": kind,
        "level": level,
        "mode": mode,
        "owner_id": owner_id,
        "chat_id": chat_id,
        "puzzle": puzzle,
    }
    fresh = insert(games).values(**row, log="", cursor="", is_open=True, touched_at=tx.now)
    return GameRow(**tx.execute(fresh.returning(games)).one()._mapping)


_LOCK = Query(select(games).where(*having(games, "id")).with_for_update())
_SAVE = Query(
    update(games).where(*having(games, "id")).values(given("log", "cursor", "is_open", "touched_at"))
)


def lock(tx: Transaction, game_id: int) -> GameRow | None:
    """No other transaction changes the game until this one ends."""
    return next((GameRow(*row) for row in tx.rows(_LOCK, id=game_id)), None)


def save(tx: Transaction, game_id: int, *, log: str, cursor: str, is_open: bool) -> None:
    tx.change(_SAVE, id=game_id, log=log, cursor=cursor, is_open=is_open, touched_at=tx.now)


def latest(tx: Transaction, owner_id: int, most: int) -> list[GameRow]:
    """A person's games, the last touched first."""
    theirs = select(games).where(games.c.owner_id == owner_id)
    rows = tx.execute(theirs.order_by(games.c.touched_at.desc(), games.c.id.desc()).limit(most))
    return [GameRow(**row._mapping) for row in rows]


def latest_puzzles(tx: Transaction, owner_id: int, most: int) -> set[str]:
    theirs = select(games.c.puzzle).where(games.c.owner_id == owner_id)
    return set(tx.execute(theirs.order_by(games.c.touched_at.desc()).limit(most)).scalars())


def is_first_of_its_puzzle(tx: Transaction, game: GameRow) -> bool:
    earlier = (games.c.owner_id == game.owner_id) & (games.c.puzzle == game.puzzle) & (games.c.id < game.id)
    return tx.execute(select(games.c.id).where(earlier).limit(1)).first() is None
