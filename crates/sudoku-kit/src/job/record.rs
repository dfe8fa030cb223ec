//! A textbook solver's work, as events that can be replayed.

use std::sync::Mutex;

use serde::Serialize;
use sudoku_core::{CancelToken, Candidates, CellName, Puzzle};
use sudoku_textbook::{Action, Moment, Step};

use super::contract::Job;
use super::domains::rows_of_lists;
use super::solve::{Solve, Solved};
use crate::{Case, Error, Status, json, trace};

/// Solves with the kit's solver, which must be `ac3`, `bts` or `backtrack`, and keeps up to this many
/// events. One more stops the solver.
///
/// ```
/// use sudoku_kit::{Kit, job};
///
/// let recorded = Kit::new().with_solver("bts")?.run(&job::Record(1000), &"12.. .... .... ....".parse()?)?;
/// assert_eq!(recorded.events[1].text, "revise r1c3 against r1c1: remove 1, leaving 2 3 4");
/// assert!(recorded.complete);
/// # Ok::<(), sudoku_kit::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Record(pub usize);

/// An answer, and the way to it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Recorded {
    /// The answer.
    #[serde(flatten)]
    pub solved: Solved,
    /// The domains before the first event. In JSON they are rows of lists of values.
    #[serde(serialize_with = "rows_of_lists")]
    pub start: Puzzle,
    /// What the solver did. There is nothing to do if two givens clash.
    pub events: Vec<Happening>,
    /// Whether the events go to the solver's own end, and not to the limit, a timeout or a cancellation.
    pub complete: bool,
}

/// One event of a [`Record`], with the counts after it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Happening {
    /// `start`, `revise`, `prune`, `consistent`, `try`, `force`, `undo`, `solved` or `exhausted`.
    pub action: &'static str,
    /// The cell that was filled or emptied, or that lost a value.
    #[serde(serialize_with = "json::text", skip_serializing_if = "Option::is_none")]
    pub cell: Option<CellName>,
    /// That value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u8>,
    /// The peer to which it lost the value.
    #[serde(serialize_with = "json::text", skip_serializing_if = "Option::is_none")]
    pub by: Option<CellName>,
    /// The index of the strategy that acted. Each has domains of its own.
    pub strategy: usize,
    /// The placements that stand.
    pub depth: usize,
    /// The placements tried, plus one.
    pub nodes: u64,
    /// The arcs revised.
    pub revisions: u64,
    /// Each domain that differs from what it was before.
    pub changes: Vec<Change>,
    /// The event in words.
    pub text: String,
}

/// The new domain of a cell.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The cell.
    #[serde(serialize_with = "name")]
    pub cell: CellName,
    /// All the values that it now has.
    pub values: Vec<u8>,
}

fn name<S: serde::Serializer>(cell: &CellName, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(cell)
}

#[derive(Default)]
struct Tape {
    events: Vec<Happening>,
    /// For each strategy, the domains that the events so far lead to.
    domains: Vec<Vec<Candidates>>,
    is_cut: bool,
}

impl Job for Record {
    type Result = Recorded;

    fn run(&self, case: &Case) -> Result<Recorded, Error> {
        let full = case.request.cancel_token().map_or_else(CancelToken::new, CancelToken::child);
        let mut case = case.clone();
        case.request = case.request.clone().with_cancel_token(full.clone());
        let tape = Mutex::new(Tape::default());
        let keep = |moment: &Moment| {
            let mut tape = tape.lock().expect("the watcher does not panic");
            if tape.events.len() < self.0 {
                tape.add(&case, moment);
            } else {
                tape.is_cut = true;
                full.cancel();
            }
        };
        let solver = trace::watched(&case.kit.method, &keep, &drop).ok_or_else(|| {
            Error::Usage(format!("only ac3, bts and backtrack show their steps, and not {}", case.solver()))
        })?;
        let solved = Solve.run(&case.put_to(&*solver))?;
        drop(solver);
        let Tape { events, is_cut, .. } = tape.into_inner().expect("the watcher does not panic");
        let has_stalled =
            case.solver() == "ac3" && events.last().is_some_and(|last| last.action == "consistent");
        let complete = !is_cut && (solved.status != Status::Unknown || has_stalled);
        Ok(Recorded { solved, start: case.puzzle().clone(), events, complete })
    }
}

impl Tape {
    fn add(&mut self, case: &Case, moment: &Moment) {
        let Moment { action, strategy, depth, nodes, revisions, .. } = *moment;
        let name = |cell| case.puzzle().rules().cell_name(cell);
        if self.domains.len() <= strategy {
            self.domains.resize(strategy + 1, case.puzzle().candidates().to_vec());
        }
        let mut changes = Vec::new();
        for (cell, (known, &now)) in self.domains[strategy].iter_mut().zip(moment.domains).enumerate() {
            if std::mem::replace(known, now) != now {
                changes.push(Change { cell: name(cell), values: now.iter().collect() });
            }
        }
        let (cell, value, by) = match action {
            Action::Revised(it) | Action::Pruned(it) => {
                (Some(name(it.cell)), Some(it.value), Some(name(it.by)))
            }
            Action::Stepped(
                Step::Chose(cell, value) | Step::Forced(cell, value) | Step::Undid(cell, value),
            ) => (Some(name(cell)), Some(value), None),
            _ => (None, None, None),
        };
        let (action, text) = (trace::word(action), trace::describe(case, moment));
        self.events.push(Happening {
            action,
            cell,
            value,
            by,
            strategy,
            depth,
            nodes,
            revisions,
            changes,
            text,
        });
    }
}
