import re

import pytest

from tests.oracles import siamese
from tests.world import labels, square_in


async def explain(user, typed):
    message = await user.say(f"/magic {typed}")
    await user.press(message, "Explain")
    seen = [message.text]
    while await user.press(message, "Step ›") is None:
        seen.append(message.text)
    return seen


async def test_one_technique_a_step_with_its_arithmetic_and_the_grid_so_far(user):
    pages = await explain(user, "8 _ _ / _ 5 _ / 4 _ _")
    assert "Centre" in pages[1] and "3 × 5 = 15" in pages[1]
    assert "Line" in pages[2] and "15 − 8 − 4 = 3" in pages[2] and "8 · ·\n3 5 ·\n4 · ·" in pages[2]
    assert "8 1 6\n3 5 7\n4 9 2" in pages[-2]
    assert "5,765,760" in pages[-1] and "permutation" in pages[-1] and "7 deductions" in pages[-1]


@pytest.mark.parametrize(
    ("clues", "step", "proof"),
    [
        ("1,1,8 1,2,1 1,3,6", "8 + 1 + 6 = 15", "one whole line"),
        ("1,1,8 1,2,1 2,2,5", "3 × 5 = 15", "sum = 3 × centre"),
        ("1,1,8 1,2,1 3,3,2", "(8 + 2) ÷ 2 = 5", "a + i = 2 × e"),
        ("1,1,8 1,2,1 2,1,3", "(1 + 3) ÷ 2 = 2", "2 × i = d + b"),
    ],
)
async def test_each_technique_says_why_it_is_true(user, clues, step, proof):
    message = await user.say(f"/magic {clues}")
    for label in ("Explain", "Step ›", "Why is that true?"):
        await user.press(message, label)
    assert proof in message.text
    await user.press(message, "↩ Back")
    assert step in message.text


async def test_an_open_puzzle_is_explained_up_to_what_is_free(user):
    pages = await explain(user, "8 _ _ / _ 5 _ / _ _ 2")
    free = next(index for index, page in enumerate(pages) if "What is free" in page)
    assert "the bottom left is 10 − x" in pages[free]
    assert "2 choices give" in pages[free + 1]
    assert "That fills the square" in pages[-2]


async def test_an_impossible_puzzle_is_explained_up_to_the_contradiction(user):
    pages = await explain(user, "1,1,8 2,2,5 3,3,4")
    assert "8 + 5 + 4 = 17" in pages[1]
    assert "No square fits" in pages[-2]


@pytest.mark.parametrize(
    "typed",
    [
        "1,1,999999999999999 1,2,-999999999999998 2,1,-0.00000000000007",
        "1,1,999999999999999 sum -999999999999998",
        "1,1,999999999999999/999999999999998 1,2,-999999999999997/999999999999995 2,1,1/999999999999989",
    ],
)
async def test_the_longest_numbers_fit_telegram(user, typed):
    assert "permutation" in (await explain(user, typed))[-1]


async def test_a_wrong_cell_is_pointed_at_and_its_fix_held_back(user):
    message = await user.say("/check 8 1 6 / 3 5 7 / 4 9 3")
    assert message.text.startswith("Not magic")
    assert "the bottom row, the right column and the diagonal from the top left each make 16" in message.text
    assert "3 appears more than once" in message.text
    assert "One cell would mend it: the bottom right" in message.text
    assert re.search(r"Try asking: “.*\?”", message.text)
    assert "2" not in message.text
    await user.press(message, "Show the fix")
    assert "from 3 to 2" in message.text
    assert square_in(message) == "8 1 6 / 3 5 7 / 4 9 2"


