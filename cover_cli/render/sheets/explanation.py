"""The text of `show --explain`: the role of each line of a typed map, and what its legend made."""

from cover_cli.model.errors import CoverError
from cover_cli.model.readings import Reading, Stretch


def explanation_text(reading: Reading) -> str:
    """Return a file with its lines' roles and its legend, or raise an error if it has neither."""
    if not reading.lines and not reading.entries:
        raise CoverError(
            "--explain is for a text map or a legend, and this map has neither. "
            "`cover convert` shows what was read from it."
        )
    sections = [_lines_text(reading), _legend_text(reading)]
    return "\n\n".join(filter(None, sections))


def _lines_text(reading: Reading) -> str:
    roles = [_roles_of(line) for line in reading.lines]
    width = max(map(len, roles), default=0)
    digits = len(str(len(roles)))
    rows = []
    for number, (line, role) in enumerate(zip(reading.lines, roles, strict=True), 1):
        text = "".join(stretch.text for stretch in line).expandtabs()
        rows.append(f"{number:>{digits}}  {role:<{width}} | {text}".rstrip())
    return "\n".join(rows)


def _roles_of(line: tuple[Stretch, ...]) -> str:
    """Return the roles on a line, from left to right."""
    return ", ".join(stretch.role for stretch in line)


def _legend_text(reading: Reading) -> str:
    width = max((len(entry.symbol) for entry in reading.entries), default=0)
    rows = []
    for entry in reading.entries:
        sort = "terrain" if entry.is_terrain else "creature"
        rows.append(f"{entry.symbol:<{width}} = {entry.text}")
        rows.append(f"{'':<{width}}   {sort}: {entry.became}")
    return "\n".join(rows)
