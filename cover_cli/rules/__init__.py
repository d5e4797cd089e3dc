"""The rules of the game, as pure functions from a board to a result that holds its own evidence."""
