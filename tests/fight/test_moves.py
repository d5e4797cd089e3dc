"""What a move costs and provokes, at the prompt and as `path` and `spots`."""

from tests.examples import assert_holds, each_example


@each_example(__file__, "move.yaml")
def test_example(example):
    assert_holds(example)
