//! From ISS text to a variant.

use sudoku_core::clue::*;
use sudoku_core::{Candidates, Puzzle, Rules};

use super::syntax::{KEY_SYMBOLS, MOST_SIDE, SAME, are_neighbours, diagonal_from};
use crate::variant::negatives::{self, CONSECUTIVE, KROPKI, XV};
use crate::variant::parts::{
    Parsed, Reading, boxes, groups, number, quoted, require, usual_height, with_regions,
};
use crate::variant::spec::Spec;

pub(crate) fn read(text: &str) -> Reading {
    let text: String = text.split_whitespace().collect();
    require(text.starts_with('.'), format_args!("{} needs a dot before it", quoted(&text)))?;
    let items: Vec<Vec<&str>> = text.split('.').skip(1).map(|item| item.split('~').collect()).collect();
    let named = |name: &'static str| items.iter().filter(move |item| item[0] == name).map(|item| &item[1..]);
    let sides = named("Shape").map(shape).collect::<Reading<Vec<_>>>()?;
    let side = sides.first().copied().unwrap_or(9);
    require(sides.iter().all(|&other| other == side), "the puzzle has two shapes")?;

    let has_boxes = named("NoBoxes").next().is_none() && usual_height(side) > 1;
    let mut reader = Reader {
        side,
        has_boxes,
        candidates: vec![Candidates::all(side); side * side],
        regions: Vec::new(),
        clues: Vec::new(),
    };
    for item in &items {
        reader.item(item[0], &item[1..])?;
    }
    let Reader { candidates, regions, mut clues, .. } = reader;
    for (name, relations) in [("StrictKropki", KROPKI), ("StrictXV", XV)] {
        if named(name).next().is_some() {
            clues.extend(negatives::unless_marked(&relations, &clues));
        }
    }
    let rules = match has_boxes {
        true => {
            regions.into_iter().try_fold(Rules::for_side(side)?, |rules, region| rules.with_house(region))?
        }
        false => with_regions(side, &regions)?,
    };
    Parsed::new(Puzzle::from_candidates(rules, candidates)?, clues)
}

fn shape(arguments: &[&str]) -> Reading<usize> {
    let side = match arguments {
        [shape] => shape
            .split_once('x')
            .filter(|(rows, columns)| rows == columns)
            .and_then(|(rows, _)| rows.parse().ok()),
        _ => None,
    };
    let cause =
        || format!("the shape {} is not a square of side 1 to {MOST_SIDE}", quoted(&arguments.join("~")));
    Ok(side.filter(|side| (1..=MOST_SIDE).contains(side)).ok_or_else(cause)?)
}

struct Reader {
    side: usize,
    has_boxes: bool,
    candidates: Vec<Candidates>,
    regions: Vec<Vec<usize>>,
    clues: Vec<Clue>,
}

