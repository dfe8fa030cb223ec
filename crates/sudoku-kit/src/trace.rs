//! Watching backtracking at work.

use std::sync::OnceLock;

use sudoku_textbook::{Event, Step, Strategy};

use crate::method::backtrack;
use crate::{Case, Method};

/// Takes a line, and whether it ends a search.
type Trace<'a> = dyn Fn(&str, bool) + Sync + 'a;

impl Case<'_> {
    /// Calls `work` on this case. Under [`Method::Backtrack`], `trace` gets a line for each step, and is
    /// told which ends a search. If several strategies ran, the text says which won.
    pub fn watch<T>(&self, trace: Option<&Trace>, work: impl FnOnce(&Case) -> T) -> (T, Option<String>) {
        let Method::Backtrack { strategies, forced_moves } = &self.kit.method else {
            return (work(self), None);
        };
        let (is_race, result) = (strategies.len() > 1, OnceLock::new());
        if trace.is_none() && !is_race {
            return (work(self), None);
        }
        let (rules, symbols) = (self.puzzle().rules(), self.symbols());
        let spell = |cell, value| format!("{} = {}", rules.cell_name(cell), symbols.spell(value));
        let solver = backtrack(strategies, *forced_moves).with_observer(|event| match (event, trace) {
            (Event::Stepped { strategy, step, depth, .. }, Some(trace)) => {
                let deed = match step {
                    Step::Chose(cell, value) => format!("try   {}", spell(cell, value)),
                    Step::Forced(cell, value) => format!("force {}", spell(cell, value)),
                    Step::Undid(cell, value) => format!("undo  {}", spell(cell, value)),
                    Step::Solved => "solved".to_owned(),
                    Step::Exhausted | Step::OutOfMoves => "nothing left to try".to_owned(),
                    _ => return,
                };
                let who = if is_race { format!("  ({})", strategies[strategy]) } else { String::new() };
                trace(&format!("{depth:>4}  {deed}{who}"), matches!(step, Step::Solved | Step::Exhausted));
            }
            (Event::Ended { winner, moves, .. }, _) if is_race => {
                drop(result.set(standings(strategies, winner, &moves)))
            }
            _ => {}
        });
        let mut watched = self.clone();
        watched.solver = &solver;
        (work(&watched), result.get().cloned())
    }
}

fn standings(strategies: &[Strategy], winner: Option<usize>, moves: &[u64]) -> String {
    let winner = winner.map_or("no strategy".to_owned(), |index| strategies[index].to_string());
    let each = strategies.iter().zip(moves).map(|(strategy, moves)| format!("{strategy} {moves}"));
    format!("{winner} won; moves: {}", Vec::from_iter(each).join(", "))
}
