"""The lines round a map that are not plain legend lines: settings, a legend in other words, and notes.

A line that mentions a symbol on the map is read, or warned of.
"""

import re
from collections.abc import Collection, Container
from typing import Any, NamedTuple

from cover_cli.formats.drawing import Row
from cover_cli.formats.legend.meanings import DEFAULT_TILES, meaning_of
from cover_cli.formats.legend.nouns import main_words
from cover_cli.formats.legend.vocabulary import names_a_creature
from cover_cli.formats.report import Report
from cover_cli.formats.text.prose import unquoted
from cover_cli.formats.text.strays import is_rose
from cover_cli.model.battlemap import DIAGONALS
from cover_cli.model.degrees import LightLevel
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.kinds import Kinds
from cover_cli.model.words import choose, keyword, quoted
from cover_cli.rules.house import house_names
from cover_cli.rules.rulesets import rules_named

_SETTING = re.compile(
    r"(?i)[\s*-]*(rules?|rule ?set|house(?: rules?)?|light(?:ing)?|shape|diagonals)[\s*]*[:=][\s*]*(\S.*)"
)
_LIGHTS = {"darkness": "dark", "night": "dark", "none": "dark", "daylight": "sunlight", "day": "sunlight"}

_SYMBOL = r"""(?:[Tt]he |[Ee]ach |[Aa]ll (?:the )?)?["'`*(\[]?(?P<symbol>\S|[^\W\d_]\w)["'`*)\]]?(?:'s|s)??"""
_VERB = r"(?:is|are|marks?|means?|represents?|denotes?|shows?|indicates?|stands? for|for)"
_SHOWN = r"(?:is|are)(?: (?:shown|marked|drawn)(?: as| with| by)?)?"
_SYMBOL_FIRST = re.compile(rf"{_SYMBOL}(?: squares?)?(?: +{_VERB} +| *[:=]+ *| +[-–—→>.]+ +|\t+| {{2,}})(?P<text>\S.*)")
_SYMBOL_LAST = re.compile(rf"(?P<text>\w[\w' -]+?)(?: *[:=] *| +[-–—] +| +{_SHOWN} +| (?=\()){_SYMBOL}")
_BARE = re.compile(rf"{_SYMBOL}[.)]? (?P<text>\S.*)")
_PARTS = re.compile(
    r"(?:[,;.] +|,? and |\t| {2,})(?=(?:[Tt]he )?\S(?:'?s)? )|[,;] +(?=\w[\w' -]{2,30}[ :=(]+\S\)?(?:[,;.]|$))"
)
_ALONE = re.compile(r"""(?<![^\s("'`\[])(?<![^\W\d_]')(\S|[^\W\d_]\w)(?:'s)?(?![^\s,.;:!?)"'`\]])""")
_NEARLY_A_LEGEND = re.compile(r"\s*(?:\S{2,3}\s*=|[A-Za-z][0-9]+\s*:)\s*\w\w")
_WORDS_TOO = ("A", "a", "I", "x", "X")


class Remarks(NamedTuple):
    settings: dict[str, Any]
    legend: list[tuple[str, str, Where]]
    notes: list[Row]
    """The lines that are neither."""


def read_remarks(lines: list[Row], undescribed: Container[str], kinds: Kinds, report: Report) -> Remarks:
    """`undescribed` are the symbols that are drawn, and have no plain legend line."""
    remarks = Remarks({}, [], [])
    for line in lines:
        text = re.sub(r"(?i)^(?:[-*•] +(?=\S+ \S)|(?:legend|key) *: *)", "", unquoted(line.text).strip())[:1_000]
        text = text[1:-1] if text[:1] + text[-1:] == "()" and "(" not in text[1:] else text
        parts = [part.strip(" .") or part for part in _PARTS.split(text)]
        entries = [entry for part in parts if (entry := _entry(part, undescribed, kinds))]
        if len(entries) < len(parts):
            entries = list(filter(None, [_entry(text.rstrip("."), undescribed, kinds)])) if len(entries) < 2 else []
        if setting := _SETTING.fullmatch(text):
            remarks.settings.update(_setting(setting[1], setting[2].strip(" .*"), line.where, report))
        elif entries and not any(symbol == it[0] for symbol, _ in entries for it in remarks.legend):
            remarks.legend.extend((symbol, meaning, line.at(line.indent)) for symbol, meaning in entries)
        else:
            remarks.notes.append(line)
    return remarks


