//! Makes one puzzle of the rows of a grid.

use sudoku_core::{MAX_SIDE, Rules};

use super::layout::Layout;
use super::row::{Row, usual_gap};
use super::separators::{count_empty, is_empty};
use super::vote::commonest;
use crate::read::build::{Draft, counted, not_square};
use crate::read::loose::small::SmallPuzzle;
use crate::read::span::{Span, Token, is_square};
use crate::{Boxes, Form, ReadError};

/// The puzzle in `rows`, which should each have `side` cells, or the first fault.
pub(crate) fn draft<'a>(rows: &'a [Row], layout: &Layout, side: usize) -> Result<Draft<'a>, ReadError> {
    let cells: Vec<_> = rows.iter().map(|row| layout.cells(row)).collect();
    if side > MAX_SIDE {
        return Err(rows[0].span().error(format!("the row has more cells than the limit of {MAX_SIDE}")));
    }
    if let Some((row, cells)) = rows.iter().zip(&cells).find(|(_, cells)| cells.len() != side) {
        let end = row.span().skip(row.span().text.trim_end().len());
        return Err(match layout {
            Layout::Columns(_) => row.span().error("the row is out of line with the columns of its grid"),
            _ => cells
                .get(side)
                .unwrap_or(&end)
                .error(format!("the row has {}, not {side}", counted(cells.len(), "cell"))),
        });
    }
    if rows.len() != side {
        return Err(rows[0].span().error(not_square(rows.len(), side)));
    }
    Ok(from_cells(rows, layout, &cells))
}

/// The puzzle in `cells`, which are a square, with the boxes that `rows` draw.
pub(crate) fn from_cells<'a>(rows: &'a [Row], layout: &Layout, cells: &[Vec<Span<'a>>]) -> Draft<'a> {
    let is_delimited =
        commonest(&rows.iter().map(|row| row.delimiter).collect::<Vec<_>>()).flatten().is_some();
    let form = if is_delimited { Form::Csv } else { Form::Grid };
    let mut draft = Draft::new(rows[0].span(), cells.concat(), form, layout.is_compact());

    let side = cells.len();
    let bars: Vec<_> = rows[0].span().characters().filter(|symbol| symbol.text == "|").collect();
    let has_bar_before =
        |i: usize| bars.iter().any(|bar| (cells[0][i - 1].column..cells[0][i].column).contains(&bar.column));
    let (columns, height) = (period(side, has_bar_before), period(side, |i| rows[i].gap.lines() > 0));
    let usual = Rules::for_side(side).ok().and_then(|rules| rules.box_shape());
    let (shape, is_sure) = match (height, columns) {
        (Some(height), Some(columns)) if height * columns != side => (usual, false),
        (_, Some(columns)) => (Some((side / columns, columns)), true),
        (Some(height), None) if !is_square(side) => {
            (Some((height, side / height)), usual == Some((height, side / height)))
        }
        _ => (usual, true),
    };
    draft.boxes = shape.map(|(rows, columns)| Boxes::Shape { rows, columns });
    if let Some(boxes) = draft.boxes.filter(|_| !is_sure) {
        draft.note =
            Some(format!("the boxes were read as {boxes}, but the borders leave it open; --boxes decides"));
    }
    if matches!(layout, Layout::Inset(inset) if !inset.is_sure) {
        draft.note =
            Some("an empty column here may be the grid's first or its last; put 0 in empty cells".into());
    }
    draft
}

/// What else the square of `cells` in `rows` may be.
pub(crate) fn doubt(rows: &[Row], cells: &[Span]) -> Option<String> {
    let side = rows.len();
    let number = |cell: &Span| if let Token::Number(number) = cell.token() { number as usize } else { 0 };
    let is_bare = side >= 16 && is_square(side) && rows.iter().skip(1).all(|row| row.gap.rules == 0);
    if is_bare
        && cells.chunks(side).all(|row| SmallPuzzle::of(row).fits)
        && cells.iter().any(|cell| number(cell) > 0)
    {
        let small = side.isqrt();
        return Some(format!(
            "read as one grid, but it may be {side} puzzles of {small}×{small}; --from decides"
        ));
    }
    let is_doubled = |pair: &&[Row]| pair[0].span().text == pair[1].span().text && pair[0].has_value();
    if let Some(pair) = rows.windows(2).find(is_doubled).filter(|_| side > 3) {
        return Some(format!("line {} repeats the row above it", pair[1].span().line));
    }
    // A workbook is padded with empty rows, which must not make up for lost ones in silence.
    let is_bare_row = |row: &&Row| is_empty(row) && row.delimiter.is_some();
    let below = rows.iter().rev().take_while(is_bare_row).count();
    if side >= 9 && (1..side).contains(&below) && below + count_empty(rows) > 1 {
        return Some(
            "the grid has several empty rows at its edges, and may have lost some; put 0 in empty cells"
                .into(),
        );
    }
    let is_margin = |column: usize| cells[column..].iter().step_by(side).all(|cell| cell.text.is_empty());
    let is_digit = |cell: &Span| matches!(cell.token(), Token::Blank(_) | Token::Number(..=9));
    if matches!(side, 10 | 11)
        && (is_margin(0) || is_margin(side - 1))
        && cells.iter().all(is_digit)
        && rows.iter().any(|row| row.delimiter.is_some() && row.words > 0)
    {
        return Some(format!(
            "read as {side}×{side}, but it may be a 9×9 grid with a margin; --boxes decides"
        ));
    }
    let has_header = side >= 9 && cells[..side].iter().map(number).eq(0..side) && cells[0].text == "0";
    let first_column = || cells.iter().step_by(side).map(number);
    let has_labels = (side == 10 || side > 4 && rows[0].gap.is_markdown)
        && first_column().skip(1).is_sorted()
        && first_column().skip(1).all(|label| label > 0)
        && cells.iter().all(|cell| number(cell) < side);
    let has_index = side >= 9
        && cells[0].text == "0"
        && first_column().eq(0..side)
        && cells.iter().any(|cell| cell.text.is_empty());
    (has_header || has_labels || has_index).then(|| {
        "what may be labels were read as cells, as the rows do not add up otherwise; --from decides".into()
    })
}

/// Whether the blank lines and borders among `rows` cut them into equal parts, or there are none.
pub(crate) fn has_even_gaps(rows: &[Row]) -> bool {
    let usual = usual_gap(rows);
    let is_wider = |index: usize| rows[index].gap.lines() != usual;
    !(1..rows.len()).any(is_wider) || period(rows.len(), is_wider).is_some()
}

/// The size of the equal parts that borders cut a side into, unless that is one cell or all.
fn period(side: usize, has_border_before: impl Fn(usize) -> bool) -> Option<usize> {
    let size = (1..side).find(|&i| has_border_before(i))?;
    let is_regular =
        side.is_multiple_of(size) && (1..side).all(|i| has_border_before(i) == i.is_multiple_of(size));
    (size > 1 && is_regular).then_some(size)
}
