//! From a variant to f-puzzles JSON. A refusal names what it cannot hold.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use sudoku_core::clue::{Clue, Edge, Relation, Windoku};
use sudoku_core::{Candidates, Variant};

use super::keys::{GROUPS, LINES, MARKS, OUTSIDE, SWITCHES};
use crate::houses;
use crate::variant::negatives::{self, CONSECUTIVE, XV, take_switch};
use crate::variant::parts::{Reading, box_of, require, usual_height};
use crate::variant::spec::Spec;
use crate::variant::wording;

pub(crate) fn write(variant: &Variant) -> Reading<String> {
    let (rules, all) = (variant.puzzle().rules(), variant.clues());
    let mut writer = Writer { side: rules.side(), fields: Map::new() };
    let grid = writer.grid(variant)?;
    let mut clues = Vec::from_iter(all);
    if take_switch(&[CONSECUTIVE], all, &mut clues) {
        writer.fields.insert("nonconsecutive".into(), true.into());
    }
    for (word, relations) in [("ratio", &negatives::ratios(all)[..]), ("xv", &XV)] {
        if take_switch(relations, all, &mut clues) {
            writer.push("negative", word.into());
        }
    }
    for clue in clues {
        Spec::of(clue, rules).and_then(|spec| writer.clue(clue, spec)).ok_or_else(|| clue.describe(rules))?;
    }
    // Some programs know the format by `size` coming first.
    let mut rest = writer.fields;
    rest.extend([("grid".to_owned(), grid), ("ruleset".to_owned(), wording::rules(variant).into())]);
    Ok(format!("{{\"size\":{},{}", rules.side(), &Value::from(rest).to_string()[1..]))
}

struct Writer {
    side: usize,
    fields: Map<String, Value>,
}

impl Writer {
    fn push(&mut self, key: &str, item: Value) {
        if let Value::Array(items) = self.fields.entry(key).or_insert_with(|| json!([])) {
            items.push(item);
        }
    }

    fn name(&self, cell: usize) -> String {
        format!("R{}C{}", cell / self.side + 1, cell % self.side + 1)
    }

    fn names(&self, cells: &[usize]) -> Vec<String> {
        cells.iter().map(|&cell| self.name(cell)).collect()
    }

    fn grid(&mut self, variant: &Variant) -> Reading<Value> {
        let (puzzle, side) = (variant.puzzle(), self.side);
        let (rules, mut regions) = (puzzle.rules(), BTreeMap::new());
        if let Some((rows, _)) = rules.box_shape() {
            regions.extend((0..side * side).map(|cell| (cell, box_of(side, rows, cell))));
        }
        for (number, house) in houses::added(rules).enumerate() {
            if house.cells().iter().any(|cell| regions.contains_key(cell)) {
                self.push("extraregion", json!({"cells": self.names(house.cells())}));
            } else {
                regions.extend(house.cells().iter().map(|&cell| (cell, number)));
            }
        }
        let mut cells = Vec::new();
        for (cell, &candidates) in puzzle.candidates().iter().enumerate() {
            require(
                !candidates.is_empty(),
                format_args!("{}, which has no candidate", rules.cell_name(cell)),
            )?;
            let mut object = match candidates.only() {
                Some(value) => json!({"value": value, "given": true}),
                None if candidates == Candidates::all(side) => json!({}),
                None => json!({"givenPencilMarks": Vec::from_iter(candidates)}),
            };
            if regions.get(&cell) != Some(&box_of(side, usual_height(side), cell)) {
                object["region"] = json!(regions.get(&cell));
            }
            cells.push(object);
        }
        Ok(json!(cells.chunks(side).collect::<Vec<_>>()))
    }

