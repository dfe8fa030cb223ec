//! The records of several inputs, as one stream.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::path::PathBuf;

use sudoku_core::{Puzzle, Variant};
use sudoku_formats::{ReadOptions, VariantReader};

use super::attempts::Attempts;
use super::file::{Manner, OpenFile};
use super::list::List;
use super::origin::Origin;
use super::source::{Metered, Source, printable};
use super::unit::{Content, Unit, classic};
use crate::{Error, Fault, Progress};

/// Reads one puzzle, in any form that the command takes. It is an error if `text` holds more, or clues.
///
/// For options, or to hear how text that can be read two ways was read, use a [`VariantReader`].
pub fn read(text: &str) -> Result<Puzzle, Error> {
    only(sudoku_formats::read_str(text)?)
}

/// The same for a puzzle that may have clues.
pub fn read_variant(text: &str) -> Result<Variant, Error> {
    let records = VariantReader::new(text.as_bytes(), ReadOptions::new());
    only(records.map(|record| record.map(|record| record.variant)).collect::<Result<_, _>>()?)
}

fn only<T>(puzzles: Vec<T>) -> Result<T, Error> {
    match <[T; 1]>::try_from(puzzles) {
        Ok([puzzle]) => Ok(puzzle),
        Err(puzzles) => Err(Error::Usage(format!("the text holds {} puzzles, not one", puzzles.len()))),
    }
}

/// The puzzles for a stream. They are read only as they are needed, so there may be any number.
#[must_use]
pub struct Inputs {
    waiting: VecDeque<Input>,
    options: ReadOptions,
    manner: Manner,
    attempts: Option<Box<Attempts>>,
}

enum Input {
    File(PathBuf),
    Argument(PathBuf),
    Open(Source),
    Reading(Box<OpenFile>),
    List(Box<List>),
    #[cfg(feature = "pdf")]
    Read(Box<Unit>),
}

impl Inputs {
    /// The records of these files, one after another.
    pub fn files(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self::new(paths.into_iter().map(|path| Input::File(path.into())))
    }

    /// The same, as a command line means them: `-` or none is standard input, and a puzzle may be
    /// typed in place of a name.
    pub fn arguments(words: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let mut inputs = Self::new(words.into_iter().map(|word| Input::Argument(word.into())));
        if inputs.waiting.is_empty() {
            inputs.waiting.push_back(Input::Argument("-".into()));
        }
        inputs
    }

    /// The records that `reader` gives, under this `name`.
    pub fn reader(name: &str, reader: impl Read + Send + 'static) -> Self {
        Self::new([Input::Open(Source {
            name: printable(name).into(),
            may_wait: true,
            bytes: Ok(Box::new(reader)),
        })])
    }

    /// Puzzles that are in memory, or made as they are asked for. Those that the iterator's
    /// [`size_hint`](Iterator::size_hint) promises are taken together, which is faster.
    pub fn puzzles(puzzles: impl IntoIterator<Item = Puzzle, IntoIter: Send + 'static>) -> Self {
        Self::variants(puzzles.into_iter().map(|puzzle| (Variant::new(puzzle), None)))
    }

    /// The same for puzzles that may have clues, each with its title if it has one.
    pub fn variants(
        variants: impl IntoIterator<Item = (Variant, Option<String>), IntoIter: Send + 'static>,
    ) -> Self {
        Self::new([Input::List(Box::new(List::new(variants.into_iter())))])
    }

    fn new(inputs: impl IntoIterator<Item = Input>) -> Self {
        let (options, manner) = (ReadOptions::new(), Manner::default());
        Self { waiting: inputs.into_iter().collect(), options, manner, attempts: None }
    }

