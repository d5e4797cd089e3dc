"""Nothing leaks: no file outside the repository, nothing hidden from players, no half answer."""

import os
import subprocess

import pytest

from tests.conftest import COVER, posix_only, run_cover, write
from tests.examples import assert_holds, each_example


@each_example(__file__, "safety.yaml")
def test_examples(example):
    assert_holds(example)


@posix_only
@pytest.mark.parametrize(
    "path", ["maps", "maps/link.txt", "maps/*.txt", "linked", "linked/token.txt", "based.yaml"]
)
@pytest.mark.parametrize("form", ["text", "sarif"])
def test_lint_follows_no_link_out_of_the_repository(path, form):
    # If lint reads this file, it gives some of it away by quoting the unknown symbol '$'.
    write("private/token.txt", "..Q$z..\n..7$K..\n")
    write("repo/based.yaml", "base: maps/link.txt\n")
    os.mkdir("repo/maps")
    os.symlink("../../private/token.txt", "repo/maps/link.txt")
    os.symlink("../private", "repo/linked")
    os.chdir("repo")

    result = run_cover("lint", path, "--format", form)
    assert result.code == 1
    assert "was not read" in result.out
    assert "'$'" not in result.out + result.err
    assert "'$'" in run_cover("lint", path, "--root", "../private").out


@posix_only
def test_unbuffered_output_that_does_not_fit_is_an_error():
    resource = pytest.importorskip("resource")

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    with open("out", "wb") as out:
        process = subprocess.run(
            [*COVER, "schema"],
            stdout=out,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=limit_file_size,
            check=False,
        )
    assert process.returncode == 2
    assert process.stderr.startswith(b"error: cannot write")
