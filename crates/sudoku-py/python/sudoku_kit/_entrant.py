"""A student's function as a solver. It runs in a fork, where it can be killed and cannot crash the caller."""

from __future__ import annotations

import contextlib
import inspect
import math
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ._puzzle import as_puzzle
from ._results import Rows

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# As long as an engine's child gets to stop by itself.
GRACE = 0.25

# The system's timers take no more.
MOST_SECONDS = 1e6


class Attempt(NamedTuple):
    status: str
    seconds: float = 0.0
    values: bytes = b""
    message: str = ""


class Entrant:
    """Calls `function` on one puzzle after another. Its process lasts until it overruns or is closed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.child: tuple[int, Connection] | None = None

    def __call__(self, rows: Rows, seconds: float) -> Attempt:
        seconds = min(seconds, MOST_SECONDS)
        attempt = self.ask_child(rows, seconds) if hasattr(os, "fork") else run(self.function, rows)
        return Attempt("unknown", attempt.seconds) if attempt.seconds > seconds else attempt

    def ask_child(self, rows: Rows, seconds: float) -> Attempt:
        _, pipe = self.child or self.start()
        try:
            pipe.send((rows, seconds))
            if pipe.poll(seconds + GRACE):
                attempt: Attempt = pipe.recv()
                return attempt
        except (EOFError, OSError):
            return Attempt("failed", message=f"its process ended without an answer (code {self.close()})")
        self.close()
        return Attempt("unknown", seconds)

    def start(self) -> tuple[int, Connection]:
        from multiprocessing import Pipe

        ours, theirs = Pipe()
        flush()
        if (pid := os.fork()) == 0:
            try:
                ours.close()
                serve(self.function, theirs)
            finally:
                os._exit(0)
        theirs.close()
        self.child = pid, ours
        return self.child

    def close(self) -> int | None:
        """Ends the process, and gives its exit code."""
        if self.child is None:
            return None
        (pid, pipe), self.child = self.child, None
        os.kill(pid, signal.SIGKILL)
        pipe.close()
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def serve(function: Callable[..., Any], pipe: Connection) -> None:
    # Ctrl-C is for the parent. The alarm ends this process should the parent be gone.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    while True:
        rows, seconds = pipe.recv()
        signal.alarm(math.ceil(seconds) + 2)
        attempt = run(function, rows)
        signal.alarm(0)
        flush()
        pipe.send(attempt)


def flush() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()


def run(function: Callable[..., Any], rows: Rows) -> Attempt:
    arguments = (rows, math.isqrt(len(rows))) if wants_k(function) else (rows,)
    was_full = all(map(all, rows))
    start = time.perf_counter()
    try:
        answer = function(*arguments)
        seconds = time.perf_counter() - start
        if answer is True or (answer is None and not was_full and all(map(all, rows))):
            answer = rows
        answer = getattr(answer, "solution", answer)
        if answer is None or answer is False:
            return Attempt("unsolvable", seconds)
        values = bytes(value for row in as_puzzle(answer).rows for value in row)
    except (Exception, SystemExit) as error:
        return Attempt("failed", message=traceback.format_exception_only(error)[-1].strip())
    if 0 in values:
        return Attempt("failed", message="its grid has an empty cell")
    return Attempt("solved", seconds, values)


def wants_k(function: Callable[..., Any]) -> bool:
    with contextlib.suppress(ValueError):
        signature = inspect.signature(function)
        try:
            signature.bind(None)
        except TypeError:
            return True
        return [name for name, it in signature.parameters.items() if it.kind != it.KEYWORD_ONLY][1:2] == ["k"]
    return False
