"""Today's answers beside those of an earlier commit: `python -m tests.compare COMMIT`.

Both programs run the same seeded commands. Text and pictures must be equal, and JSON may only have gained keys.
"""

import difflib
import json
import os
import random
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from cover_cli import load_map
from cover_cli.model.squares import square_name
from tests.conftest import ROOT
from tests.scenes import random_scene

# It runs under both commits, so it uses nothing but the command line.
RUNNER = """
import io, json, sys
from cover_cli.cli.app import run
results = []
for arguments, typed in json.load(open("commands.json")):
    streams = [io.TextIOWrapper(io.BytesIO(it), "utf-8", write_through=True) for it in (typed.encode(), b"", b"")]
    sys.stdin, sys.stdout, sys.stderr = streams
    results.append([int(run(arguments)), *(it.buffer.getvalue().decode() for it in streams[1:])])
json.dump(results, sys.__stdout__)
"""
HOUSE = ["proximity", "own-cover", "cluster", "line-count", "prone", "missing-sense"]
PHRASES = ["prone", "invisible", "darkvision 30", "hidden, stealth 13", "skulker", "facing n", "blindsight 20", "torch"]
PHRASES += ["distracted", "keen-smell", "naturally-stealthy", "tremorsense 30", "truesight 60", "sharpshooter"]
ZONES = ["fog", "mist", "foliage", "dark", "dim", "magical-darkness", "illusion", "silence"]


def write_maps(folder, earlier):
    """The earlier commit's own, and some random ones."""
    shutil.copytree(earlier / "maps", folder / "maps")
    shutil.copytree(earlier / "tests" / "cases", folder / "cases")
    for seed in range(60):
        rng = random.Random(seed)
        scene = random_scene(seed, rng.choice(["square"] * 4 + ["hex-rows", "hex-columns"]), (5, 12), 0.5)
        keys = json.loads(scene.text(light=rng.choice(["bright", "bright", "dim", "dark"])))
        squares = [square_name((x, y)) for x in range(scene.width) for y in range(scene.height)]
        keys["terrain"] += [{"at": ":".join(rng.sample(squares, 2)), "kind": it} for it in rng.sample(ZONES, seed % 3)]
        keys["lights"] = [{"at": it, "bright": 10, "dim": 10} for it in rng.sample(squares, seed % 2)]
        (folder / f"scene-{seed}.json").write_text(json.dumps(keys), encoding="utf-8")
    return sorted(it for it in folder.rglob("*") if it.suffix in (".yaml", ".json", ".txt"))


def questions(rng, battlemap):
    def square():
        return square_name((rng.randrange(battlemap.width), rng.randrange(battlemap.height)))

    names = [it.name for it in battlemap.creatures]
    a, b = rng.sample(names, 2) if len(names) > 1 else (square(), square())
    asked = [
        ["check", a, b],
        ["check", square(), b, "--attack", rng.choice(["melee", "spell"])],
        ["see", a, b],
        ["see", b, a],
        ["hide", a, *rng.choice([[], ["--stealth", "12"], ["--stealth", "16", "--still"]])],
        ["show", *rng.choice([[], ["--as", a]])],
        ["matrix"],
        ["heat", rng.choice(["--from", "--to"]), a],
        ["spots", a, "--shoot", b, "--move", "15"],
        ["area", rng.choice([a, square() + ".ne"]), "--toward", b, rng.choice(["--cone", "--line", "--cube"]), "20"],
        ["area", square(), "--spell", rng.choice(["fireball", "shatter", "moonbeam"])],
    ]
    for words in rng.sample(asked, 6):
        words += ["--rules", rng.choice(["5e", "5e-2024", "minis"])] * (rng.random() < 0.4)
        words += ["--house", ",".join(rng.sample(HOUSE, 2))] * (rng.random() < 0.3)
        for name in rng.sample(names[:3], min(len(names), 2)):
            words += ["--set", f"{name}={rng.choice(PHRASES)}"] * (rng.random() < 0.6)
        yield words
    fight = [f'move "{a}" {square()}', f'hide "{a}" 14', f'attack "{a}" "{b}"', f'"{a}"', f"place fog {square()} 10"]
    yield ["play", "\n".join([*fight, f'see "{b}" "{a}"', "undo", f'kill "{b}"', "nonsense", "matrix"])]


def commands(folder, earlier):
    for path in write_maps(folder, earlier):
        name, battlemap = path.relative_to(folder).as_posix(), load_map(path)
        rng = random.Random(name)
        for command, *words in questions(rng, battlemap):
            typed = words.pop() if command == "play" else ""
            draws = command not in ("hide", "matrix", "play")
            look = rng.choice([[], ["--color", "always"], ["--ascii"], ["--svg", "-"] * draws])
            yield from (([command, name, *words, *flags], typed) for flags in (["--json"], look))
        yield rng.choice([["convert", name], ["lint", name, "--json"]]), ""


def holds(new, old):
    """Whether some JSON is the old with no more than keys added."""
    if isinstance(new, dict) and isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(new, list) and isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return json.dumps(new) == json.dumps(old)


def is_same(arguments, new, old):
    if "--json" not in arguments:
        return new == old
    documents = [[json.loads(line) for line in it[1].splitlines()] for it in (new, old)]
    return new[::2] == old[::2] and holds(*documents)


def main(commit):
    with tempfile.TemporaryDirectory() as maps, tempfile.TemporaryDirectory() as earlier:
        subprocess.run(["git", "archive", "-o", f"{earlier}/source.tar", commit], cwd=ROOT, check=True)
        with tarfile.open(f"{earlier}/source.tar") as archive:
            archive.extractall(earlier, filter="data")
        asked = list(commands(Path(maps), Path(earlier)))
        Path(maps, "commands.json").write_text(json.dumps(asked), encoding="utf-8")
        runs = [
            subprocess.Popen(
                [sys.executable, "-c", RUNNER],
                cwd=maps,
                env=os.environ | {"PYTHONPATH": str(source), "COLUMNS": "80"},
                stdout=subprocess.PIPE,
            )
            for source in (ROOT, earlier)
        ]
        today, before = (json.loads(run.communicate()[0]) for run in runs)
    changed = [it for it in zip((words for words, _ in asked), today, before, strict=True) if not is_same(*it)]
    for words, new, old in changed:
        lines = (f"exit {code}\n{out}{err}".splitlines() for code, out, err in (old, new))
        print("$ cover", *words)
        print(*list(difflib.unified_diff(*lines, n=0, lineterm=""))[2:14], sep="\n")
    print(f"{len(changed)} of {len(asked)} commands answer differently from {commit}.")
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
