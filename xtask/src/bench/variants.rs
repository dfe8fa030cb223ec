//! `cargo xtask bench --variants`: variant puzzles one by one, beside a peer.
//!
//! Most take about a millisecond, far less than a peer needs to start. So both sides stay running and time
//! themselves, from a parsed puzzle to its count.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, bail, ensure};
use readout::{Cell, Column, Table, TableFormat};
use sudoku_core::{Request, Variant};
use sudoku_formats::{ReadOptions, VariantFormat, VariantReader};
use sudoku_solvers::Auto;
use walkdir::WalkDir;

use super::contender::Contender;
use super::{Bench, median};
use crate::machine;

/// We are slow on a puzzle if we take more than twice the peer's time and so many milliseconds.
const ALLOWANCE: f64 = 20.0;

/// The median milliseconds of one puzzle: ours, and the peer's.
type Times = (f64, Option<f64>);

pub(super) fn run(bench: &Bench) -> anyhow::Result<()> {
    let mut peer = match &bench.peer[..] {
        [] => None,
        [Contender::Peer { command, .. }] => Some(Peer::start(command)?),
        _ => bail!("--variants takes one peer at most"),
    };
    let mut sets = Vec::new();
    for path in &bench.files {
        let mut times = Vec::new();
        for (name, variant) in puzzles(path)? {
            let line = match peer.is_some().then(|| VariantFormat::Iss.write(&variant)).transpose() {
                Ok(line) => line,
                Err(why) => {
                    eprintln!("{name}: left out, as {why}");
                    continue;
                }
            };
            let (ours, theirs) = race(bench, &variant, peer.as_mut().zip(line)).context(name.clone())?;
            eprintln!(
                "{name}: {ours:.2} ms{}",
                theirs.map(|time| format!(", peer {time:.2} ms")).unwrap_or_default()
            );
            times.push((ours, theirs));
        }
        sets.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), times));
    }
    if sets.len() > 1 {
        sets.push(("all".to_owned(), sets.iter().flat_map(|(_, times)| times).copied().collect()));
    }

    let columns = ["set", "puzzles", "total", "peer", "ratio", "median", "peer", "ratio", "slow"];
    let mut table = Table::new(Vec::new(), TableFormat::Markdown, columns.map(Column::new))?;
    for (name, times) in &sets {
        table.push([Cell::from(name.as_str())].into_iter().chain(figures(times)))?;
    }
    println!("Milliseconds of CPU time to count to 2, on one thread of: {}", machine::cpu_name());
    println!("A puzzle is slow if it takes over twice the peer's time plus {ALLOWANCE} ms.\n");
    print!("{}", String::from_utf8(table.finish()?)?);
    Ok(())
}

/// The puzzles in a file, or in the files of a folder, each with its place.
fn puzzles(path: &Path) -> anyhow::Result<Vec<(String, Variant)>> {
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let files: Vec<PathBuf> = entries.map(|entry| Ok(entry?.into_path())).collect::<anyhow::Result<_>>()?;
    let mut puzzles = Vec::new();
    for file in files.iter().filter(|file| file.is_file()) {
        for record in VariantReader::new(File::open(file)?, ReadOptions::new().with_drawings_ignored(true)) {
            let record = record.with_context(|| format!("cannot use {}", file.display()))?;
            puzzles.push((format!("{}:{}", file.display(), record.line), record.variant));
        }
    }
    Ok(puzzles)
}

/// Runs both in turn, until the runs or the time are used up. It fails if they disagree.
fn race(bench: &Bench, variant: &Variant, mut peer: Option<(&mut Peer, String)>) -> anyhow::Result<Times> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..bench.runs {
        let before = machine::own_cpu_time()?;
        let count = variant.count(&Auto::new(), &Request::new(), 2)?.answer.found();
        ours.push((machine::own_cpu_time()? - before).as_secs_f64() * 1e3);
        if let Some((peer, line)) = &mut peer {
            let (claimed, time) = peer.ask(line)?;
            ensure!(claimed == count, "we count {count}, and the peer {claimed}");
            theirs.push(time);
        }
        if ours.iter().chain(&theirs).sum::<f64>() > bench.fill as f64 {
            break;
        }
    }
    Ok((median(ours.into_iter()).unwrap_or_default(), median(theirs.into_iter())))
}

/// A row of the table, after the name of its set.
fn figures(times: &[Times]) -> Vec<Cell> {
    let (ours, theirs) = (times.iter().map(|time| time.0), times.iter().filter_map(|time| time.1));
    let has_peer = theirs.clone().next().is_some();
    let totals = (Some(ours.clone().sum()), has_peer.then(|| theirs.clone().sum()), 0);
    let mut row = vec![Cell::Integer(times.len() as u64)];
    for (ours, theirs, decimals) in [totals, (median(ours), median(theirs), 2)] {
        let ratio = theirs.zip(ours).map(|(theirs, ours)| Cell::Number(theirs / ours, 1));
        row.extend([ours, theirs].map(|time| time.map(|time| Cell::Number(time, decimals)).into()));
        row.push(ratio.into());
    }
    let slow =
        times.iter().filter(|(ours, theirs)| theirs.is_some_and(|theirs| *ours > 2.0 * theirs + ALLOWANCE));
    row.push(has_peer.then(|| Cell::Integer(slow.count() as u64)).into());
    row
}

/// A running program that answers a line with a line.
struct Peer {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Peer {
    fn start(command: &str) -> anyhow::Result<Self> {
        let mut child =
            Command::new("sh").args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().context("the peer has no output")?);
        Ok(Self { child, answers })
    }

    /// Its count and its milliseconds for `puzzle`.
    fn ask(&mut self, puzzle: &str) -> anyhow::Result<(u64, f64)> {
        writeln!(self.child.stdin.as_mut().context("the peer has no input")?, "{puzzle}")?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let parsed =
            answer.trim().split_once(' ').and_then(|(count, time)| count.parse().ok().zip(time.parse().ok()));
        parsed.with_context(|| format!("the peer's answer {answer:?} is not a count and a time"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_has_totals_medians_and_the_slow_puzzles() {
        let row = figures(&[(1.0, Some(8.0)), (2.0, Some(100.0)), (27.0, Some(3.0))]);
        let numbers = [(30.0, 0), (111.0, 0), (3.7, 1), (2.0, 2), (8.0, 2), (4.0, 1)];
        assert_eq!(row[1..7], numbers.map(|(figure, decimals)| Cell::Number(figure, decimals)));
        assert_eq!((&row[0], &row[7]), (&Cell::Integer(3), &Cell::Integer(1)));
    }
}