    /// It is `None` if there is no way to write it.
    fn clue(&mut self, clue: &Clue, spec: Spec) -> Option<()> {
        let key = |table: &[(&'static str, &str)]| {
            table.iter().find(|entry| entry.1 == spec.rule).map(|entry| entry.0)
        };
        let upper = |names: &[String]| Vec::from_iter(names.iter().map(|name| name.to_ascii_uppercase()));
        let (cells, value) = (upper(&spec.cells), spec.value.map(|value| value.to_string()));
        match clue {
            Clue::Cage(cage)
                if cage.cells.iter().enumerate().any(|(index, cell)| cage.cells[..index].contains(cell)) =>
            {
                return None;
            }
            Clue::Lockout(line) if usize::from(line.difference) != self.side / 2 => return None,
            Clue::Modular(line) if line.modulus != 3 => return None,
            // All the cells with one mark are one fortress.
            Clue::Fortress(_) if self.fields.contains_key(&spec.rule) => return None,
            Clue::Windoku(_) => Windoku::windows(self.side)
                .iter()
                .for_each(|window| self.push("extraregion", json!({"cells": self.names(window)}))),
            Clue::Clones(_) => self.push(
                "clone",
                json!({"cells": upper(&spec.groups[0]), "cloneCells": upper(&spec.groups[1])}),
            ),
            Clue::Mark(mark) if let Relation::Sum(total) = mark.relation => {
                let mark = [(5, "V"), (10, "X")].into_iter().find(|mark| mark.0 == total)?.1;
                self.push("xv", json!({"cells": cells, "value": mark}));
            }
            Clue::Arrow(arrow) => {
                let distance = |&&cell: &&usize| {
                    (cell / self.side).abs_diff(arrow.shaft[0] / self.side)
                        + (cell % self.side).abs_diff(arrow.shaft[0] % self.side)
                };
                let line = [&[*arrow.bulb.iter().min_by_key(distance)?], &arrow.shaft[..]].concat();
                self.push("arrow", json!({"cells": self.names(&arrow.bulb), "lines": [self.names(&line)]}));
            }
            Clue::LittleKiller(arrow) => {
                let before = |place: usize, is_up: bool| if is_up { place } else { place + 2 };
                let cell = format!(
                    "R{}C{}",
                    before(arrow.start / self.side, arrow.down),
                    before(arrow.start % self.side, arrow.right)
                );
                let direction =
                    [["UL", "UR"], ["DL", "DR"]][usize::from(arrow.down)][usize::from(arrow.right)];
                let cells = self.names(&clue.cells(&sudoku_core::Rules::latin(self.side).ok()?));
                self.push(
                    "littlekillersum",
                    json!({"cell": cell, "cells": cells, "direction": direction, "value": value}),
                );
            }
            Clue::Sandwich(clue) => self.outside(key(&OUTSIDE)?, clue.edge, value?, None),
            Clue::XSum(clue) => self.outside(key(&OUTSIDE)?, clue.edge, value?, Some("circle")),
            Clue::Skyscraper(clue) => self.outside(key(&OUTSIDE)?, clue.edge, value?, Some("rectangle")),
            _ if let Some(key) = key(&SWITCHES) => drop(self.fields.insert(key.into(), true.into())),
            _ if let Some(key) = key(&MARKS) => {
                cells.iter().for_each(|cell| self.push(key, json!({"cell": cell})))
            }
            _ if let Some(key) = key(&GROUPS) => self.group(key, cells, &spec),
            _ => self.line(cells, &spec)?,
        }
        Some(())
    }

    fn group(&mut self, key: &str, cells: Vec<String>, spec: &Spec) {
        let mut item = json!({"cells": cells});
        // A dot shows any number that it has.
        if let Some(value) =
            spec.value.filter(|&value| !matches!((key, value), ("difference", 1) | ("ratio", 2)))
        {
            item["value"] = value.to_string().into();
        }
        if key == "quadruple" {
            item["values"] = json!(spec.values);
        }
        let tints = [("columnindexer", "#C77C7C"), ("rowindexer", "#7CC7FF"), ("boxindexer", "#7CC77C")];
        if let Some((_, tint)) = tints.into_iter().find(|tint| tint.0 == key) {
            self.shape(
                "rectangle",
                &cells[0],
                key,
                json!({"baseC": format!("{tint}60"), "outlineC": tint, "width": 0.9, "height": 0.9}),
            );
        }
        self.push(key, item);
    }

    fn line(&mut self, cells: Vec<String>, spec: &Spec) -> Option<()> {
        let &(key, _, colour) = LINES.iter().find(|entry| entry.1 == spec.rule)?;
        let mut item = json!({"lines": [cells]});
        if key == "whispers" {
            item["value"] = spec.value?.to_string().into();
        }
        self.push(key, item);
        if let Some(colour) = colour {
            self.push(
                "line",
                json!({"lines": [cells], "outlineC": colour, "width": 0.25, "fromConstraint": key}),
            );
            let end =
                json!({"baseC": "#FFFFFF", "outlineC": colour, "width": 0.7, "height": 0.7, "angle": 45});
            let (shape, count) = match key {
                "lockout" => ("rectangle", 2),
                "doublearrow" => ("circle", 2),
                _ => ("circle", usize::from(key == "slowthermometer")),
            };
            [cells.first()?, cells.last()?]
                .into_iter()
                .take(count)
                .for_each(|cell| self.shape(shape, cell, key, end.clone()));
        }
        Some(())
    }

    /// A player draws no clue that f-puzzles itself lacks, so those get a `shape` that holds their number.
    fn outside(&mut self, key: &str, edge: Edge, value: String, shape: Option<&str>) {
        let cell = match edge {
            Edge::Left(row) => format!("R{}C0", row + 1),
            Edge::Right(row) => format!("R{}C{}", row + 1, self.side + 1),
            Edge::Top(column) => format!("R0C{}", column + 1),
            Edge::Bottom(column) => format!("R{}C{}", self.side + 1, column + 1),
        };
        if let Some(shape) = shape {
            self.shape(
                shape,
                &cell,
                key,
                json!({"baseC": "#FFFFFF", "outlineC": "#000000", "width": 0.75, "height": 0.75}),
            );
            self.push("text", json!({"cells": [cell], "value": value, "fontC": "#000000", "size": 0.7, "fromConstraint": key}));
        }
        self.push(key, json!({"cell": cell, "value": value}));
    }

    fn shape(&mut self, shape: &str, cell: &str, key: &str, mut look: Value) {
        (look["cells"], look["fromConstraint"], look["fontC"]) =
            (json!([cell]), key.into(), "#000000".into());
        self.push(shape, look);
    }
}
