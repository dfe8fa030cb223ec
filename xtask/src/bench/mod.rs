//! `cargo xtask bench`: the speed of `sudoku` beside other solvers. Plain 9×9 puzzles are timed from file to file.

mod contender;
mod sets;
mod variants;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;
use readout::{Cell, Column, Table, TableFormat};
use xshell::cmd;

use self::contender::{Contender, Question};
use self::sets::Set;
use crate::{cargo, machine};

/// Time `sudoku` on 9×9 puzzles or on variants, beside other solvers
///
/// A peer's COMMAND is run by `sh`. In it, {file} is a file of 81-character lines with `.` for
/// empty, and {question} is `solve` or `count`. Without {file} the puzzles are on standard input;
/// without {question} the peer is timed on `solve` only. It must print a line a puzzle: for `solve`,
/// one that ends with the 81 digits if there is a solution; for `count`, one that starts with 0, 1 or 2.
///
/// With --variants, each file or folder is a set, and the library counts each puzzle to 2. The peer is started
/// once. It gets a line a puzzle, in the text of the Interactive Sudoku Solver, and answers each at once with
/// its count, a space, and the milliseconds of CPU time that it took after parsing.
#[derive(Args, Debug)]
#[command(
    after_help = "Example:\n  cargo xtask bench top1465.txt --peer 'other=../other/solver {question} {file}'"
)]
pub(crate) struct Bench {
    /// Files of 9×9 puzzles [default: puzzles made by `sudoku generate`]
    files: Vec<PathBuf>,
    /// Time variant puzzles, each until --runs or --fill is reached
    #[arg(long, requires = "files", conflicts_with_all = ["as_given", "binary"])]
    variants: bool,
    /// Another solver
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<Contender>,
    /// Timed runs of each program. They take turns, and each ratio is the median of those within a turn
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Repeat each set until `sudoku` needs about this long for it, so that start-up does not count
    #[arg(long, default_value_t = 250, value_name = "MILLISECONDS")]
    fill: u64,
    /// Do not shuffle the rows, columns and digits of each puzzle
    #[arg(long)]
    as_given: bool,
    /// The `sudoku` to time [default: build it]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
}

impl Bench {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        if self.variants {
            return variants::run(&self);
        }
        let shell = cargo::shell()?;
        let binary = match &self.binary {
            Some(binary) => std::path::absolute(binary)?,
            None => cargo::sudoku_built_by(cmd!(shell, "cargo build --release --package sudoku-cli"))?,
        };
        let sets = match self.files.as_slice() {
            [] => Set::generated(&shell, &binary)?,
            files => files.iter().map(|file| Set::read(file)).collect::<Result<_, _>>()?,
        };
        let contenders = [vec![Contender::Sudoku(binary)], self.peer.clone()].concat();

        let names = contenders.iter().map(Contender::name);
        let ratios = self.peer.iter().map(|peer| format!("{} ÷ sudoku", peer.name()));
        let columns = ["set", "question"].into_iter().chain(names).map(str::to_owned).chain(ratios);
        let mut table = Table::new(Vec::new(), TableFormat::Markdown, columns.map(Column::new))?;
        let folder = shell.create_temp_dir()?;
        for set in &sets {
            let repeated = set.repeated(self.copies(set, &contenders[0], folder.path())?);
            let set = if self.as_given { repeated } else { repeated.shuffled() };
            eprintln!("{}: {} puzzles", set.name, set.puzzles.len());
            for question in [Question::Solve, Question::Count] {
                let times = self.race(&contenders, question, &set, folder.path())?;
                let labels = [&set.name, question.name()].map(Cell::from);
                table.push(labels.into_iter().chain(figures(&times, set.puzzles.len())))?;
            }
        }
        let path = sudoku_solvers::Simd::new().path()?;
        println!(
            "Median microseconds of CPU time a puzzle, on one thread of: {} ({path})\n",
            machine::cpu_name()
        );
        print!("{}", String::from_utf8(table.finish()?)?);
        Ok(())
    }

    fn copies(&self, set: &Set, sudoku: &Contender, folder: &Path) -> anyhow::Result<usize> {
        let (wanted, mut copies) = (Duration::from_millis(self.fill), 1);
        loop {
            let (time, _) = sudoku.run(Question::Solve, &set.repeated(copies).write(folder)?, folder)?;
            if time >= wanted.mul_f64(0.8) {
                return Ok(copies);
            }
            copies = (copies as f64 * wanted.div_duration_f64(time).min(100.0)).ceil() as usize;
        }
    }

    /// The seconds of each run of each contender that takes the question. It fails on any disagreement.
    fn race(
        &self,
        contenders: &[Contender],
        question: Question,
        set: &Set,
        folder: &Path,
    ) -> anyhow::Result<Vec<Vec<f64>>> {
        let file = set.write(folder)?;
        let (mut times, mut expected) = (vec![Vec::new(); contenders.len()], None);
        for run in 0..self.runs {
            for (contender, times) in contenders.iter().zip(&mut times).filter(|(one, _)| one.takes(question))
            {
                let (time, output) = contender.run(question, &file, folder)?;
                times.push(time.as_secs_f64());
                if run == 0 {
                    let context = || format!("{} on {} of {}", contender.name(), question.name(), set.name);
                    let answers = question.answers(&set.puzzles, &output).with_context(context)?;
                    let expected = expected.get_or_insert_with(|| answers.clone());
                    let differing = answers.iter().zip(expected).position(|(one, other)| one != other);
                    let puzzle = differing.map(|index| sets::line(&set.puzzles[index]));
                    ensure!(puzzle.is_none(), "{} disagrees about {}", context(), puzzle.unwrap_or_default());
                }
            }
        }
        Ok(times)
    }
}

/// Each contender's time a puzzle, then each peer's over ours. The machine's speed drifts, so a ratio is
/// taken within each turn.
fn figures(times: &[Vec<f64>], puzzles: usize) -> Vec<Cell> {
    let micros = times.iter().map(|runs| median(runs.iter().map(|time| time * 1e6 / puzzles as f64)));
    let ratios =
        times[1..].iter().map(|runs| median(runs.iter().zip(&times[0]).map(|(peer, ours)| peer / ours)));
    micros.chain(ratios).map(|figure| figure.map(|figure| Cell::Number(figure, 2)).into()).collect()
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    Some(values.get(values.len() / 2)?.midpoint(values[(values.len() - 1) / 2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_the_median_of_paired_runs() {
        // The ratio of the best runs is 2, and that of the median runs is 4.
        let times = [vec![1.0, 2.0, 4.0], vec![8.0, 2.0, 12.0], Vec::new()];
        let expected = [Some(2.0), Some(8.0), None, Some(3.0), None];
        let expected = expected.map(|figure| Cell::from(figure.map(|figure| Cell::Number(figure, 2))));
        assert_eq!(figures(&times, 1_000_000), expected);
    }
}
