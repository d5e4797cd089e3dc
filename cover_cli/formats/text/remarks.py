"""The lines round a map that are not plain legend lines: settings, and a legend in other words."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from cover_cli.formats.bestiary import BESTIARIES
from cover_cli.formats.drawing import Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import DEFAULT_TILES, meaning_of
from cover_cli.formats.legend.nouns import main_words
from cover_cli.formats.legend.vocabulary import names_a_creature
from cover_cli.formats.text.prose import unquoted
from cover_cli.model.battlemap import DIAGONALS
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.keywords import choose, keyword
from cover_cli.model.kinds import Kinds
from cover_cli.model.scales import LightLevel
from cover_cli.rules.house import parse_house_rules
from cover_cli.rules.rulesets import parse_rule_set

VERB = r"(?:is|are|marks?|means?|represents?|denotes?|shows?|indicates?|stands? for|for)"

_SETTING = re.compile(
    r"(?i)[\s*-]*(rules?|rule ?set|house(?: rules?)?|light(?:ing)?|shape|diagonals|bestiary)"
    r"[\s*]*[:=][\s*]*(\S.*)"
)
_LIGHTS = {
    "darkness": "dark",
    "night": "dark",
    "none": "dark",
    "daylight": "sunlight",
    "day": "sunlight",
}
_LEAD_IN = re.compile(r"(?i)^(?:[-*•] +(?=\S{1,5} \S))?(?:(?:legend|key) *: *)?")
_SENTENCE_END = re.compile(r"(?<=[a-z)][.!]) +(?=\S)")
_MOST_SYMBOLS = 300


class Remarks(NamedTuple):
    settings: dict[str, Any]
    legend: list[tuple[str, str, Where]]
    notes: list[Row]
    """The lines, or parts of lines, that are neither."""


class _Forms:
    """The ways to describe one of some symbols, or several of them at once."""

    def __init__(self, symbols: Collection[str]) -> None:
        one = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)[-_MOST_SYMBOLS:]))
        self.one, marked = re.compile(one), rf"""["'`*(\[]?(?:{one})["'`*)\]]?(?:'s|s)??"""
        several = (
            r"(?:[Tt]he |[Ee]ach |[Aa]ll (?:the )?)?"
            rf"(?P<symbols>{marked}(?:(?:, | and | & |[/-]){marked})*)"
        )
        shown = r"(?:is|are)(?: (?:shown|marked|drawn)(?: as| with| by)?)?"
        joined = rf"(?: squares?)?(?: +{VERB} +| *[:=] *| +[-–—→>.]+ +|\t+| {{2,}})"
        self.first = re.compile(rf"{several}{joined}(?P<text>\S.*)")
        self.last = re.compile(
            rf"(?P<text>\w[\w' -]+?)(?: *[:=] *| +[-–—] +| +{shown} +| (?=\()){several}"
        )
        self.bare = re.compile(rf"{several}[.)]? (?P<text>\S.*)")
        starts = (
            rf"(?:[Tt]he )?{marked}(?:[-/]\S+|(?:, {marked})+)?[ :=]"
            rf"|\w[\w' -]{{2,30}}[ :=(]+(?:{one})\)?(?:[,;.]|$)"
        )
        self.between = re.compile(rf"(?:[,;] +|,? and | +[|/] +|\t| {{2,}})(?={starts})")

    def parts(self, sentence: str) -> Iterator[str]:
        """Parted before each symbol that follows some words."""
        start = 0
        for found in self.between.finditer(sentence):
            before = sentence[start : found.start()]
            if re.search(r"[^\W\d_]{3}", before.replace(" and ", " ")) and before.count(
                "("
            ) == before.count(")"):
                yield before
                start = found.end()
        yield sentence[start:]

    def symbols_in(self, found: re.Match[str]) -> list[str]:
        pieces = re.split(r", | and | & |(?<=\w)[/-](?=\w)", found["symbols"])
        readings = ((it, it[:-1], it[:-2], it[1:-1], it[1:-2], it[1:-3], it[1:]) for it in pieces)
        return [it for own in readings for it in list(filter(self.one.fullmatch, own))[:1]]


def read_remarks(
    lines: list[Row], undescribed: Collection[str], kinds: Kinds, report: FindingLog
) -> Remarks:
    """`undescribed` are the symbols that are drawn, and have no plain legend line."""
    written = {
        mark
        for line in lines
        for it in re.findall(r"\w+|\S", line.text)
        for mark in (it, it.removesuffix("s"))
    }
    symbols = [
        it
        for it in undescribed
        if it in written or (len(it) > 1 and any(it in line.text for line in lines))
    ]
    remarks, forms = Remarks({}, [], []), _Forms(symbols) if symbols else None
    for line in lines:
        text = unquoted(line.text).strip()[:2_000]
        text = _LEAD_IN.sub("", text if ">" in undescribed else re.sub("^(?:> )+", "", text))
        if setting := _SETTING.fullmatch(text):
            remarks.settings.update(
                _setting(setting[1], setting[2].strip(" .*"), line.where, report)
            )
            continue
        if forms is None:
            remarks.notes.append(line)
            continue
        text = text[1:-1] if text[:1] + text[-1:] == "()" and "(" not in text[1:] else text
        before, unread = len(remarks.legend), []
        for part in (it for sentence in _SENTENCE_END.split(text) for it in forms.parts(sentence)):
            symbols, described = _entry(re.sub(r"(?<=[\w)])\.$", "", part.strip()), forms, kinds)
            if symbols and not any(it[0] in symbols for it in remarks.legend):
                remarks.legend.extend(
                    (symbol, described, line.at(line.indent)) for symbol in symbols
                )
            else:
                unread.append(line._replace(text=part))
        remarks.notes.extend(unread if len(remarks.legend) > before else [line])
    return remarks


def _setting(name: str, value: str, where: Where, report: FindingLog) -> dict[str, Any]:
    try:
        match name.lower()[:4]:
            case "rule":
                return {"rules": parse_rule_set(value, where)}
            case "hous":
                return {
                    "house": parse_house_rules(
                        re.split(r"\s*[,;]\s*| and ", value.strip("[]")), where
                    )
                }
            case "ligh":
                word = keyword(value).removesuffix("-light")
                return {
                    "light": str(choose(_LIGHTS.get(word, word), LightLevel, "light level", where))
                }
            case "best":
                return {"bestiary": choose(value, BESTIARIES, "bestiary", where)}
            case "diag":
                return {"diagonals": choose(value, DIAGONALS, "rule for diagonals", where)}
        problem = "A text map is square. Use `cover convert` to make it YAML."
    except CoverError as error:
        problem = error.message[0].upper() + error.message[1:]
    report.warn("unclear-text", f"'{name}' is ignored. {problem}", where)
    return {}


def _entry(text: str, forms: _Forms, kinds: Kinds) -> tuple[list[str], str]:
    """Some symbols and their description, if the words are known or are a name; else no symbols."""
    for form in (forms.first, forms.last, forms.bare):
        found = form.fullmatch(text)
        symbols = forms.symbols_in(found) if found else []
        if not found or not symbols or text[0] == text[-1] == "=":
            continue
        symbol, described = symbols[0], re.sub(r"^(?:an?|the|our|some) ", "", found["text"])
        first, is_its_initial = (
            re.split("[,(;]", described)[0].split(),
            described[0].lower() == symbol[0].lower(),
        )
        # `A ruined tower` is a title, and `# Forest` a heading.
        if (
            form is forms.bare
            and symbol in ("A", "a", "I")
            and not (is_its_initial and len(first) == 1)
        ):
            continue
        if form is forms.bare and symbol == "#" and not re.match(r"(?:\w+ )?walls?$", described):
            continue
        try:
            meaning = meaning_of(symbol, described, None, kinds)
        except CoverError:
            break
        if meaning.scenery:
            return symbols if meaning.scenery.is_sure else [], described
        is_a_name = all(word[0].isupper() for word in first) and (
            is_its_initial or form is not forms.last
        )
        is_a_creature = (
            is_a_name or names_a_creature(main_words(described)[-1:]) or described == "you"
        )
        if (
            symbol not in DEFAULT_TILES
            and 0 < len(first) <= 3
            and (is_a_creature or meaning.keys.keys() - {"notes"})
        ):
            return symbols, described
    return [], ""
