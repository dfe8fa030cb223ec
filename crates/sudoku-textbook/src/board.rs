//! Sudoku as a backtracking problem.

use std::sync::OnceLock;

use backtrack::Problem;
use sudoku_core::{Candidates, Puzzle, Rules};

use crate::domains::Domains;

/// A puzzle that is being filled in. Its parts are the empty cells, and its choices are their candidates.
///
/// ```
/// use backtrack::Search;
/// use sudoku_textbook::{Board, ValueOrder};
///
/// let last_empty = |board: &Board| board.empty_cells().last();
/// let mut search = Search::new(Board::new(&"................".parse()?))
///     .with_part_order(last_empty)
///     .with_choice_order(ValueOrder::MostFreedom);
/// assert_eq!(search.count_solutions(), Ok(288));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    rules: Rules,
    pub(crate) domains: Domains,
    is_filled: Vec<bool>,
    empty_count: usize,
    /// For each placement that stands, where its changes to the domains begin.
    marks: Vec<usize>,
    givens_clash: bool,
    pub(crate) fault: OnceLock<String>,
}

impl Board {
    /// The board with only the givens of `puzzle`. Its pencil marks limit the candidates.
    pub fn new(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules().clone();
        let mut board = Self {
            domains: Domains::new(puzzle),
            is_filled: vec![false; rules.cell_count()],
            empty_count: rules.cell_count(),
            marks: Vec::new(),
            givens_clash: puzzle.clash().is_some(),
            fault: OnceLock::new(),
            rules,
        };
        for (cell, given) in puzzle.givens().enumerate().filter(|&(_, given)| given != 0) {
            board.make(cell, given);
        }
        board
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The first failure of a [rule](crate::Strategy::with_cell_rule) that was asked about this board.
    pub fn fault(&self) -> Option<&str> {
        self.fault.get().map(String::as_str)
    }

    /// The empty cells, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_filled.len()).filter(|&cell| !self.is_filled[cell])
    }

    /// For an empty cell, the values absent from its houses. For a filled one, its value.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn candidates(&self, cell: usize) -> Candidates {
        self.domains[cell]
    }

    /// The total of candidates over all cells once `cell` holds its candidate `value`, or 0 if some
    /// cell would have none. A filled cell counts 1.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn freedom(&self, cell: usize, value: u8) -> usize {
        let mut peers = self.rules.peers(cell).iter().peekable();
        let mut total = 0;
        for other in 0..self.rules.cell_count() {
            let loses_value = peers.next_if_eq(&&other).is_some() && self.domains[other].contains(value);
            let left = if other == cell { 1 } else { self.domains[other].len() - usize::from(loses_value) };
            if left == 0 {
                return 0;
            }
            total += left;
        }
        total
    }
}

impl Problem for Board {
    type Part = usize;
    type Choice = u8;

    fn is_solved(&self) -> bool {
        self.empty_count == 0 && !self.givens_clash
    }

    fn is_dead_end(&self) -> bool {
        self.givens_clash
    }

    fn next_part(&self) -> Option<usize> {
        self.empty_cells().next()
    }

    fn choices(&self, cell: usize) -> Vec<u8> {
        self.domains[cell].iter().collect()
    }

    fn make(&mut self, cell: usize, value: u8) {
        let value = Candidates::single(value);
        self.marks.push(self.domains.mark());
        self.domains.remove(cell, self.domains[cell] - value);
        for &peer in self.rules.peers(cell) {
            self.domains.remove(peer, value);
        }
        self.is_filled[cell] = true;
        self.empty_count -= 1;
    }

    fn undo(&mut self, cell: usize, _: u8) {
        self.domains.restore(self.marks.pop().expect("a placement stands"));
        self.is_filled[cell] = false;
        self.empty_count += 1;
    }

    /// The first empty cell that has one candidate.
    fn forced_move(&self) -> Option<(usize, u8)> {
        self.empty_cells().find_map(|cell| Some((cell, self.domains[cell].only()?)))
    }
}
