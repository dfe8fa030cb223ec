import itertools
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pandas as pd
import pytest
import sudoku_kit as sk
from samples import BUILT, EASY, HARD, INPUTS, KILLER, NINE_WAYS, NONE, SEVERAL, SMALL, SMALL_SOLUTION, solves


@pytest.mark.parametrize("solver", sorted(set(BUILT) - {"ac3", "tabu"}))
def test_each_complete_solver_gives_each_verdict(solver: str) -> None:
    solved = sk.solve(HARD, solver, timeout=60)
    assert solves(solved.solution, HARD.rows)
    assert solved.stats["seconds"] > 0
    assert [sk.check(p, solver).status for p in (HARD, NINE_WAYS, NONE)] == ["unique", "multiple", "unsolvable"]


def test_counts_and_lists_agree() -> None:
    assert [(c.count, c.exact) for c in (sk.count(NINE_WAYS), sk.count(NINE_WAYS, 4))] == [(9, True), (4, False)]
    listing = sk.solutions(NINE_WAYS)
    grids = list(listing)
    assert (len(set(map(str, grids))), listing.complete, list(listing)) == (9, True, [])
    assert all(solves(grid, NINE_WAYS.rows) for grid in grids)
    union = [[sorted({grid[y][x] for grid in grids}) for x in range(9)] for y in range(9)]
    assert sk.candidates(NINE_WAYS).candidates == union
    assert list(sk.solutions(NONE)) == []
    assert list(sk.solutions(KILLER)) == [sk.solve(KILLER).solution]


def test_a_count_goes_on_past_the_first_moment() -> None:
    assert sk.count(sk.Puzzle.empty(), 500_000).count == 500_000


def test_solutions_are_lazy_and_own_up_to_a_timeout() -> None:
    assert len(list(itertools.islice(sk.solutions(sk.Puzzle.empty()), 3))) == 3
    listing = sk.solutions(sk.Puzzle.empty(), timeout=0.05)
    with pytest.warns(UserWarning, match="out of time"):
        list(listing)
    assert (list(listing), listing.complete) == ([], False)


def test_running_out_of_time_is_a_status() -> None:
    counted = sk.count(sk.Puzzle.empty(), timeout=0.05)
    assert (counted.status, counted.exact, counted.message) == ("unknown", False, "out of time")


def test_minimize_leaves_nothing_needless() -> None:
    assert sk.check(EASY, minimal=True).redundant
    checked = sk.check(sk.minimize(EASY, seed=1).minimal, minimal=True)
    assert (checked.redundant, checked.solution) == ([], sk.solve(EASY).solution)
    assert (sk.minimize(NINE_WAYS).status, sk.minimize(NINE_WAYS).minimal) == ("multiple", None)


def test_the_steps_lead_to_the_solution() -> None:
    explained, rows = sk.explain(HARD, pictures=True), HARD.rows
    for step in explained.steps:
        if step.place:
            (_, y, _, x), value = step.place
            rows[int(y) - 1][int(x) - 1] = value
    assert rows == explained.solution == sk.solve(HARD).solution
    assert explained.rating == sk.rate(HARD).rating == max(step.rating for step in explained.steps)
    assert all("<svg" in step.picture for step in explained.steps)
    assert sk.hint(HARD).step == explained.steps[0]


def test_hints_and_grades_follow_an_attempt() -> None:
    assert sk.hint(SMALL, "4312 1243 21.. 3.24").wrong == ["r4c4"]
    vague = sk.hint(SMALL, "4312 ..4. .1.. 3.2.", detail="where")
    assert (str(vague), vague.step) == ("Look at box 2.", sk.Step(look="box 2"))
    assert "r1c3=A" in str(sk.hint(sk.Puzzle("DC.B ABDC BACD CDBA", symbols="A-D")))
    attempts = [SMALL_SOLUTION, SMALL, EASY]
    assert [sk.grade(SMALL, attempt).status for attempt in attempts] == ["correct", "incomplete", "invalid"]


def test_disguises_share_their_canon() -> None:
    copies = sk.shuffle(HARD, 5, seed=1)
    assert (len(set(copies)), copies) == (5, sk.shuffle(HARD, 5, seed=1))
    assert set(map(sk.canon, copies)) == {sk.canon(HARD)}
    assert sk.distinct([*copies, EASY, HARD]) == [copies[0], sk.Puzzle(EASY)]
    with pytest.warns(UserWarning, match="variant rules"):
        assert sk.distinct([KILLER, KILLER]) == [KILLER, KILLER]


