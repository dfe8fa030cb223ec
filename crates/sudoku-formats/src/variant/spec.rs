//! Our own spelling of a clue: its name, its numbers and its cells. The JSON and the typed form share it.

use serde::{Deserialize, Serialize};
use sudoku_core::Rules;
use sudoku_core::clue::*;

use super::parts::{self, Reading, cage, quoted, require};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spec {
    pub(crate) rule: String,
    /// The total, difference or the like.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) value: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) values: Vec<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cells: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) groups: Vec<Vec<String>>,
}

/// What a rule takes beside its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    Nothing,
    Cells,
    /// Cells, and one number.
    Value,
    /// Cells, and a list of numbers.
    Values,
    /// Cells, a total, and a weight for each cell.
    Weights,
    Groups,
    /// A number, and pairs of cells.
    Exceptions,
}

#[rustfmt::skip]
pub(crate) fn takes(rule: &str) -> Option<Takes> {
    Some(match rule {
        "antiking" | "antiknight" | "diagonal+" | "diagonal-" | "disjoint" | "windoku" => Takes::Nothing,
        "arrow" | "between" | "column-indexer" | "double-arrow" | "entropic" | "even" | "extra-region" | "greater-than"
        | "maximum" | "minimum" | "nabner" | "odd" | "palindrome" | "region-indexer" | "region-sum" | "renban"
        | "row-indexer" | "slow-thermo" | "thermo" | "zipper" => Takes::Cells,
        "cage" | "difference" | "little-killer" | "lockout" | "modular" | "pair-sum" | "pill" | "ratio" | "sandwich"
        | "skyscraper" | "whisper" | "x-sum" => Takes::Value,
        "all-pairs" | "contain" | "contain-exactly" | "pairs" | "quadruple" => Takes::Values,
        "sum" => Takes::Weights,
        "clone" | "equal-sum" | "same-values" => Takes::Groups,
        "no-difference" | "no-ratio" | "no-sum" => Takes::Exceptions,
        _ => return None,
    })
}

