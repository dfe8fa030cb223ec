"""JumpIt and subset sum, as the `classics` command solves them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from . import _native

__all__ = ["Route", "jumpit_cheapest", "jumpit_greedy", "jumpit_reach", "subset_sum"]


class Route(NamedTuple):
    """The indexes of the squares landed on, and the sum of their numbers."""

    path: list[int]
    cost: int


def jumpit_cheapest(squares: Iterable[int]) -> Route:
    """The cheapest route that moves one or two squares to the right, and pays for each that it lands on.

    >>> jumpit_cheapest([0, 3, 80, 6, 57, 10])
    Route(path=[0, 1, 3, 5], cost=19)
    """
    return Route(*_native.cheapest(list(squares)))


def jumpit_greedy(squares: Iterable[int]) -> Route:
    """The route that always takes the cheaper of the next two squares, and the farther of equals."""
    return Route(*_native.greedy(list(squares)))


def jumpit_reach(squares: Iterable[int]) -> list[int] | None:
    """A path to the last square that jumps left or right by the number on its square, if there is one."""
    return _native.reach(list(squares))


def subset_sum(numbers: Iterable[int], target: int) -> Iterator[list[int]]:
    """The subsets of the positive `numbers` whose sum is `target`, found as they are taken.

    >>> next(subset_sum([8, 6, 7, 5, 3], 16))
    [8, 5, 3]
    """
    return _native.subsets(list(numbers), target)
