"""A ruling on cover, in a DM's words."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from cover_cli.model.creatures import Creature
from cover_cli.model.english import feet_text, listed
from cover_cli.model.tiers import Tier
from cover_cli.render.picture.palette import tier_style
from cover_cli.render.picture.text import safe_text
from cover_cli.render.sheets.heights import passed_over
from cover_cli.rules.house import HOUSE_RULES
from cover_cli.rules.ruling import Blocker, Corner, Roll, Ruling


def called(creature: Creature, first: bool = False) -> str:
    """A name and square. Only our own words are capitalised at the start of a sentence, never a name."""
    if not creature.is_stand_in:
        return str(creature)
    return f"{'A' if first else 'a'} {creature.size} creature at {creature.place}"


def blockers_text(blockers: Iterable[Blocker]) -> str:
    """`Moony (G4) and the wall (D2, D3)`."""
    places: dict[str, list[str]] = {}
    for blocker in blockers:
        places.setdefault(
            blocker.name if blocker.is_creature else f"the {blocker.name}", []
        ).append(blocker.at)
    return listed(
        [f"{name} ({listed(list(dict.fromkeys(at)), 3, ', ')})" for name, at in places.items()], 4
    )


def count_text(corner: Corner, ruling: Ruling) -> str:
    if ruling.working.method == "corner-lines":
        return f"{corner.blocked} of {len(corner.lines)} blocked"
    return "part is blocked" if corner.blockers else "all clear"


def verdict(ruling: Ruling) -> list[Text]:
    tier = ruling.cover
    headline: Text = safe_text(
        f"{called(ruling.target, first=True)} has ",
        (tier.phrase.upper(), tier_style(tier)),
        f" from {called(ruling.attacker)}{_worth(ruling)}.",
    )
    return [headline, safe_text(" ".join(_working(ruling))), *_riders(ruling)]


def brief(ruling: Ruling) -> str:
    """The tier, AC, roll and range."""
    tier = ruling.cover.phrase + (f" (ignored by {ruling.ignored_by})" if ruling.ignored_by else "")
    limit = " (out of range)" * (ruling.in_range is False) + " (out of reach)" * (
        ruling.in_reach is False
    )
    if ruling.ac_bonus is None:
        return f"{tier}, cannot be targeted, {feet_text(ruling.range_ft)}{limit}"
    own, bonus = ruling.target.ac, ruling.ac_bonus
    ac = f"+{bonus} AC" if own is None else f"AC {own + bonus}" + f" (+{bonus})" * bool(bonus)
    roll = "normal roll" if ruling.roll == Roll.NORMAL else ruling.roll
    return f"{tier}, {ac}, {roll}, {feet_text(ruling.range_ft)}{limit}"


def _worth(ruling: Ruling) -> str:
    if not ruling.targetable:
        return ": it cannot be targeted directly"
    if ruling.ignored_by:
        return f", but {ruling.ignored_by} ignores it: no bonus"
    if not ruling.ac_bonus:
        return ""
    ac = ruling.target.ac
    total = f" ({ac} → {ac + ruling.ac_bonus})" if ac is not None else ""
    return f": +{ruling.ac_bonus} AC{total}" + (
        f", +{ruling.dex_bonus} DEX saves" if ruling.dex_bonus else ""
    )


def _working(ruling: Ruling) -> Iterator[str]:
    working, best = ruling.working, ruling.best
    if ruling.cover != best.cover:
        past = f" past {blockers_text(working.sealed_by)}" if working.sealed_by else ""
        grazing = ": the unblocked lines only graze it" if best.blocked < len(best.lines) else ""
        if any(it.is_footing for it in working.sealed_by):
            yield f"No sightline: it is hidden by {blockers_text(working.sealed_by)}."
        else:
            yield f"No sightline{past}{grazing}."
    elif working.method == "corner-lines":
        yield from _corner_lines(ruling)
    elif working.method == "square-to-square":
        crossing = f"a line between the squares is blocked by {blockers_text(best.blockers)}"
        yield f"Melee without reach: {crossing if best.blockers else 'no barrier is between the squares'}."
    elif best.blockers:
        yield "No corner has clear lines to the whole space."
        yield f"From {best.name}, some are blocked by {blockers_text(best.blockers)}."
    else:
        yield f"From corner {best.name}, every line to the whole space is clear."
    if ruling.profile and ruling.targetable:
        yield from passed_over(ruling.profile)
    if working.stands_on and ruling.targetable:
        yield f"It stands on the {working.stands_on.name}."
    yield f"Range {feet_text(ruling.range_ft)}."
    if ruling.rules != "5e":
        yield f"Rules: {ruling.rules}."


def _corner_lines(ruling: Ruling) -> Iterator[str]:
    best, lines = ruling.best, len(ruling.best.lines)
    aim = f"Best corner {best.name}" + (f", to {best.square}" if ruling.target.span > 1 else "")
    if not best.blocked:
        yield f"{aim}: all {lines} lines are clear."
        return
    yield f"{aim}: {best.blocked} of {lines} lines blocked by {blockers_text(best.blockers)}."
    is_partly_hidden = (
        ruling.profile
        and ruling.profile.head
        and ruling.profile.head.blocked < ruling.profile.waist.blocked
    )
    if is_partly_hidden and best.cover == Tier.HALF:
        return
    if best.cover == Tier.HALF and best.blocked * 2 > lines:
        kinds = {
            line.blockers[0].kind
            for line in best.lines
            if line.grade == Tier.HALF and line.blockers
        }
        yield f"{'Creatures' if kinds == {'creature'} else 'Creatures and low obstacles'} give half cover at most."
    elif best.blocked == lines and any(line.grade == Tier.TOTAL for line in best.lines):
        yield "A sightline gets through, so it is not total."


def _riders(ruling: Ruling) -> Iterator[Text]:
    """Whatever else bears on the attack, a line for each."""
    for house, cover in ruling.changes:
        rules, them = ("rule", "it") if len(house) == 1 else ("rules", "them")
        yield safe_text(
            f"House {rules} {listed(house)} changed this: without {them}, {cover.phrase}."
        )
    if ruling.in_reach is not None:
        reach = f"{ruling.attacker.name}'s reach of {feet_text(ruling.attacker.reach)}"
        yield (
            safe_text(f"Within {reach}.")
            if ruling.in_reach
            else safe_text(("Out of reach", "blocker"), f": beyond {reach}.")
        )
    if ruling.in_range is False:
        yield safe_text(("Out of range", "blocker"), ": the attack cannot be made.")
    if ruling.provokes or (ruling.provokes is False and ruling.range_ft < 10):
        yield safe_text(
            f"Moving {'provokes an' if ruling.provokes else 'provokes no'} attack of opportunity."
        )
    if ruling.targetable:
        for title, reasons in (
            ("Advantage", ruling.advantages),
            ("Disadvantage", ruling.disadvantages),
        ):
            if reasons:
                yield safe_text((title, "strong"), f": {'; '.join(reasons)}.")
        if ruling.advantages and ruling.disadvantages:
            yield safe_text("They cancel: ", ("a normal roll", "strong"), ".")
    for house, cover in ruling.hints:
        yield safe_text(
            f"Hint: with --house {house[0]} ({HOUSE_RULES[house[0]].summary}), {cover.phrase}.",
            style="quiet",
        )
    yield from (safe_text(note, style="quiet") for note in ruling.notes)
