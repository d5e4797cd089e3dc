"""Opening a map of any format, told apart by its content."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cover_cli.formats.confinement import Confinement
from cover_cli.formats.decode import decode
from cover_cli.formats.files import STDIN, read_bytes, shown_name
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import as_node, parse_json
from cover_cli.formats.importers.registry import Export, imported, is_donjon_table
from cover_cli.formats.legend.meanings import Legend, knowing
from cover_cli.formats.load_options import LoadOptions
from cover_cli.formats.text.markdown import Fenced, fenced_blocks, text_around
from cover_cli.formats.text.reader import holds_grid, lines_of, read_text_map
from cover_cli.formats.yaml.grid import YamlText, check_rows_survive
from cover_cli.formats.yaml.reader import read_yaml_map
from cover_cli.formats.yaml.table_file import TableFile
from cover_cli.formats.yaml.tree import parse_yaml
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import counted
from cover_cli.model.errors import CoverError, ErrorCode, Finding, Where
from cover_cli.model.kinds import NO_KINDS
from cover_cli.model.nodes import Node

_YAML_SQUARES = re.compile(
    r"""(?im)^ *["']?(?:grid["']? *: *(?:[|>\["'#]|$)|base["']? *: |size["']? *: *(?:\[|$))"""
)
_YAML_KEY = re.compile(r"""["']?[$A-Za-z][\w -]+["']? *:(?:\s|$)""")
_YAML_PREAMBLE = re.compile(r"(?:[ \t]*(?:#.*|---|%YAML.*)?\n)*+")


class LoadResult(NamedTuple):
    """A file's map, as far as it could be read, and all that was found on the way."""

    map: BattleMap | None
    findings: list[Finding]
    first_error: CoverError | None

    def map_or_raise(self) -> BattleMap:
        """The map, if nothing was wrong with it."""
        if self.first_error:
            raise self.first_error
        assert self.map is not None
        return self.map


def load(
    path: str,
    symbols: Legend | None = None,
    text: str | None = None,
    within: "Confinement | None" = None,
    table: "TableFile | None" = None,
    portals: str | None = None,
    rules: str | None = None,
) -> LoadResult:
    """Read a file, `-` for standard input, or `notes.md#2`; or take `text` to be what the file holds.

    With `within`, a `base` may not lead outside it. A `table` is laid over the map. `rules` chooses
    the edition of its monsters, in place of its own.
    """
    report = FindingLog(shown_name(split_choice(path)[0]))
    try:
        kinds = table.kinds if table else NO_KINDS
        settings = (table.settings if table else {}) | ({"rules": rules} if rules else {})
        battlemap = _Reader(
            path,
            LoadOptions(knowing(symbols or {}, kinds), kinds, portals, settings),
            report,
            (),
            within,
        ).read(text)
        battlemap = table.over(battlemap) if table else battlemap
    except CoverError as error:
        report.note(error)
        return LoadResult(None, report.findings, report.first_error)
    source = battlemap.source._replace(file=report.file, findings=tuple(report.findings))
    return LoadResult(replace(battlemap, source=source), report.findings, report.first_error)


def split_choice(path: str) -> tuple[str, int | None]:
    """`notes.md#2` is the second map in `notes.md`, unless a file has that very name."""
    found = re.fullmatch(r"(.+)#([0-9]{1,6})", path)
    return (found[1], int(found[2])) if found and not os.path.exists(path) else (path, None)


def maps_in(path: str, text: str) -> list[str]:
    """A path for each map that a text or Markdown file holds: none, if it is only prose."""

    lines = lines_of(text, path)
    blocks = fenced_blocks(lines)
    if blocks is None:
        return (
            [path]
            if _YAML_SQUARES.search(text) or is_donjon_table(text) or holds_grid(lines, path)
            else []
        )
    count = len(_map_blocks(blocks, path))
    return [path] if count == 1 else [f"{path}#{number}" for number in range(1, count + 1)]


def _map_blocks(blocks: "list[Fenced]", file: str) -> "list[Fenced]":

    return [
        it
        for it in blocks
        if any(_YAML_SQUARES.match(line.text) for line in it.lines) or holds_grid(it.lines, file)
    ]


def _is_yaml(text: str) -> bool:
    """It says where its squares come from, or is keys all the way down, as a YAML map with a misspelt key is."""
    start = _YAML_PREAMBLE.match(text + "\n")
    body = text[start.end() if start else 0 :]
    if _YAML_SQUARES.search(text):
        return bool(
            _YAML_KEY.match(body.lstrip())
            or (re.search(r"(?m)^grid: *\|", text) and "```" not in text)
        )
    outermost = re.findall(r"(?m)^[^\s#-].*", body[:100_000])
    if all(
        re.match(r"(?i)(?:light|rules|house|diagonals|bestiary) *:", it) for it in outermost
    ) and re.search(r"(?m)^ *#\S*#", body):
        return False  # a walled text map with some settings
    is_mapping = (
        bool(outermost) and all(map(_YAML_KEY.match, outermost)) and bool(_YAML_KEY.match(body))
    )
    # A text map's walls would pass for comments, with a legend or notes for keys.
    return (
        is_mapping
        and not re.search(r"(?m)^\s*#[#.]{2}", text[: len(text) - len(body)])
        and not _is_titled(body)
    )


def _is_titled(body: str) -> bool:
    return bool(re.match(r"[^\n|]*\n\s*#[#.]{2}", body)) and not re.search(
        r"(?m)^(walls|creatures|expect):", body
    )


