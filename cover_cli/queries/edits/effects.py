"""Spells that stay on the board. Each is the features that bear its name, so it is saved and undone with the map."""

from dataclasses import replace
from functools import reduce
from itertools import count

from cover_cli.model.battlemap import BattleMap, Feature, Lamp
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.heights import LAYER_FT, UNSTATED, Extent, Place
from cover_cli.model.keywords import keyword, name_key, unknown_word_error
from cover_cli.model.shapes import blocks_of
from cover_cli.queries.area import area
from cover_cli.queries.context import RulingContext
from cover_cli.queries.edits import edits, moves
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.edits.scenery import with_wall
from cover_cli.queries.naming.names import by_name, candidates, resident_named, unplaced_named
from cover_cli.rules.areas.area import AreaEffect
from cover_cli.rules.board import Board
from cover_cli.rules.lasting_spells import LASTING_NAMES, LIGHTS, WALLS, kind_of_spell, spell_of
from cover_cli.rules.options import options_of
from cover_cli.rules.spells import MOST_WORDS, SPELL_NAMES, spell_named

_PREPOSITIONS = ("at", "on", "from", "to", "toward", "around")


def effects_on(battlemap: BattleMap) -> list[str]:
    """By name, the oldest on each storey first."""
    names = (it.name for plan in battlemap.layout.plans for it in plan.features)
    return list(dict.fromkeys(name for name in names if name and spell_of(name)))


def cast(battlemap: BattleMap, words: list[str]) -> Changed:
    length = next(
        (
            n
            for n in range(MOST_WORDS, 0, -1)
            if keyword(" ".join(words[:n])) in (*LASTING_NAMES, *SPELL_NAMES)
        ),
        None,
    )
    if length is None:
        raise unknown_word_error(
            " ".join(words[:-1]), LASTING_NAMES, "spell that stays", code=ErrorCode.UNKNOWN_SPELL
        )
    spell = keyword(" ".join(words[:length]))
    if spell not in LASTING_NAMES:
        raise CoverError(
            f"{spell} is not kept on the board. To see whom it catches: {' '.join(words)}"
        )
    name = next(
        it
        for it in (spell + f" {n}" * (n > 1) for n in count(1))
        if it not in effects_on(battlemap)
    )
    after, holding = _with_effect(battlemap, name, words[length:])
    return after, f"Cast {_spoken(name)}{holding}. `end {_spoken(name)}` ends it."


def move(battlemap: BattleMap, words: list[str]) -> Changed:
    """A creature; or if the words name none, a spell, which is cast afresh under the same name."""
    if not candidates(battlemap, words[0]) and not unplaced_named(battlemap, words[0]):
        for length in range(len(words) - 1, 0, -1):
            if len(named := _named(battlemap, " ".join(words[:length]))) == 1:
                name = named[0]
                after, holding = _with_effect(_without(battlemap, name), name, words[length:])
                return after, f"Moved {_spoken(name)}{holding}."
    return moves.move(battlemap, words)


def _spoken(name: str) -> str:
    return name.replace("-", " ")


def _with_effect(battlemap: BattleMap, name: str, words: list[str]) -> Changed:
    """And the words for whom it holds."""
    spell = name.partition(" ")[0]
    where = [
        it for it in words if it.lower() not in _PREPOSITIONS or by_name(battlemap.creatures, it)
    ]
    if not 1 <= len(where) <= 2 or (spell in WALLS and len(where) != 2):
        raise CoverError("say where. Try: cast fog cloud H8, or cast wall of stone E1.nw H5.se")
    if spell in WALLS:
        after = with_wall(battlemap, kind_of_spell(spell), where, name)
    else:
        after = _with_area(battlemap, name, where[0], where[1] if where[1:] else None)
    inside = [
        it.name
        for it in after.creatures
        if spell in spells_on(after, it) and not it.has(Condition.DEAD)
    ]
    return after, f", holding {listed(inside)}" if inside else ""


