"""Attacks, spells and actions by name. Most of the tests are the examples in the YAML files."""

from tests.examples import assert_holds, each_example


@each_example(__file__, "attack.yaml")
def test_example(example):
    assert_holds(example)