impl Spec {
    pub(crate) fn of(clue: &Clue, rules: &Rules) -> Option<Self> {
        let names =
            |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| rules.cell_name(cell).to_string()));
        let bare = |rule: &str| Self { rule: rule.to_owned(), ..Self::default() };
        let on = |rule, cells: &[usize]| Self { cells: names(cells), ..bare(rule) };
        let with = |rule, value: i64, cells: &[usize]| Self { value: Some(value), ..on(rule, cells) };
        let listing = |rule, values: &[u8], cells| Self {
            values: values.iter().map(|&value| value.into()).collect(),
            ..on(rule, cells)
        };
        let grouped = |rule, groups: &[Vec<usize>]| Self {
            groups: groups.iter().map(|group| names(group)).collect(),
            ..bare(rule)
        };
        let either = |is_first: bool, first, second| if is_first { first } else { second };
        let all = &clue.cells(rules)[..];
        Some(match clue {
            Clue::Arrow(Arrow { bulb, shaft }) if bulb.len() == 1 => {
                on("arrow", &[&bulb[..], shaft].concat())
            }
            Clue::Arrow(Arrow { bulb, shaft }) => {
                with("pill", bulb.len() as i64, &[&bulb[..], shaft].concat())
            }
            Clue::Between(line) => on("between", &line.cells),
            Clue::Cage(cage) => Self { value: cage.total.map(i64::from), ..on("cage", &cage.cells) },
            Clue::Chess(piece) => bare(either(*piece == Chess::Knight, "antiknight", "antiking")),
            Clue::Clones(shapes) => grouped("clone", &[shapes.cells.clone(), shapes.copies.clone()]),
            Clue::Contain(rule) => {
                listing(either(rule.is_exact, "contain-exactly", "contain"), &rule.values, &rule.cells)
            }
            Clue::Diagonal(line) => bare(either(*line == Diagonal::Rising, "diagonal+", "diagonal-")),
            Clue::Disjoint(_) => bare("disjoint"),
            Clue::DoubleArrow(line) => on("double-arrow", &line.cells),
            Clue::Entropic(line) => on("entropic", &line.cells),
            Clue::EqualSum(rule) => grouped("equal-sum", &rule.groups),
            Clue::ExtraRegion(region) => on("extra-region", &region.cells),
            Clue::Fortress(rule) => on(either(rule.is_maximum, "maximum", "minimum"), &rule.cells),
            Clue::GreaterThan(sign) => on("greater-than", &sign.cells),
            Clue::Indexer(Indexer { cell, within: Within::Row }) => on("column-indexer", &[*cell]),
            Clue::Indexer(Indexer { cell, within: Within::Column }) => on("row-indexer", &[*cell]),
            Clue::Indexer(Indexer { cell, .. }) => on("region-indexer", &[*cell]),
            Clue::LittleKiller(arrow) => with("little-killer", arrow.total.into(), &all[..all.len().min(2)]),
            Clue::Lockout(line) => with("lockout", line.difference.into(), &line.cells),
            Clue::Mark(Mark { cells, relation }) => {
                let (index, value) = kind_and_value(*relation)?;
                with(["difference", "ratio", "pair-sum"][index], value.into(), cells)
            }
            Clue::Modular(line) => with("modular", line.modulus.into(), &line.cells),
            Clue::Nabner(line) => on("nabner", &line.cells),
            Clue::Negative(Negative { relation, except }) => {
                let ((index, value), pairs) =
                    (kind_and_value(*relation)?, Vec::from_iter(except.iter().map(Vec::from)));
                Self {
                    value: Some(value.into()),
                    ..grouped(["no-difference", "no-ratio", "no-sum"][index], &pairs)
                }
            }
            Clue::Pairwise(line) => listing(
                either(line.all_pairs, "all-pairs", "pairs"),
                line.allowed.as_flattened(),
                &line.cells,
            ),
            Clue::Palindrome(line) => on("palindrome", &line.cells),
            Clue::Parity(mark) => on(either(mark.is_odd, "odd", "even"), &[mark.cell]),
            Clue::Quadruple(circle) => listing("quadruple", &circle.values, &circle.cells),
            Clue::RegionSum(line) => on("region-sum", &line.cells),
            Clue::Renban(line) => on("renban", &line.cells),
            Clue::SameValues(rule) => grouped("same-values", &rule.groups),
            Clue::Sandwich(clue) => with("sandwich", clue.total.into(), &all[..all.len().min(2)]),
            Clue::Skyscraper(clue) => with("skyscraper", clue.count.into(), &all[..all.len().min(2)]),
            Clue::Sum(Sum { terms, total }) => {
                let (cells, values): (Vec<_>, Vec<_>) =
                    terms.iter().map(|&(cell, weight)| (cell, i64::from(weight))).unzip();
                Self { values, ..with("sum", (*total).into(), &cells) }
            }
            Clue::Thermo(line) => on(either(line.is_slow, "slow-thermo", "thermo"), &line.cells),
            Clue::Whisper(line) => with("whisper", line.difference.into(), &line.cells),
            Clue::Windoku(_) => bare("windoku"),
            Clue::XSum(clue) => with("x-sum", clue.total.into(), &all[..all.len().min(2)]),
            Clue::Zipper(line) => on("zipper", &line.cells),
            _ => return None,
        })
    }

    /// The clue, or one for each cell where the rule is a mark on a single cell.
    pub(crate) fn to_clues(&self, side: usize) -> Reading<Vec<Clue>> {
        let rule = &*self.rule;
        let takes = takes(rule).ok_or_else(|| format!("the rule {} is not known", quoted(rule)))?;
        let is_grouped = matches!(takes, Takes::Groups | Takes::Exceptions);
        let has_spare = self.value.is_some()
            && !matches!(takes, Takes::Value | Takes::Weights | Takes::Exceptions)
            || !self.values.is_empty() && !matches!(takes, Takes::Values | Takes::Weights)
            || !self.cells.is_empty() && (is_grouped || takes == Takes::Nothing)
            || !self.groups.is_empty() && !is_grouped;
        require(!has_spare, format_args!("`{rule}` is given numbers or cells that it has no use for"))?;
        require(
            !self.cells.is_empty() || is_grouped || takes == Takes::Nothing,
            format_args!("`{rule}` needs cells"),
        )?;
        let places = |names: &Vec<String>| {
            names.iter().map(|name| parts::cell(name, side)).collect::<Reading<Vec<_>>>()
        };
        let (cells, groups) =
            (places(&self.cells)?, self.groups.iter().map(places).collect::<Reading<Vec<_>>>()?);

        let each = |make: &dyn Fn(usize) -> Clue| Ok(cells.iter().map(|&cell| make(cell)).collect());
        let indexers = |within| each(&|cell| Indexer { cell, within }.into());
        match rule {
            "odd" | "even" => each(&|cell| Parity { cell, is_odd: rule == "odd" }.into()),
            "column-indexer" => indexers(Within::Row),
            "row-indexer" => indexers(Within::Column),
            "region-indexer" => indexers(Within::Region),
            _ => Ok(vec![self.to_clue(cells, groups, side)?]),
        }
    }

    fn to_clue(&self, cells: Vec<usize>, groups: Vec<Vec<usize>>, side: usize) -> Reading<Clue> {
        let rule = &*self.rule;
        let pair =
            |cells: &[usize]| <[usize; 2]>::try_from(cells).map_err(|_| format!("`{rule}` needs two cells"));
        let values = || self.values.iter().map(|&value| self.fit(Some(value))).collect::<Reading<Vec<u8>>>();
        let or = |usual: usize| self.fit::<u8>(self.value.or(Some(usual as i64)));
        let relation = || -> Reading<Relation> {
            Ok(match rule.trim_start_matches("no-") {
                "difference" => Relation::Difference(or(1)?),
                "ratio" => Relation::Ratio(or(2)?),
                _ => Relation::Sum(self.fit(self.value)?),
            })
        };
        let edge = || {
            edge(&cells, side).ok_or_else(|| {
                format!("`{rule}` needs a cell at the border, and the next one along its line")
            })
        };
        Ok(match rule {
            "antiking" => Chess::King.into(),
            "antiknight" => Chess::Knight.into(),
            "arrow" | "pill" => {
                let (bulb, shaft) =
                    cells.split_at(usize::from(or(1 + usize::from(rule == "pill"))?).min(cells.len()));
                Arrow { bulb: bulb.to_vec(), shaft: shaft.to_vec() }.into()
            }
            "between" => Between { cells }.into(),
            "cage" => cage(cells, self.fit(self.value.or(Some(0)))?),
            "clone" => {
                let [cells, copies] = groups.try_into().map_err(|_| "`clone` needs two groups of cells")?;
                Clones { cells, copies }.into()
            }
            "contain" | "contain-exactly" => {
                Contain { cells, values: values()?, is_exact: rule != "contain" }.into()
            }
            "diagonal+" => Diagonal::Rising.into(),
            "diagonal-" => Diagonal::Falling.into(),
            "difference" | "ratio" | "pair-sum" => {
                Mark { cells: pair(&cells)?, relation: relation()? }.into()
            }
            "disjoint" => Disjoint.into(),
            "double-arrow" => DoubleArrow { cells }.into(),
            "entropic" => Entropic { cells }.into(),
            "equal-sum" => EqualSum { groups }.into(),
            "extra-region" => ExtraRegion { cells }.into(),
            "greater-than" => GreaterThan { cells: pair(&cells)? }.into(),
            "little-killer" => little_killer(&cells, side, self.fit(self.value)?)?,
            "lockout" => Lockout { cells, difference: or(side / 2)? }.into(),
            "maximum" | "minimum" => Fortress { cells, is_maximum: rule == "maximum" }.into(),
            "modular" => Modular { cells, modulus: or(3)? }.into(),
            "nabner" => Nabner { cells }.into(),
            "no-difference" | "no-ratio" | "no-sum" => Negative {
                relation: relation()?,
                except: groups.iter().map(|cells| pair(cells)).collect::<Result<_, _>>()?,
            }
            .into(),
            "pairs" | "all-pairs" => {
                require(
                    self.values.len().is_multiple_of(2),
                    format_args!("`{rule}` needs its values in pairs"),
                )?;
                Pairwise { cells, allowed: values()?.as_chunks().0.to_vec(), all_pairs: rule == "all-pairs" }
                    .into()
            }
            "palindrome" => Palindrome { cells }.into(),
            "quadruple" => Quadruple { cells, values: values()? }.into(),
            "region-sum" => RegionSum { cells }.into(),
            "renban" => Renban { cells }.into(),
            "same-values" => SameValues { groups }.into(),
            "sandwich" => Sandwich { edge: edge()?, total: self.fit(self.value)? }.into(),
            "skyscraper" => Skyscraper { edge: edge()?, count: self.fit(self.value)? }.into(),
            "slow-thermo" | "thermo" => Thermo { cells, is_slow: rule != "thermo" }.into(),
            "sum" => {
                require(
                    [0, cells.len()].contains(&self.values.len()),
                    "`sum` needs a weight for each cell, or for none",
                )?;
                let weights =
                    (0..cells.len()).map(|index| self.fit(self.values.get(index).copied().or(Some(1))));
                Sum {
                    terms: cells.iter().copied().zip(weights.collect::<Reading<Vec<_>>>()?).collect(),
                    total: self.fit(self.value)?,
                }
                .into()
            }
            "whisper" => Whisper { cells, difference: or(side.div_ceil(2))? }.into(),
            "windoku" => Windoku.into(),
            "x-sum" => XSum { edge: edge()?, total: self.fit(self.value)? }.into(),
            "zipper" => Zipper { cells }.into(),
            _ => return Err(format!("the rule {} is not known", quoted(rule)).into()),
        })
    }

    fn fit<T: TryFrom<i64>>(&self, value: Option<i64>) -> Reading<T> {
        let value = value.ok_or_else(|| format!("`{}` needs a number", self.rule))?;
        T::try_from(value).map_err(|_| format!("{value} is out of range for `{}`", self.rule).into())
    }
}

