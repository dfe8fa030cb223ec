import copy
import os
import pickle
import time
from collections.abc import Callable
from typing import Any

import pytest
import sudoku_kit as sk
from samples import BUILT, EASY, HARD, KILLER, NINE_WAYS, NONE, SMALL, SMALL_SOLUTION, solves
from sudoku_kit import backtrack, course, exercises, queens

Rows = list[list[int]]


@pytest.mark.parametrize("paradigm", ["SAT", "CSP", "ASP", "ILP"])
def test_the_reference_solvers_take_and_give_rows(paradigm: str) -> None:
    solve, rows = getattr(course, f"solve_sudoku_{paradigm}"), HARD.rows
    with pytest.raises(ValueError, match="k = 2"):
        solve(rows, 2)
    if paradigm.lower() in BUILT:
        assert (solves(solve(rows, 3), rows), solve(NONE.rows, 3), rows) == (True, None, HARD.rows)
    else:
        with pytest.raises(ValueError, match="pip install"):
            solve(rows, 3)


def test_propagate_keeps_every_solution() -> None:
    before = NINE_WAYS.pencil_marks
    kept = copy.deepcopy(before)
    after, needed = course.propagate(before, 3), sk.candidates(NINE_WAYS).candidates
    assert kept == before != after
    assert all(set(needed[y][x]) <= set(after[y][x]) <= set(before[y][x]) for y in range(9) for x in range(9))
    assert course.propagate([[[1]] * 4] * 4, 2) == [[[]] * 4] * 4


def test_a_function_is_timed_and_checked() -> None:
    def right(rows: Rows) -> Rows | None:
        time.sleep(0.02)
        return sk.solve(rows).solution

    def in_place(rows: Rows) -> None:
        rows[:] = sk.solve(rows).solution

    def wrong(rows: Rows) -> Rows:
        return SMALL_SOLUTION[::-1]

    def lazy(rows: Rows) -> Rows:
        return rows

    def hasty(rows: Rows) -> None:
        return None

    def raises(rows: Rows) -> None:
        raise KeyError("oh")

    def crashes(rows: Rows) -> None:
        os._exit(7)

    functions = [right, in_place, course.solve_sudoku_SAT, wrong, lazy, hasty, raises, crashes]
    table = sk.compare(SMALL, ["prop", *functions])
    assert table["solver"] == ["prop", *(function.__name__ for function in functions)]
    assert table["status"] == ["solved"] * 4 + ["failed"] * 5
    assert table["seconds"][1] >= 0.02
    for said in ["wrong grid", "empty cell", "the puzzle has one", "KeyError: 'oh'", "code 7"]:
        assert said in repr(table)


def test_a_function_that_never_ends_is_stopped() -> None:
    def forever(rows: Rows) -> None:
        while True:
            time.sleep(1)

    assert sk.compare([SMALL, KILLER], [forever], timeout=0.1)["status"] == ["unknown", "skipped"]


def test_a_comparison_has_a_summary_and_a_chart() -> None:
    table = pickle.loads(pickle.dumps(sk.compare([EASY, HARD, NONE], "prop,sat,fewest:descending")))
    assert (len(table), table.summary["solved"], table.summary["unsolvable"]) == (9, [2] * 3, [1] * 3)
    assert (table.alarms, "fewest:descending" in table.chart, "median" in table._repr_html_()) == ([], True, True)
    assert sk.compare(SMALL)["solver"] == BUILT


def fewest(board: sk.Board) -> tuple[int, int]:
    return min(board.empty_cells(), key=lambda cell: len(board.candidates(cell)))


def descending(board: sk.Board, cell: tuple[int, int]) -> list[int]:
    return board.candidates(cell)[::-1]


def test_functions_search_as_the_named_strategy_does() -> None:
    own = sk.Strategy(fewest, descending)
    nodes = sk.solve(HARD, strategy="fewest:descending").stats["nodes"]
    assert sk.solve(HARD, strategy=own).stats["nodes"] == nodes != sk.solve(HARD, "backtrack").stats["nodes"]
    assert sk.compare(HARD, [own])["nodes"] == [nodes]
    assert len(list(sk.solutions(NINE_WAYS, strategy=own))) == 9


