"""The process: what is set before anything loads, and how it ends."""

import gc
import io
import os
import sys


def main() -> None:
    # Nothing here multiplies matrices, and starting a thread for each core is a good part of NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A map is many small objects that all stay alive, so the default rate of collection only costs time.
    gc.set_threshold(200_000)
    _buffer_output()
    try:
        from cover_cli.cli.app import run

        code = int(run(sys.argv[1:]))
    except KeyboardInterrupt:
        code = 130  # `Exit.INTERRUPTED`, which may not have loaded yet
    gc.freeze()
    sys.exit(code)


def _buffer_output() -> None:
    """Under PYTHONUNBUFFERED, a write that the disk takes only part of counts as done. A buffer tries the rest."""
    out = sys.stdout
    if isinstance(out, io.TextIOWrapper) and isinstance(out.buffer, io.RawIOBase):
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(out.buffer), out.encoding, out.errors, write_through=True
        )