def _setting(name: str, value: str, where: Where, report: Report) -> dict[str, Any]:
    try:
        match name.lower()[:4]:
            case "rule":
                return {"rules": rules_named(value, where)}
            case "hous":
                return {"house": house_names(re.split(r"\s*[,;]\s*| and ", value.strip("[]")), where)}
            case "ligh":
                word = keyword(value).removesuffix("-light")
                return {"light": str(choose(_LIGHTS.get(word, word), LightLevel, "light level", where))}
            case "diag":
                return {"diagonals": choose(value, DIAGONALS, "rule for diagonals", where)}
        problem = "A text map is square. Use `cover convert` to make it YAML."
    except CoverError as error:
        problem = error.message[0].upper() + error.message[1:]
    report.warn("unclear-text", f"'{name}' is ignored. {problem}", where)
    return {}


def _entry(text: str, undescribed: Container[str], kinds: Kinds) -> tuple[str, str] | None:
    """A symbol and its description, if the words are known or are a name."""
    for form in (_SYMBOL_FIRST, _SYMBOL_LAST, _BARE):
        found = form.fullmatch(text)
        if found is None or found["symbol"] not in undescribed:
            continue
        symbol, described = found["symbol"], re.sub(r"^(?:an?|the|our|some) ", "", found["text"])
        first = re.split("[,(;]", described)[0].split()
        is_a_name = 0 < len(first) <= 3 and all(word[0].isupper() for word in first) and symbol.isalnum()
        # `A ruined tower` is a title, and `# Forest` a heading.
        if form is _BARE and (
            symbol in ("A", "a", "I") or (symbol == "#" and not described.lower().startswith("wall"))
        ):
            is_its_initial = described[0].lower() == symbol.lower() and len(first) == 1
            if not is_its_initial:
                continue
        if form is _SYMBOL_LAST and described[0].lower() != symbol[0].lower():
            is_a_name = False
        try:
            meaning = meaning_of(symbol, described, None, kinds)
        except CoverError:
            return None
        is_a_creature = len(first) <= 3 and names_a_creature(main_words(described)[-1:]) and symbol not in DEFAULT_TILES
        if (
            meaning.scenery.is_sure
            if meaning.scenery
            else is_a_name or is_a_creature or meaning.keys.keys() - {"notes"}
        ):
            return symbol, described
    return None


def warn_of_notes(notes: list[Row], title: Row | None, drawn: Collection[str], report: Report) -> None:
    for line in notes:
        text = unquoted(line.text).strip()
        symbol = _mentioned(text, drawn, is_title=line is title)
        if symbol:
            advice = f"Say what it is in one legend line, such as `{symbol} = wall` or `{symbol} = Orc, prone`."
            report.warn("unclear-text", f"{quoted(text)} mentions '{symbol}', and is not read. {advice}", line.where)
        elif len(text) < 3 and text.isalpha() and line is not title and not is_rose(text):
            message = (
                f"{quoted(text)} stands clear of the map, and is not read. If it is a creature, put floor round it."
            )
            report.warn("unclear-text", message, line.where)
        elif _NEARLY_A_LEGEND.match(text):
            message = (
                f"{quoted(text)} is ignored, since nothing on the map is drawn that way. Draw it, or remove the line."
            )
            report.warn("unclear-text", message, line.where)


def _mentioned(text: str, drawn: Collection[str], is_title: bool) -> str | None:
    """A symbol that stands alone. One that is also a word, a number or punctuation must seem to be defined."""
    for found in _ALONE.finditer(text, 0, 2_000):
        symbol, before, after = found[1], text[: found.start()], text[found.end() :]
        is_defined = re.match(rf"""["'`)]?(?: {_VERB} | *[:=])""", after) or re.search("""["'`(=] ?$|[:] $""", before)
        is_plain = symbol.isalpha() and symbol not in _WORDS_TOO and not is_title
        is_cross = symbol in "xX" and not is_title and not re.search("[0-9] ?$", before)
        if symbol in drawn and (
            is_plain or is_cross or (is_defined and (symbol.isalpha() or not before.strip("\"'`(")))
        ):
            return symbol
    return None
