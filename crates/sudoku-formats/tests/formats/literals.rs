//! Which values of JSON and its like are puzzles.

use crate::support::{LINE, assert_letters, fill, letters, read};

/// A puzzle as a list of rows.
fn lists(line: &str) -> String {
    let digits: Vec<u8> = fill(line).bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    format!("{:?}", digits.chunks(9).collect::<Vec<_>>())
}

#[test]
fn a_solution_is_known_by_its_values_whatever_its_name() {
    let spaces = LINE.replace('.', " ");
    for object in [
        format!(r#"{{"grid": {}, "task": {}}}"#, lists("<A>"), lists("<P>")),
        format!(r#"{{"grid": "{spaces}", "solution": "<A>"}}"#),
        r#"{"a": "<P>", "b": "<A>"}"#.to_owned(),
        r#"{"puzzle": "<A>", "clues": "<Z>"}"#.to_owned(),
        r#"[["<A>", 7, "<P>"]]"#.to_owned(),
        format!(r#"{{"puzzle": "{}"}}"#, LINE.replace('.', r"\u002e")),
        r#"{"by": "Bob’s \"b\\", "url": "x?id=3", "puzzle": "<P>"}"#.to_owned(),
    ] {
        assert_letters(&format!("{object}\n{object}\n"), "P P");
    }
    assert_letters(r#"{"grid": "not a puzzle at all, this", "solution": "<A>"}"#, "invalid");
    assert_letters(r#"{"status": "multiple", "solution": "<A>", "other": "<A>", "differ": ["r1c1"]}"#, "A");
}

#[test]
fn no_puzzle_is_lost_beside_another() {
    assert_letters(r#"{"daily": "<P>", "archive": ["<Q>", "<P>"], "other": "<Q>"}"#, "P Q P Q");
    assert_letters(r#"{"archive": [{"grid": "<Q>"}], "puzzle": "<P>"}"#, "Q P");
    assert_letters(r#"{"puzzle": "<P>", "next": "<Q>"}"#, "P Q");
    assert_letters(r#"["<P>", null, "", "<Q>"]"#, "P invalid invalid Q");
    // What is not read is named.
    let (state, mask) = (format!("4{}", &LINE[1..]), "01".repeat(40) + "1");
    assert_letters(
        &format!(r#"{{"puzzle": "<P>", "now": "{state}"}} {{"puzzle": "<P>", "mask": "{mask}"}}"#),
        "P? P?",
    );
}

#[test]
fn every_layout_of_pandas_gives_its_rows() {
    for count in [2, 16, 81, 30_000] {
        let each = |write: &dyn Fn(usize, &str) -> String| {
            (0..count).map(|row| write(row, ["<P>", "<Q>"][row % 2])).collect::<Vec<_>>().join(",")
        };
        let solution =
            |puzzle| if puzzle == "<P>" { fill("<A>") } else { fill("<A>").chars().rev().collect() };
        let column =
            |value: &dyn Fn(&str) -> String| each(&|row, puzzle| format!(r#""{row}":"{}""#, value(puzzle)));
        let solutions = column(&|puzzle| if puzzle == "<P>" { solution("<P>") } else { solution("<Q>") });
        let (index, puzzles) = (each(&|row, _| row.to_string()), column(&str::to_owned));
        let rows =
            each(&|row, puzzle| format!(r#"["{puzzle}","{}",{row}]"#, solution(["<P>", "<Q>"][row % 2])));
        for text in [
            format!(
                r#"{{"solutions":{{{solutions}}},"quizzes":{{{puzzles}}},"level":{{{}}}}}"#,
                column(&|_| "3".into())
            ),
            format!("{{{}}}", each(&|row, puzzle| format!(r#""{row}":{{"quiz":"{puzzle}","clues":36}}"#))),
            format!("{{{}}}", each(&|row, puzzle| format!(r#""id{row}":"{puzzle}""#))),
            format!(r#"{{"columns":["quizzes","solutions","id"],"index":[{index}],"data":[{rows}]}}"#),
            format!("[{rows}]"),
        ] {
            assert!(
                letters(fill(&text)) == each(&|_, puzzle| puzzle[1..2].to_owned()).replace(',', " "),
                "{count}: {text:.200}"
            );
        }
    }
    assert_letters(r#"{"quizzes": {"0": "<P>", "1": null, "2": "<Q>"}}"#, "P invalid Q");
}

#[test]
fn a_puzzle_with_more_rules_is_never_read_without_them() {
    for rule in [
        r#""cages": [{"cells": ["r1c1", "r1c2"], "sum": 7}]"#,
        r#""diagonal": true"#,
        r#""Anti_Knight": 1"#,
        r#""thermos": [[0, 1, 2]]"#,
        r#""variant": "killer""#,
        r#""constraints": ["antiking"]"#,
        r#""meta": {"options": {"windoku": true}}"#,
        &format!(r#""regions": "{}""#, "123456789".repeat(9)),
    ] {
        assert_letters(&format!(r#"{{"puzzle": "<P>", {rule}}} "#), "invalid");
        assert_letters(&format!(r#"{{"puzzles": ["<P>", "<Q>"], {rule}}}"#), "invalid invalid");
    }
    for harmless in [
        r#""cages": []"#,
        r#""diagonal": false"#,
        r#""symmetry": "diagonal""#,
        r#""region": "EU""#,
        r#""tags": ["a"]"#,
    ] {
        assert_letters(&format!(r#"{{"puzzle": "<P>", {harmless}}}"#), "P");
    }
    assert_letters(r#"{"puzzle": "<P>", "snakes": [[1, 2, 3]]}"#, "P?");
    assert_letters(r#"{"classic": ["<P>"], "killer": ["<Q>"]}"#, "P invalid");
    let many = vec![r#""<P>""#; 60_000].join(",");
    assert!(read(fill(&format!(r#"{{"puzzles": [{many}], "diagonal": true}}"#))).last().unwrap().is_err());
}

#[test]
fn a_rule_may_be_an_assignment_of_its_own() {
    let grid = lists("<P>");
    let boxes: String = (0..81).map(|cell| char::from(b'1' + cell / 27 * 3 + cell % 9 / 3)).collect();
    assert_letters(&format!("x = {grid};\nn = 9;\nregion = {};\n", lists(&"123456789".repeat(9))), "invalid");
    assert_letters(&format!("diagonal = true;\n% The givens\nx = {grid};\n"), "invalid");
    assert_letters(&format!("x = {grid};\nregion = {};\n", lists(&boxes)), "P?");
    assert_letters(&format!("diagonal = false;\nx = {grid};\ny = {};\n", lists("<Q>")), "P Q");
}

#[test]
fn other_shapes_are_read_or_refused() {
    assert_letters(&format!("problem(1, {}).", lists("<P>").replace('0', "_")), "P");
    assert_letters(
        r#"{"b": [[[1, 0, 0], [0, 0, 0], [0, 0, 2]], [[0, 8, 0], [0, 0, 0], [0, 0, 0]]]}"#,
        "invalid",
    );
    assert_letters(r#"{"squares": [{"x": 4, "y": 0, "value": 2}]}"#, "invalid");
    let from_zero =
        LINE.bytes().map(|cell| cell.checked_sub(b'1').map_or("null".into(), |value| value.to_string()));
    assert_letters(&format!("[{}]", from_zero.collect::<Vec<_>>().join(",")), "P?");
    assert_letters(
        "{\"puzzle\": \"<P>\"\n{\"puzzle\": \"<Q>\"}\n[\"<P>\",\n\"<Q>\"",
        "invalid Q P Q invalid",
    );
}

#[test]
fn places_are_no_tiny_puzzles() {
    assert_letters(r#"{"puzzle": "<P>", "highlight": [[0, 0], [0, 1]]}"#, "P?");
    assert_letters(r#"{"puzzle": "<P>", "sums": [{"cells": [[0, 0], [0, 1]], "sum": 3}]}"#, "P?");
    assert_letters(&format!("STEPS = [[0, 1], [1, 0]]\nboard = {}\n", lists("<P>")), "P");
}

#[test]
fn the_columns_of_pandas_mean_what_keys_do() {
    let split =
        |second: &str, rows: &str| format!(r#"{{"columns": ["puzzle", "{second}"], "data": [{rows}]}}"#);
    assert_letters(
        &split("diagonal", r#"["<P>", true], ["<Q>", false], ["<P>", true]"#),
        "invalid Q invalid",
    );
    assert_letters(&split("solution", r#"[null, "<A>"], ["<P>", "<A>"]"#), "invalid P");
    assert_letters(r#"{"puzzle": {"0": "<P>", "1": "<Q>"}, "diagonal": {"0": false, "1": false}}"#, "P Q");
}

#[test]
fn a_kind_may_have_a_longer_name_and_a_symmetry_is_none() {
    for field in [r#""gameType": "KILLER""#, r#""sudoku_type": "jigsaw""#, r#""tags": ["killer"]"#] {
        assert_letters(&format!(r#"{{"puzzle": "<P>", {field}}}"#), "invalid");
    }
    for field in [r#""symmetryType": "diagonal""#, r#""symmetry": {"diagonal": true}"#] {
        assert_letters(&format!(r#"{{"puzzle": "<P>", {field}}}"#), "P");
    }
}
