"""The functions of the usual Sudoku assignment, as a reference to test your own against.

A grid has boxes of `k`×`k` cells, and is a list of `k`² rows with 0 for an empty cell. No argument is changed.
A puzzle with several solutions may get another than yours: `Puzzle.is_solved_by` checks any.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from . import _native
from ._jobs import solve
from ._puzzle import Puzzle

__all__ = ["propagate", "solve_sudoku_ASP", "solve_sudoku_CSP", "solve_sudoku_ILP", "solve_sudoku_SAT"]


def propagate(sudoku_possible_values: Sequence[Sequence[Collection[int]]], k: int) -> list[list[list[int]]]:
    """Remove the values that the rules exclude, and lose no solution. At a contradiction every list is empty.

    It applies naked and hidden singles and subsets, and locked candidates, until none removes anything.

    >>> every = [1, 2, 3, 4]
    >>> propagate([[[1], [2], [3], every]] + [[every] * 4] * 3, 2)[0]
    [[1], [2], [3], [4]]
    """
    puzzle = _puzzle(sudoku_possible_values, k)
    reduced = _native.propagate(puzzle._raw)
    return reduced.candidates if reduced else [[[] for _ in range(puzzle.side)] for _ in range(puzzle.side)]


def solve_sudoku_SAT(sudoku: Sequence[Sequence[int]], k: int) -> list[list[int]] | None:
    """Solve as clauses, with CaDiCaL if the build has it and otherwise splr. None says there is no solution."""
    has_cadical = any(name == "cadical" and built for name, _, built, *_ in _native.catalog())
    return _solve(sudoku, k, "cadical" if has_cadical else "sat")


def solve_sudoku_CSP(sudoku: Sequence[Sequence[int]], k: int) -> list[list[int]] | None:
    """Solve as integer variables and all-different, with Pumpkin. None says there is no solution."""
    return _solve(sudoku, k, "csp")


def solve_sudoku_ASP(sudoku: Sequence[Sequence[int]], k: int) -> list[list[int]] | None:
    """Solve as a logic program, with clingo, which needs the full build. None says there is no solution."""
    return _solve(sudoku, k, "asp")


def solve_sudoku_ILP(sudoku: Sequence[Sequence[int]], k: int) -> list[list[int]] | None:
    """Solve as a 0/1 program, with HiGHS, which needs the full build. None says there is no solution."""
    return _solve(sudoku, k, "ilp")


def _puzzle(rows: Sequence[object], k: int) -> Puzzle:
    if k < 1 or len(rows) != k * k:
        raise ValueError(f"k = {k} does not fit a grid of {len(rows)} rows, which must be k²")
    return Puzzle(rows)


def _solve(rows: Sequence[object], k: int, solver: str) -> list[list[int]] | None:
    solved = solve(_puzzle(rows, k), solver)
    if solved.status == "unknown":
        raise _native.EngineError(f"{solver} gave no answer: {solved.message}")
    return solved.solution
