import re
from typing import Any

import numpy as np
import pytest
import sudoku_kit as sk
from samples import HARD, KILLER, NINE_WAYS, NONE, SEVERAL, solves

SOLVED = np.array([sk.solve(puzzle, "prop").solution for puzzle in SEVERAL])
MIXED = np.array([HARD.rows, NONE.rows, NINE_WAYS.rows])


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u4", "i8", "u8", ">i4"])
def test_any_integer_type_and_any_strides_work(dtype: str) -> None:
    puzzles = SEVERAL.astype(dtype)
    puzzles.setflags(write=False)
    views = [
        lambda a: a,
        lambda a: a[::-2, ::-1],
        lambda a: a.transpose(0, 2, 1),
        lambda a: np.asfortranarray(a.reshape(-1, 81)),
        lambda a: np.broadcast_to(a[0], (5, 9, 9)),
        lambda a: a[:0],
    ]
    for view in views:
        assert np.array_equal(sk.solve_many(view(puzzles)), view(SOLVED))
        assert sk.count_many(view(puzzles)).tolist() == [1] * len(view(puzzles))


@pytest.mark.parametrize("solver", ["auto", "prop", "sat"])
def test_each_puzzle_has_its_own_answer(solver: str) -> None:
    before = MIXED.astype(np.uint8)
    hard, none, several = sk.solve_many(before, solver).tolist()
    assert (solves(hard, HARD.rows), none, solves(several, NINE_WAYS.rows)) == (True, [[0] * 9] * 9, True)
    assert sk.count_many(before, 5, solver=solver).tolist() == [1, 0, 5]
    assert np.array_equal(before, MIXED)


def test_order_holds_across_blocks_and_threads() -> None:
    picks = np.random.default_rng(0).integers(len(SEVERAL), size=20_001)
    assert np.array_equal(sk.solve_many(SEVERAL[picks]), SOLVED[picks])
    assert np.array_equal(sk.count_many(MIXED[picks % 3], 100), np.array([1, 0, 9])[picks % 3])


def test_only_a_unique_puzzle_is_rated() -> None:
    assert np.array_equal(sk.rate_many(MIXED), [sk.rate(HARD).rating, np.nan, np.nan], equal_nan=True)


def test_other_sizes_and_boxes_work() -> None:
    empty = np.zeros((1, 4, 4), int)
    assert (sk.count_many(empty, 999)[0], sk.count_many(empty, 999, boxes="none")[0]) == (288, 576)


def test_no_answer_does_not_pass_for_no_solution() -> None:
    assert sk.count_many(np.zeros((1, 81), int), 10**15, timeout=0.02).tolist() == [-1]
    assert sk.solve_many([HARD], "ac3").tolist() == [HARD.rows]


@pytest.mark.parametrize(("dtype", "value"), [("u1", 10), ("i1", -1), ("i8", 256 + 5), ("u8", 2**63)])
@pytest.mark.parametrize("job", [sk.solve_many, sk.count_many, sk.rate_many])
def test_a_value_out_of_range_is_named_with_its_index(job: Any, dtype: str, value: int) -> None:
    puzzles = np.zeros((9000, 9, 9), dtype)
    puzzles[8765, 4, 3] = value
    with pytest.raises(ValueError, match=re.escape(f"{value} at index [8765, 4, 3]")):
        job(puzzles)


@pytest.mark.parametrize(
    ("puzzles", "says"),
    [
        (np.zeros((9, 9), int), "(9, 9)"),
        (np.zeros(81, int), "(81,)"),
        (np.zeros((2, 80), int), "(2, 80)"),
        (np.zeros((2, 9, 8), int), "(2, 9, 8)"),
        (np.zeros((2, 81)), "float64"),
        ([KILLER], "puzzle [0] has rules"),
    ],
)
def test_a_wrong_shape_or_type_is_refused(puzzles: Any, says: str) -> None:
    with pytest.raises(ValueError, match=re.escape(says)):
        sk.solve_many(puzzles)


def test_generated_puzzles_are_as_asked_and_repeat() -> None:
    puzzles = sk.generate(6, difficulty=["easy", "hard"], symmetry="rotational", seed=1)
    assert [sk.rate(puzzle).difficulty for puzzle in puzzles] == ["easy", "hard"] * 3
    assert np.array_equal(puzzles > 0, puzzles[:, ::-1, ::-1] > 0)
    assert np.array_equal(sk.generate(300, seed=2), sk.generate(300, seed=2, threads=1))
    assert not np.array_equal(sk.generate(), sk.generate())
    assert np.count_nonzero(sk.generate(2, givens=30, seed=1), axis=(1, 2)).tolist() == [30, 30]
    assert np.array_equal(sk.generate(pattern=puzzles[0], seed=1)[0] > 0, puzzles[0] > 0)
    assert sk.count_many(sk.generate(2, boxes=(3, 2), seed=1), boxes=(3, 2)).tolist() == [1, 1]
    assert sk.generate(0).shape == (0, 9, 9)


def test_a_generated_variant_keeps_its_rules() -> None:
    (killer,) = sk.generate(variant="killer", size=6, seed=1)
    assert (sk.check(killer, "sat").status, sk.check(killer.rows).status) == ("unique", "multiple")


@pytest.mark.parametrize(
    ("wishes", "says"),
    [({"n": -1}, "-1"), ({"difficulty": "mild"}, "choices"), ({"givens": 5}, "givens"), ({"rating": (3, 2)}, "least")],
)
def test_impossible_wishes_are_refused(wishes: dict[str, Any], says: str) -> None:
    with pytest.raises(ValueError, match=says):
        sk.generate(**wishes)


def test_rules_do_not_go_into_an_array_in_silence() -> None:
    with pytest.warns(UserWarning, match="only givens"):
        np.array([KILLER])


def test_sixteen_small_puzzles_are_not_one_large_one() -> None:
    small = sk.Puzzle(".3.2..4..1..3.2.")
    for puzzles in [[small.to_text()] * 16, [np.array(small).ravel().tolist()] * 16]:
        assert sk.table(puzzles, ["givens"])["givens"] == [6] * 16
