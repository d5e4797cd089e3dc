"""Warnings about the words round a map that are not read, and seem to bear on it."""

import re
from collections.abc import Collection

from cover_cli.formats.drawing import Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.text.prose import unquoted
from cover_cli.formats.text.remarks import VERB
from cover_cli.formats.text.strays import is_rose
from cover_cli.model.english import quoted
from cover_cli.model.kinds import STANDARD_KINDS

# The larger patterns stay as text, which `re` compiles on first use and then keeps. Compiling them
# here would slow the start of every command.
_ALONE = r"""(?<![^\s("'`\[])(?<![^\W\d_]')(\S|[^\W\d_]\w)(?:'s)?(?![^\s,.;:!?)"'`\]])"""
_WORDS_TOO = ("A", "a", "I")
_SCALE = (
    r"(?i)\b(?:squares?|cells?|scale|hex(?:es)?)\b\D{0,14}"
    r"\b(?!5 ?(?:f|')|1\.5 ?m)[0-9.]+[ -]?(?:ft|feet|foot|m\b|')"
)
_A_SQUARE = r"(?i)(?:\b(?:at|on|in) |: |@ ?)[a-z][0-9]{1,2}\b"
_RULE_WORD = (
    r"(?i)\b(?:prone|invisible|hidden|hiding|flying|blinded|darkvision|dark(?:ness)?|dim(?:ly)?|torch|lantern|obscured"
    r"|(?:half|quarters?|total|full|no|[0-9]/[0-9]|gives?|provides?) cover"
    r"|line of sight|difficult terrain|impassable|(?:is|are|stands?) (?:open|raised|ajar)"
    r"|[0-9]+ ?(?:ft|feet|') (?:high|tall|up|deep|low)(?:er)?"
    r"|wall of \w+|(?:column|row) [a-z0-9]{1,2})\b"
)
_GLOOM = r"(?i)\b(?:dim light|dimly lit|pitch[ -](?:dark|black)|no light)\b"
_NEARLY_A_LEGEND = r"(?:\S{2,3}\s*=|[A-Za-z][0-9]+\s*:)\s*\w\w"


def warn_of_notes(
    notes: list[Row],
    prose: Collection[Row],
    drawn: Collection[str],
    is_lit_as_stated: bool,
    report: FindingLog,
) -> None:
    """`prose` are those that have other reasons to be there: a title, or a page that the map is
    fenced in.
    """
    for line in notes:
        text = unquoted(line.text).strip()[:2_000]
        text = text if ">" in drawn else re.sub("^(?:> )+", "", text)
        if line in prose and is_lit_as_stated and re.search(_GLOOM, text):
            continue
        if problem := _problem(text, drawn, is_prose=line in prose):
            report.warn("unclear-text", f"{quoted(text)} is not read{problem}", line.where)


def _problem(text: str, drawn: Collection[str], is_prose: bool) -> str | None:
    if any(f"{kind.label} ({kind.symbol})" in text for kind in STANDARD_KINDS):
        return None  # it says what is so anyway, as the map that `cover new` writes does
    if re.search(_SCALE, text):
        return ", and a square is always 5 ft. Redraw the map at that scale."
    if symbol := _mentioned(text, drawn, is_prose):
        examples = f"`{symbol} = wall` or `{symbol} = Orc, ac 13`"
        return f", and mentions '{symbol}'. Give that one legend line, such as {examples}."
    if is_prose:
        gloom = re.search(_GLOOM, text)
        advice = "Add the line `light: dim` or `light: dark`."
        return gloom and f", so {quoted(gloom[0])} does not count. {advice}"
    if re.search(_A_SQUARE, text):
        return ", and names a square. Draw that on the map, and give its symbol a legend line."
    if found := re.search(_RULE_WORD, text):
        examples = "`g = Goblin, prone`, `D = door (open)` or `light: dark`"
        advice = f"Put it in a legend line or a setting, such as {examples}."
        return f", so {quoted(found[0])} does not count. {advice}"
    if re.match(_NEARLY_A_LEGEND, text):
        return ", since no square is drawn that way. Draw it, or remove the line."
    if len(text) < 3 and text.isalpha() and not is_rose(text):
        return ", since it stands clear of the map. If it is a creature, put floor round it."
    return None


def _mentioned(text: str, drawn: Collection[str], is_prose: bool) -> str | None:
    """A symbol that stands alone.

    One that is also a word, a number or punctuation must seem to be defined.
    """
    for found in re.finditer(_ALONE, text):
        symbol, before, after = found[1], text[: found.start()].strip("\"'`("), text[found.end() :]
        is_letter = symbol.isalpha() and not (symbol in "xX" and re.search("[0-9] ?$", before))
        is_defined = bool(re.match(rf"""["'`)]?(?: {VERB} | *[:=] *[^\W\d]{{3}})""", after)) and (
            is_letter or not before
        )
        starts_it = (
            not before
            and symbol not in (*_WORDS_TOO, *"#-*")
            and not symbol.isdigit()
            and after[:1] in " )"
        )
        if symbol in drawn and (
            is_defined or starts_it or (is_letter and symbol not in _WORDS_TOO and not is_prose)
        ):
            return symbol
    return None
