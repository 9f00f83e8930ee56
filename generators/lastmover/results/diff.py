"""Say how two results files differ: tables, rows and headline numbers."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from lastmover.core.errors import InputError
from lastmover.results.database import Connection, literal, table_names

#: Values that are compared one by one: by table, SQL for a name and for a value.
NAMED = {
    "headlines": ("name", "format('{:.10g}', value)"),
    "claims": ("'claim ' || id", "ours || ' (' || verdict || ')'"),
}


@dataclass(frozen=True)
class TableChange:
    """A count is None where the table is absent. A changed row is one removed and one added."""

    name: str
    old_rows: int | None
    new_rows: int | None
    rows_added: int = 0
    rows_removed: int = 0
    columns_added: list[str] = field(default_factory=list)
    columns_removed: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        if self.old_rows is None:
            return f"{self.name}: added, rows {self.new_rows:,}"
        if self.new_rows is None:
            return f"{self.name}: removed, rows {self.old_rows:,}"
        line = (
            f"{self.name}: rows {self.old_rows:,} -> {self.new_rows:,} "
            f"({self.rows_removed:,} out, {self.rows_added:,} in)"
        )
        columns = [f"+{c}" for c in self.columns_added] + [f"-{c}" for c in self.columns_removed]
        return f"{line}; columns {', '.join(columns)}" if columns else line


@dataclass(frozen=True)
class ValueChange:
    name: str
    old: str | None
    new: str | None

    def __str__(self) -> str:
        return f"{self.name}: {self.old or '(absent)'} -> {self.new or '(absent)'}"


@dataclass(frozen=True)
class Changes:
    tables: list[TableChange]
    headlines: list[ValueChange]

    def lines(self) -> list[str]:
        """The changes for a person to read."""
        found = []
        if self.tables:
            found += ["Tables that changed:", *(f"  {change}" for change in self.tables)]
        if self.headlines:
            found.append("Headline numbers that changed:")
            found += [f"  {change}" for change in self.headlines]
        return found or ["No results changed."]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _attach(connection: Connection, path: Path, name: str) -> list[str]:
    if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises on an impossible name)
        raise InputError(f"there is no file {str(path)[:300]!r}")
    try:
        connection.execute(f"ATTACH {literal(path.resolve())} AS {name} (READ_ONLY, TYPE duckdb)")
    except duckdb.Error as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"cannot open {path} as a results file: {cause}") from None
    tables = table_names(connection, name)
    if "about" not in tables:
        raise InputError(f"{path} is not a results file: it has no table called about")
    return tables


def _count(connection: Connection, query: str) -> int:
    return int(connection.execute(f"SELECT count(*) FROM ({query})").fetchall()[0][0])


def _columns(connection: Connection, table: str) -> set[tuple[str, str]]:
    return {(name, kind) for name, kind, *_ in connection.execute(f"DESCRIBE {table}").fetchall()}


def _table(connection: Connection, name: str, *, in_old: bool, in_new: bool) -> TableChange | None:
    old, new = f"old.{_quoted(name)}", f"new.{_quoted(name)}"
    old_rows = _count(connection, f"FROM {old}") if in_old else None
    new_rows = _count(connection, f"FROM {new}") if in_new else None
    if old_rows is None or new_rows is None:
        return TableChange(name, old_rows, new_rows, new_rows or 0, old_rows or 0)
    before, after = _columns(connection, old), _columns(connection, new)
    shared = ", ".join(_quoted(column) for column, _ in sorted(before & after)) or "1"
    old_shared, new_shared = f"SELECT {shared} FROM {old}", f"SELECT {shared} FROM {new}"
    change = TableChange(
        name,
        old_rows,
        new_rows,
        rows_added=_count(connection, f"{new_shared} EXCEPT ALL {old_shared}"),
        rows_removed=_count(connection, f"{old_shared} EXCEPT ALL {new_shared}"),
        columns_added=sorted(column for column, _ in after - before),
        columns_removed=sorted(column for column, _ in before - after),
    )
    return change if change.rows_added or change.rows_removed or before != after else None


def _named_values(connection: Connection, file: str, tables: list[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for table, (name, value) in NAMED.items():
        if table in tables:
            query = f"SELECT {name}, {value} FROM {file}.{table}"
            values.update(connection.execute(query).fetchall())
    return values


def compare(old: Path, new: Path) -> Changes:
    """What differs between the results files at `old` and `new`.

    `provenance` is left out, since it differs whenever the code does.
    """
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        old_tables = _attach(connection, old, "old")
        if os.path.isfile(new) and old.samefile(new):  # noqa: PTH113
            return Changes([], [])
        new_tables = _attach(connection, new, "new")
        try:
            tables = [
                _table(connection, name, in_old=name in old_tables, in_new=name in new_tables)
                for name in sorted({*old_tables, *new_tables} - {"provenance"})
            ]
            before = _named_values(connection, "old", old_tables)
            after = _named_values(connection, "new", new_tables)
        except duckdb.Error as error:
            raise InputError(f"one of the files is damaged: {str(error).splitlines()[0]}") from None
    changed = (name for name in before | after if before.get(name) != after.get(name))
    return Changes(
        tables=[change for change in tables if change],
        headlines=[ValueChange(name, before.get(name), after.get(name)) for name in changed],
    )
