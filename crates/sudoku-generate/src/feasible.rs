//! Requests that plainly cannot be met, and why.

use std::ops::RangeInclusive;

use sudoku_logic::Technique;

use crate::aim::{Aim, TOP, Tenths, band, tenths};
use crate::settings::{Settings, span};
use crate::{Difficulty, Kind, Symmetry};

macro_rules! ensure {
    ($condition:expr, $($why:tt)*) => {
        if !$condition {
            return Err(format!($($why)*));
        }
    };
}

pub(crate) fn check(settings: &Settings) -> Result<(), String> {
    settings.kind.map_or(Ok(()), |kind| check_kind(settings, kind))?;
    settings.rating.as_ref().map_or(Ok(()), |rating| check_rating(settings, rating))?;
    settings.givens.as_ref().map_or(Ok(()), |givens| check_givens(settings, givens))?;
    settings.pattern.as_ref().map_or(Ok(()), |pattern| check_pattern(settings, pattern))
}

fn check_kind(settings: &Settings, kind: Kind) -> Result<(), String> {
    let side = settings.rules.side();
    if kind == Kind::Windoku {
        ensure!(side == 4 || side == 9, "windoku needs square windows, so a side of 4 or 9, not {side}");
    }
    ensure!((4..=9).contains(&side), "{kind} puzzles are made with sides from 4 to 9, not {side}");
    ensure!(
        kind != Kind::Jigsaw || settings.added_houses().next().is_none(),
        "a jigsaw draws its own regions, and takes no added houses"
    );
    let has_givens =
        settings.pattern.is_some() || *Aim::new(settings, settings.difficulty_of(0)).givens.end() > 0;
    ensure!(
        kind != Kind::Kropki || settings.symmetry == Symmetry::None || has_givens,
        "a kropki puzzle has all its dots and no givens, so it has no symmetry unless you ask for givens"
    );
    Ok(())
}

fn check_rating(settings: &Settings, rating: &RangeInclusive<f64>) -> Result<(), String> {
    let asked = span(rating);
    let is_ordered = rating.start() <= rating.end();
    ensure!(is_ordered, "the ratings {asked} are not a range from low to high");
    ensure!(
        has_a_rating(&tenths(rating)),
        "no technique is rated {asked}; the scale runs from 1.0 to 12.0, with gaps"
    );
    for &difficulty in &settings.difficulties {
        let (least, most) = band(difficulty).into_inner();
        ensure!(
            Aim::new(settings, Some(difficulty)).rating.as_ref().is_some_and(has_a_rating),
            "no {difficulty} puzzle is rated {asked}: {difficulty} is from {:.1} to {:.1}",
            f64::from(least.max(10)) / 10.0,
            f64::from(most) / 10.0
        );
    }
    Ok(())
}

fn has_a_rating(range: &Tenths) -> bool {
    // Below 4.0 a technique has one rating, but a hidden single in a line has that at which medium starts.
    let fixed = Technique::ALL.iter().map(|technique| (technique.rating().value() * 10.0).round() as u8);
    fixed.chain([*band(Difficulty::Medium).start()]).chain(40..=TOP).any(|rating| range.contains(&rating))
}

fn check_givens(settings: &Settings, givens: &RangeInclusive<usize>) -> Result<(), String> {
    let (side, cells, (least, most)) =
        (settings.rules.side(), settings.rules.cell_count(), givens.clone().into_inner());
    ensure!(least <= most, "{least} to {most} givens is not a range from low to high");
    ensure!(least <= cells, "a {side}×{side} grid has no room for {least} givens");
    let fewest = fewest_givens(settings);
    ensure!(most >= fewest, "such a puzzle needs at least {fewest} givens to be unique, not {most}");
    let symmetry = settings.symmetry;
    ensure!(
        least < most.min(cells) || least % 2 == 0 || (0..cells).any(|cell| symmetry.twin(side, cell) == cell),
        "{symmetry} symmetry pairs every cell of a {side}×{side} grid, so it cannot have {least} givens"
    );
    Ok(())
}

/// A bound that is proved, though it may be far too low.
fn fewest_givens(settings: &Settings) -> usize {
    let side = settings.rules.side();
    match (settings.kind, side, settings.rules.box_shape()) {
        (Some(Kind::Killer | Kind::Thermo | Kind::Kropki), ..) => 0,
        // These three are known from exhaustive searches.
        (_, 4, Some(_)) if is_plain(settings) => 4,
        (_, 6, Some(_)) if is_plain(settings) => 8,
        (_, 9, Some(_)) if is_plain(settings) => 17,
        // Two values that are never given could trade places.
        _ => side - 1,
    }
}

fn is_plain(settings: &Settings) -> bool {
    settings.kind.is_none() && settings.added_houses().next().is_none()
}

fn check_pattern(settings: &Settings, pattern: &[bool]) -> Result<(), String> {
    let (rules, symmetry) = (&settings.rules, settings.symmetry);
    let (side, drawn) = (rules.side(), pattern.len().isqrt());
    ensure!(drawn == side, "the pattern is {drawn}×{drawn}, but the grid is {side}×{side}");
    let (places, fewest) = (pattern.iter().filter(|&&is_given| is_given).count(), fewest_givens(settings));
    ensure!(places >= fewest, "such a puzzle needs at least {fewest} givens, and the pattern has {places}");
    if let Some(givens) = &settings.givens {
        ensure!(givens.contains(&places), "the pattern has {places} givens, not {}", span(givens));
    }
    for cell in (0..pattern.len()).filter(|&cell| pattern[cell]) {
        let twin = symmetry.twin(side, cell);
        ensure!(
            pattern[twin],
            "the pattern lacks {symmetry} symmetry: it has {} but not {}",
            rules.cell_name(cell),
            rules.cell_name(twin)
        );
    }
    let (rows, columns) = rules.box_shape().unwrap_or((side, side));
    for (name, lines, together) in [("rows", 0..side, rows), ("columns", side..2 * side, columns)] {
        let is_empty = |line: &usize| rules.houses()[*line].cells().iter().all(|&cell| !pattern[cell]);
        let empty = Vec::from_iter(lines.filter(is_empty).map(|line| line % side));
        for pair in empty.windows(2) {
            ensure!(
                pair[0] / together != pair[1] / together || !is_plain(settings),
                "the pattern leaves {name} {} and {} empty, and they could trade places in any solution",
                pair[0] + 1,
                pair[1] + 1
            );
        }
    }
    Ok(())
}
