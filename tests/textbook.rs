//! The textbook solvers on the command line: their options, the trace, and `sudoku driver`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{TempDir, tempdir};

const EASY: &str = "000260701680070090190004500820100040004602900050003028009300074040050036703018000";
const SPARSE: &str = "000000000000034000000000000960050087200000006710020045020009078040610500008000013";

/// The exit code, standard output and standard error of `sudoku` in `folder`.
fn sudoku_in(folder: &Path, args: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_sudoku")).current_dir(folder).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn sudoku(line: &str) -> (i32, String, String) {
    sudoku_in(Path::new("."), &Vec::from_iter(line.split(' ')))
}

fn stat(options: &str, name: &str) -> u64 {
    let (_, json, _) = sudoku(&format!("solve {SPARSE} -f json {options}"));
    serde_json::from_str::<serde_json::Value>(&json).unwrap()["stats"][name].as_u64().unwrap()
}

#[test]
fn the_options_reach_the_solvers() {
    assert_eq!(stat("-s backtrack", "nodes"), 57);
    assert_eq!(stat("-s backtrack --strategy first:ascending", "nodes"), 61_502);
    assert!(stat("-s backtrack --strategy first:ascending --forced-moves", "nodes") < 61_502);
    assert!(stat("-s bts --mac", "revisions") > stat("-s bts", "revisions"));
}

#[test]
fn an_option_for_another_solver_is_refused() {
    for (options, advice) in [
        ("--strategy first:ascending", "--strategy needs `-s backtrack`"),
        ("-s prop --trace", "--trace needs `-s ac3`, `-s bts` or `-s backtrack`"),
        ("-s bts --domains", "--domains needs `-s ac3`"),
        ("-s backtrack --mac", "--mac needs `-s bts`"),
        ("-s backtrack --strategy first:up", "those are ascending"),
    ] {
        let (code, out, messages) = sudoku(&format!("solve {EASY} {options}"));
        assert!(code == 2 && out.is_empty() && messages.contains(advice), "{messages}");
    }
}

#[test]
fn ac3_alone_may_stall() {
    assert_eq!(sudoku(&format!("solve {EASY} -s ac3")).0, 0);
    let (code, out, _) = sudoku(&format!("solve {SPARSE} -s ac3 -f line"));
    assert_eq!((code, out.as_str()), (3, "unknown\n"));
}

#[test]
fn the_domains_of_ac3_read_back_as_the_same_puzzle() {
    let (code, marks, _) = sudoku(&format!("solve {SPARSE} -s ac3 --domains"));
    assert_eq!(code, 3);
    assert_eq!(sudoku_in(folder_with("marks.txt", &marks).path(), &["count", "marks.txt"]).1, "84\n");
    let (_, json, trace) = sudoku("solve 12.............. -s ac3 --domains --trace -f json");
    assert!(json.contains(r#""consistent":true,"domains":[[[1],[2],[3,4],[3,4]],"#), "{json}");
    assert_eq!(trace.matches("revise").count(), 12);
}

#[test]
fn the_trace_of_bts_shows_inference_after_each_placement() {
    for (options, inference) in [("-s bts", "prune"), ("-s bts --mac", "revise")] {
        let (code, _, trace) = sudoku(&format!("solve {SPARSE} {options} --trace"));
        let (before, after) = trace.split_once("every arc is consistent\n").unwrap();
        assert!(
            code == 0 && before.lines().skip(1).all(|line| line.contains("revise") || line.trim() == "0")
        );
        assert!(after.starts_with("   1  try") && after.contains(inference) && after.ends_with("solved\n"));
        assert_eq!(after.matches("try").count() as u64 + 1, stat(options, "nodes"));
    }
}

#[test]
fn the_trace_shows_every_placement() {
    let (code, out, trace) =
        sudoku(&format!("solve {SPARSE} -s backtrack --strategy fewest:descending --trace -f line"));
    assert_eq!((code, out.lines().count()), (0, 1));
    assert_eq!((trace.matches("try").count(), trace.matches("undo").count()), (58, 2));
    assert_eq!(trace.lines().last(), Some("  56  solved"));
}

#[test]
fn a_race_names_its_winner() {
    let (_, _, messages) = sudoku(&format!(
        "solve {SPARSE} -s backtrack --strategy first:ascending --strategy fewest:ascending"
    ));
    assert!(messages.contains("fewest:ascending won; moves: first:ascending "), "{messages}");
    assert!(messages.ends_with(", fewest:ascending 56\n"), "{messages}");
}

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn output_in(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("output.txt")).unwrap()
}

#[test]
fn the_driver_labels_each_puzzle() {
    let folder = folder_with("in.txt", &format!("{EASY}\n{SPARSE}\n11{}\n", "0".repeat(79)));
    assert_eq!(sudoku_in(folder.path(), &["driver", "in.txt"]).0, 1);
    let output = output_in(&folder);
    let [easy, sparse, clash] = Vec::from_iter(output.lines())[..] else { panic!("{output}") };
    assert_eq!(easy, "435269781682571493197834562826195347374682915951743628519326874248957136763418259 AC3");
    assert_eq!((&sparse[81..], clash), (" BTS", "NO SOLUTION FOUND"));

    assert_eq!(sudoku_in(folder.path(), &["driver", EASY]).0, 0);
    assert_eq!(output_in(&folder), format!("{easy}\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn bad_input_never_costs_an_earlier_output() {
    let folder = folder_with("output.txt", EASY);
    fs::write(folder.path().join("empty.txt"), "").unwrap();
    fs::write(folder.path().join("mixed.txt"), format!("{EASY}\n{}\n{EASY}\n", &EASY[1..])).unwrap();
    for input in ["missing.txt", &EASY[1..], "empty.txt", "mixed.txt", "output.txt"] {
        assert_eq!(sudoku_in(folder.path(), &["driver", input]).0, 2, "{input}");
        assert_eq!(output_in(&folder), EASY);
    }

    fs::remove_file(folder.path().join("output.txt")).unwrap();
    assert_eq!(sudoku_in(folder.path(), &["driver", "mixed.txt"]).0, 2);
    assert_eq!(Vec::from_iter(output_in(&folder).lines().map(str::len)), [85, "invalid".len(), 85]);
}

#[test]
#[ignore = "needs the folder that SUDOKU_DATA names"]
fn the_driver_gives_the_course_results() {
    let data = PathBuf::from(std::env::var_os("SUDOKU_DATA").expect("SUDOKU_DATA is not set")).join("ac3");
    let folder = folder_with("in.txt", &fs::read_to_string(data.join("sudokus_start.txt")).unwrap());
    assert_eq!(sudoku_in(folder.path(), &["driver", "in.txt"]).0, 0);
    let expected = fs::read_to_string(data.join("sudokus_finish.txt")).unwrap();
    assert_eq!(Vec::from_iter(output_in(&folder).lines()), Vec::from_iter(expected.lines()));
}
