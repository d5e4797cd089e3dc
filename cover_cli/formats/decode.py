"""From bytes, as any editor saves them, to text with `\\n` line ends."""

import codecs
import re

from cover_cli.model.errors import CoverError, Where

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_DOS_WALLS = re.compile(b"\xc4{3}|\xcd{3}|\xdb{3}")
_UTF8_PAIR = re.compile(b"[\xc2-\xdf][\x80-\xbf]|\xe2[\x80-\xbf]{2}")


def decode(data: bytes, file: str) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(
        data
    )
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = _legacy(data, encoding, Where(file, data.count(b"\n", 0, error.start) + 1))
    if "\r" in text:
        text = re.sub("\r+\n|\r", "\n", text)
    if found := _BINARY.search(text, 0, 2**20):
        raise _not_text(Where(file, text.count("\n", 0, found.start()) + 1))
    return text.lstrip("\ufeff").rstrip("\x1a")


def _unmarked(data: bytes) -> str:
    """UTF-16 with no byte order mark shows as a zero in every other byte."""
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > len(data[:4096]) // 16 and min(even, odd) * 2 < max(even, odd):
        # Box-drawing characters put their zero on the other side, so let the line ends decide where there are any.
        little, big = (
            data[:4096].decode(name, "ignore").count("\n") for name in ("utf-16-le", "utf-16-be")
        )
        return "utf-16-le" if (little, odd) > (big, even) else "utf-16-be"
    return "utf-8"


def _legacy(data: bytes, tried: str, where: Where) -> str:
    if b"\0" in data and tried == "utf-8":
        raise _not_text(where)
    if _DOS_WALLS.search(data) and tried == "utf-8":
        return data.decode("cp437")
    if tried != "utf-8" or len(_UTF8_PAIR.findall(data)) > 2:
        raise CoverError(
            "this text is cut short, or mixes two encodings. Save it again as UTF-8.", where
        )
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise _not_text(where) from None


def _not_text(where: Where) -> CoverError:
    return CoverError(
        "this is a binary file, not a map. Give a text or YAML map, a Universal VTT export or a Foundry scene.",
        where,
    )
