"""Nothing leaks: not a file outside the repository, not what the players cannot see, and not half an answer."""

import os
import subprocess

import pytest

from tests.conftest import COVER, run_cover, write
from tests.examples import assert_holds, each_example

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and resource limits")


@each_example(__file__, "safety.yaml")
def test_examples(example):
    assert_holds(example)


@posix_only
@pytest.mark.parametrize(
    "given", ["maps", "maps/link.txt", "maps/*.txt", "linked", "linked/token.txt", "based.yaml"]
)
@pytest.mark.parametrize("form", ["text", "sarif"])
def test_lint_follows_no_link_out_of_the_repository(given, form):
    write("private/token.txt", "..Q$z..\n..7$K..\n")
    write("repo/based.yaml", "base: maps/link.txt\n")
    os.mkdir("repo/maps")
    os.symlink("../../private/token.txt", "repo/maps/link.txt")
    os.symlink("../private", "repo/linked")
    os.chdir("repo")
    code, out, err = run_cover("lint", given, "--format", form)
    assert (code, "was not read" in out, "'$'" in out + err) == (1, True, False)
    assert "'$'" in run_cover("lint", given, "--root", "../private").out


@posix_only
def test_unbuffered_output_that_does_not_fit_is_an_error():
    import resource

    with open("out", "wb") as out:
        done = subprocess.run(
            [*COVER, "schema"],
            stdout=out,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
            check=False,
        )
    assert (done.returncode, done.stderr.startswith(b"error: cannot write")) == (2, True)
