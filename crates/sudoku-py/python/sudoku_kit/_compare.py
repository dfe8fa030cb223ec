"""Solvers side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import Any

from . import _native
from ._collections import Puzzles, names, source
from ._display import Svg, Table, escape, warn
from ._entrant import Entrant
from ._options import Strategy


class Comparison(Table):
    """A row for each solver on each puzzle. With several puzzles it shows as its `summary`.

    `summary` has a row for each solver, and `chart` draws their times. `alarms` has a line for each failure,
    wrong grid and disagreement.
    """

    def __init__(self, trials: Table, summary: Table, chart: Svg, alarms: list[str]) -> None:
        super().__init__(trials.columns, trials.rows)
        self.summary = summary
        self.chart = chart
        self.alarms = alarms

    def __repr__(self) -> str:
        return "\n".join([repr(self._suitable()), *self._first_alarms()])

    def _repr_html_(self) -> str:
        alarms = "".join(f"<p><strong>{escape(alarm)}</strong></p>" for alarm in self._first_alarms())
        return self._suitable()._repr_html_() + alarms

    def _suitable(self) -> Table:
        return self.summary if len(self) > len(self.summary) else Table(self.columns[1:], (r[1:] for r in self.rows))

    def _first_alarms(self) -> list[str]:
        return self.alarms if len(self.alarms) <= 10 else [*self.alarms[:9], f"and {len(self.alarms) - 9} more"]


def compare(
    puzzles: Puzzles,
    solvers: str | Callable[..., Any] | Iterable[str | Strategy | Callable[..., Any]] = (),
    *,
    timeout: float = 30,
    seed: int = 0,
    presolve: bool = True,
    forced_moves: bool = False,
    any_size: bool = False,
) -> Comparison:
    """Time solvers on the same puzzles, one at a time on one thread, and check every grid.

    `puzzles` is one puzzle or many, as for `table`. With no `solvers` it takes all that are in this build.
    Each is a name, a strategy for `backtrack` such as "first:ascending" or a `Strategy`, or a function.

    A function gets the rows, with 0 for an empty cell, and the side of a box too if it needs two arguments.
    It returns the solution, or fills the rows in place; None or False says that there is none. It runs in a
    fork that is killed at the `timeout`, so what it changes outside is not kept. Windows has no fork, and
    there the function is left to finish.

    `any_size` lets `bts` and `backtrack` run on grids above 9×9.
    """
    named: list[str] = []
    strategies: list[str | Strategy] = []
    entrants: dict[str, Entrant] = {}
    for solver in names(solvers) if isinstance(solvers, str) else [solvers] if callable(solvers) else solvers:
        if callable(solver):
            name = getattr(solver, "__name__", type(solver).__name__)
            entrants[f"{name} {len(entrants) + 1}" if name in entrants else name] = Entrant(solver)
        elif isinstance(solver, str) and ":" not in solver:
            named.append(solver)
        else:
            strategies.append(solver)
    settings = _native.Settings(timeout=timeout, seed=seed, presolve=presolve)
    with ExitStack() as stack:
        for entrant in entrants.values():
            stack.callback(entrant.close)
        trials, summary, chart, alarms, remarks = _native.compare(
            settings, source(puzzles), named, strategies, list(entrants.items()), forced_moves, any_size
        )
    warn(remarks)
    return Comparison(Table(*trials), Table(*summary), Svg(chart), alarms)


def solvers() -> Table:
    """Every solver: whether it is `built` here, is `complete` enough to always answer, and takes `variants`."""
    return Table(["name", "summary", "built", "complete", "variants"], _native.catalog())
