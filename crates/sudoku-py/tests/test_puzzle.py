import io
import json
import pickle
import re
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import sudoku_kit as sk
from samples import EASY, INPUTS, KILLER, SMALL, SMALL_ROWS, SMALL_SOLUTION


@pytest.mark.parametrize(
    "source",
    [
        SMALL,
        SMALL.encode(),
        "0 3 0 2\n0 0 4 0\n0 1 0 0\n3 0 2 0\n",
        SMALL_ROWS,
        tuple(map(tuple, SMALL_ROWS)),
        [value for row in SMALL_ROWS for value in row],
        [[value or None for value in row] for row in SMALL_ROWS],
        [[value or {1, 2, 3, 4} for value in row] for row in SMALL_ROWS],
        [[str(value or ".") for value in row] for row in SMALL_ROWS],
        [".3.2", "..4.", ".1..", "3.2."],
        list(SMALL),
        np.array(SMALL_ROWS),
        np.array(SMALL_ROWS, np.uint8).ravel(),
        list(np.array(SMALL_ROWS)),
        {"puzzle": SMALL},
        {"puzzle": np.array(SMALL_ROWS)},
    ],
)
def test_every_form_is_the_same_puzzle(source: Any) -> None:
    assert sk.Puzzle(source).rows == SMALL_ROWS
    assert sk.solve(source).solution == SMALL_SOLUTION


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("", "puzzle"),
        (EASY[:-1], "80"),
        (f"{EASY}\n{EASY}", "several puzzles"),
        (str(INPUTS / "easy3.sudoku"), "pass a Path"),
        (INPUTS / "several.txt", "12 puzzles"),
        ([], "side must be from 1"),
        ([1, 2, 3], "3 cells"),
        ([[1, 2], [2]], "row [1] has 1"),
        ([[1, 2], 2], "every row"),
        ([[0, 0], [0, 3]], "3 at [1][1]"),
        ([[0, -1], [0, 0]], "-1 at [0][1]"),
        ([[0, 257], [0, 0]], "257 at [0][1]"),
        ([[0, 1.5], [0, 0]], "1.5 at [0][1]"),
        ([[0, ""], [0, 0]], "'' at [0][1]"),
        ([[0, [0, 1]], [0, 0]], "at [0][1]"),
        ([[0] * 101] * 101, "not 101"),
        (np.zeros((9, 8), int), "has 8 cells"),
        (np.ones((9, 9, 9), int), "one puzzle"),
        (None, "NoneType"),
        (5, "int"),
    ],
)
def test_what_is_no_puzzle_is_refused(source: Any, says: str) -> None:
    with pytest.raises(ValueError, match=re.escape(says)):
        sk.solve(source)


@pytest.mark.parametrize(
    "puzzle",
    [
        *(sk.Puzzle(INPUTS / name) for name in ["jigsaw7.txt", "mixed9.txt", "latin7.sudoku", "easy5.sudoku"]),
        KILLER,
        sk.Puzzle.empty(1),
        sk.Puzzle.empty(6, boxes=(3, 2)),
        sk.Puzzle([[[1, 2], []], [0, 0]]),
        sk.Puzzle("# Monday\n.C.B..D..A..C.B.", symbols="A-D"),
    ],
)
def test_a_puzzle_survives_pickling(puzzle: sk.Puzzle) -> None:
    copy = pickle.loads(pickle.dumps(puzzle))
    assert (copy, hash(copy), copy.title, str(copy)) == (puzzle, hash(puzzle), puzzle.title, str(puzzle))


def test_writing_loses_no_clue() -> None:
    for format in ("json", "fpuzzles", "sudokupad", "iss"):
        assert sk.solve(KILLER.to_text(format)).solution == sk.solve(KILLER).solution
    assert sk.Puzzle(json.loads(KILLER.to_text("json"))) == KILLER
    with pytest.raises(ValueError, match="cannot hold"):
        KILLER.to_text("line")


def test_boxes_change_the_rules() -> None:
    assert [sk.count(sk.Puzzle([0] * 16, boxes=boxes)).count for boxes in [(2, 2), "none"]] == [288, 576]
    assert sk.solve(sk.Puzzle.empty(6, boxes="3x2")).status == "solved"


def test_the_checker_judges_a_grid() -> None:
    puzzle = sk.Puzzle(SMALL)
    assert puzzle.is_solved_by(SMALL_SOLUTION)
    assert not any(map(puzzle.is_solved_by, [SMALL, SMALL_SOLUTION[::-1], [[1]]]))


def test_reading_names_a_damaged_record(tmp_path: Path) -> None:
    text = f"{EASY}\n{EASY[:-1]}\n{EASY}\n"
    with pytest.raises(ValueError, match=":2"):
        sk.read(io.StringIO(text))
    with pytest.warns(UserWarning, match=":2"):
        assert sk.read(io.StringIO(text), skip_invalid=True) == [sk.Puzzle(EASY)] * 2
    with pytest.raises(FileNotFoundError, match="absent"):
        sk.read(tmp_path / "absent")


def test_an_array_is_read_only_if_it_loses_nothing() -> None:
    assert sk.read_array(INPUTS / "several.txt").tolist() == [p.rows for p in sk.read(INPUTS / "several.txt")]
    for name in ["killer6.txt", "jigsaw7.txt"]:
        with pytest.raises(ValueError, match="only givens"):
            sk.read_array(INPUTS / name)
    with pytest.raises(ValueError, match="one size"):
        sk.read_array(io.StringIO(f"{EASY}\n{SMALL}\n"))
