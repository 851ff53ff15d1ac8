"""A screen made ready for Telegram, and queued in its chat's lane."""

from dataclasses import dataclass, replace
from html import escape

from bot.handling.request import Place
from bot.store import buttons, jobs, messages
from bot.store.database import Transaction
from bot.ui.codec import Record
from bot.ui.screen import Button, DeepLink, Screen
from bot.ui.translator import Translator, without_markup

CAPTION_LIMIT = 1024
TEXT_LIMIT = 4096


@dataclass(frozen=True)
class Key:
    label: str
    data: str
    style: str | None = None
    is_link: bool = False


@dataclass(frozen=True)
class Address:
    """Edits `message_id`, or else the message called `find`, or else sends a new one.

    The name is looked up at delivery, since its message may still be waiting in the same lane.
    """

    place: Place
    message_id: int | None = None
    find: str | None = None
    names: tuple[str, ...] = ()
    reply_to: int | None = None
    is_silent: bool = False
    leaves_no_trace: bool = False


@dataclass(frozen=True)
class Parcel(Record, code="out"):
    address: Address
    html: str
    keyboard: tuple[tuple[Key, ...], ...] = ()
    picture: str | None = None
    caption_above: bool = False


def lane_of(place: Place) -> str:
    return f"chat:{place.chat_id}"


def post(tx: Transaction, screen: Screen, address: Address, translator: Translator) -> None:
    """A newer screen for the same message replaces one that still waits."""
    paragraphs = [translator.html(words) for words in screen.paragraphs if words is not None]
    attachment = screen.document(translator.plain) if screen.document else screen.picture
    first, *overflow = _split(paragraphs, CAPTION_LIMIT if attachment else TEXT_LIMIT)
    keyboard = tuple(tuple(_key(tx, button, translator) for button in row) for row in screen.buttons if row)
    known = address.message_id or (address.find and messages.find(tx, address.place.chat_id, address.find))
    target = str(known) if known else address.find
    lane = lane_of(address.place)
    picture = attachment.encode() if attachment else None
    jobs.add(tx, lane, Parcel(address, first, keyboard, picture, screen.caption_above).encode(), target)
    sequel = replace(address, message_id=None, find=None, names=())
    for index, html in enumerate(overflow):
        jobs.add(tx, lane, Parcel(sequel, html).encode(), target and f"{target}+{index}")


def _key(tx: Transaction, button: Button, translator: Translator) -> Key:
    label, action = translator.plain(button.label), button.action
    if isinstance(action, DeepLink):
        return Key(
            label, f"https://t.me/{translator.username}?start={action.payload}", button.style, is_link=True
        )
    return Key(label, buttons.shorten(tx, action.encode()), button.style)


def _split(paragraphs: list[str], first_limit: int) -> list[str]:
    """Breaks between paragraphs, which keeps the markup whole. One that fits no message loses its markup."""
    texts, limit = [""], first_limit
    for paragraph in paragraphs:
        pieces = [paragraph]
        if _length(paragraph) > TEXT_LIMIT:
            plain, size = without_markup(paragraph), TEXT_LIMIT // 2
            pieces = [escape(plain[start : start + size]) for start in range(0, len(plain), size)]
        for piece in pieces:
            joined = f"{texts[-1]}\n\n{piece}" if texts[-1] else piece
            if _length(joined) <= limit:
                texts[-1] = joined
            else:
                texts.append(piece)
                limit = TEXT_LIMIT
    return texts


def _length(html: str) -> int:
    """In UTF-16 units, the stricter of the two ways that Telegram is said to count."""
    return len(without_markup(html).encode("utf-16-le")) // 2
