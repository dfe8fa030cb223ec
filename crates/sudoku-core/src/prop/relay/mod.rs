//! The searches that a variant goes through.
//!
//! Most puzzles end in the first, which costs next to nothing to set up. If it stalls, the model becomes a
//! circuit, and the wide search and clause learning take turns with it. Each is complete, so the first to finish
//! ends the listing. Turns go by counted work, in units of about a nanosecond, so answers repeat.

#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use fearless_simd::Level;

use super::progress::{Progress, STEPS_PER_POLL};
use super::variant_search::VariantSearch;
use crate::circuit::Circuit;
use crate::filters::Mask;
use crate::learning::Learning;
use crate::model::{Constraint, Model};
use crate::wide::Crew;
use crate::{Grid, Halt, Run};

/// Once so many solutions are shown, one search lists the rest and never starts over. So none after these
/// has to be remembered.
const MANY: usize = 1000;

/// On a larger grid, a first search that has found so many keeps the job: another might take long to find any.
const LARGEST_SIDE_TO_HAND_OVER: usize = 9;

/// The work of a turn on one thread, and on several, where it must be worth starting them.
const SOLO_TURN: u64 = 500_000;
const SHARED_TURN: u64 = 4_000_000;

/// The work after which the other threads join.
const SOLO: u64 = 10_000_000;

/// The steps that the first search may go without a solution. That is about as long as it takes to make
/// the circuit, and as long again for so many sums and automata.
const PATIENCE: u64 = 40_000;
const DIAGRAMS_PER_PATIENCE: u64 = 32;

/// From then on it gets a step for so much work of a turn, which is about a twelfth of the time.
const WORK_PER_STEP: u64 = 600;

pub(super) fn search<M: Mask>(model: Model, run: &mut Run) -> Result<(), Halt> {
    relay::<M>(model, run, PATIENCE)
}

fn relay<M: Mask>(mut model: Model, run: &mut Run, patience: u64) -> Result<(), Halt> {
    let mut search = VariantSearch::<M>::new(&mut model, run.request().seed());
    let mut listing = Listing { run, shown: HashSet::new() };
    loop {
        match search.settle(STEPS_PER_POLL) {
            Some(true) => break,
            Some(false) => {
                listing.note(&[(1, 1)]);
                return Ok(());
            }
            None => listing.run.poll()?,
        }
    }
    let cells = Vec::from_iter(search.cells().iter().map(|mask| mask.candidates()));
    let is_diagram =
        |constraint: &&Constraint| matches!(constraint, Constraint::Sum(_) | Constraint::Automaton(_));
    let diagrams = model.constraints().filter(is_diagram).count() as u64;
    if listing.begin(&mut search, Some(patience + patience * diagrams / DIAGRAMS_PER_PATIENCE))? {
        return Ok(());
    }
    let stays = listing.shown.len() >= MANY && model.puzzle().side() > LARGEST_SIDE_TO_HAND_OVER;
    match (!stays).then(|| Circuit::new(&model, &cells, listing.run.request())).flatten() {
        Some(circuit) => listing.finish(&circuit, &mut search),
        None => listing.begin(&mut search, None).map(drop),
    }
}

struct Listing<'a, 'run> {
    run: &'a mut Run<'run>,
    /// The solutions that another search might find again.
    shown: HashSet<Grid>,
}

impl Listing<'_, '_> {
    /// Runs the first search, and says whether it came to the end. With `patience`, it gives way after so many
    /// steps without a solution, or when there are many.
    fn begin<M: Mask>(&mut self, search: &mut VariantSearch<M>, patience: Option<u64>) -> Result<bool, Halt> {
        let mut idle = 0;
        while patience.is_none_or(|patience| idle < patience && self.shown.len() < MANY) {
            let progress = search.advance(STEPS_PER_POLL);
            idle = if progress == Progress::Paused { idle + STEPS_PER_POLL } else { 0 };
            self.note(&[search.counts()]);
            if self.take(progress)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lists the solutions that are left, by all three searches.
    fn finish<M: Mask>(&mut self, circuit: &Circuit, search: &mut VariantSearch<M>) -> Result<(), Halt> {
        let (mut crew, mut learning) = (Crew::new(circuit, search.weights(), Level::new()), None);
        let (mut spent, mut turn, mut threads, mut unpaid) = (0, SOLO_TURN, 1, Learning::price(circuit));
        let share = share_of_learning(circuit);
        loop {
            if spent >= SOLO && turn == SOLO_TURN && self.run.request().threads() > 1 {
                threads =
                    self.run.request().threads().min(available_parallelism().map_or(1, NonZeroUsize::get));
                turn = SHARED_TURN;
                crew.hire(threads);
            }
            if self.shown.len() < MANY && self.take(search.advance(turn / WORK_PER_STEP))? {
                return Ok(());
            }
            let (mut learners, mut learnt) = (0, Progress::Paused);
            // Asked again, for that search may have shown the last solution that can be remembered.
            if self.shown.len() < MANY {
                crew.review();
                learners = ((turn * threads as u64) as f64 * share) as u64;
            }
            crew.take_turn(turn, || {
                // The clauses are written only once the turns that it has missed would have paid for them.
                let work = learners.min(turn);
                unpaid = unpaid.saturating_sub(work);
                if unpaid > 0 || work == 0 {
                    return 0;
                }
                learnt = learning.get_or_insert_with(|| Learning::new(circuit)).advance(work);
                work
            });
            spent += turn;
            self.note(&[search.counts(), crew.counts(), learning.as_ref().map_or((0, 0), Learning::counts)]);
            if self.take(learnt)? {
                return Ok(());
            }
            loop {
                match crew.progress() {
                    Progress::Found(grid) => self.show(grid)?,
                    Progress::Paused => break,
                    Progress::Exhausted => return Ok(()),
                }
            }
        }
    }

    /// Reports the nodes and the conflicts of the searches together.
    fn note(&mut self, counts: &[(u64, u64)]) {
        let stats = self.run.stats_mut();
        stats.nodes = Some(counts.iter().map(|count| count.0).sum());
        stats.conflicts = Some(counts.iter().map(|count| count.1).sum());
    }

    /// Acts on a search's `progress`, and says whether the listing is over.
    fn take(&mut self, progress: Progress) -> Result<bool, Halt> {
        match progress {
            Progress::Found(grid) => self.show(grid)?,
            Progress::Paused => {}
            Progress::Exhausted => return Ok(true),
        }
        self.run.poll().map(|()| false)
    }

    /// Hands over a solution, unless that was done before.
    fn show(&mut self, grid: Grid) -> Result<(), Halt> {
        if !self.shown.contains(&grid) {
            self.run.show(&grid)?;
            if self.shown.len() < MANY {
                self.shown.insert(grid);
            }
        }
        Ok(())
    }
}

/// Clause learning does well on pairs and houses, and badly on sums.
fn share_of_learning(circuit: &Circuit) -> f64 {
    let edges: usize = circuit.diagrams.iter().map(|diagram| diagram.edge_count).sum();
    (0.5 / (1.0 + 10.0 * edges as f64 / circuit.list_size().max(1) as f64)).max(0.08)
}
