"""The verbs that move a creature or a spell."""

from dataclasses import replace
from functools import partial

from cover_cli.fight.grammar.fillers import (
    CASTING,
    CREATURE,
    DIRECTION,
    DISTANCE,
    GOAL,
    GROUP,
    HEIGHT,
    NAME,
    PLAIN_SQUARE,
    SQUARE,
    one_of,
    switch,
)
from cover_cli.fight.grammar.forms import Slot, Verb, marked, optional
from cover_cli.fight.verbs.common import DOER, WHO, WHO_ALL, for_each
from cover_cli.queries.edits import casting, forced_moves, mounts, moves

_MOVE = (
    "move, m, mv, go, walk, run, step, dash, charge, sneak, creep, crawl, climb, swim, jump, ride,"
    " retreat, flee, withdraw, advance, rush, sprint, follow, chase, come, head, back, fall back,"
    " leap, slip, duck, dart, scurry, shamble, lumber, wade, stride, float, drift, circle"
)
_GOAL = Slot("goal", GOAL, markers=("to", "into", "onto"))
_VIA = marked("via", GOAL, "via", "through", "--via", repeats=True)
_FEET = optional("feet", DISTANCE, markers=("by",), floats=True)
_HEIGHT = marked("height_ft", HEIGHT, "at", "to")
# In `rogue runs back to H8`, the square says all that `back` does.
_PARTICLE = optional(
    "particle",
    switch("back", "over", "up", "off", "out", "away", "round"),
    floats=True,
    is_used=False,
)
_DISENGAGES = optional("disengages", switch("disengaging", "-disengage"), floats=True)
_WALK_SLOTS = (_VIA, _HEIGHT, marked("start", PLAIN_SQUARE, "from"), _FEET, _DISENGAGES, _PARTICLE)
_NEXT_TO = ("near", "next to", "beside", "adjacent to", "into melee with")
_VERTICAL = one_of("direction", {"up": "up", "down": "down"})
_PUSHER = marked("pusher", CREATURE, "from", "away from", "by", "with")
_PUSH_SLOTS = (
    _PUSHER,
    WHO,
    _FEET,
    optional("direction", DIRECTION, floats=True),
    marked("goal", GOAL, "to", "into", "onto", "toward", "towards", "at"),
    optional("away", switch("away", "back"), floats=True, is_used=False),
)

