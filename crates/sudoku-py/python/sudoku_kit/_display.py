"""Pictures and tables, which a notebook shows as such."""

from __future__ import annotations

import html
import os
import warnings
from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native

if TYPE_CHECKING:
    import pandas

# A longer table shows only its first and last rows.
MOST_ROWS_SHOWN = 60


class Svg(str):
    """A picture: the text of an SVG document."""

    __slots__ = ()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file."""
        Path(path).write_text(self, encoding="utf-8")

    def __repr__(self) -> str:
        return f"<Svg of {len(self)} characters>"

    def _repr_svg_(self) -> str:
        return str(self)


class Table(Sequence[dict[str, Any]]):
    """Rows under named columns. `table[0]` is a row as a dict, and `table["name"]` a column as a list."""

    def __init__(self, columns: Iterable[str], rows: Iterable[Sequence[Any]]) -> None:
        self.columns = list(columns)
        self.rows = list(rows)

    @overload
    def __getitem__(self, key: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: slice) -> Table: ...
    @overload
    def __getitem__(self, key: str) -> list[Any]: ...
    def __getitem__(self, key: int | slice | str) -> dict[str, Any] | Table | list[Any]:
        if isinstance(key, slice):
            return Table(self.columns, self.rows[key])
        if isinstance(key, str):
            index = {name: index for index, name in enumerate(self.columns)}[key]
            return [row[index] for row in self.rows]
        return dict(zip(self.columns, self.rows[key], strict=True))

    def __len__(self) -> int:
        return len(self.rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self.columns, self.rows) == (other.columns, other.rows)

    def to_pandas(self) -> pandas.DataFrame:
        """The table as a data frame. Only this needs pandas."""
        import pandas

        return pandas.DataFrame(self.rows, columns=self.columns)

    def to_text(self, format: Literal["text", "markdown", "csv", "json"] = "text") -> str:
        """The whole table, in a format of the command."""
        return _native.table_text(self.columns, self.rows, format)

    def __repr__(self) -> str:
        shown, note = self._excerpt()
        return (shown.to_text() + note).rstrip()

    def _repr_html_(self) -> str:
        shown, note = self._excerpt()
        headings, *rows = _native.table_cells(shown.columns, shown.rows)

        def line(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        body = "".join(line("td", row) for row in rows)
        return f"<table><thead>{line('th', headings)}</thead><tbody>{body}</tbody></table>{escape(note)}"

    def _excerpt(self) -> tuple[Table, str]:
        """What a person sees: no empty column, and not too many rows."""
        rows, note = self.rows, ""
        if len(rows) > MOST_ROWS_SHOWN:
            rows, note = [*rows[:15], ["…"] * len(self.columns), *rows[-5:]], f"{len(rows)} rows"
        used = [i for i in range(len(self.columns)) if not rows or any(r[i] is not None for r in self.rows)]
        return Table([self.columns[i] for i in used], [[row[i] for i in used] for row in rows]), note


def escape(text: str) -> str:
    """Text as HTML. A notebook would take what is between two bare dollar signs for a formula."""
    return html.escape(text).replace("$", "<span>$</span>")


def image(svg: str) -> str:
    """A picture as HTML, kept apart so that its ids and styles meet no other's."""
    return f'<img alt="" src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'


def warn(remarks: Iterable[str | None], stacklevel: int = 3) -> None:
    """Pass on what the command would say on standard error."""
    for remark in filter(None, remarks):
        warnings.warn(remark, stacklevel=stacklevel)
