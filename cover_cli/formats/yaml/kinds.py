"""The `kinds` of a YAML map, and the names by which its entries refer to any kind."""

from typing import Any

from cover_cli.formats import values
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.nouns import noun_in
from cover_cli.formats.values import Value, fields, later, mapping_schema, one_of, pairs_of, text_of
from cover_cli.model import limits
from cover_cli.model.custom_kinds import SIGHTS, WALKINGS, KindChanges, custom_kind, nearest_kind
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.keywords import choose, keyword
from cover_cli.model.kinds import KINDS, STANDARD_KINDS, Kind, Kinds
from cover_cli.model.nodes import Node
from cover_cli.model.scales import Grade
from cover_cli.model.tiers import TIER_OF_GRADE, parse_tier


def kind_called(text: str, known: Kinds, where: Where | None) -> Kind:
    """A kind by its name, or by an everyday term for it such as `pillar`."""
    try:
        return known.by_name[choose(text, known.by_name, "kind of terrain", where)]
    except CoverError:
        noun = noun_in(text)
        if noun is None or not (text.isalpha() or noun.word == keyword(text)):
            raise
        if noun.kind is None:
            raise CoverError(
                f"{quoted(text)} is plain floor to cover, and needs no entry. Remove it.", where
            ) from None
        return known.by_name[noun.kind.name]


def _cover(node: Node) -> Grade:
    return parse_tier(text_of(node), node.where).grade


def _tall(node: Node) -> float:
    if (tall := values.HEIGHT.read(node)) <= 0:
        raise node.error("a kind must be more than 0 ft tall. Give its height, or remove `tall`.")
    return tall


KIND = later({"anyOf": [{"enum": list(KINDS)}, {"type": "string"}]})
KIND_KEYS: dict[str, Value[Any]] = {
    "like": KIND,
    "cover": Value(_cover, {"enum": [*map(str, TIER_OF_GRADE), "1/2", "3/4"]}),
    "sight": one_of("kind of sight", SIGHTS),
    "walking": one_of("kind of walking", WALKINGS),
    "tall": Value(_tall, values.HEIGHT.schema),
}
KINDS_KEY = Value(pairs_of, {"type": "object", "additionalProperties": mapping_schema(KIND_KEYS)})


def read_kinds(pairs: list[tuple[Node, Node]], report: FindingLog) -> Kinds:
    """Each may be like a standard kind, as that usually is, or like an earlier one with a name of its own."""
    own: dict[str, Kind] = {}
    for key, value in pairs:
        limits.KINDS.check(len(pairs), key.where)
        with report.attempt():
            name = keyword(text_of(key))
            if not name or name in own or name in ("creature", "ground", "floor"):
                raise key.error(
                    f"a kind cannot be called {quoted(text_of(key))} here. Give it a name of its own."
                )
            own[name] = _read_kind(name, value, Kinds([*own.values(), *STANDARD_KINDS]))
    return Kinds(own.values())


def _read_kind(name: str, node: Node, known: Kinds) -> Kind:
    keys = fields(node, KIND_KEYS, "key of a kind")
    like = keys.pop("like", None)
    changes = KindChanges(**keys)
    if like is not None:
        model = kind_called(text_of(like), known, like.where)
    elif (noun := noun_in(name)) and noun.kind:
        model = noun.kind
    elif keys.keys() <= {"tall"}:
        raise node.error(f"say what {name} is: give it `like`, `cover`, `sight` or `walking`.")
    else:
        model = nearest_kind(changes)
        if model.body == "zone":
            changes = changes._replace(walking=changes.walking or "free")
    try:
        return custom_kind(name, model, changes)
    except CoverError as error:
        raise node.error(error.message).with_advice("Change its `cover` or `walking`.") from None
