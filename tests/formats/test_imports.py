"""Other tools' files, made here to show one thing each."""

import json
import random
from itertools import combinations, product
from pathlib import Path

import pytest

from cover_cli import check, load_map, see, spots
from cover_cli.formats.yaml.writer import to_yaml
from tests.conftest import refusal, run_cover, write
from tests.examples import assert_holds, each_example
from tests.scenes import SCALE


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def uvtt(origin=(0, 0), **keys):
    resolution = {
        "map_origin": points(origin)[0],
        "map_size": {"x": 5, "y": 3},
        "pixels_per_grid": 70,
    }
    return write(
        "m.dd2vtt",
        json.dumps({"format": 0.3, "resolution": resolution, "image": "AAAA", **keys}, indent=1),
    )


def across(path):
    return check(load_map(path), "A2", "E2").cover


def warnings(path):
    return {it.id: it.message for it in load_map(path).warnings}


def test_the_origin_is_subtracted():
    assert across(uvtt((10, 20), line_of_sight=[points((12.3, 20), (12.3, 23))])) == "total"
    assert across(uvtt((10, 20), line_of_sight=[points((2.3, 0), (2.3, 3))])) == "none"


def test_an_objects_outline_is_closed():
    assert across(uvtt(objects_line_of_sight=[points((3, 0), (9, 0), (9, 3), (3, 3))])) == "total"


def test_portals_are_doors():
    door = {"bounds": points((2, 0), (2, 3))}
    assert [across(uvtt(portals=[door | {"closed": it}])) for it in (True, False)] == [
        "total",
        "none",
    ]


def test_lights_and_ambient_light():
    battlemap = load_map(
        uvtt(
            lights=[{"position": {"x": 1, "y": 1}, "range": 4}],
            environment={"ambient_light": "ff202020"},
        )
    )
    assert (battlemap.light, battlemap.lamps[0].glow) == ("dark", (10, 10, False))


@pytest.mark.parametrize(("gap", "closed"), [(0.001, True), (0.049, True), (0.05, False)])
@pytest.mark.parametrize(
    "other", [[(2, 1.5), (2, 3)], [(1.3, 1.5), (3, 1.5), (3, 3)]], ids=["end", "side"]
)
def test_hairline_gaps_are_closed_and_no_end_is_moved(gap, closed, other):
    path = uvtt(line_of_sight=[points((2.0, 0), (2.0, 1.5 - gap)), points(*other)])
    battlemap = load_map(path)
    assert (across(path) == "total", "hairline-gap" in warnings(path)) == (closed, closed)
    assert battlemap.layout.features[0].shape.points[1] == battlemap.grid.point(2, 1.5 - gap)


def test_a_gap_to_a_slanted_wall_is_closed_despite_rounding():
    for step in range(40):
        slanted = points((1.1, 1.4 + step / 997), (3.37, 1.63), (3.4, 3))
        assert across(uvtt(line_of_sight=[points((2.013, 0), (2.013, 1.48)), slanted])) == "total"


def test_walls_of_no_length_and_repeats_are_dropped():
    path = uvtt(line_of_sight=[points((1, 1), (1, 1), (2, 2)), points((2, 2), (1, 1))])
    assert (set(warnings(path)), len(load_map(path).layout.features)) == (
        {"zero-length-wall", "repeated-wall"},
        1,
    )


def test_an_error_points_at_the_value():
    path = uvtt(line_of_sight=[points((1, 1), (float("nan"), 1))])
    with open(path, encoding="utf-8") as stream:
        line = next(number for number, text in enumerate(stream, 1) if "NaN" in text)
    assert f"m.dd2vtt:{line}:" in refusal("show", path) and "line_of_sight[0][1].x" in refusal(
        "show", path
    )


