//! The form that people type: each rule is a line that starts with `@`.
//!
//! ```text
//! @cages          @regions        @thermo r1c1 r1c2 r2c2
//! a a b b         A A A B         @diagonal
//! c d d b         C A B B         @givens
//! c d e e         C C D B         . . 3 .
//! c f f e         C D D D         …
//! a=3 b=9 …
//! ```

use std::collections::{BTreeMap, BTreeSet};

use sudoku_core::clue::{Clue, Diagonal};
use sudoku_core::{Puzzle, Rules};

use super::negatives::{self, CONSECUTIVE, KROPKI, XV};
use super::parts::{
    Parsed, Reading, Refusal, cage, connected, groups, number, place, quoted, require, with_regions,
};
use super::spec::{Spec, Takes, takes};
use crate::Boxes;

const SECTIONS: [&str; 4] = ["puzzle", "givens", "cages", "regions"];
const SHORTHANDS: [&str; 7] = ["size", "diagonal", "nonconsecutive", "strict-kropki", "strict-xv", "x", "v"];

/// The name of the rule on `line`, known or not, and the rest of the line.
pub(crate) fn directive(line: &str) -> Option<(String, &str)> {
    let rest = line.trim().strip_prefix('@').filter(|rest| rest.starts_with(char::is_alphabetic))?;
    let (name, rest) = rest.split_once([' ', '\t', ':']).unwrap_or((rest, ""));
    let name = name.to_ascii_lowercase();
    let name = match &*name {
        "killer" => "cages",
        "jigsaw" => "regions",
        "grid" => "givens",
        other if !is_known(other) && is_known(&other.replace('-', "")) => &other.replace('-', ""),
        other => other,
    };
    Some((name.to_owned(), rest.trim()))
}

fn is_known(name: &str) -> bool {
    SECTIONS.contains(&name) || SHORTHANDS.contains(&name) || takes(name).is_some()
}

/// Whether a rule stands on `line`, but not at its start.
pub(crate) fn hides_rule(line: &str) -> bool {
    line.contains('@') && line.split_whitespace().skip(1).any(starts)
}

/// Whether `line` is a rule and no title: its name is known, or cells follow it.
pub(crate) fn starts(line: &str) -> bool {
    directive(line).is_some_and(|(name, rest)| {
        is_known(&name) || rest.split([' ', ',']).any(|word| place(word).is_some())
    })
}

pub(crate) fn starts_puzzle(line: &str) -> bool {
    directive(line).is_some_and(|(name, _)| name == "puzzle")
}

/// The lines of one puzzle.
#[derive(Debug, Default)]
pub(crate) struct Typed {
    /// The section that lines without `@` belong to, if not the givens.
    section: Option<String>,
    rules: Vec<(String, String)>,
    /// The sections that have been opened.
    headings: BTreeSet<String>,
    /// The first line that is a rule with no `@` to start it.
    stray: Option<String>,
    cages: Vec<String>,
    totals: Vec<String>,
    regions: Vec<String>,
    pub(crate) givens: String,
}

impl Typed {
    pub(crate) fn has_regions(&self) -> bool {
        !self.regions.is_empty()
    }

    pub(crate) fn push(&mut self, line: &str) {
        // `x` and `v` may be cells of a grid.
        let is_bare_rule = directive(&format!("@{line}"))
            .is_some_and(|(name, rest)| name.len() > 1 && is_known(&name) && rest.is_empty());
        if hides_rule(line)
            || is_bare_rule
            || directive(line).is_none() && line.split(' ').any(|word| place(word).is_some())
        {
            self.stray.get_or_insert_with(|| line.to_owned());
        }
        let line = match directive(line) {
            Some((name, rest)) if SECTIONS.contains(&&*name) => {
                self.headings.insert(name.clone());
                self.section = Some(name).filter(|name| name == "cages" || name == "regions");
                if starts_puzzle(line) {
                    return;
                }
                rest
            }
            // The cells of a fortress are not compared with each other, so they make one rule.
            Some((name, rest))
                if ["maximum", "minimum"].contains(&&*name)
                    && let Some((_, cells)) =
                        self.rules.iter_mut().rev().find(|(other, _)| *other == name) =>
            {
                return cells.extend([" ", rest]);
            }
            Some((name, rest)) => return self.rules.push((name, rest.to_owned())),
            None => line.trim(),
        };
        let is_border = line.is_empty() || !line.contains(char::is_alphanumeric) && line.contains("--");
        match self.section.as_deref() {
            None => self.givens.extend([line, "\n"]),
            _ if is_border => {}
            Some("regions") => self.regions.push(line.to_owned()),
            _ if line.eq_ignore_ascii_case("totals:") => {}
            _ if line.contains(['=', ':']) => self.totals.push(line.to_owned()),
            _ => self.cages.push(line.to_owned()),
        }
    }

