"""Model-labelled examples: a few small files, a command, and part of its right answer.

| Key | Meaning |
| --- | --- |
| `files` | Name and text; a mapping is written as JSON |
| `run`, `in`, `type` | The arguments, the folder to run them in, and lines for standard input |
| `want`, `not` | Part of the JSON answer, which must or must not match. Each item of a list matches some item, and `[]` matches only an empty list |
| `count` | The length of a list in the answer |
| `exit`, `says`, `never_says` | Without `--json`: the exit code, and text that is or is not on either stream |
"""

import json
import os
import shlex
from pathlib import Path

import pytest
import yaml

from tests.conftest import run_cover, write


def each_example(test_file, name):
    entries = yaml.safe_load(Path(test_file).with_name(name).read_text(encoding="utf-8"))
    return pytest.mark.parametrize("example", entries, ids=[entry["why"][:60] for entry in entries])


def matches(found, wanted):
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(
            key in found and matches(found[key], it) for key, it in wanted.items()
        )
    if isinstance(wanted, list) and wanted:
        return isinstance(found, list) and all(
            any(matches(item, it) for item in found) for it in wanted
        )
    return found == wanted


def assert_holds(example):
    for name, content in example["files"].items():
        write(name, content if isinstance(content, str) else json.dumps(content))
    os.chdir(example.get("in", "."))
    arguments, typed = (
        shlex.split(example["run"]),
        "".join(f"{line}\n" for line in example.get("type", ())),
    )
    if example.keys() & {"want", "not", "count"}:
        result = run_cover(*arguments, "--json", stdin=typed)
        answers = [json.loads(line) for line in result.out.splitlines()]
        assert result.code == 0 and not any("error" in it for it in answers), result
        assert matches(answers[-1], example.get("want", {})), answers[-1]
        assert "not" not in example or not matches(answers[-1], example["not"]), answers[-1]
        assert {key: len(answers[-1][key]) for key in example.get("count", {})} == example.get(
            "count", {}
        )
    else:
        code, out, err = run_cover(*arguments, stdin=typed)
        assert code == example.get("exit", 0), out + err
        said = " ".join((out + err).split())
        assert [text for text in example.get("says", ()) if text not in said] == [], out + err
        assert [text for text in example.get("never_says", ()) if text in said] == [], out + err