/// The place of a relation among difference, ratio and sum, and its number.
fn kind_and_value(relation: Relation) -> Option<(usize, u8)> {
    match relation {
        Relation::Difference(value) => Some((0, value)),
        Relation::Ratio(value) => Some((1, value)),
        Relation::Sum(value) => Some((2, value)),
        _ => None,
    }
}

/// The edge from which a line starts with `cells`. One cell will do where it is no corner.
fn edge(cells: &[usize], side: usize) -> Option<Edge> {
    let (row, column, last) = (cells[0] / side, cells[0] % side, side - 1);
    let ways = [
        (column == 0, Edge::Left(row), 1),
        (column == last, Edge::Right(row), -1),
        (row == 0, Edge::Top(column), side as isize),
        (row == last, Edge::Bottom(column), -(side as isize)),
    ];
    let follows = |step: isize| {
        cells.len() <= side && cells.windows(2).all(|pair| pair[0].checked_add_signed(step) == Some(pair[1]))
    };
    let mut edges =
        ways.into_iter().filter(|&(is_there, _, step)| is_there && follows(step)).map(|way| way.1);
    edges.next().filter(|_| side == 1 || edges.next().is_none())
}

/// The diagonal that starts with `cells`. One cell is a corner that it only cuts.
fn little_killer(cells: &[usize], side: usize, total: u32) -> Reading<Clue> {
    let [row, column] = [cells[0] / side, cells[0] % side];
    let (down, right) =
        cells.get(1).map_or((row == 0, column != 0), |next| (next / side > row, next % side > column));
    let step = |from: usize, is_up: bool| if is_up { from + 1 } else { from.wrapping_sub(1) };
    let is_diagonal = cells.windows(2).all(|pair| {
        (pair[1] / side, pair[1] % side) == (step(pair[0] / side, down), step(pair[0] % side, right))
    });
    let is_corner = [row, column].iter().all(|&place| place == 0 || place == side - 1);
    require(
        is_diagonal && (cells.len() > 1 || is_corner),
        "`little-killer` needs a cell at the border, and the next one along its diagonal",
    )?;
    Ok(LittleKiller { start: cells[0], down, right, total }.into())
}
