"""N-Queens: put a queen in each column so that no two share a row or a diagonal.

>>> solve(8, "backtrack").board
[0, 4, 7, 5, 2, 6, 1, 3]
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import TYPE_CHECKING, Literal, TypedDict, TypeVar

from . import _native
from ._collections import names
from ._display import Svg, Table

if TYPE_CHECKING:
    import pandas
    from typing_extensions import Unpack

__all__ = [
    "METHODS", "Board", "Comparison", "History", "Options", "Run", "compare", "conflicts", "count", "limits",
    "solve",
]  # fmt: skip

METHODS = ("backtrack", "steepest", "stochastic", "first-choice", "annealing", "genetic", "min-conflicts")

_LARGEST_TEXT = 40
_LARGEST_SHOWN = 500

_T = TypeVar("_T")


class Options(TypedDict, total=False):
    """The keywords of the methods. Each ignores those of the others.

    restarts: a climber tries up to this many more random boards, and keeps the best. The default is 0.
    sideways: `steepest` may make this many level moves in a row. The default is 0.
    tries: `first-choice` stops when this many in a row fail. The default is 1,000.
    steps: `annealing` cools over this many. The default is 100 N² + 100,000.
    population, generations, elite, mutation: for `genetic`. The defaults are 100, 1,000, 2 and 0.8.
    """

    restarts: int
    sideways: int
    tries: int
    steps: int
    population: int
    generations: int
    elite: int
    mutation: float


class Board(list[int]):
    """The row of each column's queen, from 0. A notebook draws it, with the queens that attack in red."""

    @property
    def conflicts(self) -> int:
        """The pairs of queens that attack each other."""
        return conflicts(self)

    def to_svg(self) -> Svg:
        """The board as a picture."""
        return Svg(_native.queens_svg(self))

    def __str__(self) -> str:
        return _native.queens_text(self).rstrip() if len(self) <= _LARGEST_TEXT else repr(self)

    def _repr_svg_(self) -> str | None:
        return str(self.to_svg()) if len(self) <= _LARGEST_SHOWN else None


class History(list[int]):
    """The conflicts of a run's boards, from the first to its result.

    `table` has the step of each too, and the queens placed. A notebook shows the `chart`.
    """

    def __init__(self, table: Table, chart: Svg) -> None:
        super().__init__(table["conflicts"])
        self.table = table
        self.chart = chart

    def to_pandas(self) -> pandas.DataFrame:
        """The table as a data frame."""
        return self.table.to_pandas()

    def _repr_svg_(self) -> str:
        return str(self.chart)


@dataclass(frozen=True, kw_only=True)
class Run:
    """How a run ended: the `board`, the `conflicts` on it, and the `steps` and `seconds` to it.

    The `status` is "unknown" if conflicts are left. For 2 or 3 queens it is "unsolvable", with no board.
    """

    status: Literal["solved", "unsolvable", "unknown"]
    method: str
    board: Board | None = field(default=None, repr=False)
    conflicts: int | None = None
    steps: int = 0
    seconds: float = field(default=0.0, compare=False)
    timed_out: bool = False
    history: History | None = field(default=None, repr=False)

    def _repr_svg_(self) -> str | None:
        return self.board._repr_svg_() if self.board else None


class Comparison(Table):
    """A row for each method on each size. `runs` has a row for each run, and `chart` draws time and success."""

    def __init__(self, summary: Table, runs: Table, chart: Svg) -> None:
        super().__init__(summary.columns, summary.rows)
        self.runs = runs
        self.chart = chart


def solve(
    n: int,
    method: str = "min-conflicts",
    *,
    seed: int | None = None,
    start: Iterable[int] | None = None,
    moves: str | Iterable[str] | None = None,
    schedule: str | None = None,
    temperatures: tuple[float, float] | None = None,
    timeout: float | None = None,
    history: int = 10_000,
    **options: Unpack[Options],
) -> Run:
    """Run one of `METHODS` once on `n` queens. A local search may end with conflicts.

    seed: seeds every random choice; the default is 0. `backtrack` shuffles its rows only if it has one.
    start: the board to start from, in place of a random one.
    moves: for the climbers and annealing, any mix of row, step, swap and pair, such as "row+swap".
    schedule, temperatures: how annealing cools, and from what to what.
    history: the most points to keep, evenly spaced. 0 keeps none.

    See `Options` for the other keywords.
    """
    settings = _native.Queens(
        method,
        seed=seed,
        start=None if start is None else list(start),
        moves=moves if moves is None or isinstance(moves, str) else "+".join(moves),
        schedule=schedule,
        temperatures=temperatures,
        timeout=timeout,
        **options,
    )
    if (run := settings.solve(n, history)) is None:
        return Run(status="unsolvable", method=method)
    rows, left, steps, seconds, timed_out, course = run
    return Run(
        status="unknown" if left else "solved",
        method=method,
        board=Board(rows),
        conflicts=left,
        steps=steps,
        seconds=seconds,
        timed_out=timed_out,
        history=History(Table(*course[0]), Svg(course[1])) if course else None,
    )


def conflicts(board: Iterable[int]) -> int:
    """The pairs of queens that attack each other, given the row of each column's queen.

    >>> conflicts([3, 3, 2, 1])
    4
    """
    return _native.queens_conflicts(list(board))


def count(n: int, *, threads: int | None = None) -> int:
    """The number of solutions. Each further queen takes about seven times as long."""
    return _native.queens_count(n, threads)


def compare(
    sizes: int | Iterable[int] = (4, 8),
    methods: str | Iterable[str] = METHODS,
    *,
    runs: int = 100,
    seed: int = 0,
    moves: str | Iterable[str] = (),
    schedules: str | Iterable[str] = (),
    temperatures: Iterable[tuple[float, float]] = (),
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Compare methods over the same random starts: their time, the conflicts left, and the share solved.

    Each of `moves`, `schedules` and `temperatures` gets its own row, for the methods that take them.
    `timeout` is for each run.
    """
    field = _field(methods, moves, schedules, temperatures, timeout, options)
    sizes = list(sizes) if isinstance(sizes, Iterable) else [sizes]
    summary, each, chart = _native.queens_compare(field, sizes, runs, seed)
    return Comparison(Table(*summary), Table(*each), Svg(chart))


def limits(
    budget: float = 1,
    methods: str | Iterable[str] = METHODS,
    *,
    seed: int = 0,
    moves: str | Iterable[str] = (),
    schedules: str | Iterable[str] = (),
    temperatures: Iterable[tuple[float, float]] = (),
    **options: Unpack[Options],
) -> Table:
    """Find the largest board that each method solves within `budget` seconds. Each takes several budgets."""
    field = _field(methods, moves, schedules, temperatures, None, options)
    return Table(*_native.queens_limits(field, budget, seed))


def _field(
    methods: str | Iterable[str],
    moves: str | Iterable[str],
    schedules: str | Iterable[str],
    temperatures: Iterable[tuple[float, float]],
    timeout: float | None,
    options: Options,
) -> list[_native.Queens]:
    mixes = _or_default([moves] if isinstance(moves, str) else moves)
    coolings = list(product(_or_default(names(schedules)), _or_default(temperatures)))
    entries = []
    for method in names(methods):
        plain = _native.Queens(method)
        for mix, (schedule, ends) in product(
            mixes if plain.takes_moves else mixes[:1], coolings if plain.cools else coolings[:1]
        ):
            entries.append(
                _native.Queens(method, moves=mix, schedule=schedule, temperatures=ends, timeout=timeout, **options)
            )
    return entries


def _or_default(values: Iterable[_T]) -> list[_T | None]:
    return [*values] or [None]
