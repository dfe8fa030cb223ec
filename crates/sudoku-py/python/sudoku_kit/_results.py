"""What the jobs give. The fields are those of the command's JSON."""

from __future__ import annotations

from dataclasses import InitVar, dataclass, field, fields
from typing import Any, Literal, TypeAlias

from ._display import Svg, Table, escape, image
from ._puzzle import Puzzle

Status: TypeAlias = Literal[
    "solved", "unique", "multiple", "unsolvable", "correct", "incomplete", "wrong", "invalid", "unknown"
]
Rows: TypeAlias = list[list[int]]


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """What every result has: the `puzzle` that was asked about, a `status`, and perhaps a `message`.

    The status "unknown" says that time ran out, or that the method gave up.
    """

    puzzle: Puzzle = field(repr=False)
    status: Status
    message: str | None = None
    # The JSON names unusual boxes, which here are the puzzle's.
    boxes: InitVar[object] = None

    def __repr__(self) -> str:
        values = ((each.name, getattr(self, each.name)) for each in fields(self) if each.repr)
        shown = (f"{name}={brief(value)}" for name, value in values if value is not None and value != [])
        return f"{type(self).__name__}({', '.join(shown)})"

    def _words(self) -> str:
        return f"{self.status}: {self.message}" if self.message else self.status


def brief(value: object) -> str:
    text = repr(value)
    return f"<list of {len(value)}>" if isinstance(value, list) and len(text) > 300 else text


@dataclass(frozen=True, kw_only=True, repr=False)
class Drawn(Result):
    """A result that a notebook shows as a picture."""

    _svg: str | None = field(default=None, repr=False, compare=False)

    def to_svg(self) -> Svg:
        """The result, drawn on its puzzle."""
        return Svg(self._svg or self._draw())

    def _draw(self) -> str:
        return self.puzzle.to_svg(getattr(self, "solution", None), caption=self._words())

    def _repr_svg_(self) -> str:
        return str(self.to_svg())


@dataclass(frozen=True, kw_only=True, repr=False)
class Solved(Drawn):
    """Solved, unsolvable or unknown.

    `solution` is a list of rows, or None. `solver` is the one that answered, and `stats` is what it measured:
    `seconds`, and as far as they apply `nodes`, `decisions`, `conflicts` and so on.
    """

    solution: Rows | None = None
    solver: str
    stats: dict[str, float] = field(repr=False, compare=False)

    def __str__(self) -> str:
        if self.solution is None:
            return self._words()
        return str(Puzzle(self.solution, boxes=self.puzzle.boxes or "none", symbols=self.puzzle._raw.symbols))


@dataclass(frozen=True, kw_only=True, repr=False)
class Narrowed(Solved):
    """What AC-3 leaves: `domains`, as rows of lists of values, and whether every arc is `consistent`."""

    consistent: bool
    domains: list[Rows]
    _left: Puzzle = field(repr=False)

    def __str__(self) -> str:
        return str(self._left)

    def _draw(self) -> str:
        return super()._draw() if self.solution else self._left.to_svg()


@dataclass(frozen=True, kw_only=True, repr=False)
class Traced(Solved):
    """An answer, and the way to it.

    `start` has the first domains. `events` has a row for each thing that the solver did, and `changes` has for
    each row the cells whose domains it changed. `complete` is false if the limit or the timeout cut it short.
    """

    start: list[Rows] = field(repr=False)
    events: Table = field(repr=False)
    changes: list[dict[str, list[int]]] = field(repr=False)
    complete: bool

    def __str__(self) -> str:
        return "\n".join(f"{event['depth']:4}  {event['text']}" for event in self.events)

    def _repr_html_(self) -> str:
        return self.events._repr_html_()


@dataclass(frozen=True, kw_only=True, repr=False)
class Driven(Drawn):
    """A `solution`, and the `method` that found it: "AC3" or "BTS"."""

    solution: Rows | None = None
    method: str

    def __str__(self) -> str:
        if self.solution is None:
            return self._words()
        return f"{Puzzle(self.solution).to_text()} {self.method}"


@dataclass(frozen=True, kw_only=True, repr=False)
class Checked(Drawn):
    """Unique, multiple, unsolvable or unknown, with the evidence.

    Of several solutions, `solution` and `other` are two, which `differ` in the cells named. With none, the
    givens in `conflict` and the `conflicting_clues` cannot all hold. `redundant` is filled if it was asked for.
    """

    solution: Rows | None = field(default=None, repr=False)
    other: Rows | None = field(default=None, repr=False)
    differ: list[str] = field(default_factory=list)
    conflict: list[str] = field(default_factory=list)
    conflicting_clues: list[str] = field(default_factory=list)
    redundant: list[str] | None = None
    solver: str
    stats: dict[str, float] = field(repr=False, compare=False)


