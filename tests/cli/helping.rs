//! `grade`, and hints from an attempt.

use serde_json::json;

use crate::{EASY, EASY_SOLVED, SMALL, TWO_WAYS, as_json, sudoku};

/// Its next step only removes candidates.
const STUCK: &str = "1.6.4...41....23....3..23.1.5...5...";

#[test]
fn each_attempt_gets_a_mark_and_the_totals_come_last() {
    let rows = [
        (SMALL, "4312124321343421", "correct"),
        (SMALL, "4312..4..1..3.2.", "incomplete (8 empty)"),
        (SMALL, "4312124321343422", "wrong (r4c4)"),
        // It keeps every rule, but not the givens.
        (SMALL, "4213134231242431", "wrong (r1c2 r1c4 r2c2 r2c4 r3c1 r3c3 r4c1 r4c3)"),
        (TWO_WAYS, "2431312412434312", "correct"),
        (TWO_WAYS, "3421213412434312", "correct"),
        (SMALL, "I give up", "invalid"),
    ];
    let table = String::from_iter(rows.map(|(puzzle, attempt, _)| format!("{puzzle},{attempt}\n")));
    let ran = sudoku(&["grade", "--attempt", "answer"], &format!("puzzle,answer\n{table}"));
    assert_eq!(ran.out.lines().count(), rows.len());
    assert!(ran.out.lines().zip(rows).all(|(line, (.., mark))| line.starts_with(mark)), "{ran:?}");
    assert!(ran.err.ends_with("7 attempts: 3 correct, 1 incomplete, 2 wrong, 1 invalid\n"), "{ran:?}");
    assert_eq!(as_json(&["grade", SMALL, rows[2].1], "")["wrong"], json!(["r4c4"]));
}

#[test]
fn an_attempt_at_a_variant_must_keep_its_clues() {
    let grade = |attempt| sudoku(&["grade", "-", attempt], "@size 4\n@cage 3 r1c1 r1c2\n");
    assert_eq!(grade("1234341221434321").out, "correct\n");
    assert!(grade("4312124321343421").out.starts_with("wrong ("));
}

#[test]
fn lists_of_unequal_length_are_an_error() {
    let short = sudoku(&["grade", "-", EASY_SOLVED], &format!("{EASY}\n{EASY}\n"));
    assert!(short.code == 2 && short.err.contains("fewer attempts"), "{short:?}");
    let long = sudoku(&["grade", EASY, "-"], &format!("{EASY_SOLVED}\n{EASY_SOLVED}\n"));
    assert!(long.code == 2 && long.err.contains("more attempts"), "{long:?}");
}

#[test]
fn check_says_that_it_did_not_judge_the_answers() {
    let wrong = "4312124321343422";
    for file in
        [format!("puzzle,answer\n{SMALL},{wrong}\n"), json!({"puzzle": SMALL, "answer": wrong}).to_string()]
    {
        let ran = sudoku(&["check"], &file);
        assert!(ran.out == "unique\n" && ran.err.contains("sudoku grade --attempt answer"), "{ran:?}");
    }
}

#[test]
fn a_hint_shows_mistakes_before_any_step() {
    let wrong = as_json(&["hint", SMALL, "--attempt", "1312..4..1..3.2."], "");
    assert_eq!((&wrong["wrong"], wrong.get("step")), (&json!(["r1c1"]), None));
    let right = as_json(&["hint", SMALL, "--attempt", "43.2..4..1..3.2."], "");
    assert_eq!(right["step"]["place"], json!({"cell": "r1c3", "value": 1}));
}

#[test]
fn the_steps_to_a_digit_end_with_the_only_placement() {
    let hinted = as_json(&["hint", STUCK, "--to-digit"], "");
    let (last, before) = hinted["steps"].as_array().unwrap().split_last().unwrap();
    assert!(last.get("place").is_some() && !before.is_empty());
    assert!(before.iter().all(|step| step.get("place").is_none()));
    assert!(sudoku(&["hint", STUCK, "-f", "svg"], "").out.contains("Naked pair"));
}

#[test]
fn a_person_can_ask_for_less() {
    let tells = |detail| {
        let out = sudoku(&["hint", SMALL, "--detail", detail], "").out.to_lowercase();
        ["box 1", "hidden single", "r1c1"].map(|words| out.contains(words))
    };
    assert_eq!(
        ["where", "technique", "step"].map(tells),
        [[true, false, false], [true, true, false], [true; 3]]
    );
}

#[test]
fn serate_has_the_puzzle_and_three_ratings() {
    assert_eq!(sudoku(&["rate", "-f", "serate", EASY], "").out, format!("{EASY} ED=1.2/1.2/1.2\n"));
}

#[test]
fn answers_of_several_lines_in_a_table_get_a_mark_each() {
    let grid = Vec::from_iter((0..9).map(|row| &EASY_SOLVED[9 * row..][..9])).join("\n");
    let table = "id,puzzle,answer\n".to_owned() + &format!("7,{EASY},\"{grid}\"\n").repeat(3);
    assert_eq!(sudoku(&["grade", "--attempt", "answer"], &table).out, "correct\n".repeat(3));
    assert_eq!(sudoku(&["solve"], &table).out, format!("{EASY_SOLVED}\n").repeat(3));
}

#[test]
fn a_list_of_attempts_stays_in_step_or_says_where_it_may_have_slipped() {
    let puzzles = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&puzzles, format!("{EASY}\n").repeat(3)).unwrap();
    let grade = |lines: &[&str]| sudoku(&["grade", puzzles.path().to_str().unwrap(), "-"], &lines.join("\n"));
    for refusal in ["Sorry, no answer", "[]", "none"] {
        let ran = grade(&[refusal, EASY_SOLVED, EASY_SOLVED]);
        assert!(ran.out.starts_with("invalid") && ran.out.ends_with(")\ncorrect\ncorrect\n"), "{ran:?}");
    }
    assert!(grade(&[EASY_SOLVED, "", EASY_SOLVED]).err.contains("line 2 was skipped"));
    assert!(grade(&[EASY_SOLVED, "Next!", EASY_SOLVED, EASY_SOLVED]).err.contains("line 2 is no grid"));
}
