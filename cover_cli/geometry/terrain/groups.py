"""Touching obstacles of one kind, which count as one however they were drawn.

A fence, a gate or a mass of rock may be many tiles or many listed walls. Two pieces of one kind are
in the same group if their outlines touch, even at a single corner, or if other pieces link them.
"""

import numpy as np

from cover_cli.geometry.terrain.index import SegmentIndex
from cover_cli.geometry.terrain.outlines import spine_table
from cover_cli.model.connected import linked_groups
from cover_cli.model.kinds import Kind
from cover_cli.model.layout import Layout
from cover_cli.model.obstacles import Obstacle

_GroupByPiece = dict[Obstacle, frozenset[Obstacle]]


class Groups:
    """The groups of one layout. They are worked out for one kind at a time, and only when asked."""

    def __init__(self, layout: Layout, index: SegmentIndex) -> None:
        self._layout = layout
        self._index = index
        self._groups_by_kind: dict[Kind, _GroupByPiece] = {}

    def group_of(self, obstacle: Obstacle) -> frozenset[Obstacle]:
        """Return all the pieces of an obstacle's group, which between them hold all its tiles.

        An obstacle that is not in the index, such as an open door, is a group by itself.
        """
        if obstacle.kind not in self._groups_by_kind:
            self._groups_by_kind[obstacle.kind] = self._find_groups(obstacle.kind)
        group_by_piece = self._groups_by_kind[obstacle.kind]
        if obstacle in group_by_piece:
            return group_by_piece[obstacle]

        # One tile from the middle of a run is not a piece itself, but lies within one.
        if obstacle.tiles:
            for piece, group in group_by_piece.items():
                if piece.tiles and piece.tiles.holds(obstacle.tiles.first):
                    return group
        return frozenset([obstacle])

    def _find_groups(self, kind: Kind) -> _GroupByPiece:
        """Return the group of each piece of one kind."""
        outlines = self._index.table[self._index.rows_of(lambda other: other is kind)]
        table = np.concatenate([outlines, spine_table(self._layout, kind)])
        index = SegmentIndex(table, self._index.kinds, self._index.storey)

        owners = [wall.owner for wall in index.every_wall()]
        touching_rows = index.tree.query(index.tree.geometries, predicate="intersects").T.tolist()
        links = [(owners[one], owners[other]) for one, other in touching_rows if one < other]

        group_by_piece: _GroupByPiece = {}
        for pieces in linked_groups(owners, links):
            group_by_piece |= dict.fromkeys(pieces, frozenset(pieces))
        return group_by_piece
