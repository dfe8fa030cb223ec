//! Text that can be read two ways, and the options that decide.

use sudoku_core::Puzzle;
use sudoku_formats::{Boxes, Form, Format, ReadOptions, Symbols, read_str};

use crate::support::{LINE, SOLVED, read, summary};

fn detect(text: &str) -> String {
    summary(text, ReadOptions::new())
}

fn rows(line: &str) -> String {
    line.as_bytes().chunks(9).map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect()
}

#[test]
fn sixteen_lines_of_sixteen() {
    let sixteen = vec!["4"; 16].join(" ");
    assert_eq!(detect(&".3.2..4..1..3.2.\n".repeat(16)), sixteen);
    let sparse = "1.....2..3.....4\n".repeat(16);
    assert_eq!(detect(&sparse), "16?");
    assert_eq!(summary(&sparse, ReadOptions::new().with_form(Form::Line)), sixteen);
    assert_eq!(summary(&sparse, ReadOptions::new().with_boxes("2x2".parse().unwrap())), sixteen);
    assert_eq!(detect(&"1.....2..3.....4\n".repeat(3)), "4 4 4");
    // Clashing givens in the first row do not make it a puzzle of its own.
    let clash = format!(
        "1 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0\n{}16{}\n",
        format!("0{}\n", " 0".repeat(15)).repeat(14),
        " 0".repeat(15)
    );
    assert_eq!(detect(&clash), "16");
}

#[test]
fn eighty_one_numbers_on_a_line() {
    let spaced = |line: &str| line.replace('.', "0").chars().flat_map(|cell| [cell, ' ']).collect::<String>();
    assert_eq!(detect(&format!("{}\n", spaced(LINE)).repeat(81)), vec!["9"; 81].join(" "));
    assert_eq!(detect(&format!("{}\n", "0 ".repeat(81)).repeat(81)), "81");
    assert_eq!(detect(&"0 ".repeat(81)), "9");
    assert_eq!(read_str(&(spaced(LINE) + &spaced(SOLVED))), Ok(vec![LINE.parse().unwrap()]));
    assert_eq!(detect(&spaced(&LINE[1..])), "invalid");
}

#[test]
fn a_solution_is_a_record_only_if_it_stands_alone_and_unnamed() {
    assert_eq!(
        detect(&format!("{LINE}\nSolution: {SOLVED}\n{}Solution\n{}", rows(LINE), rows(SOLVED))),
        "9 9"
    );
    assert_eq!(detect(&format!("Solution: {SOLVED}\n").repeat(2)), "9 9");
    assert_eq!(detect(&format!("{{\"easy\":\"{LINE}\",\"hard\":\"{LINE}\"}}")), "9 9");
    assert_eq!(read_str(&format!("{LINE}{SOLVED}")), Ok(vec![LINE.parse().unwrap()]));
    assert_eq!(detect(&format!("{LINE}\n{SOLVED}\n")), "9 9");
    assert_eq!(detect(&format!("{LINE} {LINE}\n")), "9?");
    assert_eq!(detect(&format!("[Puzzle]\n{}[State]\n{}", rows(LINE), rows(SOLVED))), "9");
    assert_eq!(detect(&format!("{{\"status\":\"unsolvable\"}}\n{{\"solution\":\"{SOLVED}\"}}")), "invalid 9");
}

#[test]
fn grids_with_nothing_between_them() {
    let grid = rows(LINE);
    assert_eq!(detect(&grid.repeat(3)), "9 9 9");
    assert_eq!(detect(&grid.repeat(300)), vec!["9"; 300].join(" "));
    assert_eq!(detect(&format!("{grid}1..4\n.4..\n....\n2..1\n")), "9 4");
    assert_eq!(detect(&format!("{grid}{}", &grid[..10])), "9 invalid");
    assert_eq!(detect(&format!("{}{grid}", &grid[10..])), "invalid invalid");
}

