"""The options that every job takes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from ._native import Board


@dataclass(frozen=True)
class Strategy:
    """How `backtrack` picks the next cell and orders its values. Each half is a name or a function.

    `cells(board)` gives the `(row, column)` of an empty cell; the names are `first` and `fewest`.
    `values(board, cell)` gives all of that cell's candidates, in the order to try them; the names are
    `ascending`, `descending`, `most-freedom` and `least-freedom`, and `+` merges them.
    """

    cells: str | Callable[[Board], tuple[int, int]] = "fewest"
    values: str | Callable[[Board, tuple[int, int]], Iterable[int]] = "ascending"


class Options(TypedDict, total=False):
    """The keywords that a job takes besides `solver` and `timeout`.

    seed: seeds every random choice. The default is 0.
    threads: the most threads to keep busy. The default is every core.
    presolve: whether to propagate before an engine sees the puzzle, as is the default.
    strategy: for `backtrack`, a `Strategy` or text such as "fewest:ascending". Several take turns.
    forced_moves: whether `backtrack` fills each cell that has one candidate before it chooses.
    mac: whether `bts` maintains arc consistency, in place of forward checking.
    """

    seed: int
    threads: int | None
    presolve: bool
    strategy: str | Strategy | Sequence[str | Strategy] | None
    forced_moves: bool
    mac: bool


def or_fresh(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else seed
