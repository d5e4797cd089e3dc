"""Every `expect` entry holds, in the model-labelled cases and in the maps that we ship."""

import pytest

from cover_cli import load_map
from cover_cli.lint.expectations import expectation_failure
from tests.conftest import ROOT

FILES = sorted([*(ROOT / "tests" / "cases").rglob("*.yaml"), *(ROOT / "maps").glob("*.yaml")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_expectations_hold(path):
    battlemap = load_map(path)
    assert battlemap.expectations
    failures = [
        expectation_failure(battlemap, entry, str(path)) for entry in battlemap.expectations
    ]
    assert [failure for failure in failures if failure] == []
