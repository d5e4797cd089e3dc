"""Questions on maps with storeys and bridges, against the same questions without the height."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from bench import maps
from bench.rows import Row, compared, saved
from bench.timing import costs, cover

_ROPE_BRIDGE = Path(__file__).parent.parent / "maps" / "rope-bridge.yaml"


def in_a_keep(folder: Path) -> Iterator[Row]:
    """Time `spots`, `area --best` and `heat` on three storeys, against one."""
    flat = saved(folder, "flat.json", maps.keep(storeys=1))
    tall = saved(folder, "tall.json", maps.keep(storeys=3))
    fireball = ["Hero", "--spell", "fireball", "--best"]
    jobs = [
        ("spots", ["Hero"], [], "3x"),
        ("area", fireball, [], "3x"),
        ("heat", ["--from", "Hero"], ["--level", "f1"], "4x"),
    ]
    for job, words, upstairs, goal in jobs:
        on_one, on_three = costs(cover(job, flat, *words), cover(job, tall, *words, *upstairs))
        yield compared(f"{job}, keep of three storeys", on_three, on_one, "one storey", goal)


def one_above_the_other(folder: Path) -> Iterator[Row]:
    """Time `check` between two huge creatures, with a bridge between them."""
    keys = yaml.safe_load(_ROPE_BRIDGE.read_text(encoding="utf-8"))
    keys["grid"] = keys["grid"].replace("D", ".")
    keys["creatures"]["Druid"] = {"at": "H4+0", "size": "huge"}
    keys["creatures"]["Bat"] |= {"at": "H5+25", "size": "huge"}
    stacked = saved(folder, "stacked.yaml", yaml.safe_dump(keys))
    plain, huge = costs(*(cover("check", path, "Druid", "Bat") for path in (_ROPE_BRIDGE, stacked)))
    yield compared("check, huge over huge", huge, plain, "a plain one", "3x")
