"""Reading bytes within the limits, and writing a file so that it is either whole or untouched."""

import os
import sys
from contextlib import suppress
from difflib import get_close_matches
from typing import BinaryIO

from cover_cli.model import limits
from cover_cli.model.errors import CoverError, ErrorCode, Where

STDIN = "-"
_NOT_TEXT = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"


def shown_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def read_bytes(path: str) -> bytes:
    where = Where(shown_name(path))
    try:
        if path == STDIN:
            if sys.stdin is None:
                raise CoverError(
                    "there is no standard input to read. Give a map file.",
                    where,
                    code=ErrorCode.CANNOT_READ,
                )
            return _within_limits(sys.stdin.buffer, where)
        with open(path, "rb") as stream:
            return _within_limits(stream, where)
    except FileNotFoundError:
        raise CoverError(
            f"no such file. {_missing_advice(path)}", where, code=ErrorCode.FILE_NOT_FOUND
        ) from None
    except (OSError, ValueError) as error:
        if os.path.isdir(path):
            raise CoverError(
                "this is a folder. Name one map file in it.", where, code=ErrorCode.CANNOT_READ
            ) from None
        reason = os_error_reason(error)
        message = f"cannot read this file: {reason}. Check its name and permissions."
        raise CoverError(message, where, code=ErrorCode.CANNOT_READ, reason=reason) from None


def _within_limits(stream: BinaryIO, where: Where) -> bytes:
    data = stream.read(limits.TEXT_BYTES.most + 1)
    if len(data) <= limits.TEXT_BYTES.most:
        return data
    if not data.lstrip(_NOT_TEXT).startswith(b"{"):
        raise limits.TEXT_BYTES.error(where)
    if stream.seekable():
        limits.JSON_BYTES.check(os.fstat(stream.fileno()).st_size, where)
    data += stream.read(limits.JSON_BYTES.most + 1 - len(data))
    limits.JSON_BYTES.check(len(data), where)
    return data


def _missing_advice(path: str) -> str:

    folder, name = os.path.split(path)
    with suppress(OSError):
        if close := get_close_matches(name, os.listdir(folder or "."), n=1):
            return f"Did you mean {os.path.join(folder, close[0])}?"
    return "Check the path, or start a map with `cover new`."


def os_error_reason(error: Exception) -> str:
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]


def write_text(path: str, text: str, *, overwrite: bool) -> None:
    write_bytes(path, text.encode("utf-8", "backslashreplace"), overwrite=overwrite)


def write_bytes(path: str, data: bytes, *, overwrite: bool) -> None:
    """Write a whole file, durably. On any failure, what was there before is still there."""
    where = Where(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path):
            with open(path, "wb") as device:
                device.write(data)
            return
        if not overwrite and os.path.lexists(path):
            raise FileExistsError
        _replace(os.path.realpath(path), data, overwrite)
    except FileExistsError:
        raise CoverError(
            "this file already exists. Add --force to replace it, or choose another name.",
            where,
            code=ErrorCode.FILE_EXISTS,
        ) from None
    except (OSError, ValueError) as error:
        reason = os_error_reason(error)
        message = f"cannot write this file: {reason}. Choose another place for it."
        raise CoverError(message, where, code=ErrorCode.CANNOT_WRITE, reason=reason) from None


def _replace(path: str, data: bytes, overwrite: bool) -> None:
    folder, name = os.path.split(path)
    temporary = os.path.join(folder, f".{name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(temporary, "xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            os.chmod(temporary, os.stat(path).st_mode & 0o777)
        if not overwrite:
            try:
                os.link(
                    temporary, path
                )  # unlike a rename, this fails if the file has appeared meanwhile
                return
            except FileExistsError:
                raise
            except OSError:
                pass  # a file system with no links
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)
