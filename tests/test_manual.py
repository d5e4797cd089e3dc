"""The README and docs/ describe today's program."""

import re
import shlex
import shutil

import pytest

from cover_cli.cli.commands import COMMANDS
from cover_cli.fight.verbs import CHANGES
from cover_cli.formats.creature_keys import CREATURE_KEYS
from cover_cli.lint.catalogue import DESCRIPTIONS
from cover_cli.model.creatures import CONDITIONS
from cover_cli.model.kinds import KINDS
from cover_cli.rules.house import HOUSE_RULES
from cover_cli.rules.spells import SPELL_NAMES
from cover_cli.rules.traits import TRAITS
from tests import manual
from tests.conftest import ROOT, run_cover

EACH_PAGE = pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)


@EACH_PAGE
def test_the_output_shown_is_what_the_commands_print(page, tmp_path):
    assert manual.refreshed(page, tmp_path) == page.read_text(encoding="utf-8"), "run `make docs`"


@EACH_PAGE
def test_the_other_commands_and_the_python_run_and_the_links_lead_somewhere(page):
    text, makefile = (
        page.read_text(encoding="utf-8"),
        (ROOT / "Makefile").read_text(encoding="utf-8"),
    )
    shutil.copytree(ROOT / "maps", "maps")
    lines = [
        line.partition("  #")[0]
        for block in re.findall(r"(?s)```sh\n(.*?)```", text)
        for line in block.splitlines()
    ]
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("cover ")]
    assert [arguments for arguments in commands if run_cover(*arguments).code != 0] == []
    assert [
        target
        for target in re.findall(r"(?m)(?:^|`)make (\w+)", text)
        if f"\n{target}:" not in makefile
    ] == []
    assert [
        link
        for link in re.findall(r"\]\((?!http)([^)#]+)", text)
        if not (page.parent / link).exists()
    ] == []
    for code in re.findall(r"(?s)```python\n(.*?)```", text):
        exec(code, {})


def test_the_readme_picture_is_current():
    assert manual.screenshot() == (ROOT / "docs" / "board.svg").read_text(encoding="utf-8"), (
        "run `make docs`"
    )


@pytest.mark.parametrize(
    "command", [it for it in COMMANDS if it != "board"]
)  # which needs a terminal
def test_the_example_in_each_help_runs(command):
    shutil.copytree(ROOT / "maps", "maps")
    example = re.search(
        rf"(?m)^ +cover ({command}[^>\n]*)",
        run_cover(command, "--help").out.partition("Example:")[2],
    )
    assert run_cover(*shlex.split(example[1])).code == 0


def test_every_name_in_the_tables_is_in_the_manual():
    text = "".join(page.read_text(encoding="utf-8") for page in manual.PAGES)
    tables = (
        KINDS,
        CREATURE_KEYS,
        CONDITIONS,
        TRAITS,
        HOUSE_RULES,
        SPELL_NAMES,
        DESCRIPTIONS,
        CHANGES,
        COMMANDS,
    )
    assert [
        name for table in tables for name in table if not re.search(rf"`(cover )?{name}\b", text)
    ] == []
