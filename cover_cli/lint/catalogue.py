"""Every finding's id. People put these in `--skip` and in their maps, so one is never renamed."""

from typing import NamedTuple


class Description(NamedTuple):
    fault: str
    remedy: str


DESCRIPTIONS = {
    # errors
    "unreadable-map": Description(
        "The file cannot be read as a map.",
        "Mend the line that the message points to, or export the map again.",
    ),
    "not-a-grid": Description(
        "The file is a sketch, prose or some other data.",
        "Draw one character for each square, or leave the file out.",
    ),
    "past-limit": Description(
        "The map is past one of the limits on size.", "Split it into smaller maps."
    ),
    "outside-root": Description(
        "A `base`, an `image` or a link leads outside the repository.",
        "Keep the file inside, or allow its folder with --root.",
    ),
    "off-map": Description(
        "A creature or some terrain is off the map.", "Move it, or make the map larger."
    ),
    "inside-terrain": Description(
        "A creature stands inside rock, a floor, or terrain that blocks walking.",
        "Move it to a free square.",
    ),
    "failed-expectation": Description(
        "An `expect` entry does not hold.",
        "Run the command in the message, then mend the map or the entry.",
    ),
    "bad-expectation": Description(
        "An `expect` entry cannot be asked.", "Check its names and keys."
    ),
    # warnings
    "overlapping-creatures": Description(
        "Two living creatures share a square.", "Move one of them."
    ),
    "in-mid-air": Description(
        "A creature that is not flying has nothing under it.", "Lower it, or make it `flying`."
    ),
    "unreachable-storey": Description(
        "No steps or stairs lead to a storey.", "Add `stairs`, or draw < and > in line."
    ),
    "hairline-gap": Description(
        "A wall's end stops just short of another wall.",
        "Make the walls meet, or sightlines get through.",
    ),
    "zero-length-wall": Description("A wall has no length.", "Remove it, or mend one end."),
    "wall-off-map": Description(
        "A wall lies wholly off the map.", "Give its points in squares, not feet or pixels."
    ),
    "repeated-wall": Description("The same wall is given twice.", "Remove one of them."),
    "door-in-no-wall": Description("A door touches no wall.", "Move it, or add the wall."),
    "stranded-creature": Description(
        "A creature could walk to no other, even with every door open.", "Check the walls round it."
    ),
    "bad-image": Description(
        "An `image` is missing, vast or damaged.", "Give the path of a PNG, JPEG, WebP or GIF."
    ),
    "unused-legend": Description(
        "A legend entry describes a symbol that is not on the map.", "Draw it, or remove the entry."
    ),
    "not-imported": Description(
        "An export holds something that cannot be represented.",
        "Add it by hand, in a map with this `base`.",
    ),
    "probably-terrain": Description(
        "A symbol is read as creatures, and may be scenery.", "Say what it is in a legend line."
    ),
    "odd-ruler": Description(
        "A ruler does not start at A and 1.",
        "Take it off, or use the names that `cover show` draws.",
    ),
    "literal-grid": Description(
        "A YAML grid looks spaced out or numbered, or holds words.",
        "Leave one character for each square.",
    ),
    "unclear-text": Description(
        "A line or symbol of a text map was skipped, or given a default meaning.",
        "Write the line that the message offers.",
    ),
}
