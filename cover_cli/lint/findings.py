"""Making the findings that the checks on a board report."""

from cover_cli.model.errors import Finding, Where
from cover_cli.rules.board import Board


def warning(board: Board, id: str, message: str, where: Where | None) -> Finding:
    """Return a warning at a place in a file. With no place, it is about the map's whole file."""
    return Finding(
        id=id,
        severity="warning",
        message=message,
        where=where or Where(board.map.source.file),
    )
