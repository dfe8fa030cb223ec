"""New puzzles."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict, TypeVar, overload

from . import _native
from ._options import or_fresh
from ._puzzle import Boxes, Puzzle, PuzzleLike, as_puzzle, reading, wrap

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray
    from typing_extensions import Unpack

Number = TypeVar("Number", int, float)


class Wishes(TypedDict, total=False):
    size: int | None
    boxes: Boxes
    difficulty: str | Sequence[str] | None
    rating: float | tuple[float, float] | None
    givens: int | tuple[int, int] | None
    pattern: PuzzleLike | None
    symmetry: str
    seed: int | None
    timeout: float | None
    threads: int | None


@overload
def generate(n: int = 1, *, variant: None = None, **wishes: Unpack[Wishes]) -> NDArray[numpy.uint8]: ...
@overload
def generate(n: int = 1, *, variant: str, **wishes: Unpack[Wishes]) -> list[Puzzle]: ...
def generate(
    n: int = 1,
    *,
    variant: str | None = None,
    size: int | None = None,
    boxes: Boxes = None,
    difficulty: str | Sequence[str] | None = None,
    rating: float | tuple[float, float] | None = None,
    givens: int | tuple[int, int] | None = None,
    pattern: PuzzleLike | None = None,
    symmetry: str = "none",
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> NDArray[numpy.uint8] | list[Puzzle]:
    """Make `n` puzzles, each with exactly one solution, as an array of shape (n, size, size).

    variant: killer, jigsaw, diagonal, windoku, antiknight, thermo or kropki. An array cannot hold their
        rules, so these come as a list of `Puzzle`.
    size, boxes: the grid. The default is 9×9, or what the boxes or the pattern imply.
    difficulty: as `rate` gives it. Several take turns.
    rating, givens: one number, or the least and the most.
    pattern: a puzzle whose givens mark the places for the new ones.
    seed: makes the same puzzles again, and the same as the command. The default is a new one each time.
    timeout: raises `TimeoutError` if a puzzle takes longer.

    >>> generate(3, difficulty="hard", seed=1).shape
    (3, 9, 9)
    """
    import numpy

    if operator.index(n) < 0:
        raise ValueError(f"cannot make {n} puzzles")
    places = None if pattern is None else as_puzzle(pattern)
    if size is None:
        size = reading(boxes).side or (places.side if places else 9)
    empty = Puzzle.empty(size, boxes=boxes)
    generator = _native.Generator(
        empty._raw,
        [difficulty] if isinstance(difficulty, str) else list(difficulty or ()),
        span(rating),
        span(givens),
        places._raw if places else None,
        symmetry,
        variant,
    )
    settings = _native.Settings(timeout=timeout, seed=or_fresh(seed), threads=threads)
    if variant is not None:
        return [wrap(raw) for raw in generator.puzzles(settings, n)]
    grids = numpy.empty((n, empty.side, empty.side), numpy.uint8)
    generator.fill(settings, grids)
    return grids


def span(wanted: Number | Sequence[Number] | None) -> tuple[Number, Number] | None:
    if wanted is None:
        return None
    if isinstance(wanted, range | str):
        raise ValueError(f"expected a number, or the least and the most as a pair, not {wanted!r}")
    least, most = wanted if isinstance(wanted, Sequence) else (wanted, wanted)
    if not least <= most:
        raise ValueError(f"expected the least and then the most, not {wanted}")
    return least, most