def _with_area(battlemap: BattleMap, name: str, origin: str, toward: str | None) -> BattleMap:
    table, spell = RulingContext(Board(battlemap), options_of(battlemap)), name.partition(" ")[0]
    edition = table.options.rules.edition
    is_aura = spell_named(spell, edition.spells)[1].shape == "emanation"
    caster = resident_named(battlemap, origin) if is_aura else None
    found = area(table, origin, {}, spell, toward, around_corners=False, among=[])
    blast, holder, template = (
        AreaEffect(*table, found.start, found.template),
        found.start.holder,
        found.template,
    )
    cells = [
        cell
        for cell in found.cells
        if blast.reaches(holder.moved_to(Place(cell, holder.elevation))) is not False
    ]
    tall = template.height_ft or template.feet + (
        0 if template.shape == "cube" else holder.span * LAYER_FT
    )
    storey = battlemap.layout.plan_at(holder.place)
    below = 0 if template.height_ft or template.shape == "cube" else template.feet
    is_aloft = holder.elevation != battlemap.layout.floor_of(storey, holder.cell)
    extent = Extent(holder.elevation - below, holder.elevation + tall) if is_aloft else UNSTATED
    kind, follows = (
        kind_of_spell(spell, tall, edition.lasting.get(spell)),
        caster.name if caster else None,
    )
    if not cells:
        raise CoverError(
            f"from there, {spell} would reach no square of the map. Aim it another way."
        )
    features = [
        Feature(kind, block, name, extent=extent, follows=follows) for block in blocks_of(cells)
    ]
    if spell in LIGHTS:
        lamp = Lamp(
            battlemap.grid.centre(holder.cell), LIGHTS[spell], name, holder.elevation or None
        )
        battlemap = replace(battlemap, lamps=(*battlemap.lamps, lamp))
    return edits.retiled(
        battlemap, {}, [*battlemap.layout.plans[storey].features, *features], storey
    )


def _named(battlemap: BattleMap, text: str) -> list[str]:
    """By a whole name, or else the start of one."""
    cast_so_far = effects_on(battlemap)
    named = [it for it in cast_so_far if name_key(it) == name_key(text)]
    return named or [
        it for it in cast_so_far if name_key(text) and name_key(it).startswith(name_key(text))
    ]


def end(battlemap: BattleMap, words: list[str]) -> Changed:
    text, cast_so_far = " ".join(words), effects_on(battlemap)
    if not cast_so_far:
        raise CoverError("no spell is on the board. Try: cast fog cloud H8")
    named = cast_so_far if text.lower() == "all" else _named(battlemap, text)
    if len(named) != 1 and text.lower() != "all":
        raise unknown_word_error(
            text, cast_so_far, "spell on the board", code=ErrorCode.UNKNOWN_SPELL
        )
    return reduce(_without, named, battlemap), f"Ended {listed(list(map(_spoken, named)))}."


def _without(battlemap: BattleMap, name: str) -> BattleMap:
    for storey, plan in enumerate(battlemap.layout.plans):
        battlemap = edits.retiled(
            battlemap, {}, [it for it in plan.features if it.name != name], storey
        )
    return replace(battlemap, lamps=tuple(it for it in battlemap.lamps if it.name != name))


def followed(before: BattleMap, after: BattleMap) -> Changed:
    """With each aura round where its caster now is. It ends if the caster is gone, or can no longer concentrate."""
    auras, said = (
        {it.name: it.follows for plan in after.layout.plans for it in plan.features if it.follows},
        "",
    )
    able = {
        it.name: it for it in after.creatures if not (it.has(Condition.DEAD) or it.is_incapacitated)
    }
    for name, follows in auras.items():
        caster, spell = (
            able.get(follows),
            options_of(after).rules.edition.spells.get(spell_of(name) or ""),
        )
        if name and spell and spell.shape == "emanation" and caster not in before.creatures:
            after = _without(after, name)
            after = _with_area(after, name, caster.name, None) if caster else after
            said += "" if caster else f" That ends {_spoken(name)}."
    return after, said


def spells_on(battlemap: BattleMap, creature: Creature) -> list[str]:
    """Those whose areas hold any of it, its own auras aside."""
    board, plans = Board(battlemap), battlemap.layout.plans
    cubes = (
        (cell, waist) for cell in battlemap.cells_of(creature) for waist in board.waists(creature)
    )
    zones = (
        zone
        for cube in cubes
        for zone in board.zones_at(*cube)
        if zone.number >= 0 and not zone.tiles
    )
    features = (plans[zone.storey].features[zone.number] for zone in zones)
    return sorted(
        {spell for it in features if it.follows != creature.name and (spell := spell_of(it.name))}
    )


def crossings(before: BattleMap, after: BattleMap) -> tuple[list[str], list[str]]:
    """The spells that whoever has moved enters, and those that it leaves."""
    was = {it.name: it for it in before.creatures}
    moved = [
        it for it in after.creatures if it.name in was and was[it.name].place != it.place
    ] * bool(effects_on(after))
    old = {spell for it in moved for spell in spells_on(before, was[it.name])}
    new = {spell for it in moved for spell in spells_on(after, it)}
    return sorted(new - old), sorted(old - new)
