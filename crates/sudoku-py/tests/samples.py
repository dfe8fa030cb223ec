"""Puzzles for the tests, and a checker that shares nothing with the package."""

import math
from collections.abc import Sequence
from pathlib import Path

import sudoku_kit as sk

ROOT = Path(__file__).parents[3]
INPUTS = ROOT / "inputs"

SMALL = ".3.2..4..1..3.2."
SMALL_ROWS = [[0, 3, 0, 2], [0, 0, 4, 0], [0, 1, 0, 0], [3, 0, 2, 0]]
SMALL_SOLUTION = [[4, 3, 1, 2], [1, 2, 4, 3], [2, 1, 3, 4], [3, 4, 2, 1]]
EASY = "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18..."
HARD = sk.Puzzle(INPUTS / "hard3.sudoku")
NONE = sk.Puzzle(INPUTS / "nosol3.sudoku")
NINE_WAYS = sk.Puzzle(INPUTS / "multi3.sudoku")
KILLER = sk.Puzzle(INPUTS / "killer6.txt")
SEVERAL = sk.read_array(INPUTS / "several.txt")

BUILT = [solver["name"] for solver in sk.solvers() if solver["built"]]


def solves(grid: Sequence[Sequence[int]] | None, givens: Sequence[Sequence[int]]) -> bool:
    """For square boxes."""
    if grid is None:
        return False
    side, k = len(givens), math.isqrt(len(givens))
    boxes = [[grid[b // k * k + i // k][b % k * k + i % k] for i in range(side)] for b in range(side)]
    houses = [*grid, *zip(*grid, strict=True), *boxes]
    keeps = all(givens[y][x] in (0, grid[y][x]) for y in range(side) for x in range(side))
    return keeps and all(sorted(house) == list(range(1, side + 1)) for house in houses)
