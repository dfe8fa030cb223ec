//! `canon`, `shuffle` and `table`.

use std::collections::BTreeSet;

use crate::{EASY, EASY_SOLVED, SMALL, TWO_WAYS, quietly, sudoku};

/// `SMALL` with 2 and 3 swapped.
const SMALL_COPY: &str = ".2.3..4..1..2.3.";

#[test]
fn shuffled_copies_differ_and_share_one_form() {
    let copies = sudoku(&["shuffle", EASY, "-n", "50", "--seed", "1"], "");
    assert_eq!(BTreeSet::from_iter(copies.out.lines()).len(), 50);
    assert_eq!(sudoku(&["shuffle", EASY, "-n", "50", "--seed", "1", "-j", "1"], ""), copies);
    assert_ne!(sudoku(&["shuffle", EASY], "").out, sudoku(&["shuffle", EASY], "").out);
    assert_eq!(sudoku(&["canon"], &copies.out), quietly(0, &sudoku(&["canon", EASY], "").out.repeat(50)));
}

#[test]
fn a_shuffled_copy_of_any_shape_is_still_unique() {
    for file in ["inputs/easy4.sudoku", "inputs/rect6.sudoku", "inputs/latin7.sudoku"] {
        let copies = sudoku(&["shuffle", file, "-n", "2"], "").out;
        assert_eq!(sudoku(&["check"], &copies).out, sudoku(&["check", file, file], "").out, "{copies}");
    }
}

#[test]
fn other_shapes_and_variants_are_refused() {
    for (command, file, words) in [
        ("canon", "inputs/easy4.sudoku", "not 4x4"),
        ("canon", "inputs/latin7.sudoku", "Latin square"),
        ("canon", "inputs/killer9.txt", "variant rules"),
        ("shuffle", "inputs/killer9.txt", "variant rules"),
        ("shuffle", "inputs/jigsaw7.txt", "regions"),
    ] {
        let ran = sudoku(&[command, file], "");
        assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn unique_keeps_the_first_of_each_class_as_it_was_written() {
    let zeros = SMALL.replace('.', "0");
    for (file, kept) in [
        (format!("{zeros} # one\n{SMALL_COPY} # two\n{TWO_WAYS}\n"), format!("{zeros} # one\n{TWO_WAYS}\n")),
        (format!("id,puzzle\na,{zeros}\nb,{SMALL_COPY}\nc,{TWO_WAYS}\n"), format!("id,puzzle\na,{zeros}\nc,{TWO_WAYS}\n")),
        (
            "Grid 1\n0302\n0040\n0100\n3020\nGrid 2\n0203\n0040\n0100\n2030\nGrid 3\n0000\n0100\n1043\n0310\n".to_owned(),
            "Grid 1\n0302\n0040\n0100\n3020\nGrid 3\n0000\n0100\n1043\n0310\n".to_owned(),
        ),
    ] {
        let ran = sudoku(&["canon", "--unique"], &file);
        assert_eq!((ran.code, ran.out, ran.err.as_str()), (0, kept, "2 kept, 1 removed as equivalent\n"));
    }
}

#[test]
fn unique_loses_no_record_that_it_cannot_judge() {
    let file = format!("{EASY}\n{}\n{EASY}\n", &EASY[1..]);
    let ran = sudoku(&["canon", "--unique"], &file);
    assert_eq!((ran.code, ran.out), (2, format!("{EASY}\n{}\n", &EASY[1..])));
    assert!(ran.err.ends_with("1 kept, 1 removed as equivalent, 1 passed on unjudged\n"), "{}", ran.err);
}

#[test]
fn a_table_keeps_ids_and_damaged_rows() {
    let file = format!("name,puzzle\n=1+1,{}\n\"b, c\",{}\n", EASY.replace('.', "0"), &EASY[1..]);
    let ran = sudoku(
        &["table", "--columns", "id,puzzle,solution,status,givens,rating,difficulty,technique"],
        &file,
    );
    let rows = [
        "id,puzzle,solution,status,givens,rating,difficulty,technique".to_owned(),
        format!("'=1+1,{EASY},{EASY_SOLVED},unique,36,1.2,easy,hidden single"),
        "\"b, c\",,,invalid,,,,".to_owned(),
    ];
    assert_eq!((ran.code, Vec::from_iter(ran.out.lines().map(str::to_owned))), (2, rows.to_vec()));
}

#[test]
fn an_id_gives_a_terminal_no_commands() {
    assert_eq!(
        sudoku(&["table", "-c", "id"], &format!("id,puzzle\n\u{1b}[2Ja,{SMALL}\n")).out,
        "id\n\\u{1b}[2Ja\n"
    );
}

#[test]
fn a_table_reads_back_as_the_same_puzzles() {
    let files = [
        "easy2.sudoku",
        "easy3.sudoku",
        "easy4.sudoku",
        "easy5.sudoku",
        "rect6.sudoku",
        "latin7.sudoku",
        "jigsaw7.txt",
        "killer9.txt",
    ];
    let files = files.map(|file| format!("inputs/{file}"));
    let on_files = |args: &[&str]| sudoku(&[args, &files.each_ref().map(String::as_str)].concat(), "").out;
    for columns in ["puzzle", "id,puzzle,solution,status,givens", "solution,puzzle"] {
        let table = on_files(&["table", "--columns", columns]);
        assert_eq!(
            sudoku(&["convert", "-f", "json"], &table).out,
            on_files(&["convert", "-f", "json"]),
            "{table}"
        );
    }
}

#[test]
fn a_word_in_place_of_a_puzzle_is_a_damaged_record() {
    for word in ["TODO", "#REF!", "N/A", "null", "not found"] {
        let ran =
            sudoku(&["table", "-c", "id,status"], &format!("id,puzzle\na,{SMALL}\nb,{word}\nc,{SMALL}\n"));
        assert_eq!((ran.code, ran.out.as_str()), (2, "id,status\na,unique\nb,invalid\nc,unique\n"), "{word}");
    }
    for columns in ["puzzle", "puzzle,solution", "puzzle,givens", "id,puzzle"] {
        let table = sudoku(&["table", "-c", columns], &format!("{EASY}\n{}\n{EASY}\n", &EASY[1..])).out;
        assert_eq!(sudoku(&["check"], &table).out, "unique\ninvalid\nunique\n", "{table}");
    }
}

#[test]
fn only_a_title_is_taken_for_one() {
    let id = |file: &str| sudoku(&["table", "-c", "id"], file).out;
    assert_eq!(id("#Asomeone\n#DMonday\n#B03-08-2006\n.3.2\n..4.\n.1..\n3.2.\n"), "id\nMonday\n");
    assert_eq!(id("[null,3,null,2,null,null,4,null,null,1,null,null,3,null,2,null]\n"), "id\n1\n");
}
