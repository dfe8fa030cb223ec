//! Checks a folder of real files against a table of their results.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use sudoku_core::{Prop, Request, Solver, Verdict};
use sudoku_formats::{ReadOptions, Reader, Record};

use crate::support::read;

pub(crate) fn data() -> PathBuf {
    std::env::var_os("SUDOKU_DATA").expect("SUDOKU_DATA is not set").into()
}

fn result(record: &Record) -> String {
    let (verdict, solution) = match Prop::new().check(&record.puzzle, &Request::new()).unwrap().answer {
        Verdict::Unique(grid) => ("unique", grid.to_string().replace('\n', " ")),
        Verdict::Multiple(..) => ("multiple", String::new()),
        Verdict::Unsolvable => ("unsolvable", String::new()),
        other => panic!("{other:?}"),
    };
    format!("{}\t{verdict}\t{solution}", record.puzzle.side())
}

/// The table has a header, then `file`, `record`, `side`, `verdict` and `solution` for each record.
#[test]
#[ignore = "needs SUDOKU_DATA, a folder that holds formats/ and formats.expected.tsv"]
fn every_sample_gives_its_expected_results() {
    let data = data();
    let table = fs::read_to_string(data.join("formats.expected.tsv")).unwrap();
    let mut expected: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for row in table.lines().skip(1) {
        let [file, _, result] = row.splitn(3, '\t').collect::<Vec<_>>()[..] else { panic!("bad row: {row}") };
        expected.entry(file).or_default().push(result);
    }
    assert_eq!(expected.len(), fs::read_dir(data.join("formats")).unwrap().count());
    for (file, expected) in expected {
        let reader = Reader::new(File::open(data.join("formats").join(file)).unwrap(), ReadOptions::new());
        let found: Vec<_> = reader
            .map(|record| record.map_or_else(|error| error.to_string(), |record| result(&record)))
            .collect();
        assert_eq!(found, expected, "{file}");
    }
}

/// The table has a header, then `file`, `demand`, `puzzles` and `verdicts` for each file.
#[test]
#[ignore = "needs SUDOKU_DATA, a folder that holds reported/ and reported.expected.tsv"]
fn every_reported_file_is_read_or_gets_a_message() {
    let table = fs::read_to_string(data().join("reported.expected.tsv")).unwrap();
    assert_eq!(table.lines().count() - 1, fs::read_dir(data().join("reported")).unwrap().count());
    for row in table.lines().skip(1) {
        let [file, demand, puzzles, verdicts] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row: {row}")
        };
        let records = read(fs::read(data().join("reported").join(file)).unwrap());
        let describe = |record: &Record| match puzzles {
            "" => result(record).split('\t').nth(1).unwrap().to_owned(),
            _ => record.puzzle.givens().map(|given| char::from(b".123456789"[usize::from(given)])).collect(),
        };
        let found: Vec<_> =
            records.iter().map(|record| record.as_ref().map_or(String::new(), describe)).collect();
        let is_read = found.join(" ") == [puzzles, verdicts].concat();
        let is_right = match demand {
            "read" => is_read,
            "read or say" => is_read || records.iter().all(Result::is_err),
            _ => records.iter().all(|record| record.as_ref().map_or(true, |record| record.note.is_some())),
        };
        assert!(is_right && !records.is_empty(), "{file}: {found:?}");
    }
}

#[test]
#[ignore = "needs SUDOKU_DATA, a folder that holds hodoku-library.txt"]
fn every_case_of_the_hodoku_library_is_a_record() {
    let text = fs::read(data().join("hodoku-library.txt")).unwrap();
    let cases = text.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b":")).count();
    let records: Result<Vec<_>, _> = read(&text).into_iter().collect();
    assert_eq!(records.unwrap().len(), cases);
}
