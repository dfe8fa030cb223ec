//! Variant puzzles, through every command.

use crate::{Ran, command, run};

const KILLER: &str = "@size 4\n@cage 3 r1c1 r1c2\n";

fn sudoku(args: &[&str], input: &str) -> Ran {
    run(&mut command(args), input)
}

#[test]
fn every_question_is_asked_with_the_clues() {
    // Two of the twelve pairs that can start a row add up to 3.
    assert_eq!(sudoku(&["count"], KILLER).out, format!("{}\n", 288 / 6));
    let all = sudoku(&["solve", "--all", "-f", "line"], KILLER).out;
    assert_eq!(all.lines().filter(|line| line.starts_with("12") || line.starts_with("21")).count(), 48);
    assert_eq!(all.lines().count(), 48);
    let why =
        sudoku(&["check", "--why"], &format!("{KILLER}@thermo r4c1 r4c2\n@givens\n..1./..../..../...4")).out;
    assert_eq!(why, "unsolvable (these cannot all hold: r1c3=1; the cage from r1c1 to r1c2)\n");
    let model = |input| sudoku(&["export", "--to", "lp", "--no-presolve"], input).out;
    assert!(model(KILLER).len() > model("@size 4").len());
}

#[test]
fn what_cannot_take_a_clue_says_so() {
    for args in [&["solve", "-s", "bts"][..], &["canon"], &["convert", "-f", "line"]] {
        let ran = sudoku(args, KILLER);
        assert!(ran.code == 2 && ran.err.contains("the cage from r1c1 to r1c2"), "{args:?}: {ran:?}");
    }
    assert_eq!(sudoku(&["solve", "-f", "iss"], KILLER).code, 2);
}

#[test]
fn the_techniques_use_diagonals_and_regions() {
    let givens = "12../..../..../.3..";
    assert_eq!(sudoku(&["rate"], givens).out, "multiple\n");
    let explained = sudoku(&["explain"], &format!("@diagonal\n{givens}"));
    assert!(explained.code == 0 && explained.out.contains("Solved in 13 steps"), "{explained:?}");
    assert_eq!(sudoku(&["rate", "inputs/jigsaw7.txt"], "").code, 0);
}

#[test]
fn each_format_of_convert_can_be_solved() {
    let solved = sudoku(&["solve", "inputs/mixed9.txt"], "");
    for format in ["json", "fpuzzles", "sudokupad", "iss"] {
        let written = sudoku(&["convert", "inputs/mixed9.txt", "-f", format], "").out;
        assert_eq!(sudoku(&["solve"], &written), solved, "{format}");
    }
}

#[test]
fn another_stored_solution_is_named() {
    let file = sudoku(&["convert", "-f", "fpuzzles"], KILLER).out;
    let differing = ["1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1", "2,1,3,4,3,4,2,1,1,2,4,3,4,3,1,2"].map(|solution| {
        sudoku(&["solve"], &file.replacen('{', &format!("{{\"solution\":[{solution}],"), 1)).err
    });
    assert!(differing.concat().contains("the solution that the file stores differs"), "{differing:?}");
}

#[test]
fn a_killer_is_explained_in_its_own_terms() {
    let explained = sudoku(&["explain", "inputs/killer9.txt"], "");
    assert_eq!(explained.code, 0);
    assert!(
        explained.out.contains("Cage combination") && explained.out.contains("Rule of 45"),
        "{explained:?}"
    );
}
