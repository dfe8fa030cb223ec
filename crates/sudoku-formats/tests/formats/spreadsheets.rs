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
    assert_letters(&format!(",,,,,,,,,\n{set_in}"), "P");
    assert_letters(
        &format!("{grid}{blank}{grid}{blank}{}{blank}{grid}", &grid[grid.find('\n').unwrap() + 1..]),
        "P P 9? P?",
    );
}

/// `text` with empty fields on either side of each line.
fn with_margins(text: &str, left: usize, right: usize) -> String {
    text.lines().map(|row| format!("{}{row}{}\n", ",".repeat(left), ",".repeat(right))).collect()
}

/// [`LINE`] without the givens in the cells that are `emptied`.
fn without(emptied: fn(usize) -> bool) -> String {
    LINE.char_indices().map(|(cell, given)| if emptied(cell) { '.' } else { given }).collect()
}

#[track_caller]
fn assert_reads(text: &str, line: &str) {
    let found: Vec<_> = read(text).into_iter().map(Result::unwrap).map(|r| (r.puzzle, r.note)).collect();
    assert_eq!(found, [(line.parse().unwrap(), None)], "{text}");
}

#[test]
fn empty_columns_and_rows_make_no_larger_grid() {
    for (left, right) in [(1, 0), (2, 0), (3, 0), (7, 0), (0, 1), (0, 2), (1, 1)] {
        for (title, gap) in ["", "Puzzle 1,,,,,,,,\n"].into_iter().flat_map(|t| (0..4).map(move |g| (t, g))) {
            let block = |name| format!("{title}{}{}", csv(name), ",,,,,,,,\n".repeat(gap));
            assert_letters(&with_margins(&block("<P>"), left, right), "P");
            assert_letters(&with_margins(&["<P>", "<Q>", "<P>"].map(block).concat(), left, right), "P Q P");
        }
    }
    for line in [without(|cell| cell % 9 == 0), without(|cell| cell % 9 == 8)] {
        assert_reads(&csv(&line), &line);
        assert_reads(&with_margins(&csv(&line), 1, 1), &line);
    }
    // No box has a clash, wherever this one starts.
    let diagonal: String =
        (0..81_u8).map(|at| if at % 10 == 0 && at < 80 { char::from(b'1' + at / 10) } else { '.' }).collect();
    assert_letters(&with_margins(&csv(&diagonal), 1, 0), "9?");
    assert_letters(&csv(&without(|cell| cell >= 63)), "9?");

    let grid = with_margins(&csv("<P>"), 1, 0);
    assert_letters(&format!("{grid},,,,,,,,,10\n"), "10");
    assert_letters(&format!("{grid},,,,,,,,,5\n"), "10?");
    let zeros: String = rows(&fill("<Z>"), ",").lines().map(|row| format!("0,{row}\n")).collect();
    assert_letters(&format!("{zeros}0,0,0,0,0,0,0,0,0,0\n"), "10");
}

#[test]
fn labels_are_left_out_of_a_grid_with_an_empty_edge() {
    let line = without(|cell| cell >= 72);
    for header in ["0,1,2,3,4,5,6,7,8", "1,2,3,4,5,6,7,8,9", "A,B,C,D,E,F,G,H,I"] {
        for blanks in 0..3 {
            assert_reads(&format!("{header}\n{}{}", csv(&line), ",,,,,,,,\n".repeat(blanks)), &line);
        }
    }
    let line = without(|cell| cell % 9 == 8);
    let indexed: String =
        csv(&line).lines().zip(0..).map(|(row, index)| format!("{index},{row}\n")).collect();
    assert_reads(&indexed, &line);
    assert_reads(&format!("{indexed},,,,,,,,,\n"), &line);
}

#[test]
fn a_solution_under_its_title_is_left_out() {
    let text = format!("Puzzle,,,,,,,,\n{},,,,,,,,\nSolution,,,,,,,,\n{}", csv("<P>"), csv("<A>"));
    assert_letters(&text, "P");
    assert_letters(&with_margins(&text, 1, 0), "P");
}

#[test]
fn numbered_columns_and_units_are_no_records() {
    assert_letters(",0\n0,<Z>\n1,<Q>\n", "P Q");
    assert_letters("0,1\n<Z>,<A>\n", "P");
    assert_letters("id,puzzle,rating,time\n,,-,-\n1,<P>,2,3\n", "P");
    assert_letters("id,puzzle,rating,time\n1,-,2,3\n", "invalid");

    let header = (0..81).map(|column| column.to_string()).collect::<Vec<_>>().join(",");
    let names = header.replace(',', ",c");
    for blank in ["0", ""] {
        let row = |name| rows(&fill(name), ",").trim_end().replace('\n', ",").replace('.', blank);
        let (p, q) = (row("<P>"), row("<Q>"));
        assert_letters(&format!("{header}\n{p}\n{q}\n"), "P Q");
        assert_letters(&format!(",{header}\n0,{p}\n1,{q}\n"), "P Q");
        assert_letters(&format!(",c{names}\n0,{p}\n17,{q}\n"), "P Q");
        assert_letters(&format!("0,{p}\n"), "invalid");
    }
}

#[test]
fn emphasis_and_line_breaks_are_no_cells() {
    assert_letters("**<P>**\n_<Q>_\n<P><br>\n**<Q>** <BR />\n", "P Q P Q");
    assert_letters(&rows(LINE, "").replace('\n', "<br>\n"), "P");
    assert_letters(&format!("**{}**", LINE.replace('.', "*")), "invalid");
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

/// The sheets hold each of the four grids at A1, at B2, at D5, and under a title and a blank row.
#[test]
fn a_grid_with_an_empty_edge_keeps_its_place_in_a_workbook() {
    let edges: [fn(usize) -> bool; 4] = [|at| at < 9, |at| at >= 72, |at| at % 9 == 0, |at| at % 9 == 8];
    let records = read(include_bytes!("../workbooks/edges.xlsx"));
    assert_eq!(records.len(), 16);
    for (sheet, record) in records.into_iter().map(Result::unwrap).enumerate() {
        assert_eq!(
            (record.puzzle, record.note),
            (without(edges[sheet / 4]).parse().unwrap(), None),
            "{sheet}"
        );
    }
}
