//! The search loop: fill the lanes, propagate, then act on each lane's result.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use fearless_simd::Simd;
use sudoku_core::{Reason, Request};

use crate::answer::{Answer, End};
use crate::board::Board;
use crate::guard::{PATIENCE, Watch};
use crate::lanes::{Lanes, MAX_LANES, Stack, each_lane};
use crate::vector::{Vector, gather, scatter};
use crate::{branch, propagate};

/// Rounds between looks at the clock. A round takes about a microsecond.
const POLL_ROUNDS: u32 = 128;

/// Passes of propagation in one round. With fewer, more time goes on moving boards in and out of the
/// lanes; with more, on boards that have stopped changing.
const PASSES: usize = 3;

/// Deep in a long count nearly every guess leads to solutions, and little is left to propagate.
/// There a round is shorter, and a board is split without waiting for it to stop changing.
const PASSES_AMONG_SOLUTIONS: usize = 2;

/// How long finished answers may wait for a slow puzzle behind them.
const DELIVERY_WAIT: Duration = Duration::from_millis(20);

/// Puzzles to search, and what to find out about each.
pub(crate) struct Job<'a, 'v> {
    pub(crate) source: Source<'a>,
    pub(crate) goal: Goal<'v>,
    pub(crate) request: &'a Request,
    /// The time allowed to each puzzle.
    pub(crate) timeout: Option<Duration>,
    /// One for each puzzle.
    pub(crate) answers: &'a mut [Answer],
    /// Receives all of `answers`, in order, in one or more runs.
    pub(crate) deliver: &'a mut dyn FnMut(&[Answer]),
}

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Givens(&'a [[u8; 81]]),
    Boards(&'a [Board]),
}

pub(crate) enum Goal<'a> {
    /// Keep the first one or two solutions that a lone lane would meet, however the work is shared.
    First(usize),
    /// Count up to a limit above 0.
    Count(u64),
    /// Show each solution as soon as any lane finds it.
    Visit(&'a mut dyn FnMut(&[u8; 81]) -> ControlFlow<()>),
}

thread_local! {
    /// Most of a megabyte of stacks, kept so that a call for one puzzle does not pay to set them up.
    static STACKS: Cell<Vec<Stack>> = const { Cell::new(Vec::new()) };
}

#[inline(always)]
pub(crate) fn run<S: Simd, V: Vector<S>>(simd: S, job: Job) {
    let mut stacks = STACKS.try_with(Cell::take).unwrap_or_default();
    stacks.resize_with(MAX_LANES, || [Board::BLANK; _]);
    let lanes = Lanes::new(&mut stacks.as_chunks_mut().0[0], V::LEN);
    let mut search = Search {
        job,
        lanes,
        begun: 0,
        delivered: 0,
        later_solutions: 0,
        watches: Vec::new(),
        start: Instant::now(),
        now: Duration::ZERO,
    };
    search.run::<S, V>(simd);
    // This fails only while the thread is ending.
    let _ = STACKS.try_with(|kept| kept.set(stacks));
}

struct Search<'a, 'v, 'b> {
    job: Job<'a, 'v>,
    lanes: Lanes<'b>,
    begun: usize,
    delivered: usize,
    /// Solutions since the last poll, leaving out each puzzle's first two.
    later_solutions: usize,
    watches: Vec<Watch>,
    start: Instant,
    /// The time at the last poll.
    now: Duration,
}

