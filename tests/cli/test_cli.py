"""Naming, what-ifs, streams, exit codes, help, completion and the Python API."""

import dataclasses
import os
import signal
import subprocess
import sys

import pytest

import cover_cli
from cover_cli.cli.commands import COMMANDS
from cover_cli.rules.house import HOUSE_RULES
from cover_cli.rules.rulesets import RULE_SETS
from tests.conftest import COVER, ROOT, ask, refusal, run_cover, write

CRYPT = ROOT / "maps" / "crypt.txt"
NAMES = "W.......\n......x.\ng..g..b.\nW: William\ng: Goblin\nb: Wilma\nx: Xan"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


@pytest.mark.parametrize(
    ("typed", "name", "at", "size"),
    [
        ("William", "William", "A1", "medium"),
        ("w", "William", "A1", "medium"),
        ("willi", "William", "A1", "medium"),
        ("goblin 2", "Goblin 2", "D3", "medium"),
        ("g2", "Goblin 2", "D3", "medium"),
        ("@G2", "Xan", "G2", "medium"),
        ("a3", "Goblin 1", "A3", "medium"),
        ("C1", "@C1", "C1", "medium"),
        ("C1/large", "@C1", "C1", "large"),
    ],
)
def test_naming(typed, name, at, size):
    assert run_cover("check", write("m", NAMES), typed, "H1", "--json").json["attacker"] == {
        "name": name,
        "at": at,
        "size": size,
        "elevation": 0,
    }


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("wil", "William (A1) or b: Wilma (G3)"),
        ("goblin", "g1: Goblin 1 (A3) or g2: Goblin 2 (D3)"),
        ("Wiliam", "Did you mean 'William'"),
        ("Z9", "A1 to H3"),
        ("H3/large", "off the map"),
        ("H1", "both the attacker and the target"),
        ("", "unknown creature"),
    ],
)
def test_a_name_that_will_not_do(typed, message):
    assert message in refusal("check", write("m", NAMES), typed, "H1")


def test_what_ifs_leave_the_file_alone():
    path = write("m", "..#..\nA.+.T\n..+..\n..#..")
    options = [
        [],
        ["--open", "C3"],
        ["--open", "B2"],
        ["--open", "door"],
        ["--put", "T=B1"],
        ["--open", "C2", "--close", "C3"],
    ]
    assert [run_cover("check", path, "A", "T", "-q", *it).out for it in options] == [
        "total\n",
        *["none\n"] * 4,
        "total\n",
    ]
    assert "inside the wall" in refusal("check", path, "A", "T", "--put", "T=C1")
    assert "no door" in refusal("check", path, "A", "T", "--open", "E4")
    assert os.path.getsize(path) == 23


def test_doors_by_name_and_by_side():
    walls = [
        {"at": "B1", "side": side, "kind": "door", "name": f"{side} gate"}
        for side in ("east", "west")
    ]
    tiers = [
        ask("check", "B1", "C1", "--open", it, size=[3, 1], walls=walls)["cover"]
        for it in ("east gate", "we", "B1.east")
    ]
    assert tiers == ["none", "total", "none"]
    path = write("m.yaml", f"size: [3, 1]\nwalls: {walls}")
    assert "east gate at B1 or the west gate" in refusal("show", path, "--open", "B1")


def test_exit_codes_and_streams():
    assert run_cover("check", CRYPT, "W", "G", "-q", "--expect", "half") == (0, "half\n", "")
    assert run_cover("check", CRYPT, "W", "G", "-q", "--expect", "none") == (
        1,
        "half\n",
        "expected none, but found half\n",
    )
    assert run_cover("check", CRYPT, "W", "G", "--json", "--expect", "total").code == 1
    assert "Did you mean crypt.txt" in refusal("show", write("crypt.txt", "A") + "x")
    assert "folder" in refusal("show", ".")
    assert "Did you mean 'check'" in refusal("chek")
    assert "cover check --help" in refusal("check", CRYPT, "W")
    assert "--stealth" in refusal("hide", CRYPT, "W", "--stealth", "high")


@pytest.mark.parametrize(
    "arguments", [["show", "m"], ["show", "m", "--nonsense"], ["lint", "gone"]]
)
def test_a_failure_is_a_json_document_too(arguments):
    write("m", "..\n.$")
    result = run_cover(*arguments, "--json")
    assert (
        result.code,
        result.json["schema"],
        {"message", "file", "line"} <= set(result.json["error"]),
    ) == (
        2,
        1,
        True,
    )
    assert arguments != ["show", "m"] or (
        result.json["error"]["file"],
        result.json["error"]["line"],
    ) == ("m", 2)


