//! The search loop: fill the lanes, guess, propagate, then act on each lane's result.

use std::cell::Cell;
use std::time::{Duration, Instant};

use fearless_simd::Simd;
use sudoku_core::{Reason, Request};

use crate::answer::End;
use crate::board::{Board, STEP, Step};
use crate::guard::{PATIENCE, Watch};
use crate::job::{Goal, Job};
use crate::lanes::{Lanes, Stacks};
use crate::marks::{LaneMarks, Marks};
use crate::pace::{Pace, Trend};
use crate::pack::{Pack, Places, gather, scatter};
use crate::path::Task;
use crate::propagate::Survey;
use crate::vector::{Vector, each_lane};
use crate::{branch, propagate};

/// Rounds between looks at the clock. A round takes about a microsecond.
const POLL_ROUNDS: u32 = 64;

/// How long finished answers may wait for a slow puzzle behind them.
const DELIVERY_WAIT: Duration = Duration::from_millis(20);

thread_local! {
    /// The lanes' stacks, kept so that a call for one puzzle does not pay to set them up.
    static STACKS: Cell<Vec<Board>> = const { Cell::new(Vec::new()) };
}

impl Task for Job<'_, '_> {
    #[inline(never)]
    fn run<S: Simd, V: Vector<S>>(self, simd: S) {
        if self.queue.puzzles.is_empty() {
            return (self.deliver)(self.answers);
        }
        let mut stacks = STACKS.try_with(Cell::take).unwrap_or_default();
        stacks.resize(size_of::<Stacks>() / size_of::<Board>(), Board::BLANK);
        let mut search = Search {
            job: self,
            lanes: Lanes::new(&mut stacks.as_chunks_mut().0[0], V::LANES),
            begun: 0,
            delivered: 0,
            pace: Pace::STEADY,
            trend: Trend::default(),
            watches: Vec::new(),
            start: Instant::now(),
            now: Duration::ZERO,
        };
        simd.vectorize(
            #[inline(always)]
            || search.run::<S, V>(simd),
        );
        // This fails only while the thread is ending.
        let _ = STACKS.try_with(|kept| kept.set(stacks));
    }
}

struct Search<'a, 'v, 'b> {
    job: Job<'a, 'v>,
    lanes: Lanes<'b>,
    /// The boards of the queue that have had a lane.
    begun: usize,
    delivered: usize,
    pace: Pace,
    trend: Trend,
    watches: Vec<Watch>,
    start: Instant,
    /// The time at the last poll.
    now: Duration,
}