def foundry(old=False, grid=(), **keys):
    """Five squares by three, and a padding of two squares across and one down."""
    size, kind, distance, units = (
        {"size": 100, "type": 1, "distance": 5, "units": "ft"} | dict(grid)
    ).values()
    new = {"grid": {"size": size, "type": kind, "distance": distance, "units": units}}
    cells = (
        {"grid": size, "gridType": kind, "gridDistance": distance, "gridUnits": units}
        if old
        else new
    )
    return write(
        "scene.json", json.dumps({"width": 500, "height": 300, "padding": 0.25, **cells, **keys})
    )


WALL = {"c": [450, 100, 450, 400]}


@pytest.mark.parametrize(
    ("old", "keys", "kind", "is_open"),
    [
        (False, {"sight": 20, "move": 20}, "wall", False),
        (False, {"sight": 0, "move": 20}, "window", False),
        (False, {"sight": 10, "move": 20}, "blocked-terrain-wall", False),
        (False, {"sight": 20, "move": 0}, "curtain", False),
        (False, {"sight": 30, "light": 30, "move": 20}, "window", False),
        (False, {"sight": 20, "move": 20, "door": 2}, "secret-door", False),
        (False, {"sight": 20, "move": 20, "door": 1, "ds": 1}, "door", True),
        (False, {"sight": 20, "move": 20, "door": 1, "ds": 2}, "door", False),
        (True, {"sense": 1, "move": 1}, "wall", False),
        (True, {"sense": 0, "move": 1}, "window", False),
        (True, {"sense": 2, "move": 1}, "blocked-terrain-wall", False),
    ],
)
def test_kinds_of_wall(old, keys, kind, is_open):
    battlemap = load_map(foundry(old, walls=[WALL | keys]))
    (wall,) = battlemap.layout.features
    assert (wall.kind.name, wall.open, battlemap.grid.coordinates(*wall.shape.points[0])) == (
        kind,
        is_open,
        (2.5, 0),
    )


def test_padding_is_worked_out_as_foundry_does():
    scene = foundry(
        grid={"size": 150}, width=4200, height=4200, walls=[{"c": [1200, 1200, 1350, 1200]}]
    )
    assert load_map(scene).layout.features[0].shape.points[0] == (0, 0)


def test_what_cannot_be_represented_is_counted_at_its_value():
    walls = [WALL | {"sight": 40}, {"c": [300, 100, 300, 200], "sight": 40, "glamour": True}]
    path = foundry(
        walls=walls,
        tokens=[{"name": "Far", "x": 0, "y": 0}],
        flags={"core": {"a": 1}, "tides": {"b": 1}},
    )
    text, found = Path(path).read_text(encoding="utf-8"), load_map(path).warnings
    assert [
        (it.message.split(":")[0].split(". ")[0], text[it.where.column - 1 :][:4]) for it in found
    ] == [
        ("2 walls that hide only what is near", "40},"),
        ("1 token off the map", '{"na'),
        ("cover does not read `walls.glamour` and `flags.tides`", "true"),
    ]


def test_harmless_repairs_are_left_to_lint():
    path = uvtt(line_of_sight=[points((2, 0), (2, 1.49)), points((2, 1.5), (2, 3))])
    assert run_cover("check", path, "A2", "E2", "-q") == (0, "total\n", "")
    assert "[hairline-gap]" in run_cover("lint", path).out


@each_example(__file__, "imports.yaml")
def test_example(example):
    assert_holds(example)


@pytest.mark.parametrize(("way", "tiers"), [(1, ["none", "total"]), (2, ["total", "none"])])
def test_a_one_way_wall(way, tiers):
    """Drawn southwards, `dir: 1` blocks those to the east."""
    battlemap = load_map(foundry(walls=[WALL | {"dir": way}]))
    assert [check(battlemap, *ends).cover for ends in (("A2", "E2"), ("E2", "A2"))] == tiers


