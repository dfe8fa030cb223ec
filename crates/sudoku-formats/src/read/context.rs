//! What is known before a line is read.

use std::sync::OnceLock;

use sudoku_core::Rules;

use crate::{Boxes, Form, ReadOptions, Symbols, houses};

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) options: ReadOptions,
    /// The form of variants that every record must have. Those are found as they always are.
    pub(crate) only: Option<Form>,
    pub(crate) declared: Declared,
    /// The form and side of the last good record.
    pub(crate) last: Option<(Form, usize)>,
    /// The first field of answers that stood beside a puzzle in JSON, if nobody has asked for it.
    pub(crate) unread_field: OnceLock<String>,
}

/// What a comment such as `# boxes=3x2 symbols=A-F` says about the record it is on or before.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Declared {
    boxes: Option<Boxes>,
    symbols: Option<Symbols>,
    /// Each added house, as the names of its cells with commas between them.
    houses: Vec<String>,
    /// Says which word was not understood.
    pub(crate) note: Option<String>,
}

impl Context {
    pub(crate) fn new(mut options: ReadOptions) -> Self {
        let only = options.form.take_if(|form| form.is_for_variants());
        Self { options, only, declared: Declared::default(), last: None, unread_field: OnceLock::new() }
    }

    pub(crate) fn symbols(&self) -> Option<&Symbols> {
        self.options.symbols.as_ref().or(self.declared.symbols.as_ref())
    }

    /// The characters that are known to be values.
    pub(crate) fn alphabet(&self) -> &[char] {
        self.symbols().and_then(Symbols::alphabet).unwrap_or_default()
    }

    pub(crate) fn boxes(&self) -> Option<Boxes> {
        self.options.boxes.or(self.declared.boxes)
    }

    /// The rules for a grid of `side`, whose layout has `shown` these boxes.
    pub(crate) fn rules(&self, side: usize, shown: Option<Boxes>) -> Result<Rules, sudoku_core::Error> {
        let rules =
            self.boxes().or(shown).map_or_else(|| Rules::for_side(side), |boxes| boxes.rules(side))?;
        houses::add(rules, self.declared.houses.iter().map(|house| house.split(',')))
    }

    /// Whether 81 digits are a puzzle under the classic rules.
    pub(crate) fn is_classic(&self) -> bool {
        matches!(self.options.boxes, None | Some(Boxes::Shape { rows: 3, columns: 3 }))
            && self.only.is_none()
            && self.alphabet().is_empty()
            && self.declared == Declared::default()
    }
}

impl Declared {
    /// It is `None` for a comment that declares nothing.
    pub(crate) fn parse(comment: &str) -> Option<Self> {
        let mut declared = Self::default();
        for (key, value) in comment.split([' ', '#']).filter_map(|word| word.split_once('=')) {
            let parsed = match key {
                "boxes" => value.parse().map(|boxes| declared.boxes = Some(boxes)),
                "symbols" => value.parse().map(|symbols| declared.symbols = Some(symbols)),
                "house" if houses::starts_with_cell(value) => {
                    declared.houses.push(value.to_owned());
                    Ok(())
                }
                _ => Ok(()),
            };
            if let Err(error) = parsed {
                declared.note = Some(format!("the comment's `{key}=` was not followed: {error}"));
            }
        }
        (declared != Self::default()).then_some(declared)
    }
}