VERBS = (
    Verb(
        "move",
        f"{_MOVE}, is at, is on, is in, put",
        (WHO, _GOAL, *_WALK_SLOTS),
        moves.move_to,
        "move rogue H8 via F6",
        "Puts it there, and says what that costs and whom it provokes.",
    ),
    Verb(
        "move",
        "",
        (WHO, replace(_GOAL, needs_marker=True), *_WALK_SLOTS),
        moves.move_to,
        "rogue to H8",
        "Is the same.",
        is_implied=True,
    ),
    Verb(
        "move",
        f"{_MOVE}, fly",
        (WHO, Slot("other", CREATURE, markers=_NEXT_TO, needs_marker=True), _VIA, _DISENGAGES),
        moves.move_next_to,
        "move rogue near g2",
        "Takes it to the nearest free square beside another.",
        is_implied=True,
    ),
    Verb(
        "move",
        f"{_MOVE}, fly",
        (
            WHO,
            Slot("other", CREATURE, markers=("toward", "towards"), needs_marker=True),
            _FEET,
            _DISENGAGES,
        ),
        moves.move_toward,
        "move rogue toward g2",
        "Takes it that way for its speed, or for a distance that you give.",
    ),
    Verb(
        "move",
        f"{_MOVE}, fly",
        (
            WHO,
            replace(_FEET, is_required=True),
            Slot("direction", DIRECTION, floats=True),
            _DISENGAGES,
            optional("particle", switch("back"), floats=True, is_used=False),
        ),
        moves.move_by_distance,
        "move rogue 15 east",
        "Takes it to the square that is so far off.",
        is_implied=True,
    ),
    Verb(
        "move",
        f"{_MOVE}, fly",
        (
            WHO,
            replace(_FEET, is_required=True),
            Slot("away_from", CREATURE, markers=("away from", "from"), needs_marker=True),
            _DISENGAGES,
            _PARTICLE,
        ),
        moves.move_by_distance,
        "move g2 15 away from rogue",
        "Takes it straight away from another.",
    ),
    Verb(
        "move",
        "move up to, run up to, walk up to, step up to, approach, engage",
        (WHO, Slot("other", NAME), _VIA),
        moves.move_next_to,
        "rogue runs up to g2",
        meaning="",
    ),
    Verb(
        "move",
        "move, m, mv",
        (
            DOER,
            Slot("name", CASTING),
            optional("places", CREATURE, markers=("toward", "around", "from", "to"), repeats=True),
            marked("bearer", CREATURE, "on"),
        ),
        casting.move_casting,
        "move moonbeam K4",
        "Moves a spell.",
        subject="actor",
    ),
    Verb(
        "fly",
        "fly, swoop",
        (WHO, _GOAL, _VIA, replace(_HEIGHT, needs_marker=False), _DISENGAGES, _PARTICLE),
        partial(moves.move_to, flies=True),
        "fly imp G6 20",
        "Takes it to a square, and to that height. So does `move imp G6+20`.",
    ),
    Verb(
        "up",
        "up, fly, fly up, go up, move up, climb, climb up, rise, raise, ascend, take off",
        (WHO, _FEET, _HEIGHT),
        partial(moves.go_vertically, direction="up"),
        "up imp 10",
        "Raises it by so many feet, or to the next place to stand.",
    ),
    Verb(
        "down",
        "down, fly down, go down, move down, climb down, lower, descend, dive",
        (WHO, _FEET, _HEIGHT),
        partial(moves.go_vertically, direction="down"),
        "down imp 10",
        "Lowers it by so many feet, or to the next place to stand.",
    ),
    Verb(
        "fly",
        "fly, move, m, go, climb",
        (WHO, Slot("direction", _VERTICAL, floats=True), _FEET, _HEIGHT),
        moves.go_vertically,
        "fly imp up 10",
        "Is `up` or `down`.",
    ),
    Verb(
        "fly",
        "is flying, hover",
        (WHO, Slot("height_ft", HEIGHT)),
        partial(moves.go_vertically, direction="up"),
        "imp is flying at 20 ft",
        "Takes it straight to that height.",
    ),
    Verb(
        "land",
        "fall",
        (WHO,),
        forced_moves.fall_down,
        "imp falls",
        "Drops it out of the air. One on the ground falls prone.",
    ),
    Verb(
        "land",
        "land, fly down, swoop down, dive",
        (WHO, optional("goal", SQUARE)),
        moves.land,
        "land imp",
        "Brings it down, where it is or on a square, and ends its flying.",
    ),
    Verb("dash", "dash", (WHO,), moves.dash, "dash rogue", "Says how far it could go."),
    Verb(
        "disengage",
        "disengage, disengage and move, disengage and moves",
        (WHO, replace(_GOAL, needs_marker=True), _VIA),
        partial(moves.move_to, disengages=True),
        "rogue disengages to H8",
        "Moves it, and provokes no opportunity attack.",
    ),
    Verb(
        "disengage",
        "disengage",
        (WHO_ALL, marked("enemy", GROUP, "from", is_used=False)),
        for_each(moves.disengage),
        "disengage rogue",
        "Spares it any in its next move.",
    ),
    Verb(
        "push",
        "push, shove",
        _PUSH_SLOTS,
        forced_moves.push,
        "push g2 10 from rogue",
        "Moves it straight away, 5 ft if you do not say, until something stops it. It may fall.",
        subject="pusher",
    ),
    Verb(
        "push",
        "is pushed, is shoved, get pushed, get shoved",
        _PUSH_SLOTS,
        forced_moves.push,
        "g2 is pushed to H8",
        "Is the same. A square says how far, and which way.",
    ),
    Verb(
        "shove",
        "shove, push",
        (Slot("pusher", CREATURE), WHO, _FEET),
        forced_moves.push,
        "shove rogue g2",
        "Is `rogue shoves g2`.",
        subject="pusher",
    ),
    Verb(
        "pull",
        "pull",
        (Slot("puller", NAME, markers=("toward", "towards", "to", "by", "from")), WHO, _FEET),
        forced_moves.pull,
        "pull g2 10 toward rogue",
        "Moves it straight towards another.",
        subject="puller",
    ),
    Verb(
        "pull",
        "is pulled, get pulled",
        (WHO, Slot("puller", NAME, markers=("toward", "towards", "to", "by")), _FEET),
        forced_moves.pull,
        "g2 is pulled 10 by rogue",
        "Is the same.",
    ),
    Verb(
        "teleport",
        "teleport, tp",
        (WHO, _GOAL),
        forced_moves.teleport,
        "teleport rogue H8",
        "Puts it there with no way between. Casting Misty Step checks range and sight too.",
    ),
    Verb(
        "mount",
        "mount",
        (WHO, Slot("steed_name", CREATURE)),
        mounts.mount,
        "mount knight horse",
        "The two then move together, by either's name.",
    ),
    Verb(
        "dismount",
        "dismount",
        (WHO, marked("steed", NAME, "from", is_used=False), optional("square", SQUARE)),
        mounts.dismount,
        "dismount knight",
        "Sets it down beside its mount, or on a square.",
    ),
)