    /// Overrides what the reader would detect.
    pub fn with_options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
    }

    /// Sets the attempts in this file beside the puzzles, one to each, for [`Grade`](crate::job::Grade) and
    /// [`Hint`](crate::job::Hint). `word` is meant as in [`arguments`](Self::arguments). If there are more
    /// of either, the stream ends with a fault.
    ///
    /// For attempts in the same table as their puzzles, use [`ReadOptions::with_attempt_column`].
    pub fn with_attempts(self, word: impl Into<PathBuf>) -> Self {
        let source = Source::argument(&word.into(), &self.options);
        Self { attempts: Some(Box::new(Attempts::new(source))), ..self }
    }

    /// Whether to remark on a table's column of answers, which a job might be thought to judge.
    pub fn with_answer_remarks(self, says_unjudged: bool) -> Self {
        Self { manner: Manner { says_unjudged, ..self.manner }, ..self }
    }

    /// Changes the options that it has.
    pub fn reading(self, change: impl FnOnce(ReadOptions) -> ReadOptions) -> Self {
        Self { options: change(self.options), ..self }
    }

    /// Whether to remark on the form, size and symbols that were detected, whenever they change.
    pub fn with_detection_remarks(self, says_detected: bool) -> Self {
        Self { manner: Manner { says_detected, ..self.manner }, ..self }
    }

    /// Whether to find out if a file's first one-line puzzle has company, for [`Origin::is_in_list`].
    /// On a pipe, that holds the puzzle back for up to 0.2 s.
    pub fn with_look_ahead(self, looks_ahead: bool) -> Self {
        Self { manner: Manner { looks_ahead, ..self.manner }, ..self }
    }

    /// Reads the one puzzle that they hold. It is an error if they hold another record.
    pub fn only(self) -> Result<Variant, Error> {
        let mut units = self.units(1, Progress::new());
        let variant = match units.next() {
            Some(Unit { origin, content: Content::Fault(error), .. }) => {
                return Err(Error::Usage(Fault::new(origin, error).to_string()));
            }
            Some(Unit { content: Content::Run(givens, _), .. }) => classic(&givens[0]),
            Some(Unit { content: Content::One { variant, .. }, .. }) => variant,
            None => return Err(Error::Usage("there is no puzzle".to_owned())),
        };
        match units.next() {
            Some(unit) => {
                Err(Error::Usage(format!("{}: a second record, where one puzzle is wanted", unit.origin)))
            }
            None => Ok(variant),
        }
    }

    /// Reads them all now, so that more than the `most` records that a `holder` takes are refused before any work.
    #[cfg(feature = "pdf")]
    pub(crate) fn at_most(self, most: u64, holder: &str) -> Result<Self, Error> {
        let units = Vec::from_iter(self.units(1, Progress::new()).take(most as usize + 1));
        match units.len() as u64 {
            0 => Err(Error::Usage(format!("{holder} needs a puzzle"))),
            count if count > most => Err(Error::Usage(format!("{holder} takes at most {most} puzzles"))),
            _ => Ok(Self::new(units.into_iter().map(|unit| Input::Read(Box::new(unit))))),
        }
    }

    /// The bytes of the files or the length of the list, if that is known.
    pub(crate) fn size(&self) -> Option<u64> {
        let size = |input: &Input| match input {
            Input::File(path) | Input::Argument(path) => {
                path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Input::List(list) => list.length(),
            _ => None,
        };
        self.waiting.iter().map(size).sum()
    }

    /// Units of up to `run_length` plain 9×9 records, or of one other.
    pub(crate) fn units(
        mut self,
        run_length: usize,
        progress: Progress,
    ) -> impl Iterator<Item = Unit> + Send {
        self.manner.run_length = run_length;
        let (mut attempts, mut records) = (self.attempts.take(), 0);
        let mut units = std::iter::from_fn(move || {
            let mut unit = self.next(&progress)?;
            unit.origin.number = records + 1;
            unit.origin.is_alone &= records == 0 && self.waiting.len() <= 1;
            records += unit.content.records();
            progress.take(0, unit.content.records());
            Some(unit)
        });
        std::iter::from_fn(move || match &mut attempts {
            Some(attempts) => attempts.next(&mut units),
            None => units.next(),
        })
    }

    fn next(&mut self, progress: &Progress) -> Option<Unit> {
        loop {
            let (input, unit) = match self.waiting.pop_front()? {
                Input::File(path) => (Input::Open(Source::file(&path)), None),
                Input::Argument(word) => (Input::Open(Source::argument(&word, &self.options)), None),
                Input::Open(Source { name, may_wait, bytes: Ok(inner) }) => {
                    let reader = VariantReader::new(
                        Metered { inner, progress: progress.clone() },
                        self.options.clone(),
                    );
                    (Input::Reading(Box::new(OpenFile::new(name, may_wait, reader))), None)
                }
                Input::Open(Source { name, bytes: Err(error), .. }) => {
                    return Some(Unit::new(Origin::new(name, 0), Content::Fault(error.into())));
                }
                Input::Reading(mut file) => {
                    let Some(unit) = file.next(self.manner) else { continue };
                    (Input::Reading(file), Some(unit))
                }
                #[cfg(feature = "pdf")]
                Input::Read(unit) => return Some(*unit),
                Input::List(mut list) => {
                    let Some(unit) = list.next(self.manner.run_length) else { continue };
                    progress.take(unit.content.records(), 0);
                    (Input::List(list), Some(unit))
                }
            };
            self.waiting.push_front(input);
            if unit.is_some() {
                return unit;
            }
        }
    }
}

impl fmt::Debug for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inputs").field("options", &self.options).finish_non_exhaustive()
    }
}
