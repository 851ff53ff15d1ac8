"""The baseline for a press: python-telegram-bot as it comes, which answers and uploads one fixed picture."""

import os
from io import BytesIO
from random import Random

from PIL import Image
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, ContextTypes

_KEYBOARD = InlineKeyboardMarkup([[InlineKeyboardButton("Next", callback_data="next")]])


def _picture() -> bytes:
    """Noise does not compress, so this is 30 kB."""
    buffer = BytesIO()
    Image.frombytes("L", (200, 149), Random(0).randbytes(200 * 149)).save(buffer, "PNG")
    return buffer.getvalue()


_PICTURE = _picture()


async def _start(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.message
    await update.message.reply_photo(_PICTURE, reply_markup=_KEYBOARD)


async def _press(update: Update, _context: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.callback_query
    await update.callback_query.answer()
    await update.callback_query.edit_message_media(InputMediaPhoto(_PICTURE), reply_markup=_KEYBOARD)


def main() -> None:
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
    application.add_handlers([CommandHandler("start", _start), CallbackQueryHandler(_press)])
    print("Serving @stock", flush=True)
    application.run_polling()


if __name__ == "__main__":
    main()
