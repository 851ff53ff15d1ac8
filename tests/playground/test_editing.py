import pytest

KEYBOARD = {"inline_keyboard": [[{"text": "Next", "callback_data": "1"}]]}


@pytest.fixture
async def note(api, parent):
    await api.result("sendMessage", chat_id=parent.id, text="Note", reply_markup=KEYBOARD)
    return parent.chat.messages[-1]


@pytest.fixture
async def board(api, parent, picture):
    upload = {"photo": ("a.png", picture())}
    await api.result("sendPhoto", chat_id=parent.id, files=upload, caption="Board", reply_markup=KEYBOARD)
    return parent.chat.messages[-1]


def at(message):
    return {"chat_id": message.chat.id, "message_id": message.id}


async def test_an_edit_must_change_something(api, board):
    same = {"type": "photo", "media": board.media.file_id, "caption": "Board"}
    reason = await api.refusal("editMessageMedia", media=same, reply_markup=KEYBOARD, **at(board))
    assert reason.startswith("message is not modified: specified new message content")
    assert board.edits == 0


async def test_whatever_an_edit_leaves_out_disappears(api, board):
    await api.result("editMessageMedia", media={"type": "photo", "media": board.media.file_id}, **at(board))
    assert (board.text, board.buttons, board.edits) == ("", [], 1)


async def test_editing_the_keyboard_keeps_the_rest(api, board):
    await api.result("editMessageReplyMarkup", **at(board))
    assert (board.text, board.media.kind, board.buttons) == ("Board", "photo", [])


async def test_text_can_become_media_but_never_the_reverse(api, note, board):
    assert await api.refusal("editMessageCaption", **at(note)) == "there is no caption in the message to edit"
    await api.result("editMessageMedia", media={"type": "photo", "media": board.media.file_id}, **at(note))
    assert note.media is board.media
    reason = await api.refusal("editMessageText", text="a", **at(note))
    assert reason == "there is no text in the message to edit"


async def test_edits_have_the_same_size_limits(api, note, board):
    assert await api.refusal("editMessageText", text="a" * 4097, **at(note)) == "MESSAGE_TOO_LONG"
    assert (
        await api.refusal("editMessageCaption", caption="a" * 1025, **at(board)) == "MEDIA_CAPTION_TOO_LONG"
    )


async def test_only_the_bots_own_living_messages_can_be_edited(api, emulator, parent, note):
    theirs = emulator.say(parent, parent.chat, "Mine")
    emulator.delete(note)
    assert await api.refusal("editMessageText", text="a", **at(theirs)) == "message can't be edited"
    assert await api.refusal("editMessageText", text="a", **at(note)) == "message to edit not found"


async def test_deleting_is_limited_to_48_hours_and_in_groups_to_the_bots_own(
    api, emulator, parent, group, note, board, clock
):
    await api.result("deleteMessage", **at(note))
    assert parent.chat.messages == [board]
    theirs = emulator.say(parent, group, "Mine")
    assert await api.refusal("deleteMessage", **at(theirs)) == "message can't be deleted"
    clock.now += 48 * 3600
    assert await api.refusal("deleteMessage", **at(board)) == "message can't be deleted"


async def test_a_press_is_answered_once_briefly_and_in_time(api, emulator, parent, board, clock):
    prompt, late = emulator.press(parent, board, "1"), emulator.press(parent, board, "on no button")
    answer = {"callback_query_id": prompt.id, "show_alert": True}
    assert await api.refusal("answerCallbackQuery", text="a" * 201, **answer) == "MESSAGE_TOO_LONG"
    await api.result("answerCallbackQuery", text="42", **answer)
    assert (prompt.answered, prompt.toast, prompt.alert) == (True, "42", True)

    too_old = "query is too old and response timeout expired or query ID is invalid"
    assert await api.refusal("answerCallbackQuery", **answer) == too_old
    clock.now += 11
    assert await api.refusal("answerCallbackQuery", callback_query_id=late.id) == too_old
    assert not late.answered


async def test_a_press_on_a_deleted_message_carries_only_its_place(api, emulator, parent, board):
    emulator.delete(board)
    emulator.press(parent, board, "1")
    [update] = await api.drain()
    message = update["callback_query"]["message"]
    assert (message.keys(), message["date"]) == ({"chat", "message_id", "date"}, 0)


async def test_a_caption_stays_above_its_picture_until_an_edit_leaves_that_out(api, board):
    same = {"type": "photo", "media": board.media.file_id, "caption": "Board"}
    above = same | {"show_caption_above_media": True}
    await api.result("editMessageMedia", media=above, reply_markup=KEYBOARD, **at(board))
    assert (await api.result("editMessageReplyMarkup", **at(board)))["show_caption_above_media"]
    await api.result("editMessageMedia", media=same, **at(board))
    assert not board.caption_above
