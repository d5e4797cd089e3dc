"""Hiding, judged against one observer. The first of these that applies decides:

1. The observer sees the hider, and no exception applies: `seen`.
2. No sense reaches it: `hidden`, with no check.
3. No Stealth total was given: `contested`.
4. Stealth is at least the observer's Perception: `hidden`; otherwise `located`.

Under the 2024 rules the hider must be unseen or well covered, and needs a total of 15 whether or not it moves.
"""

from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import CREATURE, LIGHTLY, THREE_QUARTERS
from cover_cli.model.words import listed
from cover_cli.rules.cover import fifth
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.perception.sight import Look, View
from cover_cli.rules.traits import traits_of

HIDE_DC_2024 = 15


class Attempt(NamedTuple):
    stealth: int | None = None
    still: bool = False
    search: int | None = None
    """A rolled Perception total, which already holds any advantage, in place of passive Perception."""


class Verdict(NamedTuple):
    observer: Creature
    result: str
    passive: int
    needs: int | None
    """The Stealth total that hides from this observer, when a total matters."""
    reasons: tuple[str, ...]
    senses: tuple[str, ...] = ()
    """Those that reach the hider."""


def judge(look: Look, attempt: Attempt, is_told: bool = False) -> Verdict:
    observer, is_2024 = look.observer, look.options.rules.edition == 2024
    excuse = _exception(look, is_2024) if look.sees else None
    if look.sees and not excuse:
        reasons = [f"seen by {look.best.sense.label}: {', '.join(look.best.reasons) or 'nothing hides it'}"]
        return Verdict(observer, "seen", _passive(observer), None, tuple(reasons), (look.best.sense.name,))

    if is_told:
        return Verdict(observer, "located", _passive(observer), None, ("it has given its place away",))

    still = attempt.still and not is_2024
    reasons = [excuse or f"unseen: {', '.join(look.reasons)}"]
    reaching = [look.best] if look.sees else []
    reaching += [v for v in look.views if not v.sense.sees and v.reaches and not (still and v.sense.needs_movement)]
    senses = tuple(view.sense.name for view in reaching)
    if not reaching and not is_2024:
        reasons.append("keeping still, no sense reaches it" if still else "no sense reaches it")
        return Verdict(observer, "hidden", _passive(observer), None, tuple(reasons))

    perception, how = _perception(look, reaching, attempt) if reaching else (_passive(observer), "no sense reaches it")
    reasons.append(how)
    needs = max(perception if reaching else 0, HIDE_DC_2024) if is_2024 else perception
    if attempt.stealth is None:
        result = "contested"
    elif is_2024 and attempt.stealth < HIDE_DC_2024:
        result = "seen" if look.sees else "located"
        reasons.append(f"hiding takes a total of {HIDE_DC_2024}")
    else:
        result = "hidden" if attempt.stealth >= needs else "located"
    return Verdict(observer, result, perception, needs, tuple(reasons), senses)


def _exception(look: Look, is_2024: bool) -> str | None:
    """What lets a creature try to hide although the observer sees it."""
    if is_2024:
        cover = fifth.tier(Shot(look.board, look.options._replace(rules=fifth.RULES), look.observer, look.target))
        if cover.grade >= THREE_QUARTERS:
            return f"behind {cover.phrase}"
    if any(view.sense.sees and not view.sense.eyes and view.reaches for view in look.views):
        return None
    lightly = look.best.obscured == LIGHTLY and not is_2024
    for trait in traits_of(look.target.traits):
        if lightly and (trait.hides_in == "obscurement" or (trait.hides_in == "zone" and look.best.by_zone)):
            return f"{trait.title}: {look.best.reasons[-1]}"
        if trait.hides_in == "larger-creature" and (screens := _larger_creatures(look)):
            return f"{trait.title}: behind {listed(screens)}"
    if "distracted" in look.observer.conditions and not is_2024:
        return f"{look.observer.name} is distracted"
    return None


def _larger_creatures(look: Look) -> list[str]:
    """Those who give the hider cover from the observer's best corner, and are at least a size larger."""
    working = fifth.working(look.eyeline)
    lines = working.best.lines
    names = {blocker.name for line in lines for blocker in line.blockers if blocker.kind == CREATURE.name}
    return [it.name for it in look.board.map.creatures if it.name in names and it.size_rank > look.target.size_rank]


def _passive(observer: Creature) -> int:
    return observer.passive if observer.passive is not None else 10 + (observer.perception or 0)


def _perception(look: Look, reaching: list[View], attempt: Attempt) -> tuple[int, str]:
    """The observer's best Perception among the senses that reach, and how it came to that."""
    names = ["sight" if view.sense.eyes else view.sense.name for view in reaching]
    if attempt.search is not None:
        return attempt.search, f"searching by {listed(names)}"
    traits = traits_of(look.observer.traits)
    house = [(rule.passive(names), rule.name) for rule in look.options.house if rule.passive]

    def modifiers(name: str, view: View) -> list[tuple[int, str]]:
        keen = [(5, trait.title) for trait in traits if trait.keen == name]
        dimmed = [(-5, "lightly obscured")] if view.obscured == LIGHTLY else []
        return [modifier for modifier in keen + dimmed + house if modifier[0]]

    options = {name: modifiers(name, view) for name, view in zip(names, reaching, strict=True)}
    name = max(options, key=lambda name: sum(amount for amount, _ in options[name]))
    how = ", ".join([f"by {name}", *(f"{amount:+} {why}" for amount, why in options[name])])
    return _passive(look.observer) + sum(amount for amount, _ in options[name]), how


def concealment(look: Look) -> Verdict | None:
    """For a target that is `hidden`, how that stands against this observer. Allies, and those told, know."""
    hider, observer = look.target, look.observer
    if "hidden" not in hider.conditions or observer.sides_with(hider) or observer.name in hider.revealed_to:
        return None
    return judge(look, Attempt(hider.stealth, "still" in hider.conditions))


def is_hidden(look: Look) -> bool:
    return keeps_hidden(concealment(look))


def keeps_hidden(verdict: Verdict | None) -> bool:
    """A hidden creature with no Stealth total stays hidden until one says otherwise."""
    return verdict is not None and verdict.result in ("hidden", "contested")
