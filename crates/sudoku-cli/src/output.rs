//! What a command has to say about some of its input, before it is printed.

use std::fmt::Display;
use std::io::Write;

use serde::Serialize;
use sudoku_kit::{
    Caption, Case, Error, Fault, Format, Grid, Origin, Outbox, Status, Symbols, Variant, model,
};

/// The exit codes. The highest that applies is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    #[default]
    Success = 0,
    /// No solution; for `check`, several; for `grade`, an attempt that is not correct.
    Negative = 1,
    /// Wrong usage, or a file or record that could not be read.
    BadInput = 2,
    /// Out of time, or the method gave up.
    NoAnswer = 3,
    EngineFailed = 4,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved | Status::Unique | Status::Correct => Self::Success,
            Status::Multiple | Status::Unsolvable | Status::Incomplete | Status::Wrong => Self::Negative,
            Status::Invalid => Self::BadInput,
            _ => Self::NoAnswer,
        }
    }
}

/// One grid for the sheet.
#[derive(Debug)]
pub(crate) struct Drawing {
    pub(crate) variant: Variant,
    pub(crate) solution: Option<Grid>,
    pub(crate) symbols: Symbols,
    pub(crate) caption: Caption,
}

/// Whole lines for both streams.
#[derive(Debug, Default)]
pub(crate) struct Piece {
    pub(crate) text: Vec<u8>,
    pub(crate) messages: String,
    /// What takes the place of `text` under `-f svg`.
    pub(crate) drawings: Vec<Drawing>,
    pub(crate) exit: Exit,
    /// Whether some input could not be read.
    pub(crate) is_damaged: bool,
}

pub(crate) type Output<'a> = Outbox<'a, Piece>;

impl Piece {
    pub(crate) fn append(&mut self, next: Self) {
        self.text.extend(next.text);
        self.messages += &next.messages;
        self.drawings.extend(next.drawings);
        self.raise(next.exit);
        self.is_damaged |= next.is_damaged;
    }

    pub(crate) fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("a vector takes all");
    }

    pub(crate) fn json(&mut self, origin: &Origin, result: &impl Serialize) {
        self.object(&origin.locate(result));
    }

    fn object(&mut self, object: &impl Serialize) {
        serde_json::to_writer(&mut self.text, object).expect("plain data always serialises");
        self.text.push(b'\n');
    }

    /// Appends a 9×9 grid as 81 digits.
    #[inline(always)]
    pub(crate) fn digits(&mut self, values: &[u8; 81]) {
        if self.text.capacity() == 0 {
            // The kernel answers up to about four thousand at a time.
            self.text.reserve(4096 * 82);
        }
        // Blocks of 16 become one vector instruction each.
        let mut digits = *values;
        digits.as_chunks_mut::<16>().0.iter_mut().for_each(|block| *block = block.map(|value| b'0' + value));
        digits[80] += b'0';
        self.text.extend_from_slice(&digits);
    }

    /// Adds a result as JSON, or as it prints.
    pub(crate) fn result(&mut self, origin: &Origin, result: &(impl Serialize + Display), format: Format) {
        if format == Format::Json { self.json(origin, result) } else { self.line(result) }
    }

    /// Starts a record, with a blank line if that is needed to tell it from the last.
    pub(crate) fn separate(&mut self, origin: &Origin, format: Format) {
        if format.is_multiline() && !origin.is_first() {
            self.text.push(b'\n');
        }
    }

    /// Draws `variant` under the title of `case`, and under its number unless it is the only one.
    pub(crate) fn draw(&mut self, case: &Case, variant: &Variant, solution: Option<Grid>, label: &str) {
        let mut caption = Caption::new().with_title(case.title().unwrap_or_default()).with_label(label);
        if !case.origin().is_alone() {
            caption = caption.with_number(case.origin().number());
        }
        self.drawings.push(Drawing {
            variant: variant.clone(),
            solution,
            symbols: case.symbols().clone(),
            caption,
        });
    }

    /// Adds a line for standard error.
    pub(crate) fn message(&mut self, origin: &Origin, message: impl Display) {
        self.messages += &format!("{origin}: {message}\n");
    }

    #[inline]
    pub(crate) fn raise(&mut self, exit: impl Into<Exit>) {
        self.exit = self.exit.max(exit.into());
    }

    /// Raises the exit code, and for no answer says why, and how many solutions were `found` until then.
    pub(crate) fn conclude(
        &mut self,
        origin: &Origin,
        status: Status,
        message: &Option<String>,
        found: Option<u64>,
    ) {
        self.raise(status);
        if let (Status::Unknown, Some(message)) = (status, message) {
            let so_far = found.map(|found| format!(", with {found} found")).unwrap_or_default();
            self.message(origin, format_args!("{message}{so_far}"));
        }
    }

    /// Says what went wrong, and raises the exit code.
    pub(crate) fn report(&mut self, fault: &Fault) {
        self.messages += &format!("{fault}\n");
        let exit = match fault.error {
            Error::Solver(model::Error::Unsupported(_)) => Exit::BadInput,
            Error::Solver(_) => Exit::EngineFailed,
            _ => Exit::BadInput,
        };
        self.raise(exit);
        self.is_damaged |= exit == Exit::BadInput;
    }

    /// Reports `fault`. A record gets a word or an object in its place.
    pub(crate) fn fault(&mut self, fault: &Fault, format: Format) {
        self.report(fault);
        match fault.status() {
            Some(_) if format == Format::Json => self.object(fault),
            Some(status) => self.line(status),
            None => {}
        }
    }
}
