"""Backtracking for a problem of your own, a step at a time.

>>> class Bits(Problem):
...     "Three bits, with no two ones side by side."
...     def __init__(self): self.bits = []
...     def is_solved(self): return len(self.bits) == 3
...     def next_part(self): return len(self.bits)
...     def choices(self, part): return [0] if self.bits[-1:] == [1] else [0, 1]
...     def make(self, part, bit): self.bits.append(bit)
...     def undo(self, part, bit): self.bits.pop()
>>> search = Search(Bits())
>>> next(search)
[(0, 0), (1, 0), (2, 0)]
>>> search.count(), search.moves
(4, 10)
"""

from __future__ import annotations

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, Literal, TypeVar

from . import _native

__all__ = ["Problem", "Search"]

Part = TypeVar("Part")
Choice = TypeVar("Choice")


class Problem(ABC, Generic[Part, Choice]):
    """A problem that is solved by deciding its parts one at a time. It holds the choices made so far."""

    @abstractmethod
    def is_solved(self) -> bool:
        """Whether the choices made so far are a solution."""

    @abstractmethod
    def next_part(self) -> Part | None:
        """The part to decide next, or None if none is left."""

    @abstractmethod
    def choices(self, part: Part, /) -> Iterable[Choice]:
        """The choices that `part` has now, in the order to try them."""

    @abstractmethod
    def make(self, part: Part, choice: Choice, /) -> None:
        """Make a choice."""

    @abstractmethod
    def undo(self, part: Part, choice: Choice, /) -> None:
        """Take a choice back. It is always the latest that still stands."""

    def is_dead_end(self) -> bool:
        """Whether the choices made so far are known to lead nowhere. This is the place to prune."""
        return False

    def forced_move(self) -> tuple[Part, Choice] | None:
        """A part and a choice that every solution from here must make. The search makes it first."""
        return None


class Search(Generic[Part, Choice]):
    """An iterator over the solutions of `problem`, each a list of (part, choice). It changes the problem in place.

    `status` is "open" while there is more to try, then "exhausted"; or "unknown" once `timeout` seconds have
    passed since it was made. `moves` counts the choices made, and `path` lists those that stand.
    A search stays on the thread that made it.
    """

    def __init__(self, problem: Problem[Part, Choice], *, timeout: float | None = None) -> None:
        if not isinstance(problem, Problem):
            raise TypeError(f"expected an instance of a subclass of Problem, not {problem!r}")
        self.problem = problem
        self.status: Literal["open", "exhausted", "unknown"] = "open"
        self.moves = 0
        self.path: list[tuple[Part, Choice]] = []
        self._search = _native.Search(problem)
        self._deadline = time.monotonic() + (math.inf if timeout is None else timeout)

    def steps(self) -> Iterator[tuple[str, Part | None, Choice | None]]:
        """Go on, and give each step as (action, part, choice). The actions are try, force, undo and solved."""
        while self.status == "open":
            if time.monotonic() > self._deadline:
                self.status = "unknown"
                return
            action, part, choice = self._search.step()
            if action == "exhausted":
                self.status = "exhausted"
                return
            if action == "undo":
                self.path.pop()
            elif action != "solved":
                self.moves += 1
                self.path.append((part, choice))
            yield action, part, choice

    def count(self) -> int:
        """The number of solutions that are left. It is exact if the status is then "exhausted"."""
        return sum(action == "solved" for action, _, _ in self.steps())

    def __iter__(self) -> Search[Part, Choice]:
        return self

    def __next__(self) -> list[tuple[Part, Choice]]:
        if any(action == "solved" for action, _, _ in self.steps()):
            return list(self.path)
        raise StopIteration

    def __repr__(self) -> str:
        return f"<Search of {type(self.problem).__name__}: {self.status}, {self.moves} moves>"
