"""The process: what is set up before anything else loads, and how it ends."""

import gc
import io
import os
import sys

# This is `ExitCode.INTERRUPTED`, which may not have loaded when Ctrl-C comes.
_INTERRUPTED = 130


def main() -> None:
    """Run the command that the process was started with, and exit with its code."""
    # Nothing here multiplies matrices, and starting a thread for each core slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A map is many small objects that all stay alive, so frequent collection only costs time.
    gc.set_threshold(200_000)
    _buffer_output()
    try:
        # It is imported here so that the settings above apply, and so that Ctrl-C is quiet.
        from cover_cli.cli.app import run  # noqa: PLC0415

        code = int(run(sys.argv[1:]))
    except KeyboardInterrupt:
        code = _INTERRUPTED
    # This spares Python a last collection of everything on its way out.
    gc.freeze()
    sys.exit(code)


def _buffer_output() -> None:
    """Give standard output a buffer if PYTHONUNBUFFERED took it away.

    Without one, a write that a full disk takes only part of would count as done.
    """
    out = sys.stdout
    if isinstance(out, io.TextIOWrapper) and isinstance(out.buffer, io.RawIOBase):
        buffered = io.BufferedWriter(out.buffer)
        sys.stdout = io.TextIOWrapper(buffered, out.encoding, out.errors, write_through=True)