@pytest.mark.parametrize(
    ("light", "levels"),
    [
        ({}, ["bright", "dark", "dark"]),
        ({"walls": False}, ["bright", "dark", "bright"]),
        ({"rotation": 180, "config": {"bright": 30, "angle": 90}}, ["dark", "dark", "dark"]),
        ({"rotation": 0, "config": {"bright": 30, "angle": 90}}, ["bright", "dark", "dark"]),
        ({"config": {"bright": 30, "darkness": {"min": 0.5}}}, ["dark", "dark", "dark"]),
    ],
)
def test_lights(light, levels):
    lamp = {"x": 350, "y": 250, "config": {"bright": 10}} | light
    battlemap = load_map(foundry(walls=[WALL], lights=[lamp]))
    again = load_map(write("out.yaml", to_yaml(battlemap)))
    for it in (battlemap, again):
        assert [see(it, "A1", square).light for square in ("B3", "E2", "D2")] == levels


def test_a_tokens_statuses_senses_and_size_on_a_coarse_grid():
    effects = [{"statuses": ["prone", "bleeding"]}, {"statuses": ["invisible"], "disabled": True}]
    token = {
        "name": "x",
        "x": 300,
        "y": 200,
        "rotation": 270,
        "sight": {"angle": 90},
        "delta": {"effects": effects},
    }
    token["detectionModes"] = [
        {"id": "seeInvisibility", "range": 30},
        {"id": "feelTremor", "range": 20},
    ]
    (it,) = load_map(foundry(grid={"distance": 10}, tokens=[token])).creatures
    assert (it.size, it.conditions, it.facing, it.traits) == (
        "medium",
        {"prone"},
        "e",
        {"see-invisibility"},
    )
    assert it.senses == (("tremorsense", 20),)


@pytest.mark.parametrize(
    ("maker", "flags", "kind", "warns"),
    [
        ({"format": 0.3, "objects_line_of_sight": []}, [], "window", False),
        ({"format": 0.3, "objects_line_of_sight": []}, ["--portals", "doors"], "door", False),
        ({"software": "Arkenforge"}, [], "door", True),
        ({"software": "Arkenforge"}, ["--portals", "windows"], "window", False),
    ],
)
def test_a_portal_that_is_not_closed(maker, flags, kind, warns):
    portal = {"bounds": points((2, 0), (2, 3)), "closed": False, "freestanding": False}
    result = run_cover(
        "convert",
        uvtt(portals=[portal], environment={"baked_lighting": True}, lights=[], **maker),
        *flags,
    )
    assert (f"kind: {kind}" in result.out, "--portals" in result.err) == (True, warns)


def tower(form):
    """Three walled storeys, the lowest a cellar, with a slanted corner and stairs at C3, in a yard."""
    ring = [(100, 100), (530, 100), (600, 190), (600, 500), (100, 500)]
    sides = [[*a, *b] for a, b in zip(ring, ring[1:] + ring[:1], strict=True)]
    scene = {"width": 800, "height": 600, "padding": 0, "grid": {"size": 100}, "tokenVision": False}
    spans = {"cellar": (-10, 0), "hall": (0, 10), "loft": (10, 20)}
    scene["tokens"] = [
        {"name": f"in {name}", "x": 300, "y": 300, "elevation": low}
        for name, (low, _) in spans.items()
    ]
    if form == "levels":
        flags = [
            {"wall-height": {"bottom": str(low), "top": high - 1}} for low, high in spans.values()
        ]
        stairs = [{"drawingMode": 2, "rangeBottom": low, "rangeTop": low + 9} for low in (-10, 0)]
        box = {"x": 0, "y": 0, "width": 800, "height": 600}
        return scene | {
            "flags": {
                "levels": {
                    "sceneLevels": [
                        [str(low), high - 1, name] for name, (low, high) in spans.items()
                    ]
                }
            },
            "walls": [{"c": side, "flags": it} for it in flags for side in sides],
            "tiles": [
                box | {"elevation": it, "flags": {"levels": {"rangeTop": None}}} for it in (10, 20)
            ],
            "drawings": [
                {"x": 200, "y": 200, "width": 100, "height": 100, "flags": {"levels": it}}
                for it in stairs
            ],
        }
    outline = {"type": "polygon", "points": [value for point in ring for value in point]}
    surface = {"type": "defineSurface", "system": {"placement": "both"}}
    well = {"type": "rectangle", "x": 200, "y": 200, "width": 100, "height": 100}
    return scene | {
        "levels": [
            {"_id": name, "name": name, "elevation": {"bottom": it[0], "top": it[1]}}
            for name, it in spans.items()
        ],
        "walls": [{"c": side, "levels": [name]} for name in spans for side in sides],
        "regions": [
            {"elevation": {"bottom": 10, "top": 20}, "shapes": [outline], "behaviors": [surface]},
            {"levels": list(spans), "shapes": [well], "behaviors": [{"type": "changeLevel"}]},
        ],
    }