@pytest.mark.parametrize(
    ("strategy", "error", "says"),
    [
        (sk.Strategy(lambda board: (0, 1)), ValueError, "empty cell"),
        (sk.Strategy(lambda board: (0, 4)), ValueError, "empty cell"),
        (sk.Strategy(lambda board: board.candidates((4, 0))), IndexError, "no cell"),
        (sk.Strategy(values=lambda board, cell: []), ValueError, "no order"),
        (sk.Strategy(values=lambda board, cell: 1 / 0), ZeroDivisionError, "zero"),
    ],
)
def test_a_faulty_strategy_raises(strategy: sk.Strategy, error: type[Exception], says: str) -> None:
    with pytest.raises(error, match=says):
        sk.solve(SMALL, strategy=strategy)


class Queens(backtrack.Problem[int, int]):
    def __init__(self, size: int) -> None:
        self.size = size
        self.rows: list[int] = []

    def is_solved(self) -> bool:
        return len(self.rows) == self.size

    def next_part(self) -> int:
        return len(self.rows)

    def choices(self, column: int) -> list[int]:
        taken = {row + step * (column - x) for x, row in enumerate(self.rows) for step in (-1, 0, 1)}
        return [row for row in range(self.size) if row not in taken]

    def make(self, column: int, row: int) -> None:
        self.rows.append(row)

    def undo(self, column: int, row: int) -> None:
        self.rows.pop()


def test_a_class_is_a_backtracking_problem() -> None:
    search = backtrack.Search(Queens(8))
    assert next(search) == list(enumerate(queens.solve(8, "backtrack").board))
    assert (search.count() + 1, search.status, search.path) == (queens.count(8), "exhausted", [])
    search = backtrack.Search(Queens(40), timeout=0.02)
    assert (list(search), search.status) == ([], "unknown")
    with pytest.raises(TypeError, match="integer"):
        next(backtrack.Search(Queens(None)))


@pytest.mark.parametrize("method", queens.METHODS)
def test_a_queens_run_repeats_and_has_a_history(method: str) -> None:
    run = queens.solve(8, method, seed=1)
    pairs = sum(abs(a - b) in (0, y - x) for y, b in enumerate(run.board) for x, a in enumerate(run.board[:y]))
    assert pairs == run.conflicts == run.history[-1] == run.board.conflicts
    assert (run.status == "solved") == (pairs == 0)
    again = pickle.loads(pickle.dumps(queens.solve(8, method, seed=1)))
    assert (again, again.history.table) == (run, run.history.table)
    assert all("<svg" in shown._repr_svg_() for shown in (again, again.board, again.history))


def test_a_queens_comparison_has_a_row_for_each_setting() -> None:
    table = queens.compare(
        [5, 6], "steepest,annealing,genetic", runs=3, moves=["row", "swap"], schedules="geometric,linear"
    )
    assert table["method"] == ["steepest"] * 4 + ["annealing"] * 8 + ["genetic"] * 2
    assert len(table.runs) == 3 * len(table)
    first = table.runs[0]
    assert queens.solve(5, "steepest", seed=first["seed"]).steps == first["steps"]
    assert queens.limits(0.01, "min-conflicts")["method"] == ["min-conflicts"]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: queens.solve(0), ValueError),
        (lambda: queens.solve(-1), ValueError),
        (lambda: queens.solve(8, "luck"), ValueError),
        (lambda: queens.solve(8, start=[0, 1]), ValueError),
        (lambda: queens.solve(10**14), MemoryError),
        (lambda: queens.conflicts([0, 2]), ValueError),
        (lambda: queens.compare(8, runs=0), ValueError),
        (lambda: list(exercises.subset_sum([0], 1)), ValueError),
    ],
)
def test_bad_exercises_are_refused(call: Callable[[], Any], error: type[Exception]) -> None:
    with pytest.raises(error):
        call()


def test_the_small_exercises() -> None:
    assert (queens.solve(3).status, queens.solve(3).board) == ("unsolvable", None)
    assert sorted(exercises.subset_sum([1, 2, 3, 4], 5)) == [[1, 4], [2, 3]]
    assert (
        exercises.jumpit_greedy([0, 1, 2, 100, 100, 1]).cost >= exercises.jumpit_cheapest([0, 1, 2, 100, 100, 1]).cost
    )
    assert (exercises.jumpit_reach([2, 9, 0]), exercises.jumpit_reach([9, 9, 0])) == ([0, 2], None)


def test_a_function_alone_cannot_deny_a_solution_and_gets_its_k() -> None:
    def with_default(rows: list[list[int]], k: int = 3) -> list[list[int]] | None:
        return sk.solve(rows).solution if k == 2 else None

    assert "the puzzle has one" in sk.compare(".3.2..4..1..3.2.", [lambda _: None]).alarms[0]
    assert sk.compare(".3.2..4..1..3.2.", [with_default])["status"] == ["solved"]
