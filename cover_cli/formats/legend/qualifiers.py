"""What a description says of a thing's cover, sight, walking and state, in any usual spelling."""

import re
from typing import Any, NamedTuple

from cover_cli.formats.legend.nouns import tidied
from cover_cli.model.custom_kinds import KindChanges
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, TOTAL

# The larger patterns stay as text, which `re` compiles on first use and then keeps. Compiling them
# here would slow the start of every command.
_GIVES = (
    r"(?:(?:gives?|giving|provides?|providing|grants?|granting|offers?"
    r"|counts? as|treat(?:ed)? as|for|with|as) )?"
)
_NOT = r"(?:does ?n[o']t|do ?n[o']t|won't|not) "
_CANNOT = r"(?:can ?not|can't) "
_SIGHT = r"(?:all )?(?:line of sight|sight ?lines?|sight|los|vision|view)"
_MOVING = r"(?:move(?:ment)?|walking|passage)"


def _cover(degree: str, bonus: str = "(?!)") -> str:
    alone = rf"(?<=[(,;]) ?(?:{degree}) ?(?=[),;]|$)"
    ac = rf"\+{bonus} ?(?:to )?(?:ac|cover)(?:(?: ?/ ?| and )dex(?: saves?)?)?"
    return rf"{_GIVES}(?:(?:{degree})[ -]?cover|cover ?[:=]? ?(?:{degree})|{ac})|{alone}"


# Each is taken out of the text once it is found, so a denial comes before what it denies.
_PATTERNS: list[tuple[str, dict[str, Any]]] = [
    (rf"{_NOT}(?:give|provide|grant) (?:any )?cover|{_cover('no|none')}", {"cover": CLEAR}),
    (
        _cover("three[ -]?quarters?|three[ -]fourths?|3[ -]quarters?|3/4(?:ths?)?|¾|75%", "5"),
        {"cover": THREE_QUARTERS},
    ),
    (_cover("half|1/2|½|50%|partial", "2"), {"cover": HALF}),
    (_cover("total|full|complete|100%"), {"cover": TOTAL}),
    (
        rf"blocks? (?:{_SIGHT} and {_MOVING}|{_MOVING} and {_SIGHT})",
        {"sight": "opaque", "walking": "blocked"},
    ),
    (rf"blocks? {_MOVING},? (?:but )?not {_SIGHT}", {"sight": "clear", "walking": "blocked"}),
    (rf"blocks? {_SIGHT},? (?:but )?not {_MOVING}", {"sight": "opaque", "walking": "free"}),
    (rf"{_CANNOT}(?:see|be seen) through|not see[ -]through", {"sight": "opaque"}),
    (rf"{_NOT}block {_SIGHT}|(?:can )?(?:see|be seen)[ -]through|transparent", {"sight": "clear"}),
    (
        rf"(?:blocks?|blocking|breaks?|stops?|no) {_SIGHT}(?: only)?"
        r"|opaque|shuttered|boarded(?: up)?",
        {"sight": "opaque"},
    ),
    (r"light(?:ly)?[ -]obscur\w+", {"sight": "lightly-obscured"}),
    (r"heav(?:y|ily)[ -]obscur\w+", {"sight": "heavily-obscured"}),
    (
        rf"(?:not|no) difficult(?: terrain)?|{_NOT}block {_MOVING}|normal (?:terrain|movement)",
        {"walking": "free"},
    ),
    (
        rf"impass[ai]ble(?: terrain)?|unpassable|not passable|(?:blocks?|no) {_MOVING}"
        rf"|{_CANNOT}(?:be )?(?:cross|enter|pass)(?:ed)?",
        {"walking": "blocked"},
    ),
    (
        rf"{_GIVES}(?:difficult(?:[ -](?:terrain|ground))?|rough (?:terrain|ground))"
        rf"|half (?:speed|{_MOVING})|double (?:cost|{_MOVING})(?: cost)?",
        {"walking": "double"},
    ),
    (r"passable|walkable", {"walking": "free"}),
]
_LOW = r"(?i)\b(?:(?:waist|chest|hip|knee|half)[ -]?(?:high|height)|low|short|half)\b"
_OPENED = r"(?:(?:is |are |currently |now |left |wide |stands )*(?:open(?:ed)?|raised|lifted|ajar))"
_OPEN = (
    rf"(?i)^(?:an? |the )?{_OPENED}\b|(?<=[(,;-]) ?(?:{_OPENED}|up) ?(?=[),;]|$)"
    rf"|(?<!\bto)(?<!not)(?<!\bbe) {_OPENED}$"
)
_CONDITION = (
    r"(?i)\b(?:if|unless|when|while|except|against|from the|for (?:small|medium|large))\b[^(),;]*"
)
_SECRET = r"(?i)\b(?:secret|hidden|concealed)\b"
_UNLIT = r"(?i)\b(?:unlit|cold|extinguished|dead|doused|out)\b"
_BEARS_ON_A_RULING = (
    r"(?i)\b(?:cover|sight|obscur\w*|conceal(?:ment|s)|blocks|blocking|move(?:ment)?|speed"
    r"|one[ -]way|see|high|tall|(?:is|are) (?:open|raised)|ajar"
    r"|[0-9]+ ?(?:ft|feet|foot)(?!\.? ?-?(?:long|wide|across|square|radius|thick|deep|by|x)))\b"
)


class Qualified(NamedTuple):
    changes: KindChanges
    rest: str
    """The description without them."""
    unread: str | None = None
    """A qualifier that goes against another, or a condition on one."""


def qualifiers_in(text: str) -> Qualified:
    """
    >>> qualified = qualifiers_in("crates (3/4 cover, can't be crossed)")
    >>> qualified.changes
    KindChanges(cover=<Grade.THREE_QUARTERS: 2>, sight=None, walking='blocked', tall=None)
    >>> qualified.rest
    'crates'
    """
    found: dict[str, Any] = {}
    contradiction = None
    for phrases, changes in _PATTERNS:
        pattern = re.compile(rf"(?i)(?<!\w)(?:{phrases})(?!\w)")
        if match := pattern.search(text):
            if any(found.get(key, value) != value for key, value in changes.items()):
                contradiction = match[0].strip()
            found, text = changes | found, pattern.sub(" ", text)
    condition = re.search(_CONDITION, text) if found else None
    return Qualified(
        KindChanges(**found), tidied(text), contradiction or (condition and tidied(condition[0]))
    )


def without_low(text: str) -> str | None:
    """If a description says that the thing is low, the rest of it."""
    return tidied(re.sub(_LOW, " ", text)) if re.search(_LOW, text) else None


def without_open(text: str) -> str | None:
    return tidied(re.sub(_OPEN, " ", text)) if re.search(_OPEN, text) else None


def is_secret(text: str) -> bool:
    return bool(re.search(_SECRET, text))


def is_unlit(text: str) -> bool:
    return bool(re.search(_UNLIT, text))


def unread_in(text: str) -> str | None:
    """An aside that seems to bear on a ruling, in what is left once all that is understood has been
    taken out.
    """
    asides = (part.strip() for part in re.split(r"[(),;]| - ", text))
    return next(
        (
            it
            for number, it in enumerate(asides)
            if (number or re.search("(?i)one.way", it)) and re.search(_BEARS_ON_A_RULING, it)
        ),
        None,
    )
