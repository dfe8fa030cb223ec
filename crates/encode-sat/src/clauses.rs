//! Literals, and the stream that clauses are written to. They are never stored: a large grid has millions.

use sudoku_core::Need;

/// A variable's number, from 1, or minus that for its negation.
pub(crate) type Literal = i32;

/// Constants, for [`Clauses::simplified`]. Each is the negation of the other.
pub(crate) const TRUE: Literal = Literal::MAX;
pub(crate) const FALSE: Literal = -TRUE;

/// The largest group whose at-most-one is a clause for each pair.
const LARGEST_PAIRWISE: usize = 16;

/// A piece of the formula.
pub(crate) enum Item<'a> {
    /// The clauses up to the next heading stand for this.
    Heading(Heading<'a>),
    Clause(&'a [Literal]),
}

pub(crate) enum Heading<'a> {
    Group(Need),
    Clue(&'a str),
}

/// The size of a formula.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) variables: usize,
    pub(crate) clauses: usize,
}

/// The variable of a placement. The helper variables come after all of these.
pub(crate) fn variable(placement: usize) -> Literal {
    placement as Literal + 1
}

/// Passes clauses on to `emit`, and counts them and their variables.
pub(crate) struct Clauses<F> {
    pub(crate) size: Size,
    pub(crate) emit: F,
}

impl<E, F: FnMut(Item) -> Result<(), E>> Clauses<F> {
    /// A clause that may hold constants.
    pub(crate) fn simplified(&mut self, literals: impl IntoIterator<Item = Literal>) -> Result<(), E> {
        let literals: Vec<Literal> = literals.into_iter().filter(|&literal| literal != FALSE).collect();
        if literals.contains(&TRUE) { Ok(()) } else { self.clause(&literals) }
    }

    pub(crate) fn exactly_one(&mut self, members: &[Literal]) -> Result<(), E> {
        self.clause(members)?;
        self.at_most_one(members)
    }

    pub(crate) fn at_most_one(&mut self, members: &[Literal]) -> Result<(), E> {
        if members.len() <= LARGEST_PAIRWISE {
            for (index, &member) in members.iter().enumerate() {
                members[index + 1..].iter().try_for_each(|&other| self.clause(&[-member, -other]))?;
            }
            return Ok(());
        }
        let width = members.len().isqrt();
        let (rows, columns) = (self.helpers(members.len().div_ceil(width)), self.helpers(width));
        for (index, &member) in members.iter().enumerate() {
            self.clause(&[-member, rows[index / width]])?;
            self.clause(&[-member, columns[index % width]])?;
        }
        self.at_most_one(&rows)?;
        self.at_most_one(&columns)
    }

    pub(crate) fn clause(&mut self, literals: &[Literal]) -> Result<(), E> {
        self.size.clauses += 1;
        (self.emit)(Item::Clause(literals))
    }

    pub(crate) fn helpers(&mut self, count: usize) -> Vec<Literal> {
        self.size.variables += count;
        (self.size.variables - count..self.size.variables).map(variable).collect()
    }
}
