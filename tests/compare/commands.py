"""The maps and the seeded commands that two commits are compared on."""

import json
import random
import shutil

from cover_cli import CoverError, load_map
from cover_cli.model.squares import square_name
from tests.conftest import SHARED_MAPS
from tests.scenes import random_high_scene, random_scene

HOUSE_RULES = ["proximity", "own-cover", "cluster", "line-count", "prone", "missing-sense"]
ZONES = ["fog", "mist", "foliage", "dark", "dim", "magical-darkness", "illusion", "silence"]
PHRASES = [
    "prone",
    "invisible",
    "darkvision 30",
    "hidden, stealth 13",
    "skulker",
    "facing n",
    "blindsight 20",
    "torch",
    "distracted",
    "keen-smell",
    "naturally-stealthy",
    "tremorsense 30",
    "truesight 60",
    "sharpshooter",
]
MAP_SUFFIXES = (".yaml", ".json", ".txt", ".dd2vtt")


def random_map_keys(seed):
    """Return a random map with some zones and lamps. One in five has height."""
    rng = random.Random(seed)
    shape = rng.choice(["square"] * 4 + ["hex-rows", "hex-columns"])
    if seed % 5:
        scene = random_scene(seed, shape, (5, 12), 0.5)
    else:
        scene = random_high_scene(seed, shape, (5, 7), 0.3)
    keys = json.loads(scene.text(light=rng.choice(["bright", "bright", "dim", "dark"])))
    squares = [square_name((x, y)) for x in range(scene.width) for y in range(scene.height)]
    for zone in rng.sample(ZONES, seed % 3):
        keys["terrain"].append({"at": ":".join(rng.sample(squares, 2)), "kind": zone})
    keys["lights"] = [{"at": at, "bright": 10, "dim": 10} for at in rng.sample(squares, seed % 2)]
    return keys


def write_maps(folder, earlier):
    """Write the earlier commit's own maps and some random ones, and return their names."""
    shutil.copytree(earlier / "maps", folder / "maps")
    shutil.copytree(earlier / "tests" / "cases", folder / "cases")
    for seed in range(60):
        text = json.dumps(random_map_keys(seed))
        (folder / f"scene-{seed}.json").write_text(text, encoding="utf-8")
    paths = sorted(path for path in folder.rglob("*") if path.suffix in MAP_SUFFIXES)
    return [path.relative_to(folder).as_posix() for path in paths]


class Picker:
    """Makes seeded choices of squares, creatures and options on one map."""

    def __init__(self, name, battlemap):
        self.rng = random.Random(name)
        self._map = battlemap
        self._names = [creature.name for creature in battlemap.creatures]

    def square(self):
        column, row = self.rng.randrange(self._map.width), self.rng.randrange(self._map.height)
        return square_name((column, row))

    def pair(self):
        if len(self._names) > 1:
            return self.rng.sample(self._names, 2)
        return self.square(), self.square()

    def shared_options(self):
        rng, options = self.rng, []
        if rng.random() < 0.4:
            options += ["--rules", rng.choice(["5e", "5e-2024", "minis"])]
        if rng.random() < 0.3:
            options += ["--house", ",".join(rng.sample(HOUSE_RULES, 2))]
        for name in self._names[:3]:
            if rng.random() < 0.4:
                options += ["--set", f"{name}={rng.choice(PHRASES)}"]
        return options

    def look(self, can_draw=True):
        looks = [[], ["--color", "always"], ["--ascii"]]
        if can_draw:
            looks.append(["--svg", "-"])
        return self.rng.choice(looks)


