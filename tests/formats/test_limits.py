"""Past each limit there is a refusal that names it, within a cap on memory and processor time."""

import json
import subprocess

import pytest

from tests.conftest import COVER, write

resource = pytest.importorskip("resource")

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 8)}]\n" for n in range(1, 20)
)
UVTT = '{"resolution": {"map_size": {"x": 9, "y": 9}}, %s}'
FILES = {
    "wide text": (lambda: "." * 1001, "1,000 squares"),
    "tall text": (lambda: ".\n" * 4_000_000, "1,000 squares"),
    "one long line": (lambda: "a " * 4_000_000, "1,000 squares"),
    "size": (lambda: "size: [1001, 5]", "1,000 squares"),
    "tall grid": (lambda: "grid: |\n" + "  ..\n" * 1_000_000, "1,000 squares"),
    "creatures": (lambda: ("g." * 500 + "\n") * 1000, "2,000 creatures"),
    "listed creatures": (
        lambda: (
            "size: [5, 5]\ncreatures:\n" + "".join(f"  c{n}: {{at: A1}}\n" for n in range(2001))
        ),
        "2,000",
    ),
    "segments": (
        lambda: "size: [5, 5]\nterrain:\n" + "- {circle: B2, radius: 5, kind: wall}\n" * 6251,
        "200,000 wall",
    ),
    "exported segments": (
        lambda: UVTT % f'"line_of_sight": {json.dumps([[{"x": 1, "y": 1}] * 200_002])}',
        "200,000 wall",
    ),
    "walls in a heap": (
        lambda: (
            UVTT
            % f'"line_of_sight": {json.dumps([[{"x": 1, "y": 1}, {"x": n / 999, "y": 9}] for n in range(9_000)])}'
        ),
        "near misses",
    ),
    "bytes": (lambda: "size: [5, 5]\n" + "#" * 2**20 * 10, "10 MB"),
    "YAML nesting": (lambda: "size: " + "[" * 1_000_000, "50 levels"),
    "JSON nesting": (lambda: '{"size": ' + "[" * 1_000_000, "50 levels"),
    "shallower JSON nesting": (lambda: UVTT % ('"x": ' + "[" * 60 + "]" * 60), "50 levels"),
    "nesting by aliases": (
        lambda: (
            "size: [1, 1]\na0: &a0 []\n"
            + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))
        ),
        "50 levels",
    ),
    "JSON values": (
        lambda: UVTT % ('"x": [' + "[]," * 9_000_000 + "[]]"),
        "values in one JSON file",
    ),
    "alias expansion": (lambda: "size: [1, 1]\n" + BOMB, "aliases are expanded"),
    "alias cycle": (lambda: "size: [1, 1]\nwalls: &a [*a]", "cycle"),
    "base cycle": (lambda: "base: map", "cycle"),
    "huge point": (lambda: "size: [1, 1]\nwalls: [{from: [0, 0], to: [1e30, 0]}]", "2,000 squares"),
    "huge exported point": (
        lambda: UVTT % '"line_of_sight": [[{"x": 1e9, "y": 0}, {"x": 0, "y": 0}]]',
        "2,000 squares",
    ),
    "infinity": (
        lambda: UVTT % '"lights": [{"position": {"x": 1, "y": 1}, "range": Infinity}]',
        "no usable number",
    ),
    "vast radius": (
        lambda: "size: [1, 1]\nterrain: [{circle: A1, radius: 1e12, kind: fog}]",
        "10,000 ft",
    ),
    "binary": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 40, "binary"),
    "truncated JSON": (lambda: (UVTT % '"image": "AAAA"')[:-5], "cut short"),
    "truncated UTF-16": (lambda: "A..T".encode("utf-16")[:-1], "cut short"),
    "empty": (lambda: "", "empty"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def refused_under_a_cap(path):
    done = subprocess.run(
        [*COVER, "show", path], capture_output=True, text=True, preexec_fn=cap, check=False
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr[-500:]
    return done.stderr


@pytest.mark.parametrize("case", FILES)
def test_refusal(case):
    content, message = FILES[case]
    assert message in refused_under_a_cap(write("map", content()))


def test_too_much_json_is_refused_unread():
    with open(write("map", "{"), "ab") as stream:
        stream.truncate(301 * 2**20)
    assert "300 MB" in refused_under_a_cap("map")


def test_a_long_chain_of_bases():
    for number in range(60):
        write(f"{number}.yaml", f"base: {number + 1}.yaml")
    assert "50 maps in a chain" in refused_under_a_cap("0.yaml")
