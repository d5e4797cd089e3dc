"""Lint can be trusted on a real repository. The examples are in repositories.yaml."""

from tests.examples import assert_holds, each_example


@each_example(__file__, "repositories.yaml")
def test_example(example):
    assert_holds(example)
