//! `explain`, `hint` and `rate`.

use serde_json::json;

use crate::{EASY, EASY_SOLVED, SMALL, TWO_WAYS, as_json, quietly, sudoku};

const CLASH: &str = "11..............";

#[test]
fn rate_gives_a_line_for_each_record() {
    let clash = format!("11{}", ".".repeat(79));
    let ran = sudoku(&["rate"], &[EASY, &".".repeat(81), &clash, &EASY[1..], EASY_SOLVED].join("\n"));
    let lines =
        ["1.2 easy (hidden single)", "multiple", "unsolvable", "invalid", "0.0 easy (already solved)"];
    assert_eq!((ran.code, ran.out.lines().collect::<Vec<_>>()), (2, lines.to_vec()));

    let rated = as_json(&["rate", EASY], "");
    assert_eq!((&rated["rating"], &rated["difficulty"]), (&json!(1.2), &json!("easy")));
    assert_eq!(as_json(&["rate", TWO_WAYS], "").get("rating"), None);
}

#[test]
fn the_steps_in_json_rebuild_the_solution() {
    let mut grid = EASY.as_bytes().to_vec();
    for step in as_json(&["explain", EASY], "")["steps"].as_array().unwrap() {
        let name = step["place"]["cell"].as_str().unwrap().as_bytes();
        let cell = usize::from((name[1] - b'1') * 9 + name[3] - b'1');
        grid[cell] = b'0' + step["place"]["value"].as_u64().unwrap() as u8;
    }
    assert_eq!(grid, EASY_SOLVED.as_bytes());
}

#[test]
fn hint_marks_the_cell_in_the_puzzles_own_symbols() {
    let expected = "\
+------+------+
|[.] C | .  B |
| .  . | D  . |
+------+------+
| .  A | .  . |
| C  . | B  . |
+------+------+
Hidden single: r1c1=D. In box 1, D fits only in r1c1.
";
    assert_eq!(sudoku(&["hint", "--symbols", "A-D"], ".C.B..D..A..C.B."), quietly(0, expected));
    assert_eq!(as_json(&["hint", SMALL], "")["step"]["place"], json!({"cell": "r1c1", "value": 4}));
}

#[test]
fn hint_starts_from_pencil_marks() {
    let marks = format!("12.......{0}{0}12.......{1}", "123456789", "123456789".repeat(77));
    let ran = sudoku(&["hint"], &marks);
    assert!(ran.out.contains("|(12) ") && ran.out.contains("Naked pair: r1c2≠1, r1c2≠2,"), "{ran:?}");
}

#[test]
fn nothing_is_guessed_without_a_unique_solution() {
    for command in ["explain", "hint"] {
        let ran = sudoku(&[command, TWO_WAYS], "");
        assert!(
            ran.code == 1 && ran.out.contains("several solutions") && !ran.out.contains("Reveal"),
            "{ran:?}"
        );
        let ran = sudoku(&[command, CLASH], "");
        assert!(ran.code == 1 && ran.out.starts_with("The puzzle has no solution: "), "{ran:?}");
    }
}

#[test]
fn running_out_of_time_is_not_a_rating() {
    let ran = sudoku(&["rate", "inputs/hard5.sudoku", "--timeout", "0.00001"], "");
    assert_eq!((ran.code, ran.out.as_str()), (3, "unknown\n"));
}
