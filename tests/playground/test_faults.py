import time
from random import Random

import aiohttp
import pytest

from bot.playground import ERRORS, Emulator


@pytest.mark.parametrize(("how", "sent"), [("drop", 0), ("lose-reply", 2)])
async def test_a_closed_connection_may_hide_a_sent_message(api, emulator, parent, how, sent):
    emulator.disturb_next("sendMessage", how, times=2)
    for _ in range(2):
        with pytest.raises(aiohttp.ClientConnectionError):
            await api.call("sendMessage", chat_id=parent.id, text="a")
    assert len(parent.chat.messages) == sent
    await api.result("sendMessage", chat_id=parent.id, text="a")


async def test_a_delayed_call_succeeds(api, emulator):
    emulator.disturb_next("getMe", "delay", seconds=0.1)
    start = time.monotonic()
    await api.result("getMe")
    assert time.monotonic() - start >= 0.09


async def test_a_round_trip_delays_every_call(api, emulator):
    emulator.round_trip_seconds = 0.05
    start = time.monotonic()
    for _ in range(2):
        await api.result("getMe")
    assert time.monotonic() - start >= 0.09


async def test_named_errors_carry_their_parameters(api, emulator):
    emulator.fail_next("getMe", *ERRORS["migrated"], migrate_to_chat_id=-7)
    answer = await api.call("getMe")
    assert (answer["error_code"], answer["parameters"]) == (400, {"migrate_to_chat_id": -7})


def test_chaos_keeps_to_its_shares():
    emulator = Emulator()
    person = emulator.add_person("Parent")
    emulator.chaos(Random(1))
    faults = [fault for _ in range(2000) if (fault := emulator.faults.next_for("getMe"))]
    assert 70 < len(faults) < 130 and len(set(faults)) == 5
    for _ in range(500):
        emulator.say(person, person.chat, "a")
    assert 530 < emulator.pending_updates < 570
    assert len({update.id for update in emulator.updates.pending()}) == 500
