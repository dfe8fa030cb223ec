//! Tabu search against a complete method, for the first solution. A complete method that wins can go on to
//! the others, with all that it has learnt.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use sudoku_core::{
    CancelToken, Count, Descent, Error, Grid, Halt, Prop, Puzzle, Reason, Report, Request, Run, Solver,
    Stats, Visitor,
};
use sudoku_tabu::Walk;

use crate::panics::contain;

/// The work between two looks at the deadline: a few milliseconds at most.
const MOVES_PER_SLICE: u64 = 1000;

/// About what it takes to set up tabu search, for each candidate. That cannot be interrupted.
const SET_UP_TIME: Duration = Duration::from_nanos(500);

/// Moves before other threads are worth starting.
const SOLO: u64 = 20_000;

/// Candidates for each open cell that tabu search may weigh before the complete method is set up. Most
/// grids that it is good at are done by then, and never pay for an encoding.
const HEAD_START: u64 = 8000;

/// The same, in moves for each candidate. It is the longer on huge, loose grids, whose encoding is dearest.
const HEAD_START_PER_CANDIDATE: u64 = 60;

/// Moves that take about as long as one turn of the complete method.
const TURN: u64 = 60_000;

/// One turn of depth-first search.
const STEPS_PER_TURN: u64 = 128_000;

/// The turns that tabu search gets at first for each of the complete method's, if it has no thread of its
/// own. On a grid that is not [`TIGHT`] it nearly always wins.
const FIRST_RATIO: u64 = 3;

/// A complete method that wins mostly wins early. So each time it has had this many turns, tabu
/// search gets one more [`TURN`] for each of them, up to a limit.
const TURNS_PER_RAISE: u64 = 25;
const HIGHEST_RATIO: u64 = 8;

/// A grid with fewer candidates than this for every ten open cells is *tight*. Such grids, composed
/// puzzles among them, have few solutions or one, and tabu search finds one in its head start or hardly ever.
const TIGHT: u64 = 57;

/// All that tabu search gets for a turn of the complete method, on a tight grid.
const TIGHT_TURN: u64 = TURN / 20;

/// With more candidates than this, CaDiCaL needs hundreds of megabytes and is slow to stop.
#[cfg(feature = "cadical")]
const MOST_CANDIDATES_TO_ENCODE: u64 = 150_000;

/// Is shown a solution, and the name of the method that found it.
type Show<'a> = dyn FnMut(&'static str, &Grid) -> ControlFlow<()> + 'a;

type Pause<'a> = dyn FnMut() -> ControlFlow<()> + 'a;

/// Shows the winner's solutions: one of tabu search's, or all of the complete method's. It gives the
/// winner's name and report.
pub(super) fn hold(
    puzzle: &Puzzle,
    request: &Request,
    show: &mut Show,
) -> Result<(&'static str, Report<Count>), Error> {
    let contest = Contest::new(puzzle, request);
    // A panic in `show` is the caller's own, and must not pass for an engine's failure.
    let mut panicked = None;
    let ended = contest.run(&mut |method, grid| {
        panic::catch_unwind(AssertUnwindSafe(|| show(method, grid))).unwrap_or_else(|panic| {
            panicked = Some(panic);
            ControlFlow::Break(())
        })
    });
    if let Some(panic) = panicked {
        panic::resume_unwind(panic);
    }
    let (method, mut report) = match contest.first.into_inner() {
        Some(First::Tabu(grid)) => {
            let _ = show("tabu", &grid);
            ("tabu", Report::new(Count::AtLeast(1), Stats::default()))
        }
        _ => ended?,
    };
    report.stats.moves = Some(contest.moves.into_inner());
    // The contest's own token hides why the caller's request ended.
    if let Count::Unknown(_, reason) = &mut report.answer {
        *reason = request.interrupted().unwrap_or(*reason);
    }
    Ok((method, report))
}

/// Who found the first solution.
enum First {
    Tabu(Grid),
    Complete,
}

struct Contest<'a> {
    puzzle: &'a Puzzle,
    /// The caller's request, under `token`.
    request: Request,
    /// Cancelled when tabu search wins, or the complete method ends.
    token: CancelToken,
    first: OnceLock<First>,
    moves: AtomicU64,
}

impl<'a> Contest<'a> {
    fn new(puzzle: &'a Puzzle, request: &Request) -> Self {
        let token = request.cancel_token().map_or_else(CancelToken::new, CancelToken::child);
        let request = request.clone().with_presolve(false).with_cancel_token(token.clone());
        Self { puzzle, request, token, first: OnceLock::new(), moves: AtomicU64::new(0) }
    }

    /// Gives the complete method's name and report. It is "unknown" if tabu search won.
    fn run(&self, show: &mut Show) -> Result<(&'static str, Report<Count>), Error> {
        let stopped = || ("tabu", Report::new(Count::Unknown(0, Reason::Cancelled), Stats::default()));
        if self.request.interrupted().is_some() {
            return Ok(stopped());
        }
        let (cells, candidates) = size(self.puzzle);
        let ready = Instant::now() + SET_UP_TIME * candidates as u32;
        if self.request.deadline().is_some_and(|deadline| deadline < ready) {
            return Ok((
                "prop",
                Prop::new().enumerate(self.puzzle, &self.request, &mut |grid| show("prop", grid))?,
            ));
        }
        let mut walk = Walk::new(self.puzzle, self.request.seed());
        if self.advance(&mut walk, SOLO).is_break() {
            return Ok(stopped());
        }
        let threads = match self.request.threads() {
            1 => 1,
            allowed => allowed.min(thread::available_parallelism().map_or(allowed, NonZeroUsize::get)),
        };
        let moves_after = |turns| tabu_turn(cells, candidates, threads, turns);
        thread::scope(|scope| {
            for _ in 1..threads {
                let mut fork = walk.fork();
                // If the system has no thread to give, the others do without.
                drop(thread::Builder::new().spawn_scoped(scope, move || self.advance(&mut fork, u64::MAX)));
            }
            let report =
                contain(|| match self.advance(&mut walk, head_start(cells, candidates) / threads as u64) {
                    ControlFlow::Break(()) => Ok(stopped()),
                    ControlFlow::Continue(()) => self.take_turns(&mut walk, moves_after, show),
                });
            self.token.cancel();
            report
        })
    }

