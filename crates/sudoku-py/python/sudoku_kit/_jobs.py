"""The jobs for one puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING, Literal

from . import _native
from ._display import Table, warn
from ._native import Settings
from ._options import Options, or_fresh
from ._puzzle import Puzzle, PuzzleLike, as_puzzle, wrap
from ._results import (
    Checked,
    Counted,
    Driven,
    Explained,
    Graded,
    Hinted,
    Minimized,
    Narrowed,
    Rated,
    Rows,
    Solved,
    Step,
    Surveyed,
    Traced,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    puzzle: PuzzleLike, solver: str = "auto", *, timeout: float | None = None, **options: Unpack[Options]
) -> Solved:
    """Find one solution.

    `solver` is one of `solvers()`, and `timeout` is in seconds. See `Options` for the other keywords.

    >>> solve("11.. .... .... ....").status
    'unsolvable'
    """
    puzzle = as_puzzle(puzzle)
    found = _native.solve(Settings(solver, timeout, **options), puzzle._raw)
    # The constructor of a frozen class would take half as long as an easy puzzle does.
    solved = object.__new__(Solved)
    vars(solved).update(found, puzzle=puzzle)
    return solved


def check(
    puzzle: PuzzleLike,
    solver: str = "auto",
    *,
    why: bool = False,
    minimal: bool = False,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Checked:
    """Find out whether there is exactly one solution.

    With `why`, a puzzle with none gets a minimal set of givens and clues that cannot all hold. With
    `minimal`, a puzzle with one gets a list of those that it could do without.

    >>> check("12.. ..3. .... ...1", why=True).conflict
    ['r1c1', 'r1c2', 'r2c3']
    """
    puzzle = as_puzzle(puzzle)
    found, svg = _native.check(Settings(solver, timeout, **options), puzzle._raw, why, minimal)
    return Checked(puzzle=puzzle, _svg=svg, **found)


def count(
    puzzle: PuzzleLike,
    limit: int | None = None,
    *,
    solver: str = "auto",
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Counted:
    """Count the solutions, and stop on reaching `limit`.

    >>> count(Puzzle.empty(4)).count
    288
    """
    puzzle, limit = as_puzzle(puzzle), 2**64 - 1 if limit is None else limit
    found = _native.count(Settings(solver, timeout, **options), puzzle._raw, limit)
    if "found" in found:
        found.update(count=found.pop("found"), exact=False)
    return Counted(puzzle=puzzle, **found)


class Solutions(Iterator[Rows]):
    """The solutions of a puzzle, each a list of rows. `complete` turns true once there are proved to be no more."""

    def __init__(self, stream: _native.Stream) -> None:
        self.complete = False
        self._stream = stream
        self._is_cut = False

    def __next__(self) -> Rows:
        # Whatever leaves early, Ctrl-C included, ends the stream before its time.
        was_cut, self._is_cut = self._is_cut, True
        found = next(self._stream, None)
        if found is not None and found["status"] == "unknown":
            warn([f"the list of solutions was cut short: {found['message']}"])
            raise StopIteration
        self._is_cut = was_cut
        if found is None or found["status"] == "unsolvable":
            self.complete = not was_cut
            raise StopIteration
        solution: Rows = found["solution"]
        return solution


def solutions(
    puzzle: PuzzleLike, solver: str = "auto", *, timeout: float | None = None, **options: Unpack[Options]
) -> Solutions:
    """Iterate over the solutions. The search goes on only as they are taken.

    `timeout` is for the whole list. If it cuts the list short, there is a warning.
    """
    return Solutions(_native.solutions(Settings(solver, timeout, **options), as_puzzle(puzzle)._raw))


def candidates(
    puzzle: PuzzleLike,
    solver: str = "auto",
    *,
    counts: int | None = None,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Surveyed:
    """Find the values that each cell takes in some solution, and count the solutions of each up to `counts`."""
    puzzle = as_puzzle(puzzle)
    found, text, svg = _native.candidates(Settings(solver, timeout, **options), puzzle._raw, counts)
    return Surveyed(puzzle=puzzle, _text=text, _svg=svg, **found)


def minimize(
    puzzle: PuzzleLike, solver: str = "auto", *, timeout: float | None = None, **options: Unpack[Options]
) -> Minimized:
    """Take givens and clues out until every one that is left is needed. `seed` decides which go."""
    puzzle = as_puzzle(puzzle)
    status, message, raw = _native.minimize(Settings(solver, timeout, **options), puzzle._raw)
    return Minimized(puzzle=puzzle, status=status, message=message, minimal=wrap(raw) if raw else None)


def rate(puzzle: PuzzleLike, *, timeout: float | None = None) -> Rated:
    """Rate a puzzle by the hardest step that it needs, on a scale that approximates Sudoku Explainer's.

    >>> rate(".3.2..4..1..3.2.")
    Rated(status='solved', rating=1.2, difficulty='easy', technique='hidden single')
    """
    puzzle = as_puzzle(puzzle)
    found, serate = _native.rate(Settings(timeout=timeout), puzzle._raw)
    return Rated(puzzle=puzzle, serate=serate, **found)


def explain(puzzle: PuzzleLike, *, pictures: bool = False, timeout: float | None = None) -> Explained:
    """Solve as a person would, each step the easiest available. With `pictures`, each step has one."""
    puzzle = as_puzzle(puzzle)
    found, summary, drawn = _native.explain(Settings(timeout=timeout), puzzle._raw, pictures)
    steps = [Step._of(step, picture) for step, picture in zip_longest(found.pop("steps"), drawn)]
    return Explained(puzzle=puzzle, steps=steps, summary=summary, **found)


def hint(
    puzzle: PuzzleLike,
    attempt: PuzzleLike | None = None,
    *,
    to_digit: bool = False,
    detail: Literal["where", "technique", "step"] = "step",
    timeout: float | None = None,
) -> Hinted:
    """Find the mistakes in an `attempt`, or else the next step. `to_digit` goes on to the next placement."""
    puzzle = as_puzzle(puzzle)
    entries = None if attempt is None else puzzle._beside(attempt)
    found, text, svg = _native.hint(Settings(timeout=timeout), puzzle._raw, entries, to_digit, detail)
    steps = [found.pop("step")] if "step" in found else found.pop("steps", [])
    return Hinted(puzzle=puzzle, steps=[Step._of(step) for step in steps], _text=text, _svg=svg, **found)


def grade(puzzle: PuzzleLike, attempt: PuzzleLike, *, timeout: float | None = None) -> Graded:
    """Mark an attempt. Where a puzzle has several solutions, any of them is correct.

    >>> print(grade(".3.2..4..1..3.2.", "4312 1243 21.. 3.24"))
    wrong (r4c4)
    """
    puzzle = as_puzzle(puzzle)
    found, text, svg = _native.grade(Settings(timeout=timeout), puzzle._raw, puzzle._beside(attempt))
    return Graded(puzzle=puzzle, _text=text, _svg=svg, **found)


def canon(puzzle: PuzzleLike) -> Puzzle:
    """The minlex form, which all equivalent puzzles share. It takes 9×9, 6×6 and 4×4 grids with no clues."""
    return wrap(_native.canon(Settings(), as_puzzle(puzzle)._raw))


def shuffle(puzzle: PuzzleLike, copies: int = 1, *, seed: int | None = None) -> list[Puzzle]:
    """Equivalent puzzles, with their rows, columns and values reordered. A `seed` makes the same ones again."""
    return [wrap(raw) for raw in _native.shuffle(Settings(seed=or_fresh(seed)), as_puzzle(puzzle)._raw, copies)]


def export(puzzle: PuzzleLike, to: Literal["dimacs", "minizinc", "asp", "lp"], *, presolve: bool = True) -> str:
    """The puzzle's encoding, for an engine of your own. Every build writes all four."""
    text, note = _native.export(Settings(presolve=presolve), as_puzzle(puzzle)._raw, to)
    warn([note and note.replace("--no-presolve", "presolve=False")])
    return text


