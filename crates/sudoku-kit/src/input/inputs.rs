//! The records of several inputs, as one stream.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::iter::Peekable;
use std::path::PathBuf;

use sudoku_core::{Puzzle, Variant};
use sudoku_formats::{ReadOptions, Symbols, VariantReader};

use super::file::{Manner, OpenFile};
use super::origin::Origin;
use super::source::{Metered, Source, printable};
use super::unit::{Content, Unit};
use crate::{Error, Progress};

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
}

enum Input {
    File(PathBuf),
    Argument(PathBuf),
    Open(Source),
    Reading(Box<OpenFile>),
    /// The puzzles, and how many have been taken.
    List(Peekable<Box<dyn Iterator<Item = Puzzle> + Send>>, u64),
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
        Self::new([Input::List(
            (Box::new(puzzles.into_iter()) as Box<dyn Iterator<Item = _> + Send>).peekable(),
            0,
        )])
    }

    fn new(inputs: impl IntoIterator<Item = Input>) -> Self {
        Self { waiting: inputs.into_iter().collect(), options: ReadOptions::new(), manner: Manner::default() }
    }

    /// Overrides what the reader would detect.
    pub fn with_options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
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

    /// The bytes of the files or the length of the list, if that is known.
    pub(crate) fn size(&self) -> Option<u64> {
        let size = |input: &Input| match input {
            Input::File(path) | Input::Argument(path) => {
                path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Input::List(puzzles, _) => puzzles.size_hint().1.map(|length| length as u64),
            Input::Open(_) | Input::Reading(_) => None,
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
        let mut has_begun = false;
        std::iter::from_fn(move || {
            let mut unit = self.next(&progress)?;
            unit.origin.is_first = !has_begun;
            unit.origin.is_alone &= !has_begun && self.waiting.len() <= 1;
            has_begun |= unit.content.records() > 0;
            progress.take(0, unit.content.records());
            Some(unit)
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
                    return Some(Unit {
                        origin: Origin::new(name, 0),
                        remarks: Vec::new(),
                        content: Content::Fault(error.into()),
                    });
                }
                Input::Reading(mut file) => {
                    let Some(unit) = file.next(self.manner) else { continue };
                    (Input::Reading(file), Some(unit))
                }
                Input::List(mut puzzles, taken) => {
                    let Some(unit) = from_list(&mut puzzles, taken, self.manner.run_length) else { continue };
                    progress.take(unit.content.records(), 0);
                    (Input::List(puzzles, taken + unit.content.records()), Some(unit))
                }
            };
            self.waiting.push_front(input);
            if unit.is_some() {
                return unit;
            }
        }
    }
}

fn from_list(
    puzzles: &mut Peekable<impl Iterator<Item = Puzzle>>,
    taken: u64,
    run_length: usize,
) -> Option<Unit> {
    let is_plain = |puzzle: &Puzzle| puzzle.rules().is_classic() && !puzzle.has_pencil_marks();
    let givens = |puzzle: Puzzle| std::array::from_fn(|cell| puzzle.candidates()[cell].only().unwrap_or(0));
    // An iterator that promises no more may be waiting for the answer to this one.
    let run_length = run_length.min(puzzles.size_hint().0.max(1));
    let run: Vec<_> = std::iter::from_fn(|| puzzles.next_if(is_plain)).take(run_length).map(givens).collect();
    let content = match run.len() as u64 {
        0 => Content::One {
            variant: Variant::new(puzzles.next()?),
            symbols: Symbols::default(),
            stored: Vec::new(),
        },
        length => Content::Run(run, (taken + 1..=taken + length).collect()),
    };
    let is_alone = taken == 0 && content.records() == 1 && puzzles.size_hint().1 == Some(0);
    Some(Unit {
        origin: Origin { is_alone, ..Origin::new("<list>".into(), taken + 1) },
        remarks: Vec::new(),
        content,
    })
}

impl fmt::Debug for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inputs").field("options", &self.options).finish_non_exhaustive()
    }
}
