//! Which cell to fill next, and which of its values to try first.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use backtrack::{ChoiceOrder, PartOrder, Search, combine};

use crate::Board;
use crate::rule::{OrderValues, PickCell, Rule};

/// Which empty cell to fill next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellOrder {
    /// `first`: the first in reading order.
    First,
    /// `fewest`: the one with the fewest candidates, and the first of equals.
    Fewest,
}

impl PartOrder<Board> for CellOrder {
    fn next_part(&mut self, board: &Board) -> Option<usize> {
        match self {
            Self::First => board.empty_cells().next(),
            Self::Fewest => board.empty_cells().min_by_key(|&cell| board.candidates(cell).len()),
        }
    }
}

/// In which order to try a cell's candidates. Of two that tie, the smaller comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueOrder {
    /// `ascending`: the smallest first.
    Ascending,
    /// `descending`: the largest first.
    Descending,
    /// `most-freedom`: first the one that leaves the most [freedom](Board::freedom).
    MostFreedom,
    /// `least-freedom`: first the one that leaves the least.
    LeastFreedom,
}

impl ChoiceOrder<Board> for ValueOrder {
    fn arrange(&mut self, board: &Board, cell: usize, values: &mut [u8]) {
        let freedom = |value| board.freedom(cell, value);
        match self {
            Self::Ascending => values.sort(),
            Self::Descending => values.sort_by_key(|&value| Reverse(value)),
            Self::MostFreedom => values.sort_by_cached_key(|&value| (Reverse(freedom(value)), value)),
            Self::LeastFreedom => values.sort_by_cached_key(|&value| (freedom(value), value)),
        }
    }
}

/// An order of cells and an order of values, written `CELL:VALUE[+VALUE]`.
///
/// Several orders of values are merged by [`combine`]. The default is `fewest:ascending`.
///
/// ```
/// use sudoku_textbook::{CellOrder, Strategy, ValueOrder};
///
/// let strategy = Strategy::new(CellOrder::First, ValueOrder::MostFreedom).with_values(ValueOrder::Descending);
/// assert_eq!(strategy.to_string(), "first:most-freedom+descending");
/// assert_eq!("first:most-freedom+descending".parse(), Ok(strategy));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Strategy {
    cells: CellOrder,
    values: Vec<ValueOrder>,
    cell_rule: Option<Rule<PickCell>>,
    value_rule: Option<Rule<OrderValues>>,
}

impl Strategy {
    /// The strategy with these two orders.
    pub fn new(cells: CellOrder, values: ValueOrder) -> Self {
        Self { cells, values: vec![values], cell_rule: None, value_rule: None }
    }

    /// Merges one more order of values into the strategy.
    pub fn with_values(mut self, values: ValueOrder) -> Self {
        self.values.push(values);
        self
    }

    /// Lets `rule` pick each next cell, among the empty ones. `name` stands for it in the strategy's text.
    ///
    /// An error or an illegal answer fails a [`Backtrack`](crate::Backtrack) run.
    ///
    /// ```
    /// use sudoku_textbook::{Board, Strategy};
    ///
    /// let last = |board: &Board| board.empty_cells().last().ok_or_else(String::new);
    /// assert_eq!(Strategy::default().with_cell_rule("last", last).to_string(), "last:ascending");
    /// ```
    pub fn with_cell_rule(
        self,
        name: &str,
        rule: impl Fn(&Board) -> Result<usize, String> + Send + Sync + 'static,
    ) -> Self {
        Self { cell_rule: Some(Rule::new(name, Arc::new(rule))), ..self }
    }

    /// The same for values: `rule` lists all the candidates of a cell, in the order to try them. It
    /// takes the place of every other order of values.
    pub fn with_value_rule(
        self,
        name: &str,
        rule: impl Fn(&Board, usize) -> Result<Vec<u8>, String> + Send + Sync + 'static,
    ) -> Self {
        Self { value_rule: Some(Rule::new(name, Arc::new(rule))), ..self }
    }

    /// A search of `board` under this strategy. Where a rule fails it takes the plain order, and
    /// [`Board::fault`] says so.
    pub fn search(&self, board: Board) -> Search<'static, Board> {
        let search = match &self.cell_rule {
            Some(rule) => Search::new(board).with_part_order(rule.clone()),
            None => Search::new(board).with_part_order(self.cells),
        };
        match (&self.value_rule, &self.values[..]) {
            (Some(rule), _) => search.with_choice_order(rule.clone()),
            (None, &[only]) => search.with_choice_order(only),
            (None, all) => search.with_choice_order(combine(all.iter().map(|&o| Box::new(o) as _).collect())),
        }
    }
}

impl Default for Strategy {
    fn default() -> Self {
        Self::new(CellOrder::Fewest, ValueOrder::Ascending)
    }
}

const CELL_ORDERS: &[(&str, CellOrder)] = &[("first", CellOrder::First), ("fewest", CellOrder::Fewest)];

const VALUE_ORDERS: &[(&str, ValueOrder)] = &[
    ("ascending", ValueOrder::Ascending),
    ("descending", ValueOrder::Descending),
    ("most-freedom", ValueOrder::MostFreedom),
    ("least-freedom", ValueOrder::LeastFreedom),
];

/// The text is no [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseStrategyError(String);

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Some((cells, values)) = text.split_once(':') else {
            return Err(ParseStrategyError("expected CELL:VALUE, such as fewest:ascending".to_owned()));
        };
        let cells = look_up(CELL_ORDERS, "cells", cells)?;
        let values = values.split('+').map(|name| look_up(VALUE_ORDERS, "values", name));
        Ok(Self { cells, values: values.collect::<Result<_, _>>()?, ..Self::default() })
    }
}

fn look_up<T: Copy>(orders: &[(&str, T)], kind: &str, name: &str) -> Result<T, ParseStrategyError> {
    orders.iter().find(|(known, _)| *known == name).map(|&(_, order)| order).ok_or_else(|| {
        let known = Vec::from_iter(orders.iter().map(|&(known, _)| known)).join(", ");
        ParseStrategyError(format!("{name:?} is no order of {kind}; those are {known}"))
    })
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = Vec::from_iter(self.values.iter().map(|order| name_of(VALUE_ORDERS, order)));
        let values = self.value_rule.as_ref().map_or_else(|| values.join("+"), |rule| rule.name.clone());
        let cells = self.cell_rule.as_ref().map_or(name_of(CELL_ORDERS, &self.cells), |rule| &rule.name);
        f.pad(&format!("{cells}:{values}"))
    }
}

fn name_of<T: PartialEq>(orders: &[(&'static str, T)], order: &T) -> &'static str {
    orders.iter().find(|(_, known)| known == order).expect("every order has a name").0
}
