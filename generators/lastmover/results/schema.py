"""How a generator declares a table: its columns, types, key and comments."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lastmover.core.errors import BuildError
from lastmover.core.rationals import MAX_TEXT, as_double, as_text

#: A value for each column, by name: `Row(sides=6, win=Fraction(7, 12))`.
Row = dict[str, Any]
Fill = Callable[[], Iterable[Row]]


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    comment: str
    #: The comment on the `_exact` twin, for a column that has one.
    twin: str | None = None
    is_key: bool = False
    #: It is a part of the key, but may be NULL.
    optional: bool = False


def text(name: str, comment: str) -> Column:
    """A column of text called `name`; its `comment` is stored with it."""
    return Column(name, "VARCHAR", comment)


def integer(name: str, comment: str) -> Column:
    """A column of whole numbers called `name`; its `comment` gives their unit."""
    return Column(name, "BIGINT", comment)


def small_integers(name: str, comment: str) -> Column:
    """A column called `name` of lists of whole numbers under 32,768; its `comment` gives their order."""
    return Column(name, "SMALLINT[]", comment)


def boolean(name: str, comment: str) -> Column:
    """A column called `name`; its `comment` says when it is true."""
    return Column(name, "BOOLEAN", comment)


def real(name: str, comment: str) -> Column:
    """A column called `name` that is only ever floating point; its `comment` gives its unit."""
    return Column(name, "DOUBLE", comment)


def rational(name: str, comment: str, floating: str = "") -> Column:
    """A double called `name`, with its `comment`, and a twin that holds it as a fraction.

    `floating` says where the value is floating point, if it ever is.
    """
    missing = f"the text would pass {MAX_TEXT:,} characters"
    if floating:
        missing = f"it is floating point ({floating}) or {missing}"
    twin = f"{name} as an exact fraction in lowest terms. NULL where {missing}."
    return Column(name, "DOUBLE", comment, twin)


def key(column: Column, *, optional: bool = False) -> Column:
    """`column` as a part of its table's key. An `optional` one is NULL where it does not apply."""
    return replace(column, is_key=True, optional=optional)


@dataclass(frozen=True)
class Table:
    name: str
    comment: str
    columns: tuple[Column, ...]

    def __post_init__(self) -> None:
        parts: list[Table | Column] = [self, *self.columns]
        for part in parts:
            if not part.comment.strip():
                raise BuildError(f"table {self.name}: {part.name} needs a comment")
        if not self.key:
            raise BuildError(f"table {self.name} needs a key")

    @property
    def key(self) -> list[str]:
        """The names of the columns that tell its rows apart."""
        return [column.name for column in self.columns if column.is_key]

    @cached_property
    def _names(self) -> set[str]:
        return {column.name for column in self.columns}

    def stored_columns(self) -> Iterator[Column]:
        """Its columns, each followed by its twin if it has one."""
        for column in self.columns:
            yield column
            if column.twin:
                yield text(f"{column.name}_exact", column.twin)

    def stored_row(self, row: Row) -> list[Any]:
        """The cells of `row`, in the order of `stored_columns`."""
        if row.keys() != self._names:
            names = [column.name for column in self.columns]
            raise BuildError(f"table {self.name}: a row has {list(row)}, but needs {names}")
        cells: list[Any] = []
        for column in self.columns:
            value = row[column.name]
            if isinstance(value, float) and value != value:
                raise BuildError(f"table {self.name}: {column.name} is not a number in {row}")
            cells.append(as_double(value) if column.type == "DOUBLE" else value)
            if column.twin:
                cells.append(as_text(value))
        return cells


@dataclass(frozen=True)
class Contents:
    """A table and the function that fills it."""

    table: Table
    fill: Fill


def table(name: str, comment: str, *columns: Column) -> Callable[[Fill], Contents]:
    """Declare a table, with its `name`, `comment` and `columns`, above the function for its rows."""
    return lambda fill: Contents(Table(name, comment, columns), fill)


@dataclass(frozen=True)
class Macro:
    """A SQL function stored in the results file."""

    name: str
    parameters: str
    comment: str
    #: An expression; or, for a function that returns rows, `TABLE` and a query.
    body: str
