"""Turning bytes, as any editor saves them, into text with `\\n` line ends."""

import codecs
import re

from cover_cli.model.errors import CoverError, Where

_BYTE_ORDER_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19]")
_DOS_WALLS = re.compile(b"\xc4{3}|\xcd{3}|\xdb{3}")  # ───, ═══ or ███ in code page 437
_UTF8_SEQUENCE = re.compile(b"[\xc2-\xdf][\x80-\xbf]|\xe2[\x80-\xbf]{2}")
_DAMAGED = "this text is cut short, or mixes two encodings. Save it again as UTF-8."
_NOT_TEXT = (
    "this is a binary file, not a map. "
    "Give a text or YAML map, a Universal VTT export or a Foundry scene."
)


def decode(data: bytes, file: str) -> str:
    """Return a file's text, or raise `CoverError` if it is binary or its encoding is damaged."""
    marked = (name for name, marks in _BYTE_ORDER_MARKS.items() if data.startswith(marks))
    encoding = next(marked, None) or _guess_encoding(data[:4096])
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = _as_dos_or_windows(data, encoding, Where(file, data[: error.start].count(b"\n") + 1))
    if "\r" in text:
        text = re.sub("\r+\n|\r", "\n", text)
    if control := _CONTROL_CHARACTER.search(text, 0, 2**20):
        raise CoverError(_NOT_TEXT, Where(file, text.count("\n", 0, control.start()) + 1))
    return text.lstrip("\ufeff").rstrip("\x1a")


def _guess_encoding(sample: bytes) -> str:
    """Return UTF-16 if zeros crowd the even bytes or the odd ones, and otherwise UTF-8."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 16 and min(even, odd) * 2 < max(even, odd):
        # Box-drawing characters put their zero on the other side, so any line ends decide first.
        little_lines = sample.decode("utf-16-le", "ignore").count("\n")
        big_lines = sample.decode("utf-16-be", "ignore").count("\n")
        return "utf-16-le" if (little_lines, odd) > (big_lines, even) else "utf-16-be"
    return "utf-8"


def _as_dos_or_windows(data: bytes, failed_encoding: str, where: Where) -> str:
    if b"\0" in data and failed_encoding == "utf-8":
        raise CoverError(_NOT_TEXT, where)
    if _DOS_WALLS.search(data) and failed_encoding == "utf-8":
        return data.decode("cp437")
    if failed_encoding != "utf-8" or len(_UTF8_SEQUENCE.findall(data)) > 2:
        raise CoverError(_DAMAGED, where)
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise CoverError(_NOT_TEXT, where) from None
