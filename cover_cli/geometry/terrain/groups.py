"""Touching obstacles of one kind, which count as one however they were drawn: a fence, a gate, a mass of rock."""

import numpy as np

from cover_cli.geometry.terrain.index import SegmentIndex
from cover_cli.geometry.terrain.outlines import spines
from cover_cli.model.battlemap import Layout
from cover_cli.model.connected import linked_groups
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle


class Groups:
    """Worked out for one kind at a time, and only when asked."""

    def __init__(self, layout: Layout, index: SegmentIndex) -> None:
        self._layout, self._index = layout, index
        self._by_kind: dict[Kind, dict[Obstacle, frozenset[Obstacle]]] = {}

    def of(self, obstacle: Obstacle) -> frozenset[Obstacle]:
        """All the pieces of the obstacle's group. Between them they hold every one of its tiles."""
        if obstacle.kind not in self._by_kind:
            self._by_kind[obstacle.kind] = self._joined(obstacle.kind)
        groups = self._by_kind[obstacle.kind]
        if obstacle in groups:
            return groups[obstacle]
        # One tile from the middle of a run.
        tiles = obstacle.tiles
        holders = (
            group
            for piece, group in groups.items()
            if tiles and piece.tiles and piece.tiles.holds(tiles.first)
        )
        return next(holders, frozenset([obstacle]))

    def _joined(self, kind: Kind) -> dict[Obstacle, frozenset[Obstacle]]:
        own = self._index.table[self._index.rows_of(lambda it: it is kind)]
        index = SegmentIndex(
            np.concatenate([own, spines(self._layout, kind)]), self._index.kinds, self._index.storey
        )
        owners = [piece.owner for piece in index.every_wall()]
        pairs = index.tree.query(index.tree.geometries, predicate="intersects").T.tolist()
        links = [(owners[one], owners[other]) for one, other in pairs if one < other]
        group_of: dict[Obstacle, frozenset[Obstacle]] = {}
        for group in linked_groups(owners, links):
            group_of |= dict.fromkeys(group, frozenset(group))
        return group_of
