"""Every `expect` entry of the model-labelled cases, and of the maps that ship with the project, holds."""

from pathlib import Path

import pytest

from cover_cli import load_map
from cover_cli.queries.expect import failure_of

ROOT = Path(__file__).parent.parent
FILES = sorted([*(ROOT / "tests" / "cases").rglob("*.yaml"), *(ROOT / "maps").glob("*.yaml")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_expectations_hold(path):
    battlemap = load_map(path)
    assert battlemap.expectations
    assert [failure for entry in battlemap.expectations if (failure := failure_of(battlemap, entry, str(path)))] == []
