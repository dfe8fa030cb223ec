//! The puzzle files that a release wrote open whole.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;

use serde_json::{Value, json};
use sudoku_core::{Puzzle, Rules};
use sudoku_formats::{ReadOptions, Reader};

use crate::puzzles::{Set, sets};
use crate::releases;

const TODAY: &str = env!("CARGO_BIN_EXE_sudoku");

#[test]
fn the_library_reads_each_file_and_each_puzzle_of_it_alone() {
    let read = |text: &str| -> Vec<Result<Puzzle, String>> {
        let records = Reader::new(text.as_bytes(), ReadOptions::new());
        records.map(|record| record.map(|record| record.puzzle).map_err(|error| error.to_string())).collect()
    };
    for_each_file(|set, format, path| {
        let (text, name) = (fs::read_to_string(path).unwrap(), path.display());
        let (together, between) =
            (read(&text), if matches!(format, "line" | "json") { "\n" } else { "\n\n" });
        let alone = Vec::from_iter(text.split_inclusive(between).flat_map(read));
        for (how, found) in [("in the file", together), ("alone", alone)] {
            for (index, (found, puzzle)) in found.iter().zip(&set.puzzles).enumerate() {
                assert_eq!(found.as_ref(), Ok(puzzle), "{name}: puzzle {}, {how}", index + 1);
            }
            assert_eq!(found.len(), set.puzzles.len(), "{name}, {how}");
        }
    });
}

#[test]
fn the_command_reads_each_file() {
    for_each_file(|set, _, path| {
        let printed = run(TODAY.as_ref(), &["convert", "-f", "json"], path);
        assert_eq!(printed.lines().count(), set.puzzles.len(), "{}", path.display());
        for (line, puzzle) in printed.lines().zip(&set.puzzles) {
            let (found, stated) = (serde_json::from_str::<Value>(line).unwrap(), object(puzzle));
            for field in ["puzzle", "candidates", "boxes"] {
                assert_eq!(found[field], stated[field], "{}: {line}", path.display());
            }
        }
    });
}

#[test]
fn the_formats_for_programs_are_written_as_they_were() {
    for_each_file(|set, format, path| {
        if matches!(format, "line" | "rows" | "csv") {
            let recorded = fs::read_to_string(path).unwrap();
            assert_eq!(write(TODAY.as_ref(), set, format), recorded, "{}", path.display());
        }
    });
}

/// Visits every recorded file, with the set that it holds and its format.
fn for_each_file(visit: impl Fn(&Set, &str, &Path)) {
    static RECORDING: Once = Once::new();
    RECORDING.call_once(record);
    let sets = sets();
    for folder in releases::folders() {
        let files: Vec<PathBuf> =
            fs::read_dir(folder.join("files")).unwrap().map(|file| file.unwrap().path()).collect();
        assert!(!files.is_empty(), "{}", folder.display());
        for path in files {
            let (name, format) = path.file_name().unwrap().to_str().unwrap().split_once('.').unwrap();
            visit(sets.iter().find(|set| set.name == name).expect(name), format, &path);
        }
    }
}

fn record() {
    let Some((program, folder)) = releases::to_record("sudoku") else { return };
    fs::create_dir_all(folder.join("files")).unwrap();
    for set in sets() {
        for format in set.formats {
            fs::write(folder.join(format!("files/{}.{format}", set.name)), write(&program, &set, format))
                .unwrap();
        }
    }
}

/// What `program` writes for `set`.
fn write(program: &Path, set: &Set, format: &str) -> String {
    let state = |puzzle: &Puzzle| match set.symbols {
        Some(symbols) => spelt(puzzle, symbols),
        None if set.is_solved => object(&without_diagonal(puzzle)).to_string(),
        None => object(puzzle).to_string(),
    };
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("input");
    fs::write(&input, String::from_iter(set.puzzles.iter().map(|puzzle| state(puzzle) + "\n"))).unwrap();
    let mut arguments = vec![if set.is_solved { "solve" } else { "convert" }, "-f", format];
    arguments.extend(set.symbols.into_iter().flat_map(|symbols| ["--symbols", symbols]));
    run(program, &arguments, &input)
}

fn run(program: &Path, arguments: &[&str], input: &Path) -> String {
    let output =
        Command::new(program).args(arguments).stdin(fs::File::open(input).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}: {}", input.display(), String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The puzzle as JSON, as the manual describes it.
fn object(puzzle: &Puzzle) -> Value {
    let (side, boxes) = (puzzle.side(), puzzle.rules().box_shape());
    let mut object = json!({ "puzzle": Vec::from_iter(Vec::from_iter(puzzle.givens()).chunks(side)) });
    if puzzle.has_pencil_marks() {
        let cells = Vec::from_iter(puzzle.candidates().iter().map(|cell| Vec::from_iter(cell.iter())));
        object["candidates"] = json!(Vec::from_iter(cells.chunks(side)));
    }
    if boxes != Rules::for_side(side).unwrap().box_shape() {
        object["boxes"] = boxes.map_or(json!("none"), |shape| json!(shape));
    }
    object
}

/// The puzzle on one line, with a slash between its rows.
fn spelt(puzzle: &Puzzle, symbols: &str) -> String {
    let symbols = Vec::from_iter(".".chars().chain(symbols.chars()));
    let cells = Vec::from_iter(puzzle.givens().map(|value| symbols[usize::from(value)]));
    let (rows, columns) = puzzle.rules().box_shape().unwrap();
    let text = Vec::from_iter(cells.chunks(puzzle.side()).map(String::from_iter)).join("/");
    format!("{text} # boxes={rows}x{columns}")
}

/// A puzzle whose one solution is `grid`, as each row lacks just one value.
fn without_diagonal(grid: &Puzzle) -> Puzzle {
    let mut givens = Vec::from_iter(grid.givens());
    givens.iter_mut().step_by(grid.side() + 1).for_each(|given| *given = 0);
    Puzzle::from_givens(grid.rules().clone(), &givens).unwrap()
}
