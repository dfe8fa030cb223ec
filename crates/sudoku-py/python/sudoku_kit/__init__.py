"""Solve, check, explain, rate and generate Sudoku.

>>> import sudoku_kit as sk
>>> sk.solve(".3.2..4..1..3.2.").solution
[[4, 3, 1, 2], [1, 2, 4, 3], [2, 1, 3, 4], [3, 4, 2, 1]]

A puzzle is a `Puzzle`, text in any form that the `sudoku` command reads, a list of rows, or an array.
Input that cannot be read raises `ValueError`. Having no solution and running out of time are a `status`.

The modules `course`, `queens`, `backtrack` and `exercises` are for teaching.
"""

from . import backtrack, course, exercises, queens
from ._arrays import count_many, rate_many, solve_many
from ._collections import book, distinct, read, read_array, sheet, table
from ._compare import Comparison, compare, solvers
from ._display import Svg, Table
from ._generate import generate
from ._jobs import (
    Solutions,
    ac3,
    candidates,
    canon,
    check,
    count,
    driver,
    explain,
    export,
    grade,
    hint,
    minimize,
    rate,
    shuffle,
    solutions,
    solve,
    trace,
)
from ._native import VERSION, Board, EngineError
from ._options import Options, Strategy
from ._puzzle import Puzzle, PuzzleLike, ReadOptions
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
    Result,
    Solved,
    Step,
    Surveyed,
    Traced,
)

__version__ = VERSION

__all__ = [
    "Board", "Checked", "Comparison", "Counted", "Driven", "EngineError", "Explained", "Graded", "Hinted",
    "Minimized", "Narrowed", "Options", "Puzzle", "PuzzleLike", "Rated", "ReadOptions", "Result", "Solutions",
    "Solved", "Step", "Strategy", "Surveyed", "Svg", "Table", "Traced", "ac3", "backtrack", "book",
    "candidates", "canon", "check", "compare", "count", "count_many", "course", "distinct", "driver",
    "exercises", "explain", "export", "generate", "grade", "hint", "minimize", "queens", "rate", "rate_many",
    "read", "read_array", "sheet", "shuffle", "solutions", "solve", "solve_many", "solvers", "table", "trace",
]  # fmt: skip

# Tracebacks, help and pickles name what is public by its public place.
for _name in __all__:
    if getattr(globals()[_name], "__module__", "").startswith("sudoku_kit._"):
        globals()[_name].__module__ = __name__
