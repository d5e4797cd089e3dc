"""What the import contracts in pyproject.toml cannot say."""

import ast
import graphlib

from tests.conftest import ROOT

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(
        path.read_text(encoding="utf-8")
    )
    for path in (ROOT / "cover_cli").rglob("*.py")
    if path.name != "__init__.py"
}


def test_no_modules_import_each_other_even_for_types():
    def imported(tree):
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        return {
            name
            for it in imports
            for name in (it.module, *(f"{it.module}.{alias.name}" for alias in it.names))
        }

    graph = {name: imported(tree) & SOURCES.keys() for name, tree in SOURCES.items()}
    assert set(graphlib.TopologicalSorter(graph).static_order()) == SOURCES.keys()