def ac3(puzzle: PuzzleLike, *, timeout: float | None = None) -> Narrowed:
    """Run AC-3 alone, and keep the domains that it leaves.

    >>> ac3("12.. .... .... ....").domains[0]
    [[1], [2], [3, 4], [3, 4]]
    """
    puzzle = as_puzzle(puzzle)
    found, left = _native.ac3(Settings(timeout=timeout), puzzle._raw)
    return Narrowed(puzzle=puzzle, _left=wrap(left), **found)


def driver(puzzle: PuzzleLike, *, mac: bool = False, timeout: float | None = None) -> Driven:
    """Solve by AC-3, or else by backtracking search, and say which it was."""
    puzzle = as_puzzle(puzzle)
    return Driven(puzzle=puzzle, **_native.drive(Settings(timeout=timeout), puzzle._raw, mac))


def trace(
    puzzle: PuzzleLike,
    solver: Literal["ac3", "bts", "backtrack"] | None = None,
    *,
    limit: int = 10_000,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Traced:
    """Solve as a textbook does, and keep up to `limit` events. One more stops the solver.

    The solver is `bts`, unless the options are those of `backtrack`.
    """
    puzzle = as_puzzle(puzzle)
    solver = solver or ("backtrack" if options.get("strategy") or options.get("forced_moves") else "bts")
    found = _native.trace(Settings(solver, timeout, **options), puzzle._raw, limit)
    events = found.pop("events")
    columns = ["action", "cell", "value", "by", "strategy", "depth", "nodes", "revisions", "text"]
    table = Table(columns, (tuple(map(event.get, columns)) for event in events))
    changes = [{change["cell"]: change["values"] for change in event["changes"]} for event in events]
    return Traced(puzzle=puzzle, events=table, changes=changes, **found)