def questions(pick):
    """Return a few questions, each a command and the arguments that follow its map."""
    rng, (one, other) = pick.rng, pick.pair()
    aimed_shape = rng.choice(["--cone", "--line", "--cube"])
    every = [
        ["check", one, other],
        ["check", pick.square(), other, "--attack", rng.choice(["melee", "spell"])],
        ["check", other, one, rng.choice(["-q", "--brief"]), "--expect", "half"],
        ["check", one, other, "-q", "--put", f"{other}={pick.square()}", "--over", pick.square()],
        ["see", one, other],
        ["see", other, one],
        ["hide", one, *rng.choice([[], ["--stealth", "12"], ["--stealth", "16", "--still"]])],
        ["show", *rng.choice([[], ["--as", one]])],
        ["matrix"],
        ["heat", rng.choice(["--from", "--to"]), one],
        ["spots", one, "--shoot", other, "--move", "15"],
        ["area", rng.choice([one, pick.square() + ".ne"]), "--toward", other, aimed_shape, "20"],
        ["area", pick.square(), "--spell", rng.choice(["fireball", "shatter", "moonbeam"])],
        ["area", one, "--best", "--spell", rng.choice(["shatter", "burning-hands"])],
    ]
    return [question + pick.shared_options() for question in rng.sample(every, 7)]


def fight(pick):
    """Return some lines to type at the prompt, of which many will be refused."""
    one, other = (f'"{name}"' for name in pick.pair())
    lines = [
        f"move {one} {pick.square()}",
        f"hide {one} 14",
        f"attack {one} {other}",
        one,
        f"see {other} {one}",
        f"place fog {pick.square()} 10",
        f"place furniture {pick.square()}",
        f"clear {pick.square()}",
        f"open {pick.square()}",
        f"add 2 goblins near {pick.square()}",
        f"add Wolf {pick.square()} large",
        f"cast web {pick.square()}",
        f"cast spirit guardians {one}",
        f"cast wall of stone {pick.square()}.nw {pick.square()}.se",
        "end all",
        f"up {one} 10",
        f"land {one}",
        f"mount {one} {other}",
        f"set {other} prone, ac 16",
        f"unset {other} prone",
        f"reveal {one}",
        f"kill {other}",
        "rules 2024",
        "house proximity",
        "undo",
        "nonsense",
        "help",
    ]
    return "\n".join([*pick.rng.sample(lines, 10), "show"])


def commands_on(name, battlemap):
    """Yield each command for one map, with what to type at it."""
    pick = Picker(name, battlemap)
    for command, *arguments in questions(pick):
        look = pick.look(can_draw=command not in ("hide", "matrix"))
        yield [command, name, *arguments, "--json"], ""
        yield [command, name, *arguments, *look], ""
    typed = fight(pick)
    yield ["play", name, "--json"], typed
    yield ["play", name, *pick.look(can_draw=False)], typed
    yield ["convert", name], ""
    yield ["lint", name, *pick.rng.choice([[], ["--json"], ["--format", "sarif"]])], ""
    changed = pick.rng.choice([["--rules-b", "minis"], ["--house-b", "proximity"]])
    form = pick.rng.choice([[], ["--json"], ["--format", "markdown"]])
    if len(battlemap.creatures) > 1:
        yield ["diff", name, *changed, *form], ""


def damaged_copies(folder, name):
    """Write two copies of a map with a few characters cut or added, and return their names."""
    rng, text = random.Random(name), (folder / name).read_text(encoding="utf-8")
    names = []
    for number in range(2):
        start = rng.randrange(len(text))
        scrap = rng.choice(["", "x", "9", ":", " ", "\n", "-", "["])
        names.append(f"{name}.damaged-{number}")
        damaged = text[:start] + scrap + text[start + rng.randint(0, 3) :]
        (folder / names[-1]).write_text(damaged, encoding="utf-8")
    return names


def all_commands(folder, earlier):
    """Write the maps to a folder, and yield each command to run there, with what to type at it."""
    for name in write_maps(folder, earlier):
        try:
            yield from commands_on(name, load_map(folder / name))
        except CoverError:
            yield ["show", name, "--json"], ""
        for damaged in damaged_copies(folder, name):
            yield ["lint", damaged, "--json"], ""
            yield ["convert", damaged, "--json"], ""
    for path in sorted(SHARED_MAPS.glob("*/*")):
        yield ["convert", str(path), "--json"], ""
    yield ["schema"], ""
    yield ["demo"], ""