    /// It is an error if a rule has lost its `@`.
    pub(crate) fn check(&self) -> Reading<()> {
        let refusal = |line| {
            Err(format!("each rule needs a line of its own that starts with `@`, unlike {}", quoted(line))
                .into())
        };
        self.stray.as_deref().map_or(Ok(()), refusal)
    }

    /// `givens` is the puzzle that the lines of that section hold.
    pub(crate) fn finish(&self, givens: Option<Puzzle>, boxes: Option<Boxes>) -> Reading {
        for (heading, rows) in [("cages", &self.cages), ("regions", &self.regions)] {
            require(
                !rows.is_empty() || !self.headings.contains(heading),
                format_args!("no map follows @{heading}"),
            )?;
        }
        let (cages, regions) = (labels(&self.cages, "@cages")?, labels(&self.regions, "@regions")?);
        let size = self
            .rules
            .iter()
            .find(|(name, _)| name == "size")
            .map(|(_, size)| {
                number(
                    size.split_once(['x', '×'])
                        .filter(|(rows, columns)| rows == columns)
                        .map_or(size, |(rows, _)| rows),
                )
            })
            .transpose()?;
        let of_map = |labels: &Vec<_>| Some(labels.len().isqrt()).filter(|&side| side > 0);
        let sides: Vec<usize> = [size, givens.as_ref().map(Puzzle::side), of_map(&cages), of_map(&regions)]
            .into_iter()
            .flatten()
            .collect();
        let side = sides.first().copied().unwrap_or(9);
        require(
            sides.iter().all(|&other| other == side),
            format_args!("the parts of the puzzle differ in size: {sides:?}"),
        )?;

        let puzzle = givens.map_or_else(
            || boxes.map_or_else(|| Rules::for_side(side), |boxes| boxes.rules(side)).map(Puzzle::empty),
            Ok,
        )?;
        let rules =
            if regions.is_empty() { puzzle.rules().clone() } else { with_regions(side, &groups(regions))? };
        let mut clues = self.cages(&cages, &rules)?;
        let notes = Vec::from_iter(slip(&clues, &cages, side));
        for (name, rest) in &self.rules {
            let in_line =
                |Refusal(cause)| format!("in {}, {cause}", quoted(format!("@{name} {rest}").trim()));
            clues.extend(rule(name, rest, side).map_err(in_line)?);
        }
        for (name, relations) in
            [("nonconsecutive", &[CONSECUTIVE][..]), ("strict-kropki", &KROPKI), ("strict-xv", &XV)]
        {
            if self.rules.iter().any(|(other, _)| other == name) {
                clues.extend(negatives::unless_marked(relations, &clues));
            }
        }
        Ok(Parsed {
            notes,
            ..Parsed::new(Puzzle::from_candidates(rules, puzzle.candidates().to_vec())?, clues)?
        })
    }

    /// A label that is a number is the total of its cage. Any other has its total in a list.
    fn cages(&self, labels: &[Option<&str>], rules: &Rules) -> Reading<Vec<Clue>> {
        let list = self.totals.join(" ").replace(['=', ':', ',', ';'], " ");
        let words: Vec<_> = list.split_whitespace().collect();
        require(words.len().is_multiple_of(2), "each total of a cage must be written as in `a=12`")?;
        let mut totals = BTreeMap::new();
        for [label, total] in words.as_chunks().0 {
            require(
                labels.contains(&Some(label)),
                format_args!("no cell of @cages has the label {}", quoted(label)),
            )?;
            let total = if *total == "?" { 0 } else { number(total)? };
            require(
                totals.insert(*label, total).is_none(),
                format_args!("the cage {} has two totals", quoted(label)),
            )?;
        }
        let by_label = if totals.is_empty() && !labels.is_empty() {
            connected(rules.side(), |a, b| labels[a] == labels[b])
        } else {
            groups(labels.to_vec())
        };
        let mut clues = Vec::new();
        for (label, cells) in by_label.into_iter().filter_map(|cells| Some((labels[cells[0]]?, cells))) {
            let own = label.parse().ok().filter(|_| totals.is_empty());
            let missing =
                || format!("the cage {} has no total; write `{label:.20}=?` if none is given", quoted(label));
            clues.push(cage(cells, totals.get(label).copied().or(own).ok_or_else(missing)?));
        }
        Ok(clues)
    }
}