async def test_a_parent_gets_from_sloppy_typing_to_practice(user):
    refusal = await user.say("can you check 8 1 6, 3 5 7, 4 9")
    assert "Row 3, 4 9, has 2 cells" in refusal.text
    await user.press(refusal, "Tap in a grid")
    editor = user.replies[-1]
    await user.say("8 1 6, 3 5 7, 4 9 (3) is it right?")
    await user.press(editor, "Check")
    assert "One cell would mend it: the bottom right" in editor.text
    await user.press(editor, "Show the fix")
    await user.press(editor, "Practise")
    assert "Hint" in labels(user.replies[-1])


async def test_unfinished_work_gets_a_question_and_no_answer(user):
    message = await user.say("/check 8 1 _ / _ 5 _ / _ _ _")
    assert "Try asking: “The centre is 5." in message.text and "15" not in message.text


async def test_a_slip_on_most_of_the_full_lines_does_not_set_the_target(user):
    message = await user.say("/check 8 1 7 / 3 5 _ / 4 _ _")
    assert "1 line makes 15, but" in message.text and "Do they make 15?" in message.text


async def test_talk_is_not_taken_for_a_square(user):
    assert "Check your own work" in (await user.say("check my son's square")).text
    assert "I don't understand" in (await user.say("thanks 4 5")).text


async def test_a_swap_is_found(user):
    # NRICH, "Magic Error".
    message = await user.say("/check 9 6 3 16 / 4 13 10 5 / 14 1 8 11 / 7 12 15 2")
    await user.press(message, "Show the fix")
    assert "Swap 13 and 15" in message.text


@pytest.mark.parametrize(
    ("typed", "verdict", "detail"),
    [
        ("/check 816 357 492 using 1-9", "Magic", "Every number is from 1–9"),
        ("/magic 17 89 71 / 113 59 5 / 47 29 101", "Magic", "177"),
        ("/check 1 14 14 4 / 11 7 6 9 / 8 10 10 5 / 13 2 3 15", "Sums agree, but", "10 and 14 appear more"),
        ("/check 9 2 7 / 4 6 8 / 5 10 3 using 1-9", "Sums agree, but", "10 does not belong and 1 is missing"),
        # NCERT class 7, Integers.
        ("/check 5 -1 -4 / -5 -2 7 / 0 3 -3", "Not magic", "the diagonal from the top right makes −6"),
        ("/check 1,1,8 2,2,5 3,1,4", "Not magic", "more than one slip"),
        ("/check 816 357 492 sum 18", "Not magic", "should make 18, but 8 lines make 15"),
        ("/check 1 _ / _ _", "No 2 × 2 square", "start at 3 × 3"),
        ("/check 1 2 / 3 4", "Not magic", "all different"),
        ("/check 8 1 _ / _ 5 _ / _ _ _", "This can still be finished", "no line is full yet"),
        ("/check 8 _ _ / _ 5 _ / _ _ 3", "This cannot be finished", "8 + 5 + 3 = 16"),
        ("/check 1 _ _ / _ _ _ / _ _ _ using 1-9", "This cannot be finished", "each one fails"),
        ("/check 16 3 2 13 / 5 10 11 9 / 9 6 7 12 / _ _ _ _", "This cannot be finished", "row 2 makes 35"),
    ],
)
async def test_verdicts(user, typed, verdict, detail):
    message = await user.say(typed)
    assert message.text.startswith(verdict)
    assert detail in message.text and labels(message)


async def test_order_twelve_with_the_longest_numbers(user):
    rows = [[10**14 + row * column for column in range(12)] for row in range(12)]
    message = await user.say("/check " + "\n".join(" ".join(map(str, row)) for row in rows))
    assert message.media and message.text.startswith("Not magic")
    assert str(10**14 + 121) in user.replies[1].text


async def test_a_large_grid_is_mended(user):
    rows = siamese(11)
    rows[6][2] += 1
    message = await user.say("/check " + " / ".join(" ".join(map(str, row)) for row in rows))
    assert "row 7, column 3" in "".join(reply.text for reply in user.replies)
    assert labels(message) == ["Show the fix", "Check another"]
