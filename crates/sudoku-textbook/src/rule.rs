//! A caller's own function as one half of a strategy.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use backtrack::{ChoiceOrder, PartOrder};

use crate::Board;

pub(crate) type PickCell = dyn Fn(&Board) -> Result<usize, String> + Send + Sync;
pub(crate) type OrderValues = dyn Fn(&Board, usize) -> Result<Vec<u8>, String> + Send + Sync;

/// A named function. It equals only its own clones.
///
/// A failure or an illegal answer is noted on the board, and the search goes on in the plain order,
/// so no rule can lose a solution.
pub(crate) struct Rule<F: ?Sized> {
    pub(crate) name: String,
    function: AssertUnwindSafe<Arc<F>>,
}

impl<F: ?Sized> Rule<F> {
    pub(crate) fn new(name: &str, function: Arc<F>) -> Self {
        Self { name: name.to_owned(), function: AssertUnwindSafe(function) }
    }

    fn blame(&self, board: &Board, fault: &str) {
        board.fault.get_or_init(|| format!("{}: {fault}", self.name));
    }
}

impl PartOrder<Board> for Rule<PickCell> {
    fn next_part(&mut self, board: &Board) -> Option<usize> {
        let first = board.empty_cells().next()?;
        match (self.function.0)(board) {
            Ok(cell) if board.empty_cells().any(|empty| empty == cell) => return Some(cell),
            Ok(cell) if cell >= board.rules().cell_count() => {
                self.blame(board, &format!("there is no cell {cell}"))
            }
            Ok(cell) => self.blame(board, &format!("{} is not empty", board.rules().cell_name(cell))),
            Err(fault) => self.blame(board, &fault),
        }
        Some(first)
    }
}

impl ChoiceOrder<Board> for Rule<OrderValues> {
    fn arrange(&mut self, board: &Board, cell: usize, values: &mut [u8]) {
        match (self.function.0)(board, cell) {
            Ok(order) if order.len() == values.len() && values.iter().all(|value| order.contains(value)) => {
                values.copy_from_slice(&order);
            }
            Ok(order) => {
                let cell = board.rules().cell_name(cell);
                self.blame(board, &format!("{order:?} is no order of the candidates of {cell}, {values:?}"));
            }
            Err(fault) => self.blame(board, &fault),
        }
    }
}

impl<F: ?Sized> Clone for Rule<F> {
    fn clone(&self) -> Self {
        Self::new(&self.name, self.function.0.clone())
    }
}

impl<F: ?Sized> PartialEq for Rule<F> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && Arc::ptr_eq(&self.function, &other.function)
    }
}

impl<F: ?Sized> Eq for Rule<F> {}

impl<F: ?Sized> Hash for Rule<F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl<F: ?Sized> fmt::Debug for Rule<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
