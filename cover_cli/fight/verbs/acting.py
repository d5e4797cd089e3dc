"""The verbs for attacks, spells and breaths, and for hiding and searching."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cover_cli.fight import actions
from cover_cli.fight.grammar.fillers import (
    ACTION,
    CASTING,
    CREATURE,
    GROUP,
    NAME,
    TOTAL,
    one_of,
    switch,
    text,
)
from cover_cli.fight.grammar.forms import Slot, Verb, marked, optional
from cover_cli.fight.outcomes import Command, HidingLine
from cover_cli.fight.verbs.common import DOER, WHO, WHO_ALL, for_each
from cover_cli.model.battlemap import BattleMap
from cover_cli.queries.edits import casting, hiding, searching
from cover_cli.queries.naming.creature_names import names_with_sides_spread
from cover_cli.rules.options import Attack

_RULED_BY = ("check", "area")
# A weapon that is named only by its sort says no more than which kind of attack it is.
_KIND = one_of(
    "kind of attack",
    {
        **{kind.value: kind for kind in Attack},
        **dict.fromkeys(
            ("sword", "axe", "hammer", "staff", "blade", "unarmed-strike"), Attack.MELEE
        ),
        **dict.fromkeys(("bow", "crossbow", "xbow", "arrow"), Attack.RANGED),
    },
)
_ATTACK_SLOTS = (
    Slot("actor", CREATURE, markers=("with", "by", "from")),
    Slot("targets", GROUP, markers=("at", "on"), repeats=True),
    optional("using", ACTION, markers=("with", "using"), floats=True),
    optional("kind", _KIND, markers=("with", "using"), floats=True),
    optional("times", switch("twice", "x2", "x3"), floats=True, is_remarked=True),
)
_AIMING = ("at", "to", "toward", "towards", "around", "near", "centred on", "centered on")
_CAST_SLOTS = (
    marked("actor", NAME),
    Slot("using", ACTION, markers=("with",), floats=True),
    marked("source", NAME, "from", "by", "with"),
    optional("names", GROUP, markers=("from",), repeats=True),
    marked("targets", GROUP, *_AIMING, repeats=True),
    marked("bearers", GROUP, "on", repeats=True),
    optional("is_on_self", switch("self", "itself", "himself", "herself"), floats=True),
)


def _hide(battlemap: BattleMap, who: Sequence[str], total: int | None = None) -> HidingLine:
    flags = [] if total is None else [f"--stealth={total}"]
    names = names_with_sides_spread(battlemap, who)
    commands = [Command("hide", [name], flags) for name in names]
    return HidingLine(commands, is_for_a_group=names != list(who[:1]))


VERBS = (
    Verb(
        "attack",
        "attack, a, atk, hit, target, multiattack",
        _ATTACK_SLOTS,
        actions.attack,
        "attack rogue g2 with dagger",
        "Gives the whole ruling in a line. With no weapon, it takes the first that reaches.",
        subject="actor",
        flags_of=_RULED_BY,
    ),
    Verb(
        "attack",
        "swing, strike, stab, slash, smash, punch, melee, opportunity attack, opp attack, oa",
        _ATTACK_SLOTS,
        partial(actions.attack, kind=Attack.MELEE),
        "rogue stabs g2",
        "Is a melee attack.",
        subject="actor",
        flags_of=_RULED_BY,
    ),
    Verb(
        "shoot",
        "shoot, throw, fire, hurl, snipe",
        _ATTACK_SLOTS,
        partial(actions.attack, kind=Attack.RANGED),
        "rogue shoots g2",
        "Is a ranged attack. So is `throws`.",
        subject="actor",
        flags_of=_RULED_BY,
    ),
    Verb(
        "attack",
        "blast, zap",
        _ATTACK_SLOTS,
        partial(actions.attack, kind=Attack.SPELL),
        "wiz blasts g2",
        "Is a spell attack.",
        subject="actor",
        flags_of=_RULED_BY,
    ),
    Verb(
        "breathe",
        "breathe, breath",
        (
            Slot("actor", CREATURE),
            optional("which", text("kind of breath", "fire"), floats=True),
            optional("targets", CREATURE, markers=_AIMING, repeats=True),
        ),
        actions.breathe,
        "dragon breathes at rogue",
        "Aims its breath weapon. With no target, it finds the best aim.",
        subject="actor",
        flags_of=("area",),
    ),
    Verb(
        "end",
        "end, dispel, dismiss, drop, stop, dispel magic, cast dispel magic",
        (DOER, Slot("name", CASTING)),
        casting.end,
        "end fog cloud",
        "Ends a spell, or `all` of them. `dispel` is the same.",
        subject="actor",
    ),
    Verb(
        "end",
        "",
        (Slot("name", CASTING), Slot("ending", switch("ends", "is-over"), is_used=False)),
        casting.end,
        "fog cloud ends",
        meaning="",
        subject=None,
        is_implied=True,
    ),
    Verb(
        "end",
        "lose concentration, drop concentration, end concentration, break concentration,"
        " fail concentration, concentration ends, concentration broken, stop concentrating",
        (WHO,),
        casting.lose_concentration,
        "wiz loses concentration",
        "Ends whatever it is concentrating on.",
    ),
    Verb(
        "cast",
        "cast, use",
        _CAST_SLOTS,
        actions.use,
        "wiz casts fire bolt at g2",
        "Rules on any spell or action. One that lasts stays on the board.",
        subject="actor",
        flags_of=_RULED_BY,
    ),
    Verb(
        "cast",
        "",
        _CAST_SLOTS,
        partial(actions.use, is_cast=False),
        "wiz fire bolt g2",
        "Is the same. With no caster, as in `fireball M6.nw`, it only draws the area.",
        subject="actor",
        flags_of=_RULED_BY,
        is_implied=True,
    ),
    Verb(
        "attack",
        "",
        (*_ATTACK_SLOTS[:2], replace(_ATTACK_SLOTS[3], is_required=True)),
        actions.attack,
        "rogue melee g2",
        "Names just the kind of attack.",
        subject="actor",
        flags_of=_RULED_BY,
        is_implied=True,
    ),
    Verb(
        "hide",
        "hide, stealth, try to hide, roll stealth",
        (
            WHO_ALL,
            optional("total", TOTAL, markers=("with",), floats=True),
            marked("observers", GROUP, "from", repeats=True, is_used=False),
            marked("behind", text("thing", "crate"), "behind", "in", "under", is_remarked=True),
        ),
        _hide,
        "hide rogue 19",
        "Says from whom it is hidden, and remembers that Stealth total.",
        flags_of=("hide",),
    ),
    Verb(
        "search",
        "search, perception, look, roll perception",
        (
            replace(WHO, filler=GROUP),
            Slot("total", TOTAL, markers=("with",), floats=True),
            marked("sought", GROUP, "for", is_used=False),
        ),
        searching.search,
        "search rogue 18",
        "Reveals to it all whom that Perception total finds.",
    ),
    Verb(
        "reveal",
        "reveal, unhide, is revealed, is found, is spotted, stop hiding",
        (replace(WHO, filler=GROUP), optional("observers", GROUP, repeats=True)),
        for_each(hiding.reveal),
        "reveal rogue to g2",
        "Ends its hiding, from some or from all.",
    ),
)
