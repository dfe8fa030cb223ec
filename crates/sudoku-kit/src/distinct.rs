//! A collection without its repeats.

use std::sync::Arc;

use sudoku_canon::{Classes, Minlex};
use sudoku_formats::Details;

use crate::job::{Canon, Job};
use crate::{Case, Error, Event, Fault, Inputs, Item, Kit, Origin, Outbox};

/// What became of the records of [`Kit::distinct`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sifted {
    /// The puzzles that were the first of their class.
    pub kept: u64,
    /// Those that were equivalent to an earlier one.
    pub removed: u64,
    /// The records that were damaged, or have no minlex form.
    pub unjudged: u64,
}

/// A record's text, and its class if that is known.
struct Written {
    origin: Origin,
    text: String,
    header: Option<Arc<str>>,
    form: Option<Minlex>,
}

#[derive(Default)]
struct Sieve {
    classes: Classes,
    sifted: Sifted,
    /// The input and the header of the last record that passed, and whether it had several lines.
    last: Option<(Arc<str>, Option<Arc<str>>, bool)>,
}

impl Kit {
    /// Hands `sink` the text of each puzzle that is not equivalent to an earlier one, as it was written, in order
    /// and a few at a time. A record that cannot be judged gets a fault, and passes too.
    ///
    /// A part of a document that would mean something else alone, such as an item of a JSON list, is put on one line.
    ///
    /// ```
    /// use sudoku_kit::{Inputs, Item, Kit};
    ///
    /// let file = "0302004001003020 # first\n.2.3..4..1..2.3. # relabelled\n";
    /// let mut kept = String::new();
    /// let sifted = Kit::new().distinct(Inputs::reader("f", file.as_bytes()), |items| {
    ///     kept.extend(items.into_iter().filter_map(|item| if let Item::Result(text) = item { Some(text.result) } else { None }));
    /// })?;
    /// assert_eq!((kept.as_str(), sifted.removed), ("0302004001003020 # first\n", 1));
    /// # Ok::<(), sudoku_kit::Error>(())
    /// ```
    pub fn distinct(
        &self,
        inputs: Inputs,
        mut sink: impl FnMut(Vec<Item<String>>) + Send,
    ) -> Result<Sifted, Error> {
        let inputs = inputs.reading(|options| options.with_sources(true).with_titles(true));
        let mut sieve = Sieve::default();
        self.stream(&Canon, inputs, present, |steps| {
            let items =
                steps.into_iter().filter_map(|step| step.map_or_else(Some, |written| sieve.pass(written)));
            sink(items.collect());
        })?;
        Ok(sieve.sifted)
    }
}

/// A record for the sieve, or else something to be told as it is.
type Step = Result<Written, Item<String>>;

fn present(event: Event, out: &mut Outbox<Vec<Step>>) {
    let mut judge = |case: &Case| {
        let mut fail = |error| out.push(Err(Item::Fault(Fault::new(case.origin().clone(), error))));
        let form = Canon.run(case).map_err(&mut fail).ok();
        let written = Written::new(case.origin(), case.details).map_or_else(|| Written::anew(case), Ok);
        let written = written.map_err(fail).ok();
        out.extend(written.map(|written| Ok(Written { form, ..written })));
    };
    match event {
        Event::Puzzle(case) => judge(case),
        Event::Shortcut(shortcut) => shortcut.with_case(judge),
        Event::Remark(remark) => out.push(Err(Item::Remark(remark))),
        Event::Fault(fault) => {
            let written = Written::new(&fault.origin, fault.details());
            out.push(Err(Item::Fault(fault)));
            out.extend(written.map(Ok));
        }
    }
}

impl Written {
    fn new(origin: &Origin, details: Option<&Details>) -> Option<Self> {
        Some(Self {
            text: details?.source.clone()?,
            header: details?.header.clone(),
            origin: origin.clone(),
            form: None,
        })
    }

    fn anew(case: &Case) -> Result<Self, Error> {
        let title = case.title().map(|title| format!("# {}\n", title.replace(char::is_control, " ")));
        let text = title.unwrap_or_default() + &case.one_line()? + "\n";
        Ok(Self { origin: case.origin().clone(), text, header: None, form: None })
    }
}

impl Sieve {
    fn pass(&mut self, Written { origin, mut text, header, form }: Written) -> Option<Item<String>> {
        match form {
            None => self.sifted.unjudged += 1,
            Some(form) if self.classes.insert(&form) => self.sifted.kept += 1,
            Some(_) => {
                self.sifted.removed += 1;
                return None;
            }
        }
        let is_tall = text.trim().contains('\n');
        let last = self.last.replace((origin.source.clone(), header.clone(), is_tall));
        let has_new_header = last.as_ref().is_none_or(|(_, last, _)| *last != header);
        if let Some(header) = header.as_deref().filter(|_| has_new_header) {
            text = format!("{}\n{text}", header.trim_end_matches('\n'));
        }
        // A record brings the blank lines above it, but the first of a file has none.
        let is_close = |(source, _, was_tall): (Arc<str>, _, bool)| {
            has_new_header || source != origin.source && (was_tall || is_tall)
        };
        if last.is_some_and(is_close) && !text.starts_with('\n') {
            text.insert(0, '\n');
        }
        Some(Item::Result(crate::Located { origin, result: text }))
    }
}
