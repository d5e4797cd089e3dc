"""Reading a file within the size limits, and writing one so that it is whole or untouched."""

import os
import sys
from contextlib import suppress
from difflib import get_close_matches
from typing import BinaryIO

from cover_cli.model import limits
from cover_cli.model.errors import CoverError, ErrorCode, Where

STDIN = "-"
"""This path stands for standard input."""

# These may come before JSON's first brace: byte order marks, the zeros of UTF-16, and blanks.
_BYTES_BEFORE_JSON = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
# A temporary file's name is longer than its target's, and a file system limits that length.
_LONGEST_TEMPORARY_STEM = 100
_PERMISSION_BITS = 0o777


def shown_name(path: str) -> str:
    """Return what messages call a file: its path, or `<stdin>` for standard input."""
    return "<stdin>" if path == STDIN else path


def read_bytes(path: str) -> bytes:
    """Return the contents of a file or of standard input, or raise `CoverError` with the reason."""
    where = Where(shown_name(path))
    if path == STDIN and sys.stdin is None:
        message = "there is no standard input to read. Give a map file."
        raise CoverError(message, where, code=ErrorCode.CANNOT_READ)

    try:
        if path == STDIN:
            return _read_within_limits(sys.stdin.buffer, where)
        with open(path, "rb") as stream:
            return _read_within_limits(stream, where)
    except FileNotFoundError:
        message = f"no such file. {_advice_for_missing_file(path)}"
        raise CoverError(message, where, code=ErrorCode.FILE_NOT_FOUND) from None
    except (OSError, ValueError) as error:
        if os.path.isdir(path):
            message = "this is a folder. Name one map file in it."
            raise CoverError(message, where, code=ErrorCode.CANNOT_READ) from None
        reason = os_error_reason(error)
        message = f"cannot read this file: {reason}. Check its name and permissions."
        raise CoverError(message, where, code=ErrorCode.CANNOT_READ, reason=reason) from None


def _read_within_limits(stream: BinaryIO, where: Where) -> bytes:
    """Return all of a stream, reading no more than it takes to see that it is too large.

    Only JSON may pass the limit for text, because an export has its image inside it.
    """
    data = stream.read(limits.TEXT_BYTES.most + 1)
    if len(data) <= limits.TEXT_BYTES.most:
        return data
    if not data.lstrip(_BYTES_BEFORE_JSON).startswith(b"{"):
        raise limits.TEXT_BYTES.error(where)

    if stream.seekable():
        limits.JSON_BYTES.check(os.fstat(stream.fileno()).st_size, where)
    data += stream.read(limits.JSON_BYTES.most + 1 - len(data))
    limits.JSON_BYTES.check(len(data), where)
    return data


def _advice_for_missing_file(path: str) -> str:
    folder, name = os.path.split(path)
    with suppress(OSError):
        close_names = get_close_matches(name, os.listdir(folder or "."), n=1)
        if close_names:
            return f"Did you mean {os.path.join(folder, close_names[0])}?"
    return "Check the path, or start a map with `cover new`."


def os_error_reason(error: Exception) -> str:
    """Return why a file operation failed, as words to go in the middle of a sentence.

    >>> os_error_reason(OSError(13, "Permission denied"))
    'permission denied'
    """
    reason = getattr(error, "strerror", None) or str(error)
    return reason[:1].lower() + reason[1:]


def write_text(path: str, text: str, *, overwrite: bool) -> None:
    """Write text as `write_bytes` does, in UTF-8. A lone surrogate is written as its escape."""
    write_bytes(path, text.encode("utf-8", "backslashreplace"), overwrite=overwrite)


def write_bytes(path: str, data: bytes, *, overwrite: bool) -> None:
    """Write a whole file durably, or raise `CoverError` and leave what was there before.

    A file that exists is an error unless `overwrite` is true. A device or a pipe is simply written
    to, whatever `overwrite` is.
    """
    where = Where(path)
    try:
        if _is_device_or_pipe(path):
            with open(path, "wb") as device:
                device.write(data)
            return
        if not overwrite and os.path.lexists(path):
            raise FileExistsError
        _write_atomically(os.path.realpath(path), data, overwrite=overwrite)
    except FileExistsError:
        message = "this file already exists. Add --force to replace it, or choose another name."
        raise CoverError(message, where, code=ErrorCode.FILE_EXISTS) from None
    except (OSError, ValueError) as error:
        reason = os_error_reason(error)
        message = f"cannot write this file: {reason}. Choose another place for it."
        raise CoverError(message, where, code=ErrorCode.CANNOT_WRITE, reason=reason) from None


def _is_device_or_pipe(path: str) -> bool:
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def _write_atomically(path: str, data: bytes, *, overwrite: bool) -> None:
    """Write a temporary file beside `path`, then put it in place with any old permissions."""
    folder, name = os.path.split(path)
    stem = name[:_LONGEST_TEMPORARY_STEM]
    temporary = os.path.join(folder, f".{stem}.{os.urandom(4).hex()}.tmp")
    try:
        with open(temporary, "xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            os.chmod(temporary, os.stat(path).st_mode & _PERMISSION_BITS)
        if overwrite:
            os.replace(temporary, path)
        else:
            _place_without_overwriting(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _place_without_overwriting(temporary: str, path: str) -> None:
    """Give a temporary file its real name, or raise `FileExistsError` if that name is taken."""
    try:
        # Unlike a rename, a link fails if the file has appeared in the meantime.
        os.link(temporary, path)
    except FileExistsError:
        raise
    except OSError:
        # Some file systems have no links.
        os.replace(temporary, path)