PROMISED = {
    "check W G": "rules attacker target cover effective_cover ac_bonus dex_bonus targetable range_ft in_reach provokes"
    " roll best_corner corners corners.point corners.cover corners.lines attacker.name attacker.at attacker.size",
    "show": "width height creatures.name creatures.at creatures.size",
    "see W G": "sight sense located located_by light reasons",
    "hide W": "observers.name observers.result observers.passive observers.needs observers.reasons",
    "matrix": "pairs.attacker pairs.target pairs.cover pairs.ac_bonus pairs.dex_bonus pairs.range_ft",
    "heat --from W": "cover",
    "spots W --shoot G": "spots.at spots.cost_ft spots.target_cover spots.own_cover",
    "area H3 --sphere 10": "creatures.name creatures.affected creatures.cover creatures.dex_bonus",
}


@pytest.mark.parametrize("request_", PROMISED)
def test_the_promised_json_keys(request_):
    command, *arguments = request_.split()
    document = run_cover(command, CRYPT, *arguments, "--json").json
    inner = {
        key: value[0] if isinstance(value, list) and value else value
        for key, value in document.items()
    }
    keys = {
        *document,
        *(
            f"{key}.{name}"
            for key, value in inner.items()
            if isinstance(value, dict)
            for name in value
        ),
    }
    assert (document["schema"], set(PROMISED[request_].split()) - keys) == (1, set())


def test_a_matrix_pits_sides_against_each_other():
    def pairs(*options, **sides):
        found = ask(
            "matrix",
            *options,
            grid="abc",
            creatures={name: {"side": side} for name, side in sides.items()},
        )
        return " ".join(sorted(it["attacker"] + it["target"] for it in found["pairs"]))

    assert pairs() == pairs(a="x", b="x", c="x") == "ab ac ba bc ca cb"
    assert pairs(a="x", b="x", c="y") == "ac bc ca cb"
    assert (
        pairs("--from", "x", a="x", b="x", c="y"),
        pairs("--from", "a", "--to", "b", a="x", b="x"),
    ) == (
        "ac bc",
        "ab",
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example(command):
    result = run_cover(command, "--help")
    assert (result.code, f"  cover {command}" in result.out.partition("Example:")[2]) == (0, True)


def test_help_names_every_rule():
    text = "".join(run_cover("check", "--help").out.split())
    assert [name for name in (*RULE_SETS, *HOUSE_RULES) if name not in text] == []


@pytest.mark.parametrize("arguments", [["--help"], ["check", CRYPT, "W", "G"]])
def test_common_commands_load_no_heavy_library_that_they_do_not_use(arguments):
    command = [sys.executable, "-X", "importtime", *COVER[1:], *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "cover_cli.cli.app" in loaded
    assert loaded & {"PIL", "resvg_py", "prompt_toolkit", "rich.progress"} == set()


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("che", "check"),
        ("check m Will", "William"),
        ("check m W Gob", "Goblin-1 Goblin-2"),
        ("check m W x --house pro", "proximity prone"),
        ("heat m --from X", "Xan"),
        ("check gone W", ""),
    ],
)
def test_shell_completion(line, offered):
    write("m", NAMES)
    words = {
        "_COVER_COMPLETE": "complete_bash",
        "COMP_WORDS": f"cover {line}",
        "COMP_CWORD": str(len(line.split())),
    }
    done = subprocess.run(COVER, env=os.environ | words, capture_output=True, text=True, check=True)
    assert (done.stdout.split(), done.stderr) == (offered.split(), "")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["show", CRYPT], 0),
        (["--help"], 0),
        (["check", CRYPT, "W", "G", "--json"], 0),
        (["lint", "bad"], 1),
    ],
)
def test_a_closed_pipe_is_quiet_and_keeps_the_exit_code(arguments, code):
    write("bad", "A$")
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COVER, *arguments], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (code, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_under_standard_output_is_an_error():
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*COVER, "show", CRYPT], stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert (done.returncode, done.stderr.startswith("error: cannot write")) == (2, True)


@posix_only
def test_ctrl_c_is_quiet():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COVER, "play", CRYPT, "--json"],
        **pipes,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"W G\n")
        process.stdin.flush()
        assert b'"half"' in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")


def test_the_python_api():
    battlemap = cover_cli.load_map(CRYPT)
    ruling = cover_cli.check(battlemap, "William", "Goblin", rules="5e")
    assert (ruling.cover, ruling.ac_bonus, ruling.target.at, ruling.best_corner) == (
        cover_cli.Tier.HALF,
        2,
        "H4",
        (2, 2),
    )
    assert [str(it) for it in ruling.best.blockers] == ["Moony (G4)"]
    assert cover_cli.check(battlemap, "W", "G", over="Moony").cover == "none"
    assert all(getattr(cover_cli, name) for name in cover_cli.__all__)
    with pytest.raises(dataclasses.FrozenInstanceError):
        ruling.cover = "none"
    with pytest.raises(cover_cli.CoverError, match="unknown creature"):
        cover_cli.check(battlemap, "Nobody", "G")
