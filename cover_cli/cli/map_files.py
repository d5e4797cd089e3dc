"""What `convert`, `new` and `demo` share: the sample maps, and handing over a map's text."""

from importlib import resources

from cover_cli.cli import streams
from cover_cli.formats.files import write_text
from cover_cli.render.documents.common import document
from cover_cli.render.picture.text import safe_text


def sample_map(name: str) -> str:
    """Return the text of one of the maps in the package's `samples` folder."""
    return (resources.files("cover_cli") / "samples" / name).read_text(encoding="utf-8")


def deliver_map(text: str, path: str | None, force: bool, as_json: bool) -> None:
    """Write a map to a file, or to standard output if the path is None or `-`."""
    file = None if path == "-" else path
    if file is not None:
        write_text(file, text, overwrite=force)
        streams.write_aside(safe_text(f"Wrote {file}. `cover show {file}` draws it."))
    if as_json:
        streams.write_json(document(file=file, text=text))
    elif file is None:
        # As bytes, a map that is redirected to a file is UTF-8 whatever the console's encoding is.
        streams.write(text.encode())
