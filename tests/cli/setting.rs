//! `candidates`, `check --minimal`, `minimize` and `generate --variant`.

use serde_json::json;

use crate::{EASY, TWO_WAYS, as_json, sudoku};

#[test]
fn candidates_are_those_of_some_solution() {
    assert_eq!(as_json(&["candidates", TWO_WAYS], "")["candidates"][0], json!([[2, 3], [4], [2, 3], [1]]));
    let caged = as_json(&["candidates"], "@size 4\n@cage 3 r1c1 r1c2\n");
    assert_eq!(caged["candidates"][0], json!([[1, 2], [1, 2], [3, 4], [3, 4]]));
    assert_eq!(sudoku(&["candidates", "inputs/nosol3.sudoku"], "").code, 1);
}

#[test]
fn a_minimized_puzzle_has_the_same_solution_and_nothing_to_spare() {
    for file in [EASY, "inputs/rect6.sudoku", "inputs/killer6.txt"] {
        let before = as_json(&["check", "--minimal", file], "");
        let after = as_json(&["check", "--minimal"], &sudoku(&["minimize", file], "").out);
        assert_eq!((&after["redundant"], &after["solution"]), (&json!([]), &before["solution"]), "{file}");
    }
    assert_ne!(as_json(&["check", "--minimal", EASY], "")["redundant"], json!([]));
    assert_eq!(sudoku(&["minimize", TWO_WAYS], "").code, 1);
}

#[test]
fn another_solver_finds_each_generated_kind_unique() {
    let solver = if cfg!(feature = "sat") { "sat" } else { "prop" };
    for kind in ["killer", "jigsaw", "diagonal", "windoku", "antiknight", "thermo", "kropki"] {
        let side = if kind == "windoku" { "4" } else { "6" };
        let made = sudoku(&["generate", "--variant", kind, "--size", side, "-n", "2", "--seed", "1"], "").out;
        assert_eq!(sudoku(&["check", "-s", solver], &made).out, "unique\nunique\n", "{made}");
    }
}
