//! The puzzle at hand, as it travels between the page and the server.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};
use sudoku_kit::clue::Clue;
use sudoku_kit::job::Job;
use sudoku_kit::{Error, Kit, Picture, Puzzle, Rules, Symbols, Variant, VariantFormat};

use crate::regions::Regions;

/// The largest side for what grows with the cube of it: all candidates, recordings and models.
pub(crate) const DETAILED_SIDE: usize = 25;

/// A puzzle that may be in the middle of an edit.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Kept")]
pub(crate) struct Design {
    /// Its regions are the last that were whole.
    pub(crate) variant: Variant,
    pub(crate) regions: Regions,
    pub(crate) symbols: Symbols,
    pub(crate) title: String,
    /// `variant` in our own JSON.
    text: String,
}

/// What the page hands back. The rest of what it was given is only there to be shown.
#[derive(Deserialize)]
struct Kept {
    puzzle: String,
    regions: Vec<u8>,
    symbols: String,
    title: String,
}

impl Design {
    pub(crate) fn new(variant: Variant, symbols: Symbols, title: &str) -> Result<Self, Error> {
        let (regions, text) = (Regions::of(variant.puzzle().rules()), VariantFormat::Json.write(&variant)?);
        Ok(Self { variant, regions, symbols, title: title.to_owned(), text })
    }

    pub(crate) fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        Ok(Self { text: VariantFormat::Json.write(&variant)?, variant, ..self })
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.variant.puzzle().rules()
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).expect("the writer's JSON is sound")
    }

    /// The puzzle, unless its regions are unfinished.
    pub(crate) fn finished(&self) -> Result<&Variant, Error> {
        self.regions.fault().map_or(Ok(&self.variant), |fault| Err(Error::Usage(fault)))
    }

    /// The same, unless it is too large for `what`.
    pub(crate) fn small_enough_for(&self, what: &str) -> Result<&Variant, Error> {
        match self.rules().side() {
            ..=DETAILED_SIDE => self.finished(),
            _ => Err(Error::Usage(format!("the page shows {what} up to {DETAILED_SIDE}×{DETAILED_SIDE}"))),
        }
    }

    pub(crate) fn run<J: Job>(&self, kit: &Kit, job: &J) -> Result<J::Result, Error> {
        kit.run_with_symbols(job, self.finished()?, &self.symbols)
    }

    /// Its givens and clues. A region of the wrong size is outlined.
    pub(crate) fn picture(&self) -> Result<Picture, Error> {
        if self.regions.fault().is_none() {
            return Ok(Picture::new(&self.variant, &self.symbols));
        }
        let side = self.rules().side();
        let (whole, unfinished): (Vec<_>, Vec<_>) =
            self.regions.cells().into_iter().partition(|cells| cells.len() == side);
        let rules =
            whole.into_iter().try_fold(Rules::latin(side)?, |rules, cells| rules.with_house(cells))?;
        let bare = Variant::new(Puzzle::from_candidates(rules, self.variant.puzzle().candidates().to_vec())?);
        // A clue that rests on the regions has no picture until they are whole again.
        let has_meaning = |clue: &&Clue| bare.clone().with((*clue).clone()).is_ok();
        let clues = Vec::from_iter(self.variant.clues().iter().filter(has_meaning).cloned());
        Ok(unfinished
            .into_iter()
            .fold(Picture::new(&bare.with_all(clues)?, &self.symbols), Picture::with_house))
    }
}

/// The SVG of a picture, as the page shows every one.
pub(crate) fn svg(picture: Picture) -> String {
    picture.with_coordinates().to_svg()
}

impl TryFrom<Kept> for Design {
    type Error = Error;

    fn try_from(kept: Kept) -> Result<Self, Error> {
        let symbols = kept.symbols.parse::<Symbols>().map_err(|error| Error::Usage(error.to_string()))?;
        let design = Self::new(sudoku_kit::read_variant(&kept.puzzle)?, symbols, &kept.title)?;
        Ok(Self { regions: Regions::new(design.rules().side(), kept.regions)?, ..design })
    }
}

impl Serialize for Design {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, written) = (self.rules(), self.json());
        let clues = self.variant.clues().iter().enumerate().map(|(index, clue)| {
            let spec = &written["clues"][index];
            let (text, cells) = (clue.describe(rules), clue.cells(rules));
            json!({ "rule": spec["rule"], "value": spec["value"], "values": spec["values"], "text": text, "cells": cells })
        });
        json!({
            "puzzle": self.text,
            "regions": self.regions,
            "symbols": self.symbols.to_string(),
            "title": self.title,
            "side": rules.side(),
            "spellings": Vec::from_iter((1..=rules.side() as u8).map(|value| self.symbols.spell(value))),
            "givens": Vec::from_iter(self.variant.puzzle().givens()),
            "clues": Vec::from_iter(clues),
        })
        .serialize(serializer)
    }
}
