//! A workbook as the CSV that a spreadsheet would save, one sheet after another.

use std::fmt::Display;
use std::io::{self, Cursor, ErrorKind, Read};

use calamine::{Data, DataType, Range, Reader};

/// A workbook cannot be read in order, so all of it is held in memory.
const MAX_BYTES: u64 = 64 << 20;

/// The sides that grids usually have.
const SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// The rows of a wider sheet are likely to be puzzles of their own.
const MAX_WIDTH: usize = 36;

pub(crate) fn to_csv(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if input.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(fault(format!(
            "the workbook is over the limit of {} MiB; save it as CSV",
            MAX_BYTES >> 20
        )));
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(&bytes))
        .map_err(|_| fault("the input is an archive, or a workbook that is damaged or has a password"))?;
    let mut text = Vec::new();
    for name in workbook.sheet_names() {
        let sheet = workbook.worksheet_range(&name);
        write_sheet(
            &sheet.map_err(|error| fault(format!("the sheet {name:?} cannot be read: {error}")))?,
            &mut text,
        )?;
        // A section line ends the sheet's last grid.
        text.extend(b"[Sheet]\n");
    }
    Ok(text)
}

fn write_sheet(sheet: &Range<Data>, text: &mut Vec<u8>) -> io::Result<()> {
    let Some((top, left)) = sheet.start().map(|(row, column)| (row as usize, column as usize)) else {
        return Ok(());
    };
    // A sheet ends at its last value, so a grid's empty rows and columns at the edge are not in it.
    // They are put back on every side where they may have been, and the reader of grids chooses.
    let side = side(sheet);
    let missing = side - sheet.width();
    // That reader finds no small grid among spare columns, so one that needs the choice is refused.
    let missing = if side < 9 && left > 0 { 0 } else { missing };
    let (before, width) = (missing.min(left), missing.min(left) + sheet.width() + missing);
    let below =
        if SIDES.contains(&width) || (9..=MAX_WIDTH).contains(&width) { (side / 4).min(2) } else { 0 };
    let above =
        side.saturating_sub(sheet.height()).max(usize::from(SIDES.contains(&side))).min(below).min(top);
    // As blank lines, the other rows above keep the numbers of the rows.
    text.resize(text.len() + top - above, b'\n');

    let mut csv = csv::Writer::from_writer(text);
    let empty = |count| std::iter::repeat_n(String::new(), count);
    (0..above).try_for_each(|_| csv.write_record(empty(width)))?;
    for row in sheet.rows() {
        csv.write_record(empty(before).chain(row.iter().map(field)).chain(empty(missing)))?;
    }
    (0..below).try_for_each(|_| csv.write_record(empty(width)))?;
    csv.flush()
}

/// The width of `sheet`, or the usual side just above it that its values or its height call for.
fn side(sheet: &Range<Data>) -> usize {
    let (width, height) = (sheet.width(), sheet.height());
    let largest = sheet.used_cells().filter_map(|(.., cell)| cell.as_i64()).max().unwrap_or(0);
    let has_gaps = sheet.cells().any(|(.., cell)| cell.is_empty());
    let is_called_for = |&side: &usize| {
        (width + 1..=width + side / 4).contains(&side)
            && largest <= side as i64
            && (largest > width as i64 || height == side && largest > 0)
    };
    SIDES.into_iter().find(is_called_for).filter(|_| has_gaps).unwrap_or(width)
}

fn field(cell: &Data) -> String {
    match cell {
        // Its last digits are lost, and must not be made up.
        Data::Float(number) if *number >= 1e15 => format!("{number:.5E}"),
        _ => cell.to_string(),
    }
}

fn fault(cause: impl Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.to_string())
}
