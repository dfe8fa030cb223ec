//! From f-puzzles JSON to a variant.

use serde_json::{Map, Value};
use sudoku_core::clue::{Arrow, Clue, Edge, LittleKiller, Sandwich, Skyscraper, XSum};
use sudoku_core::{Candidates, MAX_SIDE, Puzzle};

use super::drawings::{self, is_empty, metadata};
use super::keys::{COLOURS, DRAWINGS, GROUPS, LINES, MARKS, OUTSIDE, SWITCHES};
use crate::variant::negatives::{self, CONSECUTIVE, XV};
use crate::variant::parts::{
    self, Parsed, Reading, box_of, groups, number, place, quoted, require, usual_height, with_regions,
};
use crate::variant::spec::Spec;
use crate::variant::wording;

/// Keys that hold no rule.
#[rustfmt::skip]
const OTHER_KEYS: [&str; 14] = [
    "size", "grid", "title", "author", "ruleset", "solution", "successMessage", "disabledlogic", "truecandidatesoptions",
    "highlightConflicts", "fogofwar", "foglight", "negative", "nonconsecutive",
];
/// With the colours, whose names end in `C`.
const ITEM_KEYS: [&str; 9] =
    ["cell", "cells", "cloneCells", "direction", "lines", "value", "values", "width", "isNewConstraint"];
