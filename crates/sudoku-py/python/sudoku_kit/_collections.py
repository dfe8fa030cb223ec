"""The jobs for files and lists of puzzles."""

from __future__ import annotations

import math
import os
from collections.abc import Collection, Iterable, Mapping, Sequence, Sized
from numbers import Integral
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal, TypeAlias

from . import _native
from ._display import Svg, Table, warn
from ._native import Settings
from ._puzzle import DETECT, Puzzle, PuzzleLike, ReadOptions, load, reading, wrap

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray
    from typing_extensions import Unpack

File: TypeAlias = "str | os.PathLike[str] | IO[str] | IO[bytes]"
Puzzles: TypeAlias = PuzzleLike | Iterable[PuzzleLike]


def read(file: File, *, skip_invalid: bool = False, **options: Unpack[ReadOptions]) -> list[Puzzle]:
    """Read every puzzle of a file, in any form that the command reads. It is a path, or a file that is open.

    A damaged record raises `ValueError` with its line, or with `skip_invalid` gets a warning.
    See `ReadOptions` for the other keywords.
    """
    puzzles, remarks = _native.read(contents(file), reading(**options), skip_invalid)
    warn(remarks)
    return [wrap(raw) for raw in puzzles]


def read_array(file: File, *, skip_invalid: bool = False, **options: Unpack[ReadOptions]) -> NDArray[numpy.uint8]:
    """The same as `read`, as an array of shape (N, side, side). A puzzle with more than givens is invalid."""
    cells, side, remarks = _native.read_givens(contents(file), reading(**options), skip_invalid)
    warn(remarks)
    return cells.reshape(-1, side, side)


def table(
    puzzles: Puzzles,
    columns: str | Sequence[str] = ("id", "puzzle", "solution", "status", "givens"),
    *,
    timeout: float | None = None,
    threads: int | None = None,
) -> Table:
    """A row for each puzzle. It works out only what its columns need.

    `puzzles` is a list, an array, text that holds any number, or the `Path` of a file. The columns are id,
    puzzle, solution, status, givens, rating, difficulty, technique and canon. What does not exist is None.
    """
    (keys, rows), remarks = _native.table(Settings(timeout=timeout, threads=threads), source(puzzles), names(columns))
    warn(remarks)
    return Table(keys, rows)


def distinct(puzzles: Puzzles, *, threads: int | None = None) -> list[Puzzle]:
    """The puzzles that are not equivalent to an earlier one. One that has no `canon` stays, with a warning."""
    raws = listed(puzzles)
    (_, forms), remarks = _native.table(Settings(threads=threads), raws, ["canon"])
    warn(remarks)
    firsts: dict[object, _native.Puzzle] = {}
    for index, (raw, (form,)) in enumerate(zip(raws, forms, strict=True)):
        firsts.setdefault(form or index, raw)
    return [wrap(raw) for raw in firsts.values()]


def sheet(puzzles: Puzzles, *, per_page: int | None = None) -> Svg:
    """Draw puzzles side by side, numbered, on A4 pages."""
    return Svg(_native.sheet(listed(puzzles), per_page))


def book(
    puzzles: Puzzles,
    path: str | os.PathLike[str],
    *,
    title: str = "Sudoku",
    paper: Literal["a4", "letter"] = "a4",
    per_page: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> None:
    """Write a PDF booklet, in sections by difficulty, with the answers at the back.

    A puzzle that is not unique raises `ValueError`, and then nothing is written.
    """
    if isinstance(puzzles, os.PathLike) and os.path.exists(path) and os.path.samefile(puzzles, path):
        raise ValueError(f"{os.fspath(path)!r} is both the input and the output")
    settings = Settings(timeout=timeout, threads=threads)
    pdf, remarks = _native.book(settings, source(puzzles), title, paper, per_page)
    warn(remarks)
    Path(path).write_bytes(pdf)


def names(given: str | Iterable[str]) -> list[str]:
    return [name.strip() for name in given.split(",")] if isinstance(given, str) else list(given)


def contents(file: File) -> bytes | Path:
    if isinstance(file, str | os.PathLike):
        return Path(file)
    data = file.read()
    return data.encode() if isinstance(data, str) else data


def source(puzzles: Puzzles) -> bytes | Path | list[_native.Puzzle]:
    """Any number of puzzles, as the kit reads them."""
    if isinstance(puzzles, str):
        return Path(puzzles) if os.path.isfile(puzzles) else puzzles.encode()
    if isinstance(puzzles, bytes):
        return puzzles
    if isinstance(puzzles, os.PathLike):
        return Path(puzzles)
    if isinstance(puzzles, Puzzle | Mapping) or not isinstance(puzzles, Iterable):
        return [load(puzzles, DETECT)]
    if hasattr(puzzles, "__array__"):
        import numpy

        # A data frame would iterate over its headings.
        puzzles = numpy.asarray(puzzles)
    items = list(puzzles)
    if is_one_puzzle(items):
        if all(isinstance(row, str) and len(row) > 2 for row in items):
            # These may as well be 16 lines of 4×4 puzzles. The reader tells them apart, and says when it cannot.
            return "\n".join(map(str, items)).encode()
        return [load(items, DETECT)]
    raws = []
    for index, item in enumerate(items):
        try:
            raws.append(load(item, DETECT))
        except ValueError as error:
            raise ValueError(f"puzzle [{index}]: {error}") from None
    return raws


def is_one_puzzle(items: list[Any]) -> bool:
    """Whether these are the cells or the rows of one puzzle. 81 rows of 81 are taken for 9×9 puzzles."""
    if not items or isinstance(items[0], Puzzle | Mapping | os.PathLike):
        return False
    if not isinstance(items[0], Collection):
        return True
    is_square = len(items) != 81 and all(isinstance(row, Sized) and len(row) == len(items) for row in items)
    is_flat = is_square and all(isinstance(cell, str) or not isinstance(cell, Sized) for cell in items[0])
    return is_flat and not are_small_puzzles(items)


def are_small_puzzles(rows: list[Any]) -> bool:
    """Whether N rows of N numbers, such as 16 of 16, have only the values of a grid with N cells."""
    side = math.isqrt(len(rows))
    if side < 4 or side * side != len(rows):
        return False
    values = {cell for row in rows for cell in row if isinstance(cell, Integral)}
    return 0 < max(map(int, values), default=0) <= side


def listed(puzzles: Puzzles) -> list[_native.Puzzle]:
    found = source(puzzles)
    if isinstance(found, list):
        return found
    raws, remarks = _native.read(found, DETECT, False)
    warn(remarks, stacklevel=4)
    return raws
