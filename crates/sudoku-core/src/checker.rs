//! The solution checker. It shares no code with propagation or with any solver.

use crate::{Clash, Grid, Puzzle, Violation};

impl Puzzle {
    /// Checks that `grid` keeps every candidate set and every rule.
    pub fn verify(&self, grid: &Grid) -> Result<(), Violation> {
        if grid.side() != self.side() {
            return Err(Violation::Side(grid.side()));
        }
        for (cell, &value) in grid.values().iter().enumerate() {
            if !self.candidates()[cell].contains(value) {
                return Err(Violation::NotCandidate(self.rules().cell_name(cell), value));
            }
        }
        self.first_clash(grid.values()).map_or(Ok(()), |clash| Err(Violation::Clash(clash)))
    }

    /// Two givens that break a rule, if there are any.
    pub fn clash(&self) -> Option<Clash> {
        self.first_clash(&self.givens().collect::<Vec<_>>())
    }

    fn first_clash(&self, values: &[u8]) -> Option<Clash> {
        let mut holder = vec![None; self.side() + 1];
        for house in self.rules().houses() {
            holder.fill(None);
            for &cell in house.cells().iter().filter(|&&cell| values[cell] != 0) {
                let value = values[cell];
                if let Some(earlier) = holder[usize::from(value)].replace(cell) {
                    let cells = [earlier, cell];
                    return Some(Clash {
                        cells,
                        value,
                        names: cells.map(|cell| self.rules().cell_name(cell)),
                    });
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verify(puzzle: &str, grid: &str) -> Result<(), String> {
        let grid = grid.parse::<Puzzle>().unwrap().to_grid().unwrap();
        puzzle.parse::<Puzzle>().unwrap().verify(&grid).map_err(|violation| violation.to_string())
    }

    #[test]
    fn each_kind_of_fault_is_named() {
        let open = "1... .... .... ....";
        assert_eq!(verify(open, "1234 3412 2143 4321"), Ok(()));
        for (grid, fault) in [
            ("12 21", "a 2×2 grid is the wrong size"),
            ("2134 3421 1243 4312", "r1c1 cannot be 2"),
            ("1134 3412 2143 4321", "r1c1 and r1c2 are both 1"),
            ("1234 3412 1234 3412", "r1c1 and r3c1 are both 1"),
            ("1234 2341 3412 4123", "r1c2 and r2c1 are both 2"),
        ] {
            assert_eq!(verify(open, grid), Err(fault.to_owned()));
        }
    }
}
