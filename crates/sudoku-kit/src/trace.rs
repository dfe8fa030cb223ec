//! Watching the textbook solvers at work.

use std::sync::OnceLock;

use sudoku_core::Solver;
use sudoku_textbook::{Ac3, Action, Bts, Event, Moment, Step, Strategy, Watched};

use crate::method::backtrack;
use crate::{Case, Method};

/// Takes a line, and whether an answer may follow it.
type Trace<'a> = dyn Fn(&str, bool) + Sync + 'a;

impl<'a> Case<'a> {
    /// Calls `work` on this case. Under `ac3`, `bts` and `backtrack`, `trace` gets a line for each step,
    /// and is told which ends a stage. If several strategies ran, the text says which won.
    pub fn watch<T>(&self, trace: Option<&Trace>, work: impl FnOnce(&Case) -> T) -> (T, Option<String>) {
        let rivals = match &self.kit.method {
            Method::Backtrack { strategies, .. } if strategies.len() > 1 => &strategies[..],
            _ if trace.is_none() => return (work(self), None),
            _ => &[],
        };
        let write = |moment: &Moment| {
            let Some(trace) = trace.filter(|_| moment.action != Action::Began) else { return };
            let who =
                rivals.get(moment.strategy).map(|strategy| format!("  ({strategy})")).unwrap_or_default();
            let ends =
                matches!(moment.action, Action::Consistent | Action::Stepped(Step::Solved | Step::Exhausted));
            trace(&format!("{:>4}  {}{who}", moment.depth, describe(self, moment)), ends);
        };
        let result = OnceLock::new();
        let judge = |event| match event {
            Event::Ended { winner, moves, .. } if !rivals.is_empty() => {
                drop(result.set(standings(rivals, winner, &moves)))
            }
            _ => {}
        };
        match watched(&self.kit.method, &write, &judge) {
            Some(solver) => (work(&self.put_to(&*solver)), result.get().cloned()),
            None => (work(self), None),
        }
    }

    /// The same case, for another solver.
    pub(crate) fn put_to(&self, solver: &'a dyn Solver) -> Self {
        let mut case = self.clone();
        (case.solver, case.known) = (solver, None);
        case
    }
}

/// The solver of `method` with someone to watch it, if it is one of the textbook's.
pub(crate) fn watched<'a>(
    method: &Method,
    watcher: &'a (dyn Fn(&Moment) + Sync),
    observer: &'a (dyn Fn(Event) + Sync),
) -> Option<Box<dyn Solver + 'a>> {
    let bts = |mac| Box::new(Watched::new(Bts::new().with_arc_consistency(mac), watcher));
    let plain = |strategies, forced| {
        Box::new(Watched::new(backtrack(strategies, forced).with_observer(observer), watcher))
    };
    Some(match method {
        Method::Named(name) if name == "ac3" => Box::new(Watched::new(Ac3::new(), watcher)),
        Method::Named(name) if name == "bts" => bts(false),
        Method::Named(name) if name == "backtrack" => plain(&[], false),
        Method::Bts { mac } => bts(*mac),
        Method::Backtrack { strategies, forced_moves } => plain(strategies, *forced_moves),
        _ => return None,
    })
}

pub(crate) fn word(action: Action) -> &'static str {
    match action {
        Action::Revised(_) => "revise",
        Action::Pruned(_) => "prune",
        Action::Consistent => "consistent",
        Action::Stepped(Step::Chose(..)) => "try",
        Action::Stepped(Step::Forced(..)) => "force",
        Action::Stepped(Step::Undid(..)) => "undo",
        Action::Stepped(Step::Solved) => "solved",
        Action::Stepped(_) => "exhausted",
        _ => "start",
    }
}

pub(crate) fn describe(case: &Case, moment: &Moment) -> String {
    let (name, spell) = (|cell| case.puzzle().rules().cell_name(cell), |value| case.symbols().spell(value));
    let word = word(moment.action);
    match moment.action {
        Action::Revised(removal) | Action::Pruned(removal) => {
            let left = Vec::from_iter(moment.domains[removal.cell].iter().map(spell)).join(" ");
            let left = if left.is_empty() { "nothing" } else { &left };
            let (cell, by, value) = (name(removal.cell), name(removal.by), spell(removal.value));
            format!("{word} {cell} against {by}: remove {value}, leaving {left}")
        }
        Action::Stepped(Step::Chose(cell, value) | Step::Forced(cell, value) | Step::Undid(cell, value)) => {
            format!("{word:5} {} = {}", name(cell), spell(value))
        }
        Action::Consistent => "every arc is consistent".to_owned(),
        Action::Stepped(Step::Exhausted) => "nothing left to try".to_owned(),
        _ => word.to_owned(),
    }
}

fn standings(strategies: &[Strategy], winner: Option<usize>, moves: &[u64]) -> String {
    let winner = winner.map_or("no strategy".to_owned(), |index| strategies[index].to_string());
    let each = strategies.iter().zip(moves).map(|(strategy, moves)| format!("{strategy} {moves}"));
    format!("{winner} won; moves: {}", Vec::from_iter(each).join(", "))
}
