//! The formula as DIMACS text.

use std::io::{self, BufWriter, Write};

use sudoku_core::model::Model;
use sudoku_core::{Need, Puzzle, Rules};

use crate::clauses::{Heading, Item, variable};
use crate::cnf::Cnf;

const LEGEND: &str = "\
c
c A line \"c var 7 r1c2 3\" says that variable 7 is true when row 1, column 2 holds 3.
c A line \"c given r1c2 3\" names a cell that was filled already. To decode a model,
c take the givens and the true variables that are listed. Any others are helpers.
c
c The clauses come in groups. A line \"c from 9: ...\" names the group that starts at the
c ninth clause. Each says that exactly one of some variables is true:
c a clause for at least one, then a clause against each pair. A large group has helpers
c instead of so many pairs. Where a line crosses a box, a helper says that the value is in
c that segment, and exactly one segment has it. Any other is laid out as a table: a member
c implies a helper for its row and one for its column, and at most one of each kind is true.
c
";

const CLUES: &str = "\
c The last groups stand for the clues. Their helpers say that a cage holds a certain set
c of values, that a running total is at least so much, or that an automaton is in a state.
c
";

/// Writes `puzzle` as DIMACS CNF: the clauses that the solvers of this crate are given.
///
/// Nothing is deduced first; [`propagate`](sudoku_core::propagate) does that. Comments, all
/// before the `p` line, name the variables and the rule behind each group of clauses.
pub fn export(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    export_model(&puzzle.clone().into(), out)
}

/// The same for a variant. One whose sums are too large for clauses is an error, and nothing is written.
pub fn export_model(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let (cnf, puzzle) = (Cnf::new(model).map_err(io::Error::other)?, model.puzzle());
    let (rules, side) = (puzzle.rules(), puzzle.side());
    let mut out = BufWriter::new(out);
    write!(out, "c A {side}x{side} Sudoku as a SAT problem.\n{LEGEND}")?;
    if model.constraints().next().is_some() {
        write!(out, "{CLUES}")?;
    }
    for (cell, value) in puzzle.givens().enumerate().filter(|&(_, value)| value != 0) {
        writeln!(out, "c given {} {value}", rules.cell_name(cell))?;
    }
    for (index, placement) in cnf.cover.placements().iter().enumerate() {
        writeln!(out, "c var {} {} {}", variable(index), rules.cell_name(placement.cell), placement.value)?;
    }
    // Some readers take no comment after the `p` line, so the headings come first, as an index.
    let mut next_clause = 1;
    let size = cnf.encode(|item| match item {
        Item::Heading(Heading::Group(need)) => {
            writeln!(out, "c from {next_clause}: {}", describe(need, rules))
        }
        Item::Heading(Heading::Clue(name)) => writeln!(out, "c from {next_clause}: {name}"),
        Item::Clause(_) => {
            next_clause += 1;
            Ok(())
        }
    })?;
    writeln!(out, "p cnf {} {}", size.variables, size.clauses)?;
    cnf.encode(|item| match item {
        Item::Heading(_) => Ok(()),
        Item::Clause(literals) => {
            literals.iter().try_for_each(|literal| write!(out, "{literal} "))?;
            writeln!(out, "0")
        }
    })?;
    out.flush()
}

fn describe(need: Need, rules: &Rules) -> String {
    match need {
        Need::Cell(cell) => format!("{} holds one value", rules.cell_name(cell)),
        Need::Value(house, value) => format!("{} holds {value} once", rules.houses()[house]),
        _ => "exactly one".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_comment_comes_before_the_clauses_and_the_index_finds_them() {
        let mut text = Vec::new();
        export(&Puzzle::empty(Rules::classic()), &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let mut lines = text.lines().skip_while(|line| line.starts_with('c'));
        let (header, clauses) = (lines.next().unwrap(), Vec::from_iter(lines));
        assert!(header.starts_with("p cnf ") && header.ends_with(&format!(" {}", clauses.len())));
        assert!(clauses.iter().flat_map(|clause| clause.split(' ')).all(|word| word.parse::<i32>().is_ok()));

        // The first cell takes one clause for "at least" and 36 for "at most".
        assert!(text.contains("\nc from 38: r1c2 holds one value\n"));
        assert_eq!(clauses[38 - 1], "10 11 12 13 14 15 16 17 18 0");
    }
}