impl Search<'_, '_, '_> {
    #[inline(always)]
    fn run<S: Simd, V: Vector<S>>(&mut self, simd: S) {
        let (mut pack, mut twin) =
            (Pack::filled_with(V::splat(simd, 0)), Pack::filled_with(V::splat(simd, 0)));
        let mut marks = LaneMarks::new(simd, &self.job.queue.marks);
        loop {
            self.poll();
            for _ in 0..POLL_ROUNDS {
                self.fill::<S, V>(simd);
                if self.lanes.busy == 0 {
                    self.lanes.report_all_guesses(self.job.answers);
                    return (self.job.deliver)(&self.job.answers[self.delivered..]);
                }
                if let Some(marks) = &mut marks {
                    marks.follow(self.lanes.busy, &self.lanes.puzzles);
                }
                self.round(simd, &mut pack, &mut twin, marks.as_ref().map(|marks| &marks.cells));
            }
            self.pace = Pace::after(std::mem::take(&mut self.trend), self.job.goal.is_ordered());
        }
    }

    /// Gives idle lanes new puzzles, or failing that, parts of the ones under way.
    #[inline(always)]
    fn fill<S: Simd, V: Vector<S>>(&mut self, simd: S) {
        for lane in each_lane(self.lanes.idle()) {
            let Some(&puzzle) = self.job.queue.puzzles.get(self.begun) else {
                return self.lanes.share::<S, V>(simd, self.job.answers, self.job.goal.is_ordered());
            };
            self.lanes.report_guesses(lane, self.job.answers);
            *self.lanes.begin(lane, puzzle, self.now.as_nanos() as u64) = self.job.queue.boards[self.begun];
            self.begun += 1;
        }
    }

    /// Takes the next [`Step`] of each lane's top board.
    #[inline(always)]
    fn round<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        pack: &mut Pack<V>,
        twin: &mut Pack<V>,
        marks: Option<&[V; 81]>,
    ) {
        gather(simd, self.lanes.stacks, &self.lanes.tops, pack);
        let guess = branch::choose(simd, pack);
        let alive = self.lanes.busy & !guess.failed;
        let split = pack.slots[STEP].lanes_with(Step::Split as u16) & guess.found & alive;
        let resumed = pack.slots[STEP].lanes_with(Step::Resume as u16);
        self.lanes.note_guesses::<S, V>(simd, split);
        self.trend.guesses += split.count_ones();
        if self.pace.twins {
            twin.slots = pack.slots;
            branch::apply(simd, twin, &guess, 0, split);
        }
        branch::apply(simd, pack, &guess, split, resumed);
        let first = self.propagate(simd, pack, marks);
        let first_open = alive & !(first.failed | first.solved);

        if self.pace.twins {
            let second = self.propagate(simd, twin, marks);
            // A solution in the second half must wait its turn, if the order matters.
            let early = if self.job.goal.is_ordered() { first_open } else { 0 };
            let second_solved = split & second.solved & !early;
            let second_open = split & !(second.failed | second_solved);
            let first_places = self.lanes.raised::<S, V>(simd, second_open);
            let second_places = self.lanes.raised::<S, V>(simd, !second_open);
            scatter(simd, pack, self.lanes.stacks, &first_places);
            scatter(simd, twin, self.lanes.stacks, &second_places);
            self.accept(simd, alive & first.solved, &first_places);
            self.accept(simd, second_solved, &second_places);
            self.lanes.tops = first_places;
        } else {
            // Any board that was not split is about to be overwritten.
            self.lanes.mark_tops(V::LEN, Step::Resume);
            let places = self.lanes.raised::<S, V>(simd, split);
            scatter(simd, pack, self.lanes.stacks, &places);
            self.accept(simd, alive & first.solved, &places);
            self.lanes.tops = places;
        }
        self.lanes.pop::<S, V>(simd, self.lanes.busy & !first_open);
    }

    /// Propagates, and marks each board to be split. Waiting until it stops changing would save no time.
    #[inline(always)]
    fn propagate<S: Simd, V: Vector<S>>(
        &self,
        simd: S,
        pack: &mut Pack<V>,
        marks: Option<&[V; 81]>,
    ) -> Survey {
        let survey = propagate::round(simd, pack, marks, self.pace.passes);
        pack.slots[STEP] = V::splat(simd, Step::Split as u16);
        survey
    }

    /// Takes the solutions that `lanes` have at their `places`.
    #[inline(always)]
    fn accept<S: Simd>(&mut self, simd: S, lanes: u32, places: &Places) {
        for lane in each_lane(lanes) {
            // An earlier solution may have ended this lane's puzzle.
            if self.lanes.busy >> lane & 1 == 0 {
                continue;
            }
            let (puzzle, board) = (self.lanes.puzzles[lane], &self.lanes.stacks[usize::from(places[lane])]);
            let answer = &mut self.job.answers[puzzle];
            self.trend.later_solutions += u32::from(answer.found > 0);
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
            if let Some(rank) = cutoff {
                answer.end = End::Enough;
                self.trend.cutoffs += 1;
                // Lanes share a puzzle only once the queue is empty.
                if self.begun == self.job.queue.puzzles.len() {
                    self.lanes.abandon(puzzle, rank);
                } else {
                    self.lanes.busy &= !(1 << lane);
                }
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
            let marks = self.job.queue.marks.get(watch.puzzle).unwrap_or(&Marks::OPEN);
            watch.relieve(&mut self.lanes, marks, answer, &request);
            // The other puzzles stood still, which must not count against their timeouts.
            self.lanes.excuse(self.lanes.busy & !working, before.elapsed());
        }
    }

    /// Ends stalls, keeps the deadlines, and delivers what a slow puzzle would otherwise hold back.
    #[inline(never)]
    fn poll(&mut self) {
        self.lanes.report_all_guesses(self.job.answers);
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
            self.job.queue.puzzles[self.begun..]
                .iter()
                .for_each(|&puzzle| self.job.answers[puzzle].stop(reason));
            self.begun = self.job.queue.puzzles.len();
        }

        let period = |time: Duration| time.as_millis() / DELIVERY_WAIT.as_millis();
        if period(self.now) > period(before) {
            let waiting = self.job.queue.puzzles[self.begun..].iter().copied();
            let unfinished =
                each_lane(self.lanes.busy).map(|lane| self.lanes.puzzles[lane]).chain(waiting).min();
            if let Some(end) = unfinished.filter(|&end| end > self.delivered) {
                (self.job.deliver)(&self.job.answers[self.delivered..end]);
                self.delivered = end;
                // A slow receiver must not count against the puzzles' timeouts.
                let before = std::mem::replace(&mut self.now, self.start.elapsed());
                self.lanes.excuse(self.lanes.busy, self.now - before);
            }
        }
    }
}
