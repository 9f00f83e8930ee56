"""Hash what a module does, with all the package code that it imports, without importing it.

The hash is of syntax trees, so comments, docstrings, layout and the order of imports do not count.
Nor does the code in this folder, which decides when and where a result is computed and never what
it is. The one exception is `kernels`, whose compiler options can change a number.
"""

import ast
import hashlib
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from lastmover.runtime.places import PACKAGE, source_file

#: Libraries whose version can change a result or a picture, by import name.
LIBRARIES = {
    "altair": "altair",
    "duckdb": "duckdb",
    "flint": "python-flint",
    "numba": "numba",
    "numpy": "numpy",
    "vl_convert": "vl-convert-python",
}


def digest(*parts: str | bytes) -> str:
    """SHA-256 of `parts`, in order, with the boundaries between them."""
    whole = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        whole.update(len(data).to_bytes(8) + data)
    return whole.hexdigest()


def file_digest(path: Path) -> str:
    """SHA-256 of the bytes at `path`."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """A node and every statement inside it. Expressions hold none, and are skipped."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _statements(child)


def imports(tree: ast.Module, package: str = "") -> set[str]:
    """The modules that the code in `tree` imports; a relative import starts from `package`.

    >>> sorted(imports(ast.parse("import numpy.linalg; from lastmover.core import errors")))
    ['lastmover.core.errors', 'numpy.linalg']
    """
    found = set()
    for node in _statements(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            parts = package.split(".")
            start = parts[: len(parts) + 1 - node.level] if node.level else []
            module = ".".join([*start, *filter(None, [node.module])])
            for alias in node.names:
                inner = f"{module}.{alias.name}"
                found.add(inner if source_file(inner) else module)
    return found


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _spelled(item: object) -> str:
    """Like `ast.dump`, but the same in every Python. A later one adds fields that start out empty,
    and may pad an f-string with empty text."""
    if isinstance(item, list):
        return f"[{','.join(map(_spelled, item))}]"
    if isinstance(item, ast.Constant):
        return ascii(item.value)
    if isinstance(item, ast.JoinedStr):
        pieces = (_spelled(piece) for piece in item.values)
        return f"JoinedStr({','.join(piece for piece in pieces if piece != ascii(''))})"
    if isinstance(item, ast.AST):
        fields = (f"{name}={_spelled(value)}" for name, value in ast.iter_fields(item) if value)
        return f"{type(item).__name__}({','.join(fields)})"
    return ascii(item)


def _meaning(tree: ast.Module) -> str:
    for node in _statements(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [statement for statement in node.body if not _is_docstring(statement)]
    imported: set[str] = set()
    statements = []
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = (node.level, node.module) if isinstance(node, ast.ImportFrom) else ()
            imported |= {f"{origin} {alias.name} {alias.asname}" for alias in node.names}
        else:
            statements.append(_spelled(node))
    return digest(*sorted(imported), *statements)


class _Reading(NamedTuple):
    imports: set[str]
    meaning: str


@cache
def _read(file: Path) -> _Reading:
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):  # importing it will name the line
        return _Reading(set(), file_digest(file))
    package = ".".join(file.relative_to(PACKAGE.parent).parent.parts)
    return _Reading(imports(tree, package), _meaning(tree))


def _can_change_a_result(file: Path) -> bool:
    return file.parent != PACKAGE / "runtime" or file.stem == "kernels"


def closure(modules: Iterable[str]) -> tuple[set[Path], set[str]]:
    """The package's files, and the outside libraries, that can change what `modules` compute."""
    files: set[Path] = set()
    libraries: set[str] = set()
    waiting = set(modules)
    seen: set[str] = set()
    while waiting:
        module = waiting.pop()
        seen.add(module)
        file = source_file(module)
        if file is None:
            libraries.add(module.split(".")[0])
        elif _can_change_a_result(file):
            files.add(file)
            parent = module.rpartition(".")[0] or module
            waiting |= {parent, *_read(file).imports} - seen
    return files, libraries


@cache
def _version(library: str) -> str:
    return f"{library} {version(LIBRARIES[library])}"


def _of_files(files: set[Path]) -> str:
    return digest(*(f"{file.relative_to(PACKAGE)} {_read(file).meaning}" for file in sorted(files)))


def code_alone(*modules: str) -> str:
    """A hash of the package's code behind `modules`, whichever Python and libraries run it."""
    return _of_files(closure(modules)[0])


def fingerprint(*modules: str) -> str:
    """A hash that changes whenever what `modules`, given by dotted name, compute could change."""
    files, libraries = closure(modules)
    return digest(
        "{}.{}".format(*sys.version_info),
        *map(_version, sorted(libraries & LIBRARIES.keys())),
        _of_files(files),
    )
