//! The puzzle as a link or a file.

use serde::Deserialize;
use serde_json::json;
use sudoku_kit::{Caption, Format, Sheet, VariantFormat};

use super::{Answer, usage};
use crate::design::Design;
use crate::task::Task;

#[derive(Deserialize)]
pub(super) struct Order {
    design: Design,
    format: String,
}

pub(super) fn export(task: &Task, Order { design, format }: Order) -> Answer {
    let variant = design.finished()?;
    let text = match &*format {
        "text" => {
            let (format, mut text) =
                (if variant.clues().is_empty() { Format::Boxed } else { Format::Json }, Vec::new());
            sudoku_kit::write(variant, format, &design.symbols, &mut text)?;
            String::from_utf8_lossy(&text).into_owned()
        }
        "svg" => {
            let mut sheet = Sheet::new();
            sheet.add_captioned(variant, None, &design.symbols, Caption::new().with_title(&design.title));
            sheet.to_svg()
        }
        "pdf" => return pdf(task, &design),
        other => other.parse::<VariantFormat>().map_err(usage)?.write_titled(variant, &design.title)?,
    };
    Ok(json!({ "text": text }))
}

/// A booklet of this one puzzle, with its rules and its answer.
#[cfg(feature = "pdf")]
fn pdf(task: &Task, design: &Design) -> Answer {
    use sudoku_kit::{Book, Status, job};

    let checked = design.run(&task.kit(), &job::Check::new())?;
    let (Status::Unique, Some(solution)) = (checked.status, checked.solution) else {
        return Err(usage("a PDF has the answer at the back, so it needs a puzzle that is proved unique"));
    };
    let mut book = Book::new().with_per_page(1);
    if !design.title.is_empty() {
        book = book.with_title(&design.title);
    }
    book.add("Puzzle", &design.variant, &solution, &design.symbols, &design.title);
    let pdf = book.to_pdf();
    Ok(json!({ "bytes": pdf.bytes, "warnings": pdf.warnings }))
}

#[cfg(not(feature = "pdf"))]
fn pdf(_: &Task, _: &Design) -> Answer {
    Err(usage("this build lacks the feature `pdf`"))
}
