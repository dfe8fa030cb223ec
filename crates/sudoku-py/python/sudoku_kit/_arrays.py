"""Many puzzles as one array, with no Python object for each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _native
from ._native import Settings
from ._options import Options
from ._puzzle import Boxes, Puzzle

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

# Checked and copied at once: few enough to stay in the cache, and to let Ctrl-C in between.
BLOCK_CELLS = 1 << 18


def solve_many(
    puzzles: ArrayLike,
    solver: str = "auto",
    *,
    boxes: Boxes = None,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> NDArray[numpy.uint8]:
    """Solve an array of shape (N, 81) or (N, side, side), of any integer type, with 0 for an empty cell.

    The result has the same shape, in `uint8`. A puzzle with no solution becomes zeros. `timeout` is for each
    puzzle, and one that gets no answer comes back as it was.
    """
    settings = Settings(solver, timeout, **options)
    array, empty = checked(puzzles, boxes)
    grids = as_bytes(array, empty.side, copy=True)
    _native.solve_many(settings, empty._raw, grids)
    return grids.reshape(array.shape)


def count_many(
    puzzles: ArrayLike,
    limit: int = 2,
    *,
    solver: str = "auto",
    boxes: Boxes = None,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> NDArray[numpy.int64]:
    """Count each puzzle's solutions up to `limit`. One that runs out of time has -1. See `solve_many`."""
    import numpy

    settings = Settings(solver, timeout, **options)
    array, empty = checked(puzzles, boxes)
    counts = numpy.empty(len(array), numpy.int64)
    _native.count_many(settings, empty._raw, as_bytes(array, empty.side, copy=False), limit, counts)
    return counts


def rate_many(
    puzzles: ArrayLike, *, boxes: Boxes = None, timeout: float | None = None, threads: int | None = None
) -> NDArray[numpy.float64]:
    """Rate each puzzle. One that is not unique, or runs out of time, has NaN. See `solve_many`."""
    import numpy

    settings = Settings(timeout=timeout, threads=threads)
    array, empty = checked(puzzles, boxes)
    ratings = numpy.empty(len(array), numpy.float64)
    _native.rate_many(settings, empty._raw, as_bytes(array, empty.side, copy=False), ratings)
    return ratings


def checked(puzzles: ArrayLike, boxes: Boxes) -> tuple[NDArray[Any], Puzzle]:
    """The array, if its shape and type will do, and an empty grid with its rules."""
    import numpy

    for index, puzzle in enumerate(puzzles if isinstance(puzzles, list | tuple) else ()):
        if isinstance(puzzle, str):
            raise ValueError(f"puzzle [{index}] is text; read_array() or Puzzle() makes numbers of it")
        if isinstance(puzzle, Puzzle) and puzzle != Puzzle(puzzle.rows, boxes=boxes):
            raise ValueError(f"puzzle [{index}] has rules or pencil marks, and an array holds only givens")
    array = numpy.asarray(puzzles)
    if array.shape == (0,):
        array = numpy.empty((0, 9, 9), numpy.uint8)
    match array.shape:
        case (_, 81):
            empty = Puzzle.empty(9, boxes=boxes)
        case (_, rows, columns) if rows == columns:
            empty = Puzzle.empty(rows, boxes=boxes)
        case shape:
            raise ValueError(f"expected an array of shape (N, 81) or (N, side, side), not {shape}")
    if array.dtype.kind not in "iu":
        raise ValueError(f"expected an array of integers, not of {array.dtype}")
    return array, empty


def as_bytes(array: NDArray[Any], side: int, *, copy: bool) -> NDArray[numpy.uint8]:
    """The puzzles as contiguous rows of bytes, if every value is in range."""
    import numpy

    is_ready = not copy and array.dtype == numpy.uint8 and array.flags.c_contiguous
    grids = array if is_ready else numpy.empty(array.shape, numpy.uint8)
    step = max(1, BLOCK_CELLS // side**2)
    for start in range(0, len(array), step):
        block = array[start : start + step]
        if block.max() > side or (array.dtype.kind == "i" and block.min() < 0):
            first, *rest = numpy.argwhere((block < 0) | (block > side))[0].tolist()
            index = [start + first, *rest]
            raise ValueError(f"{array[tuple(index)]} at index {index} is not a value from 0 to {side}")
        if not is_ready:
            grids[start : start + step] = block
    return grids.reshape(len(array), side**2)
