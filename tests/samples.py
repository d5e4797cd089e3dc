"""Sample maps, other tools' exports and images that several test modules use."""

import io

from PIL import Image


def screened_by(symbol):
    """Return a grid for `ask`, with a line of some terrain right across it between A and T."""
    return f"..{symbol}.. A.{symbol}.T ..{symbol}.."


SKIRMISH = """\
grid: |
  R...;....
  .........
  ......g.g
walls: [{at: "E1:E3", side: east, kind: door, open: true, name: gate}]
creatures:
  Rogue: {symbol: R, side: party, traits: [skulker]}
  Goblin: {symbol: g, side: foes}
"""
"""A rogue and two goblins, with foliage at E1 and an open gate between them."""

CUSTOM_KINDS_MAP = """\
grid: |
  A.h..c..e.T
  ..h..c..v..
  B.%..r..o.U
kinds:
  yew: {like: low-wall, cover: three-quarters, tall: 8}
  furniture: {cover: total, sight: clear}
legend:
  h: yew
  c: "crates, total cover"
  e: secret door
  v: curtain
  r: "crates (3/4 cover)"
  o: outline
walls:
  - {from: [1, 0], to: [1, 1], one_way: left, kind: yew}
  - {from: [10, 3], to: [10, 2], one_way: right}
unplaced: {Kara: {ac: 16, size: small}}
"""
"""A map with kinds of its own, one-way walls, and a creature that is not on the board."""

RED = (255, 0, 0)
BLUE = (0, 0, 255)


def red_and_blue_png():
    """Return a PNG file of 400 by 200 pixels, red on the left and blue on the right."""
    image = Image.new("RGB", (400, 200), RED)
    image.paste(BLUE, (200, 0, 400, 200))
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()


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
"""A Watabou dungeon: a plain room and a round one, with a secret door between them."""

DONJON = {
    "cell_bit": {
        "room": 2,
        "corridor": 4,
        "door": 8,
        "locked": 16,
        "trapped": 32,
        "secret": 64,
        "portcullis": 128,
    },
    "cells": [
        [0, 0, 0, 0, 0, 0, 0],
        [0, 2, 2, 2, 0, 0, 0],
        [0, 2, 2, 2, 4 | 16, 4, 0],
        [0, 2, 2, 2, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 0],
    ],
    "settings": {"name": "Pit", "bleed": 1},
    "rooms": [None, {"shape": "circle", "west": 0, "north": 0, "east": 2, "south": 2}],
}
"""A donjon dungeon: a round room, with a locked door to a corridor on its east."""

# The tower is a Foundry scene of three walled storeys in a yard, with a token on each. It has one
# slanted corner, and stairs at C3. Points are in pixels, at 100 to a square, and heights in feet.
TOWER_CORNERS = [(100, 100), (530, 100), (600, 190), (600, 500), (100, 500)]
TOWER_STOREYS = {"cellar": (-10, 0), "hall": (0, 10), "loft": (10, 20)}
STAIRWELL = {"x": 200, "y": 200, "width": 100, "height": 100}


def _tower_yard():
    """Return the part of the tower's scene that is the same however its storeys are given."""
    tokens = [
        {"name": f"in {name}", "x": 300, "y": 300, "elevation": bottom}
        for name, (bottom, _top) in TOWER_STOREYS.items()
    ]
    return {
        "width": 800,
        "height": 600,
        "padding": 0,
        "grid": {"size": 100},
        "tokenVision": False,
        "tokens": tokens,
    }


def _tower_sides():
    """Return each side of the tower as Foundry gives a wall: x1, y1, x2 and y2."""
    next_corners = TOWER_CORNERS[1:] + TOWER_CORNERS[:1]
    return [[*start, *end] for start, end in zip(TOWER_CORNERS, next_corners, strict=True)]


def tower_in_foundry_14():
    """Return the tower with Foundry 14's own levels. Its first region is the surfaces."""
    levels = []
    walls = []
    for name, (bottom, top) in TOWER_STOREYS.items():
        levels.append({"_id": name, "name": name, "elevation": {"bottom": bottom, "top": top}})
        walls += [{"c": side, "levels": [name]} for side in _tower_sides()]
    outline = [coordinate for corner in TOWER_CORNERS for coordinate in corner]
    loft_floor_and_roof = {
        "elevation": {"bottom": 10, "top": 20},
        "shapes": [{"type": "polygon", "points": outline}],
        "behaviors": [{"type": "defineSurface", "system": {"placement": "both"}}],
    }
    stairs = {
        "levels": list(TOWER_STOREYS),
        "shapes": [{"type": "rectangle"} | STAIRWELL],
        "behaviors": [{"type": "changeLevel"}],
    }
    regions = [loft_floor_and_roof, stairs]
    return _tower_yard() | {"levels": levels, "walls": walls, "regions": regions}


def tower_in_levels_module():
    """Return the tower as the Levels and Wall Height modules store it.

    Their tops are a foot below the next storey, and some of their numbers are strings.
    """
    levels = []
    walls = []
    for name, (bottom, top) in TOWER_STOREYS.items():
        levels.append([str(bottom), top - 1, name])
        flags = {"wall-height": {"bottom": str(bottom), "top": top - 1}}
        walls += [{"c": side, "flags": flags} for side in _tower_sides()]
    whole_scene = {"x": 0, "y": 0, "width": 800, "height": 600}
    loft_floor_and_roof = [
        whole_scene | {"elevation": elevation, "flags": {"levels": {"rangeTop": None}}}
        for elevation in (10, 20)
    ]
    stairs = []
    for bottom in (-10, 0):
        flight = {"drawingMode": 2, "rangeBottom": bottom, "rangeTop": bottom + 9}
        stairs.append(STAIRWELL | {"flags": {"levels": flight}})
    return _tower_yard() | {
        "flags": {"levels": {"sceneLevels": levels}},
        "walls": walls,
        "tiles": loft_floor_and_roof,
        "drawings": stairs,
    }