impl Search<'_, '_, '_> {
    #[inline(always)]
    fn run<S: Simd, V: Vector<S>>(&mut self, simd: S) {
        let mut cells = [V::splat(simd, 0); 81];
        let (mut rounds_to_poll, mut among_solutions) = (0, false);
        loop {
            if rounds_to_poll == 0 {
                self.poll();
                among_solutions =
                    std::mem::take(&mut self.later_solutions) > POLL_ROUNDS as usize * V::LEN / 4;
                rounds_to_poll = POLL_ROUNDS;
            }
            rounds_to_poll -= 1;
            self.fill(simd);
            if self.lanes.busy == 0 {
                return (self.job.deliver)(&self.job.answers[self.delivered..]);
            }

            gather(simd, self.lanes.stacks, &self.lanes.tops, &mut cells);
            let survey = loop {
                let passes = if among_solutions { PASSES_AMONG_SOLUTIONS } else { PASSES };
                let mut survey = propagate::round(simd, &mut cells, passes);
                if among_solutions {
                    survey.stuck = !(survey.failed | survey.solved);
                }
                if (survey.failed | survey.solved | survey.stuck) & self.lanes.busy != 0 {
                    break survey;
                }
            };
            scatter(simd, &cells, self.lanes.stacks, &self.lanes.tops);

            if survey.stuck & self.lanes.busy != 0 {
                let choice = branch::choose(simd, &mut cells);
                for lane in each_lane(survey.stuck & self.lanes.busy) {
                    self.guess(lane, choice.cell[lane].into(), choice.candidates[lane]);
                }
            }
            for lane in each_lane(survey.failed & self.lanes.busy) {
                self.lanes.pop(lane);
            }
            for lane in each_lane(survey.solved & self.lanes.busy) {
                // An earlier lane's solution may have ended this one's puzzle.
                if self.lanes.busy >> lane & 1 == 1 {
                    self.accept(simd, lane);
                }
            }
        }
    }

    /// Gives idle lanes new puzzles, or failing that, parts of the ones under way.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S) {
        for lane in each_lane(self.lanes.idle()) {
            let Some(answer) = self.job.answers.get_mut(self.begun) else {
                return self.lanes.share(self.job.answers, matches!(self.job.goal, Goal::First(_)));
            };
            answer.reset();
            let board = self.lanes.begin(lane, self.begun, self.now.as_nanos() as u64);
            match self.job.source {
                Source::Givens(givens) => board.set_givens(simd, &givens[self.begun]),
                Source::Boards(boards) => *board = boards[self.begun],
            }
            self.begun += 1;
        }
    }

    /// Splits the board on top of `lane` at `cell`, unless both halves can be counted unseen.
    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize, candidates: u16) {
        let answer = &mut self.job.answers[self.lanes.puzzles[lane]];
        answer.guesses += 1;
        let below_limit = matches!(self.job.goal, Goal::Count(limit) if limit - answer.found > 2);
        if below_limit && self.lanes.top(lane).is_last_rectangle(cell, candidates) {
            answer.found += 2;
            self.later_solutions += 2;
            self.lanes.pop(lane);
        } else {
            self.lanes.split(lane, cell);
        }
    }

    /// Takes the solution on top of `lane`.
    #[inline(always)]
    fn accept<S: Simd>(&mut self, simd: S, lane: usize) {
        let may_be_shared = self.begun == self.job.answers.len();
        let (puzzle, board) = (self.lanes.puzzles[lane], self.lanes.top(lane));
        let answer = &mut self.job.answers[puzzle];
        answer.found += 1;
        // The rank from which lanes have nothing more to give, once there is one.
        let cutoff = match &mut self.job.goal {
            &mut Goal::First(wanted) => {
                answer.keep(board.values(simd), self.lanes.ranks[lane], wanted);
                answer.found = answer.found.min(wanted as u64);
                (answer.found == wanted as u64).then_some(answer.ranks[wanted - 1])
            }
            Goal::Count(limit) => (answer.found == *limit).then_some(0),
            Goal::Visit(visit) => visit(&board.values(simd)).is_break().then_some(0),
        };
        self.later_solutions += usize::from(answer.found > 2);
        self.lanes.pop(lane);
        if let Some(rank) = cutoff {
            answer.end = End::Enough;
            if may_be_shared {
                self.lanes.abandon(puzzle, rank);
            } else {
                self.lanes.busy &= !(1 << lane);
            }
        }
    }

    /// Calls the guard to any puzzle that has stalled.
    fn end_stalls(&mut self) {
        self.watches.retain(|watch| self.lanes.on(watch.puzzle) != 0);
        for lane in each_lane(self.lanes.busy) {
            let puzzle = self.lanes.puzzles[lane];
            if self.job.answers[puzzle].guesses >= PATIENCE
                && self.watches.iter().all(|watch| watch.puzzle != puzzle)
            {
                self.watches.push(Watch::new(puzzle));
            }
        }
        for watch in &mut self.watches {
            let (answer, working) = (&mut self.job.answers[watch.puzzle], self.lanes.on(watch.puzzle));
            if !watch.is_stalled(answer) {
                continue;
            }
            let before = Instant::now();
            let began =
                self.start + Duration::from_nanos(self.lanes.starts[working.trailing_zeros() as usize]);
            let deadline = self.job.timeout.and_then(|timeout| began.checked_add(timeout));
            let request = deadline.into_iter().fold(self.job.request.clone(), Request::with_deadline);
            watch.relieve(&mut self.lanes, answer, &request);
            // The other puzzles stood still, which must not count against their timeouts.
            let pause = before.elapsed().as_nanos() as u64;
            each_lane(self.lanes.busy & !working).for_each(|lane| self.lanes.starts[lane] += pause);
        }
    }

    /// Ends stalls, keeps the deadlines, and delivers what a slow puzzle would otherwise hold back.
    #[inline(never)]
    fn poll(&mut self) {
        self.end_stalls();
        let before = std::mem::replace(&mut self.now, self.start.elapsed());
        let interrupted = self.job.request.interrupted();
        for lane in each_lane(self.lanes.busy) {
            let age = self.now - Duration::from_nanos(self.lanes.starts[lane]);
            let overdue = self.job.timeout.is_some_and(|timeout| age >= timeout);
            if let Some(reason) = interrupted.or(overdue.then_some(Reason::Timeout)) {
                self.job.answers[self.lanes.puzzles[lane]].stop(reason);
                self.lanes.busy &= !(1 << lane);
            }
        }
        if let Some(reason) = interrupted {
            for answer in &mut self.job.answers[self.begun..] {
                answer.reset();
                answer.stop(reason);
            }
            self.begun = self.job.answers.len();
        }

        let period = |time: Duration| time.as_millis() / DELIVERY_WAIT.as_millis();
        if period(self.now) > period(before) {
            let unfinished = each_lane(self.lanes.busy).map(|lane| self.lanes.puzzles[lane]).min();
            if let Some(end) = unfinished.filter(|&end| end > self.delivered) {
                (self.job.deliver)(&self.job.answers[self.delivered..end]);
                self.delivered = end;
            }
        }
    }
}
