"""The table of verbs. The grammar, `help` and Tab are all driven by it.

Each row is one form of a line: how its verb is spelt, its slots, and the function that is given
what fills them. The rows are kept in one module for each topic.
"""

from cover_cli.fight.verbs import acting, asking, moving, scenery, states

VERBS = (*asking.VERBS, *moving.VERBS, *acting.VERBS, *states.VERBS, *scenery.VERBS)
"""These are all the rows. Where two could read a line, the earlier one does."""

VERB_NAMES = tuple(dict.fromkeys(verb.name for verb in VERBS))

FIRST_VERBS = (
    *("check", "show", "see", "hide", "matrix", "heat", "spots", "area", "attack", "map"),
    *("move", "add", "kill", "remove", "set", "unset", "open", "close", "place", "clear"),
    *("house", "rules", "reveal", "undo", "redo", "save", "help", "quit", "exit"),
)
"""At the start of a line, these are verbs even if a creature's name starts with them.

Any other verb gives way to a line that is only names. With a Ranger on the map, `range g2` asks
about the Ranger's shot at g2. That is why a new verb never changes what an old line means.
"""
