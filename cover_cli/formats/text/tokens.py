"""Squares that are written with two characters, such as `Ka`, `g1` or `XX`.

Each token is given one character to stand in for it, so that nothing else need know.
"""

import re
from collections.abc import Container, Iterable

from cover_cli.formats.drawing import Drawing, Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.text.prose import first_word, legend_entries, lists_symbols
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError

TOKEN = re.compile(r"[^\W\d_][0-9]{2}|[^\s|,]{2}")
TOKEN_ALONE = re.compile(rf"(?<![^\s|,])(?:{TOKEN.pattern})(?![^\s|,])")
NUMBERED = re.compile(r"[^\W\d_][0-9]{1,2}")
_DESCRIBED = re.compile(
    rf"(?:^\s*(?:[-*•] +)?|[,;] |\t|  )[`*\"]{{0,2}}({TOKEN.pattern})[`*]{{0,2}}"
    r"(?= *[:=] *\w| [-–—] \w)"
)
_FIRST_STAND_IN = 0xF0000  # for private use


class Tokens:
    def __init__(self, described: Container[str] = ()) -> None:
        self._described = described
        self._symbols: dict[str, str] = {}

    @property
    def by_symbol(self) -> dict[str, str]:
        return {symbol: token for token, symbol in self._symbols.items()}

    def stand_in(self, token: str) -> str:
        return self._symbols.setdefault(token, chr(_FIRST_STAND_IN + len(self._symbols)))

    def symbol(self, cell: str) -> str:
        """One that is doubled or padded is just that character, unless the legend differs."""
        marks = set(cell.strip(". ") or cell)
        if len(marks) > 1 or (len(cell) > 1 and (cell in self._described or cell.isdigit())):
            return self.stand_in(cell)
        return marks.pop() if marks else " "


def with_stand_ins(lines: list[Row]) -> tuple[list[Row], dict[str, str]]:
    """The legend lines of a page with a stand-in for each token that its map uses; and the tokens,
    by stand-in.
    """
    found = {
        it: [] if lists_symbols(it.text) else list(_DESCRIBED.finditer(it.text, 0, 2_000))
        for it in lines
    }
    letters = {letter for matches in found.values() for match in matches for letter in match[1]}
    if not letters:
        return lines, {}
    starts = {line: min((match.start(1) for match in found[line]), default=None) for line in lines}
    drawn = (line.text[: starts[line]] for line in lines if not legend_entries(line.text))
    picture, tokens = "\n".join(text for text in drawn if not first_word(text, letters)), Tokens()

    def replaced(line: Row) -> Row:
        text = line.text
        for match in reversed(found[line]):
            is_a_row_number = match[1].isdigit() and not first_word(text[match.end() :])
            is_an_ornament = (
                not match[1].isalnum() and text[match.end() :][:1] == match[1][-1]
            )  # `=== Title`
            if (
                match[1] in picture
                and not (is_a_row_number or is_an_ornament)
                and legend_entries("x" + line.text[match.end() :].rstrip('"'))
            ):
                text = text[: match.start(1)] + tokens.stand_in(match[1]) + text[match.end(1) :]
        return line._replace(text=text)

    return list(map(replaced, lines)), tokens.by_symbol


def packed(rows: list[Row], described: Iterable[str], report: FindingLog) -> Drawing | None:
    """The map, if the legend has tokens and nothing parts the squares."""
    used = sorted(
        (it for it in described if len(it) > 1 and any(it in row.text for row in rows)),
        key=len,
        reverse=True,
    )
    if not used:
        return None
    texts, tokens = [row.text.rstrip() for row in rows], Tokens(used)
    pairs = [
        [text[start : start + 2].strip() for start in range(0, len(text), 2)] for text in texts
    ]
    singles = [re.findall("|".join(map(re.escape, used)) + "|.", text) for text in texts]

    def is_a_square(cell: str) -> bool:
        return (
            cell in used
            or len(set(cell)) < 2
            or bool(NUMBERED.fullmatch(cell) or re.fullmatch(r"\w\.", cell))
        )

    def found_in(reading: list[list[str]]) -> int:
        return sum(cell in used for row in reading for cell in row)

    is_even = len(set(map(len, texts))) == 1
    if (
        all(is_a_square(cell) for row in pairs for cell in row)
        and found_in(pairs) >= found_in(singles)
        and (is_even or len(set(map(len, singles))) > 1)
    ):
        cells, pitch = pairs, 2
    elif len(set(map(len, singles))) == 1 and len(rows) > 1 and not is_even:
        cells, pitch = singles, 1
    else:
        row = next(row for row in rows if used[0] in row.text)
        message = (
            f"{quoted(used[0])} could be one square or two, since the others here are one"
            " character each."
        )
        advice = (
            "Give every square two characters, part them with |, or use a one-character symbol."
        )
        if any(it.isalnum() for token in used for it in token):
            raise CoverError(f"{message} {advice}", row.at(row.text.index(used[0])))
        # Squares of terrain stand side by side on any map, so this one can still be read.
        report.warn(
            "unclear-text",
            f"{message} Its legend line is ignored. {advice}",
            row.at(row.text.index(used[0])),
        )
        return None
    symbols = [
        Row("".join(map(tokens.symbol, own)), row.where)
        for own, row in zip(cells, rows, strict=True)
    ]
    return Drawing(symbols, pitch, tokens=tokens.by_symbol)


def warn_of_tokens(drawing: Drawing, described: Container[str], report: FindingLog) -> None:
    """`g1` with nothing round it is read as two creatures, which is seldom what was meant."""
    for row in drawing.rows if drawing.pitch == 1 else ():
        for found in NUMBERED.finditer(row.text):
            if found[0][1] not in described:
                message = (
                    f"{quoted(found[0])} is read as {len(found[0])} creatures, since each"
                    " character is a square."
                )
                advice = (
                    f"If it is one, add the legend line `{found[0]} = Goblin`; or else one for"
                    f" {found[0][1]}."
                )
                report.warn("unclear-text", f"{message} {advice}", row.at(found.start()))
                return