#[test]
fn titles_may_have_digits() {
    let titles = [
        "Grid 01",
        "# top 95",
        "2024-01-15",
        "15.01.2024",
        "9x9",
        "9 9",
        "12",
        "3.",
        "No. 12",
        "1/50",
        "---EASY---",
        "Rating: 1.25",
        "Puzzle 1 of 50 - hard",
        "n = 9",
        "[code]",
        "(see below",
        "HardestDatabase110626",
        "-".repeat(80).leak(),
        "https://example.org/puzzles/daily/2024/01/15/very-hard.html",
    ];
    for title in titles {
        assert_eq!(detect(&format!("{title}\n{0}{title}\n{0}", rows(LINE))), "9 9", "{title}");
        assert_eq!(detect(&format!("{title}\n{LINE}\n")), "9", "{title}");
    }
    assert_eq!(detect("Nothing here\n"), "failed");
    assert_eq!(detect(""), "failed");
}

#[test]
fn small_latin_squares() {
    let expected: Puzzle = "000002031".parse().unwrap();
    for text in [
        "0 0 0 / 0 0 2 / 0 3 1",
        "000/002/031",
        "0 0 0\n0 0 2\n0 3 1",
        "[[0,0,0],[0,0,2],[0,3,1]]",
        "000002031",
    ] {
        assert_eq!(read_str(text), Ok(vec![expected.clone()]), "{text}");
    }
    assert_eq!(detect("000002031"), "3?");
    assert_eq!(detect(&"000000000\n".repeat(8)), "invalid");
}

#[test]
fn zero_is_a_value_beside_another_blank_and_without_g() {
    let first = |start: &str, blank: &str| {
        let record = read(format!("{start}{}", blank.repeat(256 - start.len()))).remove(0).unwrap();
        (record.puzzle.givens().take(3).collect::<Vec<_>>(), record.note.is_some())
    };
    assert_eq!(first("01F", "."), (vec![1, 2, 16], false));
    assert_eq!(first("01g", "0"), (vec![0, 1, 16], false));
    assert_eq!(first("01G", "."), (vec![0, 1, 16], true));
    assert_eq!(first("21F", "."), (vec![2, 1, 15], true));
    assert_eq!(first("ABP", "."), (vec![1, 2, 16], false));
    let from_zero = LINE.replace('9', "0");
    assert_eq!(detect(&from_zero), "9?");
    assert_eq!(summary(&from_zero, ReadOptions::new().with_symbols("0-8".parse().unwrap())), "9");
}

#[test]
fn borders_give_the_boxes_unless_an_option_does() {
    let tall = "12|..|..\n..|..|..\n..|..|..\n--+--+--\n..|..|..\n..|..|..\n..|..|.6\n";
    assert_eq!(read_str(tall).unwrap()[0].rules().box_shape(), Some((3, 2)));
    assert_eq!(detect(&tall.replace('|', "")), "6?");
    assert_eq!(summary(tall, ReadOptions::new().with_boxes("3x3".parse().unwrap())), "invalid");
    assert_eq!(summary(LINE, ReadOptions::new().with_form(Form::Json)), "failed");
}

#[test]
fn options_parse_and_say_what_they_accept() {
    assert_eq!("2X3".parse(), Ok(Boxes::Shape { rows: 2, columns: 3 }));
    assert_eq!("1-9A-C".parse::<Symbols>().unwrap().to_string(), "123456789ABC");
    assert_eq!("rows".parse(), Ok(Form::Grid));
    for text in ["0x3", "11x10", "3", ""] {
        assert!(text.parse::<Boxes>().unwrap_err().to_string().contains("`2x3`"));
    }
    for text in ["", "AA", "F-0", "1.2"] {
        assert!(text.parse::<Symbols>().unwrap_err().to_string().contains("`0-F`"));
    }
    assert!("svg".parse::<Format>().unwrap_err().to_string().contains("boxed, line"));
}
