"""A puzzle, from whatever stands for one."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, TypedDict, Union

from . import _native
from ._display import Svg, warn

if TYPE_CHECKING:
    import numpy
    from numpy.typing import DTypeLike, NDArray
    from typing_extensions import Unpack


class SupportsArray(Protocol):
    def __array__(self) -> NDArray[Any]: ...


PuzzleLike: TypeAlias = Union["Puzzle", str, bytes, "os.PathLike[str]", Sequence[Any], Mapping[str, Any], SupportsArray]
Boxes: TypeAlias = str | tuple[int, int] | None
Format: TypeAlias = Literal["boxed", "line", "rows", "csv", "json", "fpuzzles", "sudokupad", "iss"]


class ReadOptions(TypedDict, total=False):
    """The keywords that override what the reader would detect.

    boxes: the rows and columns of a box, as (2, 3) or "2x3"; or "none" for a Latin square.
    symbols: each value's character in order, such as "0-F".
    form: the form of the text, as `sudoku --from` takes it.
    ignore_drawings: whether to read an f-puzzles file in spite of drawings that no rule explains.
    """

    boxes: Boxes
    symbols: str | None
    form: str | None
    ignore_drawings: bool


def reading(boxes: Boxes = None, **options: Any) -> _native.Reading:
    if not (boxes is None or isinstance(boxes, str)):
        boxes = "x".join(map(str, boxes))
    return _native.Reading(boxes=boxes, **options)


DETECT = reading()


class Puzzle:
    """A grid of givens or pencil marks, with its rules and any variant clues. It never changes.

    `source` is text in any form that the command reads, the `Path` of a file that holds one puzzle, our JSON
    as a dict, or a list or array of rows or of cells. A cell is a value, 0 or None, or a list of candidates.
    See `ReadOptions` for the keywords.

    >>> Puzzle([[0, 3, 0, 2], [0, 0, 4, 0], [0, 1, 0, 0], [3, 0, 2, 0]])
    Puzzle('.3.2..4..1..3.2.')
    >>> Puzzle("@size 4\\n@cage 3 r1c1 r1c2").side
    4
    """

    __slots__ = ("_raw",)
    _raw: _native.Puzzle

    def __init__(self, source: PuzzleLike, **options: Unpack[ReadOptions]) -> None:
        if options and isinstance(source, Puzzle):
            raise ValueError("options are for reading, and this is a Puzzle already")
        self._raw = load(source, reading(**options) if options else DETECT)

    @staticmethod
    def empty(side: int = 9, *, boxes: Boxes = None) -> Puzzle:
        """A grid with no givens."""
        return wrap(_native.Puzzle.empty(side, reading(boxes)))

    @property
    def side(self) -> int:
        """The number of rows, of columns, and of values."""
        return self._raw.side

    @property
    def boxes(self) -> tuple[int, int] | None:
        """The rows and columns of a box. A Latin square or a jigsaw has none."""
        return self._raw.boxes

    @property
    def rows(self) -> list[list[int]]:
        """The givens, with 0 for an empty cell."""
        return self._raw.rows

    @property
    def pencil_marks(self) -> list[list[list[int]]]:
        """The values that each cell is allowed, as it was written. See also `candidates` and `ac3`."""
        return self._raw.candidates

    @property
    def clues(self) -> list[str]:
        """Each variant rule, in words."""
        return self._raw.clues

    @property
    def title(self) -> str | None:
        """The id or title that it was read with."""
        return self._raw.title

    def is_solved_by(self, grid: PuzzleLike) -> bool:
        """Whether `grid` is a solution, by the checker that shares no code with any solver."""
        return self._raw.fault_of(self._beside(grid)) is None

    def to_text(self, format: Format = "line") -> str:
        """The puzzle as `sudoku convert` writes it. Only the last four formats hold variant clues."""
        return self._raw.to_text(format)

    def to_svg(self, entries: PuzzleLike | None = None, *, caption: str | None = None) -> Svg:
        """A picture, with `entries` such as a solution filled in lighter than the givens."""
        return Svg(self._raw.to_svg(None if entries is None else self._beside(entries), caption))

    def _beside(self, grid: PuzzleLike) -> _native.Puzzle:
        """A grid that goes with this puzzle, and so is written in its symbols."""
        symbols = self._raw.symbols
        return load(grid, DETECT if symbols == "numbers" else reading(symbols=symbols))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[numpy.uint8]:
        import numpy

        if self != Puzzle(self.rows, boxes=self.boxes or "none"):
            warn(["an array holds only givens, so this puzzle's rules or pencil marks are left out"])
        return numpy.array(self.rows, dtype=dtype or numpy.uint8)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._raw == other._raw

    def __hash__(self) -> int:
        return hash(self._raw)

    def __getstate__(self) -> tuple[str, str, str | None]:
        return self._raw.labelled("numbers", None).to_text("json"), self._raw.symbols, self.title

    def __setstate__(self, state: tuple[str, str, str | None]) -> None:
        text, symbols, title = state
        self._raw = _native.Puzzle.parse(text, DETECT).labelled(symbols, title)

    def __str__(self) -> str:
        return self.to_text("json" if self.clues else "boxed")

    def __repr__(self) -> str:
        if not self.clues and len(line := self.to_text()) <= 300:
            return f"Puzzle({line!r})"
        givens = sum(value != 0 for row in self.rows for value in row)
        return f"<Puzzle {self.side}×{self.side}, givens: {givens}, clues: {len(self.clues)}>"

    def _repr_svg_(self) -> str:
        return str(self.to_svg(caption=self.title))


def wrap(raw: _native.Puzzle) -> Puzzle:
    puzzle = object.__new__(Puzzle)
    puzzle._raw = raw
    return puzzle


def as_puzzle(source: PuzzleLike) -> Puzzle:
    return source if isinstance(source, Puzzle) else wrap(load(source, DETECT))


def load(source: object, how: _native.Reading) -> _native.Puzzle:
    if isinstance(source, str):
        return from_text(source, how)
    if isinstance(source, (list, tuple)):
        return from_list(source, how)
    if isinstance(source, Puzzle):
        return source._raw
    if hasattr(source, "__array__"):
        import numpy

        array = numpy.asarray(source)
        if array.ndim > 2:
            raise ValueError(f"one puzzle is an array of rows or of cells, and this has the shape {array.shape}")
        return load(array.tolist(), how)
    if isinstance(source, bytes | os.PathLike):
        puzzles, remarks = _native.read(source, how, False)
        warn(remarks, stacklevel=5)
        if len(puzzles) != 1:
            raise ValueError(f"the input holds {len(puzzles)} puzzles, where one is wanted")
        return puzzles[0]
    if isinstance(source, Mapping):
        return from_text(json.dumps(dict(source), default=plain), how)
    raise ValueError(f"a puzzle is text, a list of rows or an array, not {type(source).__name__}")


def from_text(text: str, how: _native.Reading) -> _native.Puzzle:
    try:
        raw = _native.Puzzle.parse(text, how)
    except ValueError:
        if os.path.isfile(text):
            raise ValueError(f"{text!r} is the name of a file; pass a Path, or use read()") from None
        raise
    if raw.note:
        warn([raw.note], stacklevel=6)
    return raw


def from_list(items: Sequence[Any], how: _native.Reading) -> _native.Puzzle:
    if items and isinstance(items[0], str) and (len(items[0]) > 2 or len(items) == 2):
        return from_text("\n".join(map(str, items)), how)
    if items and (isinstance(items[0], str) or not hasattr(items[0], "__iter__")):
        side = math.isqrt(len(items))
        if side * side != len(items):
            raise ValueError(f"{len(items)} cells do not make a square")
        items = [items[start : start + side] for start in range(0, len(items), side)]
    try:
        return _native.Puzzle.from_rows(items, how)
    except TypeError:
        raise ValueError("every row must be a list of cells") from None
    except ValueError:
        # Cells such as "5" and "." are the reader's business.
        if all(isinstance(cell, str) for row in items for cell in row) and items:
            return from_text(json.dumps(items, default=plain), how)
        raise


def plain(value: Any) -> Any:
    """NumPy's arrays and numbers, for JSON."""
    if not hasattr(value, "tolist"):
        raise ValueError(f"{type(value).__name__} has no place in a puzzle")
    return value.tolist()
