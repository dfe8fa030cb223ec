//! OpenSudoku files.

use crate::support::{LINE, SOLVED, assert_letters};

#[test]
fn a_saved_game_of_any_version_gives_only_its_givens() {
    for (version, notes) in [(1, "-|"), (3, "0|"), (4, "0|6|"), (5, "0|6|1|")] {
        let cell = |(given, value)| format!("{value}|{notes}{}|", u8::from(given == '.'));
        let cells: String = LINE.chars().zip(SOLVED.chars()).map(cell).collect();
        assert_letters(&format!("<opensudoku><game\n data=\"version: {version}&#10;{cells}\"/>"), "P");
    }
    assert_letters("<game data=\"version: 9&#10;1|0|\"/>", "invalid");
}

#[test]
fn only_attributes_are_puzzles() {
    let game = r#"<game data="<Z>" note="my data='1'"/>"#;
    let others = "<!-- <game data=\"1\"/>\n<game data=\"<Q>\"/> --><name data=\"x\">data=\"0\"</name>";
    assert_letters(
        &format!("<?xml version=\"1.0\"?>\n<opensudoku>\n{others}\n{game}\n</opensudoku>\n<Q>\n"),
        "P Q",
    );
    assert_letters(
        &format!("<opensudoku>\n<game data=\"<Z>\n{game}\n<game/>\n</opensudoku>"),
        "invalid P invalid",
    );
    assert_letters("<?xml version=\"1.0\"?>\n<sudoku>\n<row>1234</row>\n</sudoku>\n", "failed");
}
