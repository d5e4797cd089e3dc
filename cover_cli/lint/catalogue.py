"""Every finding's id. People put these in `--skip` and in their maps, so one is never renamed."""

DESCRIPTIONS = {
    # errors
    "unreadable-map": "The file cannot be read as a map.",
    "not-a-grid": "The file is a sketch, prose or some other data.",
    "past-limit": "The map is past one of the limits on size.",
    "off-map": "A creature or some terrain is off the map.",
    "inside-terrain": "A creature stands inside terrain that blocks walking.",
    "failed-expectation": "An `expect` entry does not hold.",
    "bad-expectation": "An `expect` entry cannot be asked.",
    # warnings
    "overlapping-creatures": "Two living creatures share a square.",
    "hairline-gap": "A wall's end stops just short of another wall.",
    "zero-length-wall": "A wall has no length.",
    "wall-off-map": "A wall lies wholly off the map.",
    "repeated-wall": "The same wall is given twice.",
    "door-in-no-wall": "A door touches no wall.",
    "stranded-creature": "A creature could walk to no other, even with every door open.",
    "unused-legend": "A legend entry describes a symbol that is not on the map.",
    "not-imported": "An export holds something that cannot be represented.",
    "probably-terrain": "A letter with no legend entry fills more than 12 squares.",
    "odd-ruler": "A ruler does not start at A and 1.",
    "literal-grid": "A YAML grid looks spaced out or numbered, or holds words.",
    "unclear-text": "A line or symbol of a text map was skipped, or given a default meaning.",
}