def test_export_says_when_nothing_is_left_to_solve() -> None:
    assert "\np cnf " in sk.export(EASY, "dimacs", presolve=False)
    with pytest.warns(UserWarning, match="presolve=False"):
        sk.export(EASY, "lp")


def test_a_trace_replays_to_the_domains_of_ac3() -> None:
    traced = sk.trace(HARD, "ac3")
    domains = traced.start
    for changes in traced.changes:
        for (_, y, _, x), values in changes.items():
            domains[int(y) - 1][int(x) - 1] = values
    assert (domains, traced.complete) == (sk.ac3(HARD).domains, True)
    assert (len(sk.trace(HARD, limit=5).events), sk.trace(HARD, limit=5).complete) == (5, False)
    assert [sk.driver(puzzle).method for puzzle in (EASY, HARD)] == ["AC3", "BTS"]


@pytest.mark.parametrize(
    ("puzzles", "count"),
    [
        (HARD, 1),
        (HARD.rows, 1),
        (SEVERAL[0], 1),
        (SEVERAL[0].ravel(), 1),
        ([".3.2", "..4.", ".1..", "3.2."], 1),
        (SEVERAL[:9], 9),
        (SEVERAL[:9].tolist(), 9),
        (SEVERAL.reshape(-1, 81)[[0] * 81], 81),
        (pd.DataFrame(SEVERAL.reshape(-1, 81)), 12),
        (iter([EASY, KILLER]), 2),
        (f"{EASY}\n{EASY}", 2),
        (INPUTS / "several.txt", 12),
        ([], 0),
    ],
)
def test_a_collection_is_one_puzzle_or_many(puzzles: Any, count: int) -> None:
    assert sk.table(puzzles)["status"] == ["unique"] * count


def test_a_table_converts_and_keeps_text_as_text() -> None:
    table = sk.table([f"# <b>$x$\n{EASY}", NONE], "id,rating")
    assert list(table) == [{"id": "<b>$x$", "rating": 1.2}, {"id": "2", "rating": None}]
    assert table.to_pandas().equals(pd.DataFrame(table))
    assert "<b>" not in table._repr_html_()
    assert table[1:].to_text("csv") == "id,rating\n2,\n"
    assert len(repr(sk.Table(["n"], [(n,) for n in range(1000)])).splitlines()) < 30


def test_a_book_is_written_whole_or_not_at_all(tmp_path: Path) -> None:
    path = tmp_path / "book.pdf"
    with pytest.raises(ValueError, match="several solutions"):
        sk.book([HARD, NINE_WAYS], path)
    assert not path.exists()
    sk.book([HARD, KILLER], path, title="Two")
    assert path.read_bytes().startswith(b"%PDF")
    with pytest.raises(ValueError, match="both"):
        sk.book(path, path)


JOBS = [sk.solve, sk.check, sk.count, sk.candidates, sk.minimize, sk.rate, sk.explain, sk.hint]


@pytest.mark.parametrize("job", [*JOBS, sk.ac3, sk.driver, sk.trace])
@pytest.mark.parametrize("puzzle", [HARD, NONE, NINE_WAYS, sk.Puzzle(INPUTS / "rect6.sudoku", boxes=(3, 2))])
def test_results_pickle_and_show(job: Callable[..., Any], puzzle: sk.Puzzle) -> None:
    result = job(puzzle)
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, str(copy)) == (result, str(result))
    assert repr(result).startswith(f"{type(result).__name__}(status='{result.status}'")
    if hasattr(result, "_repr_svg_"):
        assert ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("job", JOBS)
def test_jobs_take_variants(job: Callable[..., Any]) -> None:
    assert job(KILLER).status in ("solved", "unique")


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"solver": "dlx"}, "the solvers are"),
        ({"timeout": 0}, "above 0"),
        ({"timeout": float("nan")}, "above 0"),
        ({"seed": -1}, "from 0"),
        ({"threads": 0}, "1 or more"),
        ({"solver": "prop", "mac": True}, "for bts"),
        ({"strategy": "last:ascending"}, "no order of cells"),
        ({"strategy": len}, "a strategy is"),
        ({"solver": "simd"}, "only 9×9"),
    ],
)
def test_bad_options_are_refused(options: dict[str, Any], says: str) -> None:
    with pytest.raises(ValueError, match=says):
        sk.solve(SMALL, **options)
