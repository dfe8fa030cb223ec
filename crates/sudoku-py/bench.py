"""Times the package beside the command, and beside the libraries that a course would use.

    python bench.py command SUDOKU FILE    solve_many on a million of the file's puzzles, and `SUDOKU solve`
    python bench.py peers FILE...          one puzzle a call; needs py-sudoku, python-sat and ortools

Every answer is checked.
"""

import itertools
import math
import resource
import signal
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import sudoku_kit as sk

Rows = list[list[int]]

EASY = "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18..."
PUZZLES_FOR_PEERS = 15
MOST_SECONDS = 2


def houses(side: int) -> Iterator[list[tuple[int, int]]]:
    """The cells of each row, column and box."""
    k = math.isqrt(side)
    for h in range(side):
        yield [(h, i) for i in range(side)]
        yield [(i, h) for i in range(side)]
        yield [(h // k * k + i // k, h % k * k + i % k) for i in range(side)]


def py_sudoku(rows: Rows, k: int) -> Rows:
    """The package's own solver."""
    from sudoku import Sudoku

    return list(Sudoku(k, k, board=rows).solve().board)


def pysat(rows: Rows, k: int) -> Rows | None:
    """Exactly one value in each cell and one place in each house, pairwise, for CaDiCaL."""
    from pysat.solvers import Solver

    side = k * k
    cells, values = list(itertools.product(range(side), repeat=2)), range(1, side + 1)
    groups = [[(y * side + x) * side + v for v in values] for y, x in cells]
    groups += [[(y * side + x) * side + v for y, x in house] for house in houses(side) for v in values]
    with Solver(name="cadical195") as solver:
        for group in groups:
            solver.add_clause(group)
            for a, b in itertools.combinations(group, 2):
                solver.add_clause([-a, -b])
        for y, x in cells:
            if rows[y][x]:
                solver.add_clause([(y * side + x) * side + rows[y][x]])
        if not solver.solve():
            return None
        found = [(literal - 1) % side + 1 for literal in solver.get_model() if literal > 0]
    return [found[y * side : (y + 1) * side] for y in range(side)]


def ortools(rows: Rows, k: int) -> Rows | None:
    """A variable for each cell and all-different for each house, for CP-SAT on one thread."""
    from ortools.sat.python import cp_model

    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    cells = [[model.new_int_var(given or 1, given or k * k, "") for given in row] for row in rows]
    for house in houses(k * k):
        model.add_all_different(cells[y][x] for y, x in house)
    solver.parameters.num_workers = 1
    if solver.solve(model) != cp_model.OPTIMAL:
        return None
    return [[solver.value(cell) for cell in row] for row in cells]


def sudoku_kit(rows: Rows, k: int) -> Rows | None:
    """Rows in and rows out, as the others have it."""
    return sk.solve(rows, threads=1).solution


def peers(files: list[str]) -> None:
    """Print the median CPU time of a call, for each function on each file."""
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    functions: list[Callable[[Rows, int], Rows | None]] = [sudoku_kit, py_sudoku, pysat, ortools]
    table = []
    for file in files:
        puzzles = sk.read_array(file)
        sample = puzzles[:: max(1, len(puzzles) // PUZZLES_FOR_PEERS)][:PUZZLES_FOR_PEERS].tolist()
        for function in functions:
            function(sk.Puzzle(EASY).rows, 3)
            times = [timed(function, rows) for rows in sample]
            table.append((Path(file).stem, function.__name__, statistics.median(times), times.count(math.inf)))
    print(sk.Table(["set", "solver", "median_seconds", "stopped"], table))


def timed(function: Callable[[Rows, int], Rows | None], rows: Rows) -> float:
    """The CPU time of one call, or infinity if it had to be stopped."""
    puzzle = sk.Puzzle(rows)
    try:
        signal.setitimer(signal.ITIMER_REAL, MOST_SECONDS)
        start = time.process_time()
        grid = function(rows, math.isqrt(len(rows)))
        seconds = time.process_time() - start
    except KeyboardInterrupt:
        return math.inf
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    assert puzzle.is_solved_by(grid or [])
    return seconds


def cpu_seconds(who: int) -> float:
    """User and system time so far."""
    usage = resource.getrusage(who)
    return usage.ru_utime + usage.ru_stime


def command(sudoku: str, file: str) -> None:
    """Print the CPU time of each, taking turns, and the time of one `solve`."""
    puzzles = np.resize(sk.read_array(file), (1_000_000, 81))
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    solved = sk.solve_many(puzzles)
    growth = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * 1024
    print(f"memory beyond the two arrays: {(growth - solved.nbytes) / 1e6:.1f} MB")

    def lines(grids: np.ndarray) -> bytes:
        return np.pad(grids + ord("0"), ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "puzzles.txt")
        source.write_bytes(lines(puzzles))
        arguments = [sudoku, "solve", str(source), "-f", "line"]
        assert subprocess.check_output(arguments) == lines(solved)
        array_times, command_times = [], []
        for _ in range(9):
            start = time.process_time()
            sk.solve_many(puzzles)
            array_times.append(time.process_time() - start)
            start = cpu_seconds(resource.RUSAGE_CHILDREN)
            with Path(folder, "solutions.txt").open("wb") as out:
                subprocess.run(arguments, stdout=out, check=True)
            command_times.append(cpu_seconds(resource.RUSAGE_CHILDREN) - start)
    print(f"solve_many: {statistics.median(array_times):.3f} s; the command: {statistics.median(command_times):.3f} s")

    puzzle = sk.Puzzle(EASY)
    for name, given in {"Puzzle": puzzle, "text": EASY, "rows": puzzle.rows, "array": np.array(puzzle)}.items():
        times = timeit.repeat(
            "sk.solve(given)", timer=time.process_time, number=2000, repeat=9, globals={"sk": sk, "given": given}
        )
        print(f"one solve, from {name}: {statistics.median(times) / 2000 * 1e6:.1f} µs")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["command", program, path]:
            command(program, path)
        case ["peers", *paths] if paths:
            peers(paths)
        case _:
            sys.exit(__doc__)
