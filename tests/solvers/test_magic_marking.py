import random
from itertools import combinations

import pytest

from solvers.magic import Grid, Pool, Problem, mark
from tests.oracles import is_magic, siamese

DURER = [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]


@pytest.mark.parametrize("rows", [siamese(3), DURER, siamese(5), siamese(11)], ids=len)
def test_any_one_changed_cell_is_found(rows):
    square, rng = Grid.from_rows(rows), random.Random(5)
    assert mark(Problem(square)).is_flawless
    for cell, value in list(square.filled().items())[:30]:
        fix = mark(Problem(square.with_value(cell, value + rng.choice([-7, -1, 1, 100])))).fix
        assert (fix.cells, fix.mended) == ((cell,), square)


@pytest.mark.parametrize("rows", [siamese(3), DURER, siamese(5)], ids=len)
def test_any_one_swap_is_mended_by_one_swap(rows):
    square = Grid.from_rows(rows)
    for one, other in combinations(square.filled(), 2):
        spoilt = square.with_value(one, square[other]).with_value(other, square[one])
        fix = mark(Problem(spoilt)).fix
        assert is_magic(fix.mended.values)
        assert sorted(fix.mended.values) == sorted(square.values)
        assert sum(a != b for a, b in zip(fix.mended.values, spoilt.values, strict=True)) == 2


def test_two_slips_get_no_false_fix():
    assert mark(Problem(Grid.from_rows([[9, 1, 6], [3, 5, 9], [4, 9, 2]]))).fix is None


def test_sums_repeats_and_required_numbers_are_separate():
    marking = mark(Problem(Grid.from_rows([[5, 4, 6], [6, 5, 4], [4, 6, 5]]), pool=Pool.between(5, 13)))
    assert (marking.wrong_lines, marking.repeats, marking.unwanted) == ((), (4, 5, 6), (4,))
    assert marking.missing == tuple(range(7, 14))


def test_a_given_sum_overrules_the_majority():
    assert len(mark(Problem(Grid.from_rows(siamese(3)), total=18)).wrong_lines) == 8


def test_a_partial_grid_is_blamed_on_one_cell_only_if_no_other_would_do():
    fix = mark(Problem(Grid.from_rows([[8, 1, 6], [3, 5, None], [4, None, 3]]))).fix
    assert (fix.cells, fix.mended[3, 3]) == (((3, 3),), 2)
    marking = mark(Problem(Grid.from_rows([[8, None, None], [None, 5, None], [None, None, 3]])))
    assert marking.obstacle and marking.fix is None


def test_a_slip_on_most_of_the_full_lines_does_not_set_the_target():
    marking = mark(Problem(Grid.from_rows([[8, 1, 7], [3, 5, None], [4, None, None]])))
    assert (marking.fix.cells, marking.target) == (((1, 3),), 15)
    assert [marking.sums[line] for line in marking.wrong_lines] == [16, 16]
