//! Sandwich sums.

use super::definition::{Definition, Filled, require};
use super::geometry::Edge;
use super::tally::Tally;
use crate::Rules;
use crate::primitive::Lowering;

/// The total of the cells that lie between the least and the greatest value of a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sandwich {
    /// Where the clue stands.
    pub edge: Edge,
    /// The total. With 0, the two touch.
    pub total: u32,
}

/// How far a reading of the line has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Before,
    Inside { crust: u8, filling: Tally },
    After,
}

impl Definition for Sandwich {
    fn name(&self) -> &'static str {
        "sandwich"
    }

    fn cells(&self, rules: &Rules) -> Vec<usize> {
        self.edge.cells(rules.side())
    }

    fn validate(&self, rules: &Rules) -> Result<(), String> {
        require(rules.side() > 1, "needs a side of at least 2")?;
        self.edge.validate(rules.side())
    }

    fn holds(&self, grid: &Filled) -> bool {
        let values = grid.values(&self.cells(grid.rules));
        let mut parts = values.split(|&value| value == 1 || value == values.len() as i64);
        parts.nth(1).is_some_and(|filling| filling.iter().sum::<i64>() == self.total.into())
    }

    fn lower(&self, model: &mut Lowering) {
        let side = model.rules().side();
        let read = |&state: &State, _, value: u8| match (state, value == 1 || usize::from(value) == side) {
            (State::Before, true) => {
                Some(State::Inside { crust: value, filling: Tally::new(self.total, side) })
            }
            (State::Inside { crust, filling }, true) => {
                (value != crust && filling.is_met()).then_some(State::After)
            }
            (State::Inside { crust, filling }, false) => {
                Some(State::Inside { crust, filling: filling.add(value)? })
            }
            (State::After, true) => None,
            (State::Before | State::After, false) => Some(state),
        };
        model.automaton(self.cells(model.rules()), State::Before, read, |&state| state == State::After);
    }
}
