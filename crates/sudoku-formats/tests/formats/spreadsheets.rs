//! CSV and workbooks, as spreadsheets save them.

use rand::Rng;
use sudoku_core::{Outcome, Prop, Puzzle, Request, Rules, Solver};

use crate::support::{LINE, Random, assert_letters, cases, dig, fill, letters, random, read, rows};

fn csv(line: &str) -> String {
    rows(&fill(line), ",").replace(['.', '0'], "")
}

/// A puzzle of about 25 givens, whose first or last row is often empty.
fn sparse_puzzle(random: &mut Random) -> Puzzle {
    let request = Request::new().with_seed(random.random());
    let Outcome::Solved(grid) = Prop::new().solve(&Puzzle::empty(Rules::classic()), &request).unwrap().answer
    else {
        panic!("the empty grid has solutions")
    };
    let mut givens: Vec<u8> = dig(&Rules::classic(), &grid, 0.34, random).givens().collect();
    if let Some(&row) = [0, 8, 4].get(random.random_range(0..8)) {
        givens[9 * row..][..9].fill(0);
    }
    Puzzle::from_givens(Rules::classic(), &givens).unwrap()
}

#[test]
fn blank_rows_between_grids_are_not_rows_of_them() {
    let random = &mut random(11);
    let (mut grids, mut noted) = (0, 0);
    for _ in 0..cases(100) {
        let puzzles: Vec<_> = (0..random.random_range(1..30)).map(|_| sparse_puzzle(random)).collect();
        let blank = |count| ",,,,,,,,\n".repeat(count);
        let texts: Vec<_> = puzzles
            .iter()
            .map(|puzzle| csv(&puzzle.givens().map(|given| given.to_string()).collect::<String>()))
            .collect();
        let text = texts.join(&blank(random.random_range(0..4))) + &blank(random.random_range(0..3) * 7);
        let found: Vec<_> = read(&text).into_iter().map(Result::unwrap).collect();
        assert_eq!(found.len(), puzzles.len(), "{text}");
        for (record, puzzle) in found.iter().zip(&puzzles) {
            assert!(record.puzzle == *puzzle || record.note.is_some(), "line {} of\n{text}", record.line);
            (grids, noted) = (grids + 1, noted + usize::from(record.note.is_some()));
        }
    }
    assert!(noted * 50 < grids, "{noted} of {grids} grids were in doubt");
}

#[test]
fn margins_and_labels_are_left_out() {
    let (grid, blank) = (csv("<P>"), ",,,,,,,,\n");
    assert_letters(&format!("{blank}{blank}{grid}{blank}{}", csv("<Q>")), "P Q");
    assert_letters(&format!("A,B,C,D,E,F,G,H,I\n{grid}{blank}").repeat(3), "P P P");
    let set_in: String = grid.lines().map(|row| format!(",{row}\n")).collect();
    assert_letters(&format!(",,,,,,,,,\n{set_in}"), "P?");
    assert_letters(
        &format!("{grid}{blank}{grid}{blank}{}{blank}{grid}", &grid[grid.find('\n').unwrap() + 1..]),
        "P P 9? P?",
    );
}

#[test]
fn a_table_has_a_record_for_each_row_that_is_not_empty() {
    assert_letters("quizzes,solutions\n<Z>,<A>\n,\n<Q>,\n,\n,\n", "P Q");
    assert_letters("name,puzzle\n#2 hard,<P>\n# a remark, this\n% 5,<Q>\n", "P Q");
    assert_letters("puzzle,name\n#<P>,old\n<Q>,new\n", "Q");
    assert_letters("name,puzzle\n\"two\nlines, [1], 12345\",<P>\n\"stray,<Q>\nc,<P>\n", "P Q P");
    assert_letters(&format!("id,puzzle\n1,\"{}\"\n2,<Q>\n", rows(LINE, "")), "P Q");
    assert_letters(
        "puzzle,variant,cages\n<P>,classic,\n<Q>,killer,\n<P>,,7:r1c1 r1c2\n",
        "P invalid invalid",
    );
}

#[test]
fn workbooks_are_read_sheet_by_sheet() {
    assert_eq!(letters(include_bytes!("../workbooks/grid.ods")), "P");
    let sheets = include_bytes!("../workbooks/sheets.xlsx");
    assert_eq!(letters(sheets), "P Q P invalid 9");
    let records = read(sheets);
    assert_eq!(records[0].as_ref().unwrap().line, 3);
    assert!(records[3].as_ref().unwrap_err().to_string().contains("a spreadsheet rounded"));
    assert_eq!(records[4].as_ref().unwrap().puzzle, (".".repeat(9) + &LINE[9..]).parse().unwrap());
    assert_eq!(letters(&sheets[..sheets.len() / 2]), "failed");
}
