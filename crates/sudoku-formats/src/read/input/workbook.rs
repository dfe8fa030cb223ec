//! A workbook as the CSV that a spreadsheet would save, one sheet after another.

use std::fmt::Display;
use std::io::{self, Cursor, ErrorKind, Read};

use calamine::{Data, Range, Reader};

/// A workbook cannot be read in order, so all of it is held in memory.
const MAX_BYTES: u64 = 64 << 20;

/// The sides that grids usually have.
const SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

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
    // Empty columns on the left are a margin, unless the grid needs them.
    let needs = |margin: usize| margin > 0 && SIDES.contains(&(margin + sheet.width()));
    let padding = match SIDES.contains(&sheet.width()) && (sheet.height() <= sheet.width() || !needs(left)) {
        true => 0,
        false => (1..=left.min(3)).find(|&margin| needs(margin)).unwrap_or(0),
    };
    let width = padding + sheet.width();
    // Likewise empty rows above. As blank lines they keep the numbers of the rows.
    let empty_rows = width.saturating_sub(sheet.height()).min(top);
    text.resize(text.len() + top - empty_rows, b'\n');

    let mut csv = csv::Writer::from_writer(text);
    (0..empty_rows).try_for_each(|_| csv.write_record(vec![""; width]))?;
    for row in sheet.rows() {
        csv.write_record(std::iter::repeat_n(String::new(), padding).chain(row.iter().map(field)))?;
    }
    csv.flush()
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
