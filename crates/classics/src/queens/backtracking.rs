//! N-Queens as a backtracking problem.

use backtrack::{Problem, Search, Step};
use local_search::{Random, Timer};

use super::board::lines;
use super::watch::{Action, Moment, Tell};

/// Queens in the first few columns, none attacking another.
struct Columns {
    size: usize,
    rows: Vec<u32>,
    is_taken: [Vec<bool>; 3],
}

impl Columns {
    fn mark(&mut self, column: usize, row: u32, taken: bool) {
        for (is_taken, line) in self.is_taken.iter_mut().zip(lines(self.size, column, row)) {
            is_taken[line] = taken;
        }
    }

    fn is_safe(&self, column: usize, row: u32) -> bool {
        self.is_taken.iter().zip(lines(self.size, column, row)).all(|(is_taken, line)| !is_taken[line])
    }
}

impl Problem for Columns {
    type Part = usize;
    type Choice = u32;

    fn is_solved(&self) -> bool {
        self.rows.len() == self.size
    }

    fn next_part(&self) -> Option<usize> {
        Some(self.rows.len())
    }

    fn choices(&self, column: usize) -> Vec<u32> {
        (0..self.size as u32).filter(|&row| self.is_safe(column, row)).collect()
    }

    fn make(&mut self, column: usize, row: u32) {
        self.rows.push(row);
        self.mark(column, row, true);
    }

    fn undo(&mut self, column: usize, row: u32) {
        self.rows.pop();
        self.mark(column, row, false);
    }
}

/// The first solution and the placements tried. Rows are tried in ascending order, or shuffled by `random`.
///
/// If time runs out, the columns that are still empty get the rows that are still free.
pub(super) fn solve(
    size: usize,
    random: Option<&mut Random>,
    timer: &mut Timer,
    tell: Option<Tell>,
) -> (Vec<u32>, u64) {
    let is_taken = [(); 3].map(|()| vec![false; 2 * size]);
    let mut search = Search::new(Columns { size, rows: Vec::new(), is_taken });
    if let Some(random) = random {
        search = search.with_choice_order(|_: &Columns, _, rows: &mut [u32]| random.shuffle(rows));
    }
    // A step looks at every row, so on a large board it is no small piece of work.
    let has_time = if size < 1000 { Timer::tick } else { Timer::check };
    let mut action = Action::Start;
    loop {
        if let Some(tell) = tell {
            tell(Moment { action, step: search.moves(), conflicts: 0, rows: &search.problem().rows });
        }
        action = match has_time(timer).then(|| search.step()) {
            Some(Step::Chose(..)) => Action::Place,
            Some(Step::Undid(..)) => Action::Undo,
            _ => break,
        };
    }
    let Columns { rows, is_taken: [is_row_taken, ..], .. } = search.problem();
    let free_rows = (0..size as u32).filter(|&row| !is_row_taken[row as usize]);
    (rows.iter().copied().chain(free_rows).collect(), search.moves())
}