/// What suggests that the map of cages, or a total, was mistyped.
fn slip(cages: &[Clue], labels: &[Option<&str>], side: usize) -> Option<String> {
    if labels.is_empty() {
        return None;
    }
    let pieces = connected(side, |a, b| labels[a] == labels[b]);
    if pieces.iter().filter(|cells| labels[cells[0]].is_some()).count() > cages.len() {
        return Some("a label of @cages stands in separate places, which were read as one cage".to_owned());
    }
    let total = |clue: &Clue| if let Clue::Cage(cage) = clue { cage.total.map(u64::from) } else { None };
    let (sum, whole) = (cages.iter().map(total).sum::<Option<u64>>()?, (side * side * (side + 1) / 2) as u64);
    (!labels.contains(&None) && sum != whole)
        .then(|| format!("the totals of the cages add up to {sum}, but a grid to {whole}"))
}

/// The label of each cell of a map: a word each, or else a character. A dot is none.
fn labels<'a>(rows: &'a [String], section: &str) -> Reading<Vec<Option<&'a str>>> {
    let mut labels = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let words: Vec<_> = row.split([' ', '\t', '|', ',']).filter(|word| !word.is_empty()).collect();
        let cells = if words.len() == rows.len() {
            words
        } else {
            words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
        };
        let is_one_line = rows.len() == 1 && cells.len().isqrt().pow(2) == cells.len();
        require(
            cells.len() == rows.len() || is_one_line,
            format_args!(
                "{section} has {} rows, but its row {number} has {} cells; totals are as in `a=12`, and a grid follows `@givens`",
                rows.len(),
                cells.len()
            ),
        )?;
        labels.extend(cells.into_iter().map(|cell| Some(cell).filter(|&cell| cell != ".")));
    }
    Ok(labels)
}

/// `rest` is numbers, and then cells, with `/` between groups of them.
fn rule(name: &str, rest: &str, side: usize) -> Reading<Vec<Clue>> {
    let mut spec = Spec { rule: name.to_owned(), ..Spec::default() };
    match name {
        "diagonal" | "nonconsecutive" | "strict-kropki" | "strict-xv" if !rest.is_empty() => {
            return Err(format!("`@{name}` takes nothing after it").into());
        }
        "diagonal" => return Ok(vec![Diagonal::Rising.into(), Diagonal::Falling.into()]),
        "size" | "nonconsecutive" | "strict-kropki" | "strict-xv" => return Ok(Vec::new()),
        "x" | "v" => {
            (spec.rule, spec.values) = ("pair-sum".to_owned(), vec![if name == "x" { 10 } else { 5 }])
        }
        _ => {}
    }
    let takes = takes(&spec.rule).ok_or_else(|| format!("the rule {} is not known", quoted(name)))?;
    for part in rest.split('/') {
        let (cells, numbers): (Vec<_>, Vec<_>) = part
            .split([' ', '\t', ','])
            .filter(|word| !word.is_empty())
            .partition(|word| place(word).is_some());
        spec.values.extend(numbers.into_iter().map(number).collect::<Reading<Vec<i64>>>()?);
        spec.groups.extend(
            Some(Vec::from_iter(cells.into_iter().map(str::to_owned))).filter(|cells| !cells.is_empty()),
        );
    }
    if matches!(takes, Takes::Value | Takes::Weights | Takes::Exceptions) && !spec.values.is_empty() {
        spec.value = Some(spec.values.remove(0));
    }
    if !matches!(takes, Takes::Groups | Takes::Exceptions) && spec.groups.len() == 1 {
        spec.cells = spec.groups.remove(0);
    }
    spec.to_clues(side)
}
