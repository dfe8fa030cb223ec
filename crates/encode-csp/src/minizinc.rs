//! The model as MiniZinc text.

use std::io::{self, BufWriter, Write};

use sudoku_core::model::Model;
use sudoku_core::{Puzzle, Rules};

use crate::clues::parts;
use crate::model::{Constraint, Variable, constraints};

const VARIABLES: &str = "
include \"alldifferent.mzn\";

% A variable for each cell: r1c2 is the value in row 1, column 2. Its domain is the
% cell's candidates. A solver prints the solution as lines like \"r1c2 = 3;\".
";

const CONSTRAINTS: &str = "
% The cells of a house are all different. It follows that each value appears in one of
% them; saying so lets a solver see that a value has one place left. A filled cell is
% left out of a house where no other cell can take its value.
";

const CLUES: &str = "
include \"table.mzn\";

% The clues. A helper such as h1 is the number of the set of values that a cage holds,
% or the state of an automaton between two cells. The cells decide every helper.
";

/// Writes `puzzle` as a MiniZinc model: the variables and constraints that `Pumpkin` is given.
///
/// Nothing is deduced first; [`propagate`](sudoku_core::propagate) does that. Comments in the
/// text explain the variables and the constraints.
pub fn export(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    export_model(&puzzle.clone().into(), out)
}

/// The same for a variant.
pub fn export_model(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let puzzle = model.puzzle();
    let (rules, side) = (puzzle.rules(), puzzle.side());
    let mut out = BufWriter::new(out);
    write!(out, "% A {side}x{side} Sudoku as a constraint satisfaction problem.\n{VARIABLES}")?;
    for (cell, domain) in puzzle.candidates().iter().enumerate() {
        let values: Vec<String> = domain.iter().map(|value| value.to_string()).collect();
        writeln!(out, "var {{{}}}: {} :: add_to_output;", values.join(", "), rules.cell_name(cell))?;
    }
    write!(out, "{CONSTRAINTS}")?;
    for house in rules.houses() {
        writeln!(out, "\n% {house}")?;
        for constraint in constraints(puzzle, house) {
            writeln!(out, "constraint {};", text(&constraint, rules))?;
        }
    }
    if model.constraints().next().is_some() {
        write!(out, "{CLUES}")?;
    }
    for part in parts(model) {
        writeln!(out, "\n% {}", part.name)?;
        for (size, helper) in part.helpers.iter().zip(part.first_helper..) {
            writeln!(out, "var 1..{size}: {};", name(helper, rules))?;
        }
        for constraint in &part.constraints {
            writeln!(out, "constraint {};", text(constraint, rules))?;
        }
    }
    writeln!(out, "\nsolve satisfy;")?;
    out.flush()
}

fn name(variable: Variable, rules: &Rules) -> String {
    match variable.checked_sub(rules.cell_count()) {
        Some(helper) => format!("h{}", helper + 1),
        None => rules.cell_name(variable).to_string(),
    }
}

fn text(constraint: &Constraint, rules: &Rules) -> String {
    let list = |variables: &[Variable]| join(variables, ", ", |&variable| name(variable, rules));
    let is = |&(variable, value): &(Variable, i32)| format!("{} = {value}", name(variable, rules));
    match constraint {
        Constraint::AllDifferent(cells) => format!("alldifferent([{}])", list(cells)),
        Constraint::Appears(value, cells) if cells.is_empty() => format!("false /* no place for {value} */"),
        Constraint::Appears(value, cells) => join(cells, " \\/ ", |&cell| is(&(cell, (*value).into()))),
        Constraint::Linear(terms, total) => {
            let term = |&(variable, weight): &(Variable, i32)| match weight {
                1 => name(variable, rules),
                _ => format!("{weight} * {}", name(variable, rules)),
            };
            format!("{} = {total}", join(terms, " + ", term))
        }
        Constraint::Table(_, rows) if rows.is_empty() => "false /* no row is left */".to_owned(),
        Constraint::Table(variables, rows) => {
            let rows = join(rows, " | ", |row| join(row, ",", i32::to_string));
            format!("table([{}], [| {rows} |])", list(variables))
        }
        Constraint::Implies((variable, value), options) if options.is_empty() => {
            format!("{} != {value}", name(*variable, rules))
        }
        Constraint::Implies(condition, options) => {
            format!("{} -> {}", is(condition), join(options, " \\/ ", is))
        }
    }
}

fn join<T>(items: &[T], separator: &str, text: impl Fn(&T) -> String) -> String {
    items.iter().map(text).collect::<Vec<_>>().join(separator)
}
