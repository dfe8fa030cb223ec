//! The program as CPLEX LP text.

use std::io::{self, BufWriter, Write};

use sudoku_core::model::Model;
use sudoku_core::{Need, Puzzle};

use crate::program::Program;

const LEGEND: &str = r#"\
\ The variable r1c2_3 is 1 when row 1, column 2 holds 3, and otherwise 0.
\ A line "\ given r1c2 3" names a cell that was filled already. To decode a solution,
\ take the givens and the variables that are 1.
\
\ Each constraint says that exactly one of its variables is 1. The one named r1c2 gives
\ that cell one value. The one named row1_3 puts 3 once in row 1; other houses are alike.
\
\ There is nothing to optimise. The format has no empty sum, so "zero" stands for one.
\
"#;

const CLUES: &str = r"\ The last constraints stand for the clues. A helper such as h1 is 1 when a cage holds a
\ certain set of values, or when an automaton makes a certain move.
\
";

/// Some readers refuse long lines.
const TERMS_PER_LINE: usize = 10;

/// Writes `puzzle` in the CPLEX LP format: the variables and equations that `Highs` is given.
///
/// Nothing is deduced first; [`propagate`](sudoku_core::propagate) does that. Comments in the
/// text explain the variables and the constraints.
pub fn export(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    export_model(&puzzle.clone().into(), out)
}

/// The same for a variant.
pub fn export_model(model: &Model, out: &mut dyn Write) -> io::Result<()> {
    let (program, puzzle) = (Program::new(model), model.puzzle());
    let (cover, rules, side) = (&program.cover, puzzle.rules(), puzzle.side());
    let placements = cover.placements().iter();
    let mut names: Vec<String> =
        placements.map(|at| format!("{}_{}", rules.cell_name(at.cell), at.value)).collect();
    names.extend((1..=program.variables - names.len()).map(|helper| format!("h{helper}")));

    let mut out = BufWriter::new(out);
    write!(out, "\\ A {side}x{side} Sudoku as a 0/1 integer program.\n{LEGEND}")?;
    if !program.parts.is_empty() {
        write!(out, "{CLUES}")?;
    }
    for (cell, value) in puzzle.givens().enumerate().filter(|&(_, value)| value != 0) {
        writeln!(out, "\\ given {} {value}", rules.cell_name(cell))?;
    }
    writeln!(out, "Minimize\n nothing: zero\nSubject To\n empty_sum: zero = 0")?;
    for (index, group) in cover.groups().iter().enumerate() {
        let label = match group.need() {
            Need::Cell(cell) => rules.cell_name(cell).to_string(),
            Need::Value(house, value) => format!("{}_{value}", rules.houses()[house]).replace(' ', ""),
            _ => format!("group{index}"),
        };
        let terms = Vec::from_iter(group.members().iter().map(|&member| (member, 1)));
        writeln!(out, " {label}: {} = 1", sum(&terms, &names))?;
    }
    let mut numbers = 1..;
    for (name, rows) in &program.parts {
        writeln!(out, "\\ {name}")?;
        for (row, number) in rows.iter().zip(&mut numbers) {
            let relation = if row.is_equation { "=" } else { "<=" };
            writeln!(out, " clue_{number}: {} {relation} {}", sum(&row.terms, &names), row.bound)?;
        }
    }
    writeln!(out, "Binary\n zero")?;
    names.chunks(TERMS_PER_LINE).try_for_each(|line| writeln!(out, " {}", line.join(" ")))?;
    writeln!(out, "End")?;
    out.flush()
}

fn sum(terms: &[(usize, i32)], names: &[String]) -> String {
    let mut text = String::new();
    for (index, &(variable, weight)) in terms.iter().enumerate() {
        if index > 0 {
            text += if index % TERMS_PER_LINE == 0 { "\n   " } else { " " };
        }
        text += if weight < 0 {
            "- "
        } else if index > 0 {
            "+ "
        } else {
            ""
        };
        if weight.abs() != 1 {
            text += &format!("{} ", weight.abs());
        }
        text += &names[variable];
    }
    if terms.is_empty() { "zero".to_owned() } else { text }
}
