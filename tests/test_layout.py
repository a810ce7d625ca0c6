"""Each file of tests stands alone."""

import ast
from pathlib import Path

TESTS = Path(__file__).parent


def imported_names(path):
    """Yield each part of every dotted name that a file imports."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in getattr(node, "module", None) or "", *(each.name for each in node.names):
                yield from name.split(".")


def test_nothing_is_imported_from_a_test_file():
    imported = {(path, name) for path in TESTS.rglob("*.py") for name in imported_names(path)}
    assert (Path(__file__), "ast") in imported
    assert [(path, name) for path, name in imported if name.startswith("test_")] == []