@dataclass(frozen=True, kw_only=True, repr=False)
class Counted(Result):
    """A `count` of solutions. It is not `exact` if the limit or the timeout stopped it there."""

    count: int
    exact: bool
    solver: str
    stats: dict[str, float] = field(repr=False, compare=False)


@dataclass(frozen=True, kw_only=True, repr=False)
class Worded(Drawn):
    """A result that prints as the command's text."""

    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True, kw_only=True, repr=False)
class Surveyed(Worded):
    """The `candidates` that each cell takes in some solution, as rows of lists.

    If time ran out, `open` has those that are undecided. `counts` has the solutions of each, up to `limit`.
    """

    candidates: list[Rows]
    open: list[Rows] | None = None
    counts: list[Rows] | None = None
    limit: int | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Minimized(Drawn):
    """`minimal` has the puzzle's one solution, and needs all its givens and clues unless time ran out."""

    minimal: Puzzle | None

    def _draw(self) -> str:
        return self.minimal.to_svg(caption=self.message) if self.minimal else super()._draw()


@dataclass(frozen=True, kw_only=True, repr=False)
class Graded(Worded):
    """Correct, incomplete, wrong, invalid or unknown. It names the `wrong` cells, and counts the `empty`."""

    wrong: list[str]
    empty: int | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Rated(Result):
    """The `rating`, `difficulty` and `technique` of the hardest step. Only a unique puzzle has them.

    `serate` is the rating as Sudoku Explainer prints it.
    """

    rating: float | None = None
    difficulty: str | None = None
    technique: str | None = None
    serate: str | None = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction. It may `place` a value, as ("r1c2", 5), and `remove` candidates, on account of `cells`.

    A hint that gives less away has only where to `look`, and perhaps the `technique`.
    """

    technique: str | None = None
    rating: float | None = None
    cells: list[str] = field(default_factory=list, repr=False)
    place: tuple[str, int] | None = None
    remove: list[tuple[str, int]] = field(default_factory=list)
    reason: str | None = None
    look: str | None = field(default=None, repr=False)
    picture: Svg | None = field(default=None, repr=False, compare=False)

    @staticmethod
    def _of(step: dict[str, Any], picture: str | None = None) -> Step:
        marks = [(mark["cell"], mark["value"]) for mark in step.pop("remove", [])]
        place = step.pop("place", None)
        place = place and (place["cell"], place["value"])
        return Step(**step, place=place, remove=marks, picture=Svg(picture) if picture else None)

    def _effect(self) -> str:
        removals = [f"{cell} ≠ {value}" for cell, value in self.remove]
        return ", ".join([f"{self.place[0]} = {self.place[1]}", *removals] if self.place else removals)

    def __str__(self) -> str:
        if self.look:
            return f"look at {self.look}" + (f": {self.technique}" if self.technique else "")
        return f"{self._effect()} ({self.technique}): {self.reason}"

    def _repr_html_(self) -> str:
        return f"{image(self.picture) if self.picture else ''}<p>{escape(str(self))}</p>"


@dataclass(frozen=True, kw_only=True, repr=False)
class Explained(Result):
    """The `steps` that a person would take, the `solution` that they lead to, and a closing `summary`."""

    rating: float | None = None
    difficulty: str | None = None
    steps: list[Step]
    solution: Rows | None = field(default=None, repr=False)
    summary: str = field(repr=False)

    def to_table(self) -> Table:
        """A row for each step."""
        rows = [(n, s.technique, s.rating, s._effect(), s.reason) for n, s in enumerate(self.steps, 1)]
        return Table(["step", "technique", "rating", "effect", "reason"], rows)

    def __str__(self) -> str:
        return "\n".join([*(f"{n:3}. {step}" for n, step in enumerate(self.steps, 1)), self.summary])

    def _repr_html_(self) -> str:
        return f"{self.to_table()._repr_html_()}<p>{escape(self.summary)}</p>"


@dataclass(frozen=True, kw_only=True, repr=False)
class Hinted(Worded):
    """The `wrong` cells of an attempt if it has any, and otherwise the next `steps`."""

    wrong: list[str] = field(default_factory=list)
    steps: list[Step]

    @property
    def step(self) -> Step | None:
        """The first of the steps."""
        return self.steps[0] if self.steps else None
