"""Threads, signals and processes. Each endless call has a timeout, so a fault here fails and does not hang."""

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import sudoku_kit as sk
from samples import HARD, SEVERAL, SMALL, solves
from sudoku_kit import exercises, queens

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it forks, and reads /proc")

EMPTY = sk.Puzzle.empty()
LONG = 60


@contextlib.contextmanager
def ctrl_c_soon() -> Iterator[None]:
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def children() -> set[int]:
    stats = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            stats[int(folder.name)] = (folder / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue
    return {pid for pid, (_, parent, *_) in stats.items() if int(parent) == os.getpid()}


ENDLESS = {
    "kernel": lambda: sk.count(EMPTY, timeout=LONG),
    "search": lambda: sk.count(sk.Puzzle.empty(16), timeout=LONG),
    "engine": lambda: sk.count(EMPTY, solver="sat", timeout=LONG),
    "solutions": lambda: sum(1 for _ in sk.solutions(EMPTY, timeout=LONG)),
    "count_many": lambda: sk.count_many(np.zeros((2, 81), int), 10**15, timeout=LONG),
    "rate_many": lambda: sk.rate_many(np.tile(HARD.rows, (500_000, 1, 1)).astype("u1")),
    "generate": lambda: sk.generate(100_000, difficulty="hard"),
    "variants": lambda: sk.generate(100_000, variant="killer"),
    "function": lambda: sk.compare(SMALL, [lambda rows: time.sleep(LONG)], timeout=LONG),
    "strategy": lambda: sk.solve(SMALL, strategy=sk.Strategy(lambda board: time.sleep(LONG))),
    "queens": lambda: queens.solve(200, "backtrack", timeout=LONG),
    "queens count": lambda: queens.count(18),
    "subsets": lambda: list(exercises.subset_sum(range(1, 60), 800)),
}


@pytest.mark.parametrize("call", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_ends_the_call_and_its_work(call: Callable[[], Any]) -> None:
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        call()
    assert time.monotonic() - start < LONG / 6
    for _ in range(100):
        used = time.process_time()
        time.sleep(0.05)
        if time.process_time() - used < 0.005:
            return
    pytest.fail("the work goes on")


def test_other_threads_run_while_one_solves() -> None:
    thread, turns = threading.Thread(target=lambda: sk.count(EMPTY, timeout=0.5)), 0
    thread.start()
    while thread.is_alive():
        turns += 1
        time.sleep(0.001)
    assert turns > 10
    with ThreadPoolExecutor(4) as pool:
        grids = pool.map(lambda puzzle: sk.solve(puzzle, "sat", presolve=False).solution, SEVERAL)
        assert list(grids) == sk.solve_many(SEVERAL).tolist()


def test_an_engine_is_stopped_at_its_timeout() -> None:
    start = time.monotonic()
    assert sk.solve(sk.Puzzle.empty(64), "sat", timeout=0.2).status == "unknown"
    assert time.monotonic() - start < LONG / 6


def test_an_engine_that_dies_is_an_exception() -> None:
    listing = sk.solutions(EMPTY, "sat", timeout=LONG)
    next(listing)
    for pid in children():
        if b"_native.serve" in Path(f"/proc/{pid}/cmdline").read_bytes():
            os.kill(pid, signal.SIGKILL)
            # An idle child must be gone before the next call picks it.
            with contextlib.suppress(ChildProcessError):
                os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    with pytest.raises(sk.EngineError, match="ended without an answer"):
        list(listing)
    assert not listing.complete
    assert solves(sk.solve(HARD, "sat").solution, HARD.rows)


def work(puzzle: sk.Puzzle) -> list[Any]:
    compared = sk.compare(puzzle, [lambda rows: sk.solve(rows).solution])
    return [sk.solve(puzzle, "sat").solution, sk.solve_many([puzzle])[0].tolist(), compared["status"]]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_it_works_in_other_processes(start: str) -> None:
    expected = work(HARD)
    with multiprocessing.get_context(start).Pool(2) as pool:
        assert pool.map_async(work, [HARD] * 4).get(LONG) == [expected] * 4
    assert work(HARD) == expected


def test_numpy_and_pandas_load_only_when_needed_and_exit_is_clean() -> None:
    script = """
import sys, sudoku_kit as sk
listings = [sk.solutions("." * 81, solver) for solver in ("auto", "sat")]
print(len([next(listing) for listing in listings]), {"numpy", "pandas"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=LONG)
    assert (done.returncode, done.stdout, done.stderr) == (0, "2 set()\n", "")