    fn take_turns(
        &self,
        walk: &mut Walk,
        moves_after: impl Fn(u64) -> u64,
        show: &mut Show,
    ) -> Result<(&'static str, Report<Count>), Error> {
        let mut turns = 0;
        let pause: &mut Pause = &mut || {
            turns += 1;
            self.advance(walk, moves_after(turns))
        };
        let mut claim = |method, grid: &Grid| match self.first.get_or_init(|| First::Complete) {
            First::Complete => show(method, grid),
            First::Tabu(_) => ControlFlow::Break(()),
        };
        let (puzzle, request) = (self.puzzle, &self.request);
        #[cfg(feature = "cadical")]
        if clause_learner(puzzle).is_some() {
            let visit: &mut Visitor = &mut |grid| claim("cadical", grid);
            return Ok((
                "cadical",
                crate::Cadical::new().enumerate_with_pauses(puzzle, request, visit, pause)?,
            ));
        }
        let visit: &mut Visitor = &mut |grid| claim("prop", grid);
        Ok(("prop", Run::enumerate(puzzle, request, visit, |puzzle, run| descend(puzzle, run, pause))?))
    }

    /// Makes `moves` moves, unless a solution is known. It breaks once the complete method must stop.
    fn advance(&self, walk: &mut Walk, moves: u64) -> ControlFlow<()> {
        let start = walk.moves();
        while walk.moves() - start < moves
            && self.first.get().is_none()
            && self.request.interrupted().is_none()
        {
            if walk.advance(MOVES_PER_SLICE).is_some_and(|grid| self.first.set(First::Tabu(grid)).is_ok()) {
                self.token.cancel();
            }
        }
        self.moves.fetch_add(walk.moves() - start, Ordering::Relaxed);
        self.request.interrupted().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    }
}

/// The moves that tabu search makes, on all threads together, before the complete method is set up.
fn head_start(cells: u64, candidates: u64) -> u64 {
    // A move weighs about as many candidates as a cell has.
    (HEAD_START * cells * cells / candidates.max(1)).max(HEAD_START_PER_CANDIDATE * candidates)
}

/// The moves that tabu search makes on the complete method's thread, once that has had so many `turns`.
fn tabu_turn(cells: u64, candidates: u64, threads: usize, turns: u64) -> u64 {
    if 10 * candidates < TIGHT * cells {
        return TIGHT_TURN;
    }
    let first_ratio = if threads == 1 { FIRST_RATIO } else { 0 };
    TURN * (first_ratio + turns / TURNS_PER_RAISE).min(HIGHEST_RATIO)
}

/// Depth-first search as an engine that calls `pause` after each turn.
fn descend(puzzle: &Puzzle, run: &mut Run, pause: &mut Pause) -> Result<(), Halt> {
    let mut descent = Descent::new(puzzle, run.request().seed());
    while !descent.list(run, STEPS_PER_TURN, |run, grid| run.found(grid.values().to_vec()))? {
        if pause().is_break() {
            return Err(Reason::Cancelled.into());
        }
    }
    Ok(())
}

/// CaDiCaL, if it is in the build and suits `puzzle`.
#[cfg_attr(not(feature = "cadical"), expect(unused_variables))]
pub(super) fn clause_learner(puzzle: &Puzzle) -> Option<&'static dyn Solver> {
    #[cfg(feature = "cadical")]
    if size(puzzle).1 <= MOST_CANDIDATES_TO_ENCODE {
        return Some(const { &crate::Cadical::new() });
    }
    None
}

/// The number of open cells, and of their candidates.
fn size(puzzle: &Puzzle) -> (u64, u64) {
    let open = puzzle.candidates().iter().map(|cell| cell.len() as u64).filter(|&count| count > 1);
    (open.clone().count() as u64, open.sum())
}

#[cfg(test)]
mod tests {
    use sudoku_core::Rules;

    use super::*;

    #[test]
    fn the_complete_method_lists_everything_if_it_is_first_and_nothing_if_it_is_not() {
        let empty = Puzzle::empty(Rules::for_side(4).unwrap());
        let listed = |contest: &Contest| {
            let mut shown = 0;
            let show: &mut Show = &mut |_, _| {
                shown += 1;
                ControlFlow::Continue(())
            };
            contest.take_turns(&mut Walk::new(&empty, 0), |_| 0, show).unwrap();
            shown
        };
        let won = Contest::new(&empty, &Request::new());
        assert_eq!(listed(&won), 288);
        assert!(won.advance(&mut Walk::new(&empty, 0), u64::MAX).is_continue());
        assert_eq!(won.moves.into_inner(), 0);

        let lost = Contest::new(&empty, &Request::new());
        assert!(lost.advance(&mut Walk::new(&empty, 0), u64::MAX).is_break());
        assert_eq!(listed(&lost), 0);
    }
}
