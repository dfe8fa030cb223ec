//! The lines of other programs, pencil marks as forums write them, and comments.

use sudoku_core::Candidates;

use crate::support::{LINE, assert_letters, fill, read, rows};

#[test]
fn ratings_and_links_leave_a_puzzle_as_it_is() {
    for line in [
        "<P> ED=11.8/1.2/1.2",
        "<P>  7.1/1.2/1.2 ;set#2;B=7",
        "ED=9.0/9.0/2.6 <Z>",
        "<P> 12/03/24",
        "<P> 10/20/30/40/50/60/70/80",
        "https://example.org/play/<Z>",
        "https://example.org/a/<P>?level=2",
    ] {
        assert_letters(&format!("{line}\n{line}\n"), "P P");
    }
    assert_letters("13..2.4..1..3.2. ED=1.2/1.2/1.2", "4");
}

#[test]
fn hodoku_lines_keep_placed_values_and_deleted_candidates() {
    let placed = LINE.replace('2', "+2");
    assert_letters(&format!(":0000:x:{placed}:::\n:0100-1:35:<Z>::411 512::\n"), "P P");
    let puzzle = read(format!("{LINE}\n:0000:x:{LINE}:411 911 523:::\n")).remove(1).unwrap().puzzle;
    let removed = |cell: usize| Vec::from_iter(Candidates::all(9) - puzzle.candidates()[cell]);
    assert_eq!([0, 1, 11].map(removed), [vec![4, 9], vec![], vec![5]]);
    assert_letters(":0000:x:<P>:41:::\n:0000:x:<P>1::::", "invalid invalid");
}

#[test]
fn sudokuwiki_codes_give_values_and_not_notes() {
    let code = |empty: &str| {
        let cell = |cell| match cell {
            '.' => empty.to_owned(),
            '1' => "0a".to_owned(),
            _ => format!("0{cell}"),
        };
        format!("S9B{}", LINE.chars().map(cell).collect::<String>())
    };
    assert_letters(&format!("{}\nhttps://example.org/s.htm?bd={}\n", code("00"), code("1e")), "P P?");
    assert_letters(&code("zz"), "invalid");
    assert_letters(&code("0"), "invalid");
}

#[test]
fn solo_game_ids_are_read_unless_they_have_more_rules() {
    assert_eq!(read("2x2:1_3b2a4b1b3a2a").remove(0).unwrap().puzzle, "13..2.4..1..3.2.".parse().unwrap());
    assert_eq!(read("3x2dxa:1zh6").remove(0).unwrap().puzzle.rules().box_shape(), Some((3, 2)));
    assert_letters(
        "2x2x:1_3b2a4b1b3a2a\n2x2k:p,__a,3a7\n4j:1o,c_c\n2x2:1_3b2a",
        "invalid invalid invalid invalid",
    );
    assert_letters("9x9:<Z>\n3x3:<P>", "P P");
}

#[test]
fn pencil_marks_may_be_pointed_at() {
    let row = |row: &str| {
        let cells: Vec<_> = row.split(' ').collect();
        format!("| {} |\n", cells.chunks(3).map(|part| part.join(" ")).collect::<Vec<_>>().join(" | "))
    };
    let plain: String = rows(LINE, " ").replace('.', "1345").lines().map(row).collect();
    let puzzle = |text: &str| read(text).remove(0).unwrap().puzzle;
    for text in [
        plain.replace('|', "!"),
        plain.replace("1345 2", "1345* 2").replace("1345 |", "1345- |"),
        plain.replace("1345", "1345a"),
        plain.replace('|', "").replace('7', "u7"),
    ] {
        assert_eq!(puzzle(&text), puzzle(&plain), "{text}");
    }
    assert!(puzzle(&plain.replacen("1345", "_", 1)).candidates()[0].is_empty());
}

#[test]
fn comments_and_scraps_are_no_puzzles() {
    for before in [
        "/*\n * A grid.\n *\n */",
        "/** <Q> */",
        "/* old\n<Q>\n*/",
        "*\n*",
        "-\n-\n-",
        "**\n**",
        ",\n,",
        ",,\n,,\n,,",
    ] {
        assert_letters(&format!("{before}\n<P>\n{before}\n"), "P");
    }
    assert_letters("/* new */ <P>", "P");
    assert_letters("<P>\n/*\n<Q>\n", "P failed");
}

#[test]
fn a_declaration_that_is_not_understood_gets_a_note() {
    assert_letters("# boxes=3by3\n<P>\n<Q>\n<P> # symbols=A-", "P? Q P?");
    assert!(read(fill("<P> # house=r1c1,r2c2"))[0].is_err());
}