@pytest.mark.parametrize("form", ["v14", "levels"])
def test_three_storeys_are_sealed_from_each_other_and_joined_by_stairs(form):
    source = load_map(write("tower.json", json.dumps(tower(form))))
    assert ["guessed" in it.message for it in source.warnings] == [True] * (form == "levels")
    rng = random.Random(form)
    for battlemap in (source, load_map(write("out.yaml", to_yaml(source)))):
        rooms = [
            [f"{square}{level}" for square in ("B2", "E2", "F3", "D5")]
            for level in ("/cellar", "+0", "/loft")
        ]
        for one, other in combinations([*rooms, ["H1", "A6+12", "G1+15", "D3+20", "F1+25"]], 2):
            pairs = rng.sample(list(product(one, other)), min(4 * SCALE, 16))
            assert {check(battlemap, a, b).cover for a, b in pairs} == {"total"}
        assert {check(battlemap, room[0], room[1]).cover for room in rooms} == {"none"}
        reached = spots(battlemap, "in hall", shoot="in loft").spots
        assert {it.elevation for it in reached} == {-10, 0, 10} and reached[
            0
        ].target_cover == "none"
        assert not any(it.conditions for it in battlemap.creatures)


def test_a_hole_in_a_surface_is_shot_through():
    scene = tower("v14")
    scene["regions"][0]["shapes"].append(
        {"type": "rectangle", "x": 400, "y": 300, "width": 100, "height": 100, "hole": True}
    )
    battlemap = load_map(write("tower.json", json.dumps(scene)))
    assert [check(battlemap, f"{it}+0", f"{it}+10").cover for it in ("E4", "C4")] == [
        "none",
        "total",
    ]


WATABOU = {
    "title": "Vault",
    "rects": [
        {"x": -3, "y": 0, "w": 3, "h": 5},
        {"x": 0, "y": 2, "w": 1, "h": 1},
        {"x": 1, "y": 0, "w": 5, "h": 5, "rotunda": True},
    ],
    "doors": [{"x": 0, "y": 2, "dir": {"x": 1, "y": 0}, "type": 6}],
    "columns": [{"x": -2, "y": 1}],
}
BITS = {
    "room": 2,
    "corridor": 4,
    "door": 8,
    "locked": 16,
    "trapped": 32,
    "secret": 64,
    "portcullis": 128,
}
DONJON = {
    "cell_bit": BITS,
    "cells": [
        [0] * 7,
        [0, 2, 2, 2, 0, 0, 0],
        [0, 2, 2, 2, 4 | 16, 4, 0],
        [0, 2, 2, 2, 0, 0, 0],
        [0] * 7,
    ],
    "settings": {"name": "Pit", "bleed": 1},
    "rooms": [None, {"shape": "circle", "west": 0, "north": 0, "east": 2, "south": 2}],
}


