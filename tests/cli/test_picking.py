"""Picking creatures and squares on the DM's board, with no terminal."""

from cover_cli import load_map
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.play.settings import FightSettings
from cover_cli.fight.timeline import Fight
from cover_cli.model.squares import parse_square
from cover_cli.render.picture.screen import Screen
from tests.conftest import write

HALL = """\
size: [6, 2]
storeys: [{name: gallery, elevation: 10, grid: ['..    ', '..    ']}]
floors: [{at: "E1:F1", elevation: 5}]
creatures:
  Knight: {at: C2}
  Archer: {at: A1/gallery}
  Guard: {at: E1+5}
  Imp: {at: D2+20, conditions: [flying]}
"""
UP, DOWN = 1, -1


def open_board():
    """Return the board for a hall that has a gallery at one end and a platform at the other."""
    path = write("m.yaml", HALL)
    fight = Fight.begin(load_map(path), [])
    return DmBoard(fight, FightSettings(MapSource(path)), (), Screen(80, 24))


def pick(board, *squares):
    for square in squares:
        board.pick(parse_square(square))


def place_of(board, name):
    """Return the square and the elevation that a creature has in the fight."""
    (creature,) = [creature for creature in board.fight.map.creatures if creature.name == name]
    return creature.at, creature.elevation


def text_on(board):
    return "\n".join("".join(segment.text for segment in line) for line in board.lines())


def test_a_flier_keeps_its_height():
    board = open_board()
    pick(board, "D2", "F2")
    assert place_of(board, "Imp") == ("F2", 20)


def test_a_flier_keeps_its_height_when_another_level_is_shown():
    board = open_board()
    board.take("move Imp A2+25")
    board.change_level(UP)
    pick(board, "A2")
    board.change_level(DOWN)
    pick(board, "C1")
    assert place_of(board, "Imp") == ("C1", 25)


def test_a_walker_on_the_level_shown_stays_on_its_platform():
    board = open_board()
    pick(board, "E1", "F1")
    assert place_of(board, "Guard") == ("F1", 5)


def test_a_walker_goes_up_to_the_level_shown():
    board = open_board()
    pick(board, "C2")
    board.change_level(UP)
    pick(board, "B2")
    assert place_of(board, "Knight") == ("B2", 10)


def test_a_walker_comes_down_to_the_level_shown():
    board = open_board()
    board.change_level(UP)
    pick(board, "A1")
    board.change_level(DOWN)
    pick(board, "B1")
    assert place_of(board, "Archer") == ("B1", 0)


def test_picking_a_creature_again_lets_go_of_it():
    board = open_board()
    plain = text_on(board)
    pick(board, "C2")
    assert "Pick a target" in text_on(board)
    pick(board, "C2", "C1")
    assert place_of(board, "Knight") == ("C2", 0)
    assert board.fight.changes == []
    assert plain.splitlines()[:-1] == text_on(board).splitlines()[:-1]
