//! Solutions, separators, results and comments that could pass for puzzles, and the other way round.

use sudoku_formats::ReadOptions;

use crate::support::{LINE, SOLVED, fill, read, rows, summary};

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(summary(&fill(text), ReadOptions::new()), expected, "{text}");
}

#[test]
fn a_solution_never_stands_in_for_its_puzzle() {
    check("<Z>,<A>\n2.60702E+77,<A>\n,<A>\n<Z>,<A>\n", "9 invalid invalid 9");
    let dashes = "-".repeat(81);
    for lost in ["", "\"\"", "7,", "2.60702E+77", "2.6e77", "NaN", "#VALUE!", &dashes] {
        check(&format!("{lost},<A>\n<Z>,<A>\n"), "invalid 9");
    }
    for between in [",", ";", " ", "\t", ":", " | "] {
        for lost in ["", "0", "oops", "260701"] {
            // The pair is read by the general parser, and then on the fast path.
            for (start, read) in [("", ""), ("<Q>\n", "9 ")] {
                let text = format!("{start}<P>{between}<A>\n{lost}{between}<A>\n<P>{between}<A>\n");
                check(&text, &format!("{read}9 invalid 9"));
            }
        }
    }
    check("<A>,<P>\n<A>,\n", "9 invalid");
    check("13..2.4..1..3.2.,1342241341323421\n,1342241341323421\n", "4 invalid");
    check("1,<A>\n2,<A>,\n<P>,<A>\n<A>,<A>\n<Q>\n<A>\n", "9 9 9 9 9 invalid");
}

#[test]
fn result_words_keep_their_place() {
    let boxed = format!("+---------+\n{}+---------+\n", rows(LINE, ""));
    for word in ["invalid", "unsolvable", "unknown", "NO SOLUTION FOUND"] {
        for record in ["<P>\n", &boxed, &rows(SOLVED, " "), &rows(SOLVED, ",")] {
            for gap in ["", "\n"] {
                let word = format!("{word}\n");
                check(&[&word, record, &word, &word, record].join(gap), "invalid 9 invalid invalid 9");
            }
        }
        assert!(read(word)[0].as_ref().unwrap_err().to_string().contains(word));
    }
    check("Unknown\n<P>\nunknown author\n<Q> unknown\n# invalid\n", "9 9");
}

#[test]
fn a_second_puzzle_on_a_line_is_reported() {
    for line in ["<P> <Q>", "<P>,<Q>", "1,<Q>,<Z>,<A>", "<P> 13..2.4..1..3.2.", "<P> <Q>1"] {
        check(&format!("<P>\n{line}\n{line}\n<Q>\n"), "9 invalid invalid 9");
    }
    let state = format!("{}{}", &SOLVED[..20], &LINE[20..]);
    assert_eq!(read(format!("{state} {LINE} {SOLVED}"))[0].as_ref().unwrap().puzzle, LINE.parse().unwrap());
    check("0000000000000017 <P>\n", "9");
}

#[test]
fn rules_and_leaders_are_not_puzzles() {
    for length in [16, 36, 64, 80, 81, 100, 256] {
        for mark in ["-", "*", "_", "="] {
            let rule = mark.repeat(length);
            check(&format!("{rule}\n<P>\n{rule}\n<Q>\n{rule}\n"), "9 9");
        }
    }
    for title in ["Puzzle 1 ", "Puzzle 1", "Easy", "easy: ", "No. 1 "] {
        for leader in [".".repeat(15), ".".repeat(16), ".".repeat(64), ". ".repeat(16), "_".repeat(36)] {
            check(&format!("{title}{leader}\n<P>\n"), "9");
        }
        check(&format!("{title}{} <P>\n", ".".repeat(64)), "9");
    }
    check(&format!("Sparse 1 2 3 4{}\n", " .".repeat(77)), "9");
    check(&format!("Empty {}\n", ".".repeat(81)), "9");
    check(&format!("ABCD .... .... ....\n{}", ".... EFGH .... ....\n".repeat(15)), "16");
}

#[test]
fn an_empty_line_is_a_puzzle_with_a_note_among_other_sizes() {
    for mark in [".", "0"] {
        let [six, nine, eight] = [36, 81, 64].map(|length| mark.repeat(length) + "\n");
        check(&six, "6");
        check(&format!("{nine}<P>\n{nine}<Q>\n"), "9 9 9 9");
        check(&format!("Easy\n{six}<P>\n"), "6 9?");
        check(&format!("{eight}Easy\n{eight}<P>\n{eight}"), "8 8 9? 8?");
        check(&format!("{nine}13..2.4..1..3.2.\n{nine}"), "9 4? 9?");
        check(&nine.repeat(300), &vec!["9"; 300].join(" "));
    }
}

#[test]
fn labels_in_place_of_a_lost_row_get_a_note() {
    for between in ["", " ", ","] {
        check(&rows(&format!("123456789{}", &LINE[9..]), between), "9?");
        check(&rows(&format!("123456789456{}", ".".repeat(69)), between), "9");
        check(&rows(&format!("1234567893{}", ".".repeat(71)), between), "9?");
    }
}

#[test]
fn a_puzzle_with_hashes_for_blanks_is_not_a_comment() {
    let hashes = LINE.replace('.', "#");
    for line in [
        &hashes,
        &format!("4{}", &hashes[1..]),
        &format!("a7 {hashes} 1.2"),
        &hashes[1..],
        "#3#22#4##1##3#2#",
    ] {
        check(&format!("<P>\n{line}\n<Q>\n"), "9 invalid 9");
    }
    check(&format!("{}\n#<P>\n#<Z>\n# {hashes}\n#123456789012345\n<Q>\n", "#".repeat(81)), "9");
}
