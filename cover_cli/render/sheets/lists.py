"""Answers that are tables: `hide` and `matrix`."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.english import counted, feet_text, listed
from cover_cli.model.tiers import Tier
from cover_cli.queries.hide import Hiding
from cover_cli.queries.matrix import Matrix, Pair
from cover_cli.render.picture.palette import PAINTS, tier_style
from cover_cli.render.picture.sheet import Listing, Sheet, column_headings
from cover_cli.render.picture.text import joined, printable, safe_text
from cover_cli.render.picture.view import Screen
from cover_cli.render.sheets.figures import creature_key, figures_of, item
from cover_cli.render.sheets.tiers import rules_note, tally
from cover_cli.render.sheets.verdict import called

_RESULT_STYLES = {
    "seen": "tier-total",
    "located": "tier-three-quarters",
    "contested": "tier-half",
    "hidden": "tier-none",
}
_LONGEST_NAME = 18


def hide_sheet(hiding: "Hiding") -> Sheet:
    hider, verdicts = hiding.hider, hiding.observers
    total = "" if hiding.stealth is None else f", Stealth {hiding.stealth}"
    opening = f"{called(hider, first=True)}{total}, {'keeping still' if hiding.still else 'moving'}"
    if not verdicts:
        return Sheet(
            lines=[
                safe_text(f"{opening}, has nobody to hide from: no one alive is on another side.")
            ]
        )
    rows = [
        [
            safe_text(str(it.creature)),
            safe_text(it.result, style=_RESULT_STYLES[it.result]),
            safe_text(str(it.passive)),
            safe_text("-" if it.needs is None else str(it.needs)),
            safe_text("; ".join(it.reasons)),
        ]
        for it in verdicts
    ]
    parts = []
    for result, words in (
        ("seen", "by"),
        ("located", "by"),
        ("contested", "by"),
        ("hidden", "from"),
    ):
        if names := [it.creature.name for it in verdicts if it.result == result]:
            whom = "all" if len(names) == len(verdicts) > 1 else listed(names, 4)
            parts.append(safe_text((result.upper(), _RESULT_STYLES[result]), f" {words} {whom}"))
    lines = [safe_text(f"{opening}: ", joined(parts, "; "), f".{rules_note(hiding)}")]
    if needs := [it.needs for it in verdicts if it.result == "contested" and it.needs is not None]:
        lines.append(
            safe_text("A Stealth total of ", (str(max(needs)), "strong"), " wins every contest.")
        )
    if hiding.could_be_allowed:
        lines.append(
            safe_text(
                "The DM may let it try from light obscurement or any cover: add --allow.",
                style="quiet",
            )
        )
    return Sheet(
        tables=[
            Listing(column_headings(["Observer", "Result", "Perception", "Needs", "Why"]), rows)
        ],
        lines=lines,
    )


def matrix_sheet(matrix: "Matrix", battlemap: BattleMap, screen: Screen) -> Sheet:
    pairs = matrix.pairs
    if not pairs:
        return Sheet(
            lines=[
                safe_text(
                    "There are no two creatures to compare. Add some, or name squares with --from and --to."
                )
            ]
        )
    order = {
        creature: (creature.side or "", number)
        for number, creature in enumerate(battlemap.creatures)
    }

    def by_side(creatures: Iterable[Creature]) -> list[Creature]:
        return sorted(dict.fromkeys(creatures), key=lambda it: order.get(it, ("", -1)))

    attackers, targets = by_side(it.attacker for it in pairs), by_side(it.target for it in pairs)
    stand_ins = [it for it in attackers + targets if it not in order]
    figures = {it.creature: it for it in figures_of(battlemap, screen.ascii, stand_ins)}
    names = {it: _short(it, screen) for it in figures}
    # Each side gets a table of its own, when that saves rows of blanks.
    sides = [list(group) for _, group in groupby(attackers, lambda it: it.side)]
    asked = {(pair.attacker, pair.target): pair for pair in pairs}
    blocks = [
        (side, [it for it in targets if any((shooter, it) in asked for shooter in side)])
        for side in sides
    ]
    if all(len(aimed_at) >= len(targets) - 1 for _, aimed_at in blocks):
        blocks = [(attackers, targets)]
    # Names head the columns, with the tiers in words, for as long as that fits; after that, labels and marks.
    needed = max(sum(max(cell_len(names[it]), 5) + 2 for it in aimed_at) for _, aimed_at in blocks)
    is_roomy = max(9, *(cell_len(names[it]) for it in attackers)) + needed <= screen.columns

    def row(it: Creature, aimed_at: list[Creature]) -> list[Text]:
        _, label, style, *_ = figures[it]
        heading = (
            safe_text(names[it])
            if is_roomy or names[it] == label
            else safe_text((f"{label:<4}", style), names[it])
        )
        return [
            heading,
            *(
                _cell(asked[it, target], is_roomy) if (it, target) in asked else Text()
                for target in aimed_at
            ),
        ]

    tables = [
        Listing(
            column_headings(
                ["From \\ at", *(names[it] if is_roomy else figures[it].label for it in aimed_at)]
            ),
            [row(it, aimed_at) for it in side],
            centred=True,
            gap=2 if is_roomy else 1,
        )
        for side, aimed_at in blocks
    ]
    counts = Counter(pair.cover for pair in pairs)
    key = (
        []
        if is_roomy
        else [item(PAINTS[tier][1], tier_style(tier), tier) for tier in Tier if tier in counts]
    )
    if any(it.ignored_by for it in pairs):
        key.append(item("*", "", "ignored by a trait or --ignore"))
    key += [] if is_roomy else creature_key([figures[it] for it in targets if it not in attackers])
    summary = safe_text(
        "Each column's cover from each row's attack: ", tally(counts), f".{rules_note(matrix)}"
    )
    return Sheet(key=key, tables=tables, lines=[summary])


def _short(creature: Creature, screen: Screen) -> str:
    name = printable(creature.name, screen.encoding)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 6]}..{name[-4:]}"


def _cell(pair: "Pair", in_words: bool) -> Text:
    word = pair.cover.replace("three-quarters", "3/4") if in_words else PAINTS[pair.cover][1]
    return safe_text((f"{word}*" if pair.ignored_by else word, tier_style(pair.cover)))


def standing_sheet(creature: Creature, matrix: "Matrix") -> Sheet:
    """One creature's cover against each enemy, and theirs against it."""
    found = {(pair.attacker.name, pair.target.name): pair for pair in matrix.pairs}
    shots = [pair for pair in matrix.pairs if pair.attacker.name == creature.name]
    if not shots:
        return Sheet(
            lines=[safe_text(f"{called(creature, first=True)} has no living enemy on the map.")]
        )
    rows = [
        [
            safe_text(str(shot.target)),
            safe_text(feet_text(shot.range_ft)),
            _bonus(shot),
            _bonus(found[shot.target.name, creature.name]),
        ]
        for shot in sorted(shots, key=lambda shot: (shot.cover.grade, shot.range_ft))
    ]
    open_to = sum(
        found[shot.target.name, creature.name].effective_cover == Tier.NONE for shot in shots
    )
    clear = counted(sum(shot.effective_cover == Tier.NONE for shot in shots), "clear shot")
    summary = f"{called(creature, first=True)} has {clear}, and no cover from {open_to} of {len(shots)}.{rules_note(matrix)}"
    return Sheet(
        tables=[
            Listing(
                column_headings(["Enemy", "Range", "Its cover", f"{creature.name}'s cover"]), rows
            )
        ],
        lines=[safe_text(summary)],
    )


def _bonus(pair: "Pair") -> Text:
    worth = " (ignored)" if pair.ignored_by else f" +{pair.ac_bonus}" if pair.ac_bonus else ""
    return safe_text((pair.cover, tier_style(pair.cover)), worth)


def cover_lines(creature: Creature, matrix: "Matrix") -> list[Text]:
    """The same in two sentences, for under the board."""
    own = [(pair.attacker.name, pair.cover) for pair in matrix.pairs if pair.target == creature]
    theirs = [(pair.target.name, pair.cover) for pair in matrix.pairs if pair.attacker == creature]

    def by_tier(covers: list[tuple[str, Tier]], word: str) -> Text:
        groups = {tier: [name for name, cover in covers if cover == tier] for tier in Tier}
        parts = (
            safe_text((tier, tier_style(tier)), f" {word} {listed(names)}")
            for tier, names in groups.items()
            if names
        )
        return safe_text(joined(parts, "; "), ".")

    if not own:
        return list(standing_sheet(creature, matrix).lines)
    return [
        safe_text((f"{called(creature, first=True)} has cover: ", "strong"), by_tier(own, "from")),
        safe_text(("Their cover from it: ", "strong"), by_tier(theirs, "for")),
    ]
