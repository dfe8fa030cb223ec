//! The puzzles of a file or a paste.

use serde::Serialize;
use sudoku_kit::job::Job;
use sudoku_kit::{CancelToken, Case, Error, Inputs, Item, Kit};

use crate::design::Design;

const MOST_RECORDS: usize = 200;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Shelf {
    designs: Vec<Design>,
    /// What the reader has to say, damaged records included.
    notes: Vec<String>,
}

struct Take;

impl Job for Take {
    type Result = Design;

    fn run(&self, case: &Case) -> Result<Design, Error> {
        Design::new(case.variant().clone(), case.symbols().clone(), case.title().unwrap_or_default())
    }
}

impl Shelf {
    pub(crate) fn read(kit: &Kit, cancel: &CancelToken, inputs: Inputs) -> Result<Self, Error> {
        let (mut shelf, mut records, enough) = (Self::default(), 0, cancel.child());
        let kit = kit.clone().with_threads(1).with_cancel_token(enough.clone());
        kit.each(&Take, inputs.reading(|options| options.with_titles(true)), |item| {
            records += usize::from(!matches!(item, Item::Remark(_)));
            match item {
                _ if records > MOST_RECORDS => enough.cancel(),
                Item::Result(design) => shelf.designs.push(design.result),
                Item::Fault(fault) => shelf.notes.push(fault.to_string()),
                Item::Remark(remark) => shelf.notes.push(remark),
            }
        })?;
        if records > MOST_RECORDS {
            shelf.notes.insert(0, format!("only the first {MOST_RECORDS} puzzles were read"));
        }
        match (&shelf.designs[..], &shelf.notes[..]) {
            ([], []) => Err(Error::Usage("there is no puzzle".to_owned())),
            ([], notes) => Err(Error::Usage(notes.join("\n"))),
            _ => Ok(shelf),
        }
    }
}
