//! Windoku.

use super::definition::{Definition, Filled, require};
use crate::Rules;
use crate::primitive::Lowering;

/// Square windows the size of a box, one cell from the border and from each other. The cells of each
/// all differ. A 9×9 has four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Windoku;

impl Windoku {
    /// The cells of each window.
    pub fn windows(side: usize) -> Vec<Vec<usize>> {
        let width = side.isqrt();
        let starts = || (1..width).map(|index| index * (width + 1) - width);
        let corners = starts().flat_map(|row| starts().map(move |column| row * side + column));
        corners.map(|corner| (0..side).map(|i| corner + i / width * side + i % width).collect()).collect()
    }
}

impl Definition for Windoku {
    fn name(&self) -> &'static str {
        "windoku rule"
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        require(
            rules.side() > 1 && rules.side().isqrt().pow(2) == rules.side(),
            "needs a side of 4, 9, 16 or the like",
        )
    }

    fn holds(&self, grid: &Filled) -> bool {
        Self::windows(grid.rules.side()).iter().all(|window| grid.all_differ(window))
    }

    fn lower(&self, model: &mut Lowering) {
        let side = model.rules().side();
        let width = side.isqrt();
        // The windows, and the groups that their gaps leave: those are houses too, by counting.
        let band = |line: usize| if line.is_multiple_of(width + 1) { width - 1 } else { line / (width + 1) };
        let mut groups = vec![Vec::new(); side];
        for cell in 0..side * side {
            groups[band(cell / side) * width + band(cell % side)].push(cell);
        }
        groups.iter().for_each(|group| model.distinct(group));
    }
}
