from tests.examples import assert_holds, each_example


@each_example(__file__, "fight.yaml")
def test_example(example):
    assert_holds(example)