class _Reader:
    def __init__(
        self,
        path: str,
        given: LoadOptions,
        report: FindingLog,
        chain: tuple[str, ...],
        within: "Confinement | None",
    ) -> None:
        self.path, self.choice = split_choice(path)
        self.given, self.report, self.within = given, report, within
        self.file = report.file
        self.chain = (*chain, self.path if self.path == STDIN else os.path.realpath(self.path))

    def read(self, text: str | None) -> BattleMap:
        text = decode(read_bytes(self.path), self.file) if text is None else text
        if not text or text.isspace():
            raise CoverError(
                "this file is empty. `cover new` writes a map to start from.", Where(self.file, 1)
            )
        is_json = re.match(r"\s*\{\s*(?:[\"'}]|\w\w|$)", text)
        if re.match(r'\s*\[\s*\{\s*"', text):
            raise CoverError(
                "this JSON is a list, not a map. Export just one scene.",
                Where(self.file, 1),
                "not-a-grid",
            )
        if not is_json:
            limits.TEXT_BYTES.check(len(text), Where(self.file))
        battlemap = (
            self._json(text)
            if is_json
            else self._yaml(text)
            if _is_yaml(text)
            else self._imported(text) or self._text(text)
        )
        if self.choice not in (None, 1):
            raise CoverError(
                f"this file holds one map, so there is no #{self.choice}.", Where(self.file)
            )
        return replace(
            battlemap,
            source=battlemap.source._replace(files=(self.chain[-1], *battlemap.source.files)),
        )

    def _imported(self, text: str, document: object = None) -> BattleMap | None:
        return imported(Export(text, document, self.report, self.given.portals))

    def _json(self, text: str) -> BattleMap:

        is_small = len(text) <= limits.TEXT_BYTES.most
        try:
            document = parse_json(text, self.file)
        except CoverError as error:
            if (
                error.code == ErrorCode.PAST_LIMIT
                or not is_small
                or re.match(r'\s*\{\s*(?:"|$)', text)
            ):
                raise
            return self._yaml(text)  # YAML written with braces
        if battlemap := self._imported(text, document):
            return battlemap
        if not {key.lower() for key in document} & {"grid", "size", "base", "creatures", "walls"}:
            message = "this JSON is not a map. Give a Universal VTT, Foundry, Watabou or donjon export, or cover's own keys."
            raise CoverError(message, Where(self.file, 1), "not-a-grid")
        root = None
        if is_small and not re.search(r"\\u[dD][89abAB]|[\x7f-\x9f\u2028\u2029\ufffe\uffff]", text):
            with suppress(CoverError):  # YAML gives line numbers, but cannot read quite all JSON
                root = parse_yaml(text.replace("\t", " "), self.file)
        return self._own(root or as_node(document, self.file), text, 1)

    def _yaml(self, text: str, first_line: int = 1) -> BattleMap:

        # Pasted from a web page, even its indentation is no-break spaces.
        text = (
            text.replace("\u00a0", " ") if re.search("(?m)(?:^ *|:)\u00a0", text) else text
        ) + "\n"
        check_rows_survive(text, self.file, first_line)
        return self._own(parse_yaml(text, self.file, first_line), text, first_line)

    def _own(self, root: Node, text: str, first_line: int) -> BattleMap:

        return read_yaml_map(root, YamlText(text, first_line), self.given, self.report, self._base)

    def _base(self, node: Node, given: LoadOptions) -> BattleMap:
        if not isinstance(node.value, str) or "\0" in node.value:
            raise node.error("`base` is the path of one map file, relative to this one.")
        path = os.path.normpath(os.path.join(os.path.dirname(self.path), node.value))
        file = split_choice(path)[0]
        if self.within:
            self.within.check(os.path.abspath(file), "`base`", node.where)
        if os.path.realpath(file) in self.chain:
            raise node.error(
                f"`base` leads back to {file}, which is a cycle. Start from a map with its own grid."
            )
        limits.BASES.check(len(self.chain), node.where)
        if not os.path.isfile(file):
            raise node.error(
                f"the base map {file} is not there. Give its path relative to this file."
            )
        report = FindingLog(file)
        try:
            path = os.path.join(".", path) if path == STDIN else path
            return _Reader(path, given, report, self.chain, self.within).read(None)
        finally:
            self.report.absorb(report)

    def _text(self, text: str) -> BattleMap:

        lines = lines_of(text, self.file)
        fenced = fenced_blocks(lines)
        if not fenced:
            return read_text_map(lines, self.given, self.report)
        # With no plausible map, the first block is read all the same, for the sake of the reason that it is none.
        blocks = _map_blocks(fenced, self.file) or fenced[:1]
        choice, self.choice = self.choice, None
        if (
            (choice is None and len(blocks) > 1)
            or not 1 <= (choice or 1) <= len(blocks)
            or choice == 0
        ):
            where = blocks[0].lines[0].where if blocks[0].lines else Where(self.file)
            choices = f"{self.file}#1" + (
                f" to {self.file}#{len(blocks)}" if len(blocks) > 1 else ""
            )
            raise CoverError(
                f"this file holds {counted(len(blocks), 'map')}. Choose one: {choices}.", where
            )
        block = blocks[(choice or 1) - 1]
        inside = "\n".join(line.text for line in block.lines)
        if _is_yaml(inside):
            return self._yaml(inside, block.lines[0].where.line or 1)
        return read_text_map(
            block.lines,
            self.given,
            self.report,
            block.heading,
            text_around(lines, blocks, (choice or 1) - 1),
        )
