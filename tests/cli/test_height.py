"""What the commands answer on maps with height. The examples are in height.yaml."""

from tests.examples import assert_holds, each_example


@each_example(__file__, "height.yaml")
def test_example(example):
    assert_holds(example)