const CELL_KEYS: [&str; 7] =
    ["value", "given", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks", "region", "parity"];

pub(crate) fn read(json: &Value, ignores_drawings: bool) -> Reading {
    let fields = json.as_object().ok_or("the link holds no f-puzzles object")?;
    let side = numeric(&json["size"])?.filter(|side| (1..=MAX_SIDE).contains(side));
    let mut reader = Reader {
        side: side.ok_or_else(|| format!("`size` must be from 1 to {MAX_SIDE}"))?,
        clues: Vec::new(),
        notes: Vec::new(),
    };
    let puzzle = reader.puzzle(&json["grid"])?;
    for (key, value) in fields.iter().filter(|(key, value)| {
        !OTHER_KEYS.contains(&&***key) && !DRAWINGS.contains(&&***key) && !is_empty(value)
    }) {
        reader.rule(key, value)?;
    }
    reader.negatives(json)?;

    let Reader { clues, mut notes, side } = reader;
    let drawn = drawings::unexplained(fields).join(", ");
    if !drawn.is_empty() {
        let cause = format!(
            "no rule explains some drawings ({drawn}), which may be clues; --ignore-drawings reads the puzzle without them"
        );
        require(ignores_drawings, cause)?;
        notes.push(format!("some drawings ({drawn}) were ignored"));
    }
    let title = json["title"].as_str().filter(|title| !title.is_empty()).map(str::to_owned);
    let parsed = Parsed { title, ..Parsed::new(puzzle, clues)? };
    let in_cages =
        list(&json["cage"]).unwrap_or_default().iter().filter_map(metadata).any(|(name, _)| name == "rules");
    // The sentences that we write say only what the keys do.
    let (ours, prose) = (wording::rules(&parsed.variant), json["ruleset"].as_str().unwrap_or("?"));
    if in_cages
        || !is_empty(&json["ruleset"])
            && !prose.split_inclusive('.').all(|sentence| ours.contains(sentence.trim()))
    {
        notes.push("the rules in prose were not read".to_owned());
    }
    let value = |cell: &Value| numeric(cell).ok().flatten().unwrap_or(0);
    let stored = json["solution"]
        .as_array()
        .filter(|cells| cells.len() == side * side)
        .map(|cells| cells.iter().map(value).collect());
    Ok(Parsed { stored, notes, ..parsed })
}

struct Reader {
    side: usize,
    clues: Vec<Clue>,
    notes: Vec<String>,
}

impl Reader {
    fn puzzle(&mut self, grid: &Value) -> Reading<Puzzle> {
        let (side, rows) = (self.side, list(grid)?);
        let is_square =
            rows.len() == side && rows.iter().all(|row| row.as_array().is_some_and(|row| row.len() == side));
        require(is_square, format_args!("`grid` is not {side} rows of {side} cells"))?;
        let value = |value: &Value| match numeric::<u8>(value)? {
            Some(value @ 1..) if usize::from(value) <= side => Ok(value),
            _ => Err(format!("{} is not a value from 1 to {side}", quoted(&value.to_string())).into()),
        };
        let (mut candidates, mut regions) = (Vec::new(), Vec::new());
        for (index, cell) in rows.iter().filter_map(Value::as_array).flatten().enumerate() {
            require(cell.is_object() || is_empty(cell), "a cell of `grid` is not an object")?;
            let is_unknown = |(key, value): &(&String, &Value)| {
                !CELL_KEYS.contains(&&***key) && !COLOURS.contains(&&***key) && !is_empty(value)
            };
            if let Some((key, _)) = cell.as_object().into_iter().flatten().find(is_unknown) {
                return Err(format!("the rule {} of a cell is not known", quoted(key)).into());
            }
            if let Some(parity) = cell.get("parity").filter(|parity| !is_empty(parity)) {
                let rule =
                    parity.as_str().map(str::to_lowercase).filter(|rule| rule == "odd" || rule == "even");
                let cells = vec![format!("r{}c{}", index / side + 1, index % side + 1)];
                self.add(
                    &rule.ok_or("the `parity` of a cell must be odd or even")?,
                    Spec { cells, ..Spec::default() },
                )?;
            }
            candidates.push(match list(&cell["givenPencilMarks"])? {
                _ if (cell["given"] == true || cell["given"] == "true" || cell["given"] == 1)
                    && !is_empty(&cell["value"]) =>
                {
                    Candidates::single(value(&cell["value"])?)
                }
                [] => Candidates::all(side),
                marks => marks.iter().map(value).collect::<Reading<_>>()?,
            });
            regions
                .push(cell.get("region").map_or(Ok(Some(box_of(side, usual_height(side), index))), numeric)?);
        }
        Ok(Puzzle::from_candidates(with_regions(side, &groups(regions))?, candidates)?)
    }

    fn rule(&mut self, key: &str, value: &Value) -> Reading<()> {
        let name =
            |table: &[(&str, &'static str)]| table.iter().find(|entry| entry.0 == key).map(|entry| entry.1);
        let line = LINES.iter().find(|entry| entry.0 == key).map(|entry| entry.1);
        if let Some(rule) = name(&SWITCHES) {
            return self.add(rule, Spec::default());
        }
        let is_known = ["arrow", "clone", "xv", "littlekillersum"].contains(&key);
        require(
            is_known || [name(&GROUPS), name(&MARKS), name(&OUTSIDE), line].iter().any(Option::is_some),
            format_args!("the rule {} is not known", quoted(key)),
        )?;
        for item in list(value)? {
            let is_unknown = |field: &&String| !ITEM_KEYS.contains(&&***field) && !field.ends_with('C');
            if let Some(field) = item.as_object().into_iter().flat_map(Map::keys).find(is_unknown) {
                return Err(format!("{} has no meaning in a clue of `{key}`", quoted(field)).into());
            }
            let needs_lines = line.is_some() || key == "arrow";
            require(
                !needs_lines || item["lines"].is_array(),
                format_args!("a clue of `{key}` has no `lines`"),
            )?;
        }
        if let Some(rule) = name(&MARKS) {
            return self.add(
                rule,
                Spec { cells: names(list(value)?.iter().map(|item| &item["cell"])), ..Spec::default() },
            );
        }
        for item in list(value)? {
            let cells = names(list(&item["cells"])?);
            if let Some(rule) = name(&GROUPS) {
                let values = list(&item["values"])?
                    .iter()
                    .filter_map(|value| numeric(value).transpose())
                    .collect::<Reading<_>>()?;
                self.add(rule, Spec { cells, values, value: numeric(&item["value"])?, ..Spec::default() })?;
            } else if let Some(rule) = line {
                self.lines(rule, item)?;
            } else if key == "arrow" {
                self.arrow(item)?;
            } else if key == "clone" {
                self.add(
                    key,
                    Spec { groups: vec![cells, names(list(&item["cloneCells"])?)], ..Spec::default() },
                )?;
            } else if is_empty(&item["value"]) {
                let note = format!("a clue of `{key}` has no value, and may belong to a rule in the prose");
                self.notes.extend((!self.notes.contains(&note)).then_some(note));
            } else if key == "xv" {
                let total = ["V", "X"].iter().position(|mark| {
                    item["value"].as_str().is_some_and(|text| text.eq_ignore_ascii_case(mark))
                });
                let value = Some(5 * total.ok_or("a mark of `xv` is neither X nor V")? as i64 + 5);
                self.add("pair-sum", Spec { cells, value, ..Spec::default() })?;
            } else {
                let clue = self.outside(key, item)?;
                self.clues.push(clue);
            }
        }
        Ok(())
    }

    fn add(&mut self, rule: &str, spec: Spec) -> Reading<()> {
        self.clues.extend(Spec { rule: rule.to_owned(), ..spec }.to_clues(self.side)?);
        Ok(())
    }

    fn lines(&mut self, rule: &str, item: &Value) -> Reading<()> {
        for line in list(&item["lines"])? {
            let (cells, value) = (names(list(line)?), numeric(&item["value"])?);
            // A click with no drag leaves a line of one cell.
            if cells.len() > 1 {
                self.add(rule, Spec { cells, value, ..Spec::default() })?;
            }
        }
        Ok(())
    }

    fn arrow(&mut self, item: &Value) -> Reading<()> {
        let cells = |cells: &Value| {
            names(list(cells)?).iter().map(|name| parts::cell(name, self.side)).collect::<Reading<Vec<_>>>()
        };
        let bulb = cells(&item["cells"])?;
        for line in list(&item["lines"])? {
            let shaft = Vec::from_iter(cells(line)?.into_iter().skip(1));
            self.clues.extend((!shaft.is_empty()).then(|| Arrow { bulb: bulb.clone(), shaft }.into()));
        }
        Ok(())
    }

    fn outside(&self, key: &str, item: &Value) -> Reading<Clue> {
        let (side, name, total) = (
            self.side,
            item["cell"].as_str().unwrap_or_default(),
            numeric::<u32>(&item["value"])?.unwrap_or(0),
        );
        let misplaced = || format!("{} is no place for a clue of `{key}`", quoted(name));
        let (row, column) =
            place(name).filter(|&(row, column)| row.max(column) <= side + 1).ok_or_else(misplaced)?;
        let is_inside = |place: usize| (1..=side).contains(&place);
        if key == "littlekillersum" {
            let way = ["UL", "UR", "DL", "DR"]
                .iter()
                .position(|&way| item["direction"] == way)
                .ok_or("a little killer has no direction")?;
            let (row, column) =
                ((row + 2 * (way / 2)).wrapping_sub(1), (column + 2 * (way % 2)).wrapping_sub(1));
            require(is_inside(row) && is_inside(column), misplaced())?;
            return Ok(LittleKiller {
                start: (row - 1) * side + column - 1,
                down: way / 2 == 1,
                right: way % 2 == 1,
                total,
            }
            .into());
        }
        let edge = match (is_inside(row), is_inside(column)) {
            (true, false) if column == 0 => Edge::Left(row - 1),
            (true, false) => Edge::Right(row - 1),
            (false, true) if row == 0 => Edge::Top(column - 1),
            (false, true) => Edge::Bottom(column - 1),
            _ => return Err(misplaced().into()),
        };
        Ok(match key {
            "sandwichsum" => Sandwich { edge, total }.into(),
            "xsum" => XSum { edge, total }.into(),
            _ => Skyscraper { edge, count: number(&total.to_string())? }.into(),
        })
    }

    fn negatives(&mut self, json: &Value) -> Reading<()> {
        let mut relations = Vec::from_iter((!is_empty(&json["nonconsecutive"])).then_some(CONSECUTIVE));
        for word in list(&json["negative"])? {
            match word.as_str().unwrap_or_default() {
                "ratio" => relations.extend(negatives::ratios(&self.clues)),
                "xv" => relations.extend(XV),
                word => return Err(format!("the negative rule {} is not known", quoted(word)).into()),
            }
        }
        self.clues.extend(negatives::unless_marked(&relations, &self.clues));
        Ok(())
    }
}

fn list(value: &Value) -> Reading<&[Value]> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_empty(value) => Ok(&[]),
        _ => Err(format!("{} stands where a list should", quoted(&value.to_string())).into()),
    }
}

fn names<'a>(cells: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.as_str().unwrap_or_default().to_owned()).collect()
}

/// A number, which may be written as a string.
fn numeric<T: std::str::FromStr>(value: &Value) -> Reading<Option<T>> {
    match value {
        _ if is_empty(value) => Ok(None),
        Value::String(text) => number(text).map(Some),
        _ => number(&value.to_string()).map(Some),
    }
}