def test_watabou():
    path = write("d.json", json.dumps(WATABOU))
    battlemap = load_map(path)
    assert (battlemap.name, battlemap.grid[:2], battlemap.layout.kind_on((4, 3)).name) == (
        "Vault",
        (11, 7),
        "secret-door",
    )
    assert [
        run_cover("check", path, "C4", "H4", "-q", *it).out for it in ([], ["--open", "E4"])
    ] == [
        "total\n",
        "none\n",
    ]
    assert "inside the wall" in refusal("check", path, "H4", "F2")  # a corner of the round room


def test_donjon():
    path = write("d.json", json.dumps(DONJON))
    assert load_map(path).grid[:2] == (14, 10)
    assert [
        run_cover("check", path, "E5", "L5", "-q", *it).out for it in ([], ["--open", "door"])
    ] == [
        "total\n",
        "none\n",
    ]
    assert "inside the wall" in refusal("check", path, "E5", "C3")


def test_donjons_table():
    rows = [",,,,,,", ",F,F,,F,F,", ",F,F,DPL,F,SU,", ",F,F,,DST,,", ",F,F,,F,F,", ",,,,,,"]
    path = write("d (tsv).txt", "\r\n".join(rows).replace(",", "\t"))
    assert [check(load_map(path), *ends).cover for ends in (("E5", "J5"), ("I5", "I9"))] == [
        "three-quarters",
        "total",
    ]
    assert "1 map" in run_cover("lint", ".").out


def test_tokens():
    goblin = {
        "name": "Goblin ",
        "x": 310,
        "y": 190,
        "disposition": -1,
        "hidden": True,
        "sight": {"range": 60},
    }
    ogre = {
        "name": "Ogre",
        "x": 500,
        "y": 100,
        "width": 2,
        "height": 2,
        "light": {"bright": 20, "dim": 40},
    }
    found = load_map(foundry(tokens=[goblin, ogre, goblin | {"y": 300}])).creatures
    assert [(it.name, it.at, it.size, it.side) for it in found] == [
        ("Ogre", "D1", "large", None),
        ("Goblin 1", "B2", "medium", "monsters"),
        ("Goblin 2", "B3", "medium", "monsters"),
    ]
    assert (found[0].light, found[1].conditions, found[1].senses) == (
        (20, 20, False),
        {"hidden"},
        (("darkvision", 60),),
    )


@pytest.mark.parametrize(
    ("grid", "size", "shape"),
    [
        ({"distance": 1.5, "units": "m"}, (5, 3), "square"),
        ({"distance": 10}, (10, 6), "square"),
        ({"type": 0}, (5, 3), "square"),
        ({"type": 3}, (5, 4), "hex-rows"),
        ({"type": 5}, (6, 3), "hex-columns"),
        ({"type": 5, "distance": 10}, (10, 6), "square"),
    ],
)
def test_grids(grid, size, shape):
    assert load_map(foundry(grid=grid)).grid == (*size, shape)


@pytest.mark.parametrize(
    ("kind", "corner", "at"),
    [(3, (50, 86.6), "A2"), (2, (0, 86.6), "A2"), (5, (86.6, 50), "B1"), (4, (86.6, 0), "B1")],
)
def test_a_token_lands_on_its_own_hex(kind, corner, at):
    battlemap = load_map(
        foundry(
            grid={"type": kind}, padding=0, tokens=[{"name": "x", "x": corner[0], "y": corner[1]}]
        )
    )
    assert battlemap.creatures[0].at == at


def test_a_token_is_not_snapped_through_a_wall():
    scene = foundry(walls=[{"c": [430, 100, 430, 400]}], tokens=[{"name": "x", "x": 360, "y": 200}])
    assert load_map(scene).creatures[0].at == "B2"


def test_a_pack_of_scenes_and_other_json_are_refused_by_name():
    assert "Export just one scene" in refusal(
        "show", write("scenes.db", '{"width": 1}\n{"width": 2}\n')
    )
    assert "not a map" in refusal("show", write("package.json", '{"name": "x", "version": "1"}'))