impl Reader {
    fn cell(&self, name: &str) -> Reading<usize> {
        let index = |symbol: u8| {
            char::from(symbol)
                .to_digit(17)
                .map(|index| index as usize)
                .filter(|index| (1..=self.side).contains(index))
        };
        let cell = match *name.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
            _ => None,
        };
        let (row, column) =
            cell.ok_or_else(|| format!("{} is not a cell of a {1}×{1} grid", quoted(name), self.side))?;
        Ok((row - 1) * self.side + column - 1)
    }

    fn cells(&self, names: &[&str]) -> Reading<Vec<usize>> {
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn add(&mut self, clue: impl Into<Clue>) {
        self.clues.push(clue.into());
    }

    fn item(&mut self, name: &str, arguments: &[&str]) -> Reading<()> {
        let side = self.side;
        if let Some(&(_, rule, has_number)) = SAME.iter().find(|entry| entry.0 == name) {
            return self.same(rule, has_number, arguments);
        }
        match (name, arguments) {
            ("", givens) => {
                givens.iter().filter(|given| !given.is_empty()).try_for_each(|given| self.given(given))?
            }
            ("Shape", _) | ("NoBoxes" | "StrictKropki" | "StrictXV", []) => {}
            ("Jigsaw", [.., map]) => {
                require(
                    map.len() == side * side && self.regions.is_empty(),
                    format_args!("there must be one `Jigsaw`, of {} labels", side * side),
                )?;
                let (regions, leftover): (Vec<_>, Vec<_>) =
                    groups(map.bytes().map(Some)).into_iter().partition(|cells| cells.len() == side);
                require(
                    leftover.len() <= 1,
                    format_args!("a region of the jigsaw does not have {side} cells"),
                )?;
                self.regions = regions;
            }
            ("Diagonal", ["1"]) => self.add(Diagonal::Rising),
            ("Diagonal", ["-1"]) => self.add(Diagonal::Falling),
            ("DisjointSets", []) if self.has_boxes => self.add(Disjoint),
            ("DisjointSets", []) => {
                let boxes = boxes(side, usual_height(side));
                (0..side).for_each(|place| {
                    self.add(ExtraRegion { cells: boxes.iter().map(|cells| cells[place]).collect() })
                });
            }
            ("AntiConsecutive", []) => self.add(Negative { relation: CONSECUTIVE, except: Vec::new() }),
            ("WhiteDot" | "BlackDot" | "X" | "V" | "GreaterThan", cells) => {
                self.neighbours(name, &self.cells(cells)?)?
            }
            ("PillArrow", [length, cells @ ..]) => {
                let mut bulb = self.cells(cells)?;
                let shaft = bulb.split_off(number::<usize>(length)?.min(bulb.len()));
                bulb.sort_unstable();
                self.add(Arrow { bulb, shaft });
            }
            ("Sum", [total, cells @ ..]) => {
                let (total, weights) =
                    total.split_once("_=_").map_or((*total, None), |(total, weights)| (total, Some(weights)));
                let weights: Vec<i32> = weights.map_or(Ok(vec![1; cells.len()]), numbers)?;
                require(weights.len() == cells.len(), "a `Sum` needs a coefficient for each cell")?;
                self.add(Sum {
                    terms: self.cells(cells)?.into_iter().zip(weights).collect(),
                    total: number(total)?,
                });
            }
            ("LittleKiller", [total, cell]) => {
                let start = self.cell(cell)?;
                let (down, right) = diagonal_from(start, side);
                self.add(LittleKiller { start, down, right, total: number(total)? });
            }
            ("Sandwich", [total, line]) => {
                self.add(Sandwich { edge: edges(line)?[0], total: number(total)? })
            }
            ("XSum" | "Skyscraper", [line, values @ ..]) if values.len() <= 2 => {
                for (edge, value) in
                    edges(line)?.into_iter().zip(values).filter(|(_, value)| !value.is_empty())
                {
                    let clue: Clue = if name == "XSum" {
                        XSum { edge, total: number(value)? }.into()
                    } else {
                        Skyscraper { edge, count: number(value)? }.into()
                    };
                    self.add(clue);
                }
            }
            ("Quad", [corner, values @ ..]) => {
                let corner = self.cell(corner)?;
                require(corner % side + 1 < side, "a `Quad` lies partly outside the grid")?;
                let values = values.iter().map(|value| number(value)).collect::<Reading<_>>()?;
                self.add(Quadruple {
                    cells: [0, 1, side, side + 1].map(|offset| corner + offset).into(),
                    values,
                });
            }
            ("ContainAtLeast" | "ContainExact", [values, cells @ ..]) => {
                self.add(Contain {
                    cells: self.cells(cells)?,
                    values: numbers(values)?,
                    is_exact: name == "ContainExact",
                });
            }
            ("SameValues", [count, cells @ ..]) => {
                let count: usize = number(count)?;
                require(
                    count > 0 && !cells.is_empty() && cells.len().is_multiple_of(count),
                    "`SameValues` needs sets of one size",
                )?;
                self.add(SameValues {
                    groups: self.cells(cells)?.chunks(cells.len() / count).map(Vec::from).collect(),
                });
            }
            ("EqualSum", cells) => self.add(EqualSum {
                groups: cells
                    .split(|&cell| cell == "-")
                    .map(|group| self.cells(group))
                    .collect::<Reading<_>>()?,
            }),
            ("Indexing", [kind @ ("C" | "R"), cells @ ..]) => {
                let within = if *kind == "C" { Within::Row } else { Within::Column };
                self.cells(cells)?.into_iter().for_each(|cell| self.add(Indexer { cell, within }));
            }
            ("Pair" | "PairX" | "Binary" | "BinaryX", [key, lines @ ..]) => self.pairs(name, key, lines)?,
            _ => {
                return Err(
                    format!("the rule {} is not known, or not with these arguments", quoted(name)).into()
                );
            }
        }
        Ok(())
    }

    fn same(&mut self, rule: &str, has_number: bool, arguments: &[&str]) -> Reading<()> {
        let (value, cells) = match arguments {
            [first, ..] if rule == "whisper" && self.cell(first).is_ok() => (Some(5), arguments),
            [first, cells @ ..] if has_number => (Some(number(first)?), cells),
            _ => (None, arguments),
        };
        let name = |cell: usize| format!("r{}c{}", cell / self.side + 1, cell % self.side + 1);
        let cells = self.cells(cells)?.into_iter().map(name).collect();
        self.clues
            .extend(Spec { rule: rule.to_owned(), value, cells, ..Spec::default() }.to_clues(self.side)?);
        Ok(())
    }

    /// `R1C1_2_4` leaves that cell 2 and 4.
    fn given(&mut self, given: &str) -> Reading<()> {
        let (cell, values) =
            given.split_once('_').ok_or_else(|| format!("{} is not a cell and its values", quoted(given)))?;
        let (cell, values) = (self.cell(cell)?, numbers::<u8>(values)?);
        require(
            values.iter().all(|&value| (1..=self.side).contains(&value.into())),
            format_args!("{} has a value out of range", quoted(given)),
        )?;
        self.candidates[cell] &= values.into_iter().collect();
        Ok(())
    }

    fn neighbours(&mut self, name: &str, cells: &[usize]) -> Reading<()> {
        require(
            cells.len() <= self.side * self.side,
            format_args!("a `{name}` lists more cells than the grid has"),
        )?;
        let (side, before) = (self.side, self.clues.len());
        for (index, &first) in cells.iter().enumerate() {
            for cells in cells[index + 1..]
                .iter()
                .filter(|&&second| are_neighbours(first, second, side))
                .map(|&second| [first, second])
            {
                match ["WhiteDot", "BlackDot", "V", "X"].iter().position(|&mark| mark == name) {
                    Some(kind) => self.add(Mark { cells, relation: [KROPKI, XV].as_flattened()[kind] }),
                    None => self.add(GreaterThan { cells }),
                }
            }
        }
        require(self.clues.len() > before, format_args!("a `{name}` has no two cells that are neighbours"))
    }

    fn pairs(&mut self, name: &str, key: &str, lines: &[&str]) -> Reading<()> {
        // The older names have the last two symbols the other way round.
        let swap =
            |sextet: usize| if name.starts_with("Binary") && sextet >= 62 { sextet ^ 1 } else { sextet };
        let sextets: Option<Vec<_>> =
            key.bytes().map(|byte| KEY_SYMBOLS.iter().position(|&symbol| symbol == byte).map(swap)).collect();
        let sextets = sextets.ok_or_else(|| format!("{} is not the key of a `{name}`", quoted(key)))?;
        let bits = (0..self.side * self.side)
            .filter(|bit| sextets.get(bit / 6).is_some_and(|sextet| sextet >> (bit % 6) & 1 == 1));
        let allowed: Vec<_> =
            bits.map(|bit| [bit / self.side, bit % self.side].map(|value| value as u8 + 1)).collect();
        for line in
            lines.split(|word| word.is_empty() || word.starts_with('_')).filter(|line| !line.is_empty())
        {
            self.add(Pairwise {
                cells: self.cells(line)?,
                allowed: allowed.clone(),
                all_pairs: name.ends_with('X'),
            });
        }
        Ok(())
    }
}

fn numbers<T: std::str::FromStr>(text: &str) -> Reading<Vec<T>> {
    text.split('_').map(number).collect()
}

/// The two ends of `R3` or `C3`.
fn edges(line: &str) -> Reading<[Edge; 2]> {
    let index = line.get(1..).and_then(|index| index.parse::<usize>().ok()?.checked_sub(1));
    match (line.bytes().next(), index) {
        (Some(b'R' | b'r'), Some(row)) => Ok([Edge::Left(row), Edge::Right(row)]),
        (Some(b'C' | b'c'), Some(column)) => Ok([Edge::Top(column), Edge::Bottom(column)]),
        _ => Err(format!("{} is not a row or a column", quoted(line)).into()),
    }
}
