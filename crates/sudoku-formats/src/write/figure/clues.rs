//! Chooses the picture, or the words, for each clue.

use std::collections::HashSet;
use std::mem;

use sudoku_core::Variant;
use sudoku_core::clue::{Chess, Clue};

use super::canvas::{Artwork, Canvas};
use super::lines::{self, Style};
use super::outside::{self, Frame};
use super::{arrows, cages, jigsaw, marks, shading, wording};
use crate::Symbols;

/// Draws the clues of `variant`, and its regions with borders of the width `thick`.
pub(super) fn artwork(variant: &Variant, symbols: &Symbols, thick: f64) -> Artwork {
    let rules = variant.puzzle().rules();
    let symbols = symbols.for_side(rules.side());
    let mut canvas = Canvas::new(rules, &symbols);
    jigsaw::regions(&mut canvas, thick);

    let at_edge = |clue: &&Clue| matches!(clue, Clue::Sandwich(_) | Clue::XSum(_) | Clue::Skyscraper(_));
    let kinds: HashSet<_> = variant.clues().iter().filter(at_edge).map(mem::discriminant).collect();
    // These choose their spots first: a quadruple cannot move, and a little killer is unclear from far out.
    let is_first = |(_, clue): &(usize, &Clue)| matches!(clue, Clue::Quadruple(_) | Clue::LittleKiller(_));
    let (first, rest): (Vec<_>, Vec<_>) = variant.clues().iter().enumerate().partition(is_first);
    for (index, clue) in first.into_iter().chain(rest) {
        canvas.clue = Some(index);
        draw(&mut canvas, clue, variant.clues(), kinds.len() > 1);
    }
    // The key to the lines stands together, above the other notes.
    canvas.artwork.notes.sort_by_key(|note| note.sample.is_empty());
    canvas.artwork
}

fn draw(canvas: &mut Canvas, clue: &Clue, all: &[Clue], needs_frames: bool) {
    let (name, side) = (clue.name(), canvas.rules.side());
    let frame = |frame| if needs_frames { frame } else { Frame::Bare };
    match clue {
        Clue::Cage(cage) => cages::cage(canvas, cage),
        Clue::Thermo(thermo) => lines::thermo(canvas, name, thermo),
        Clue::Diagonal(diagonal) => lines::diagonal(canvas, *diagonal),

        Clue::Arrow(arrow) => arrows::arrow(canvas, arrow),
        Clue::Between(line) => arrows::between(canvas, name, &line.cells),
        Clue::DoubleArrow(line) => arrows::double_arrow(canvas, name, &line.cells),
        Clue::Lockout(line) => {
            arrows::lockout(canvas, name, &line.cells);
            let meaning = format!("outside the range of its diamonds, {} or more apart", line.difference);
            key(canvas, clue, arrows::LOCKOUT, unusual(line.difference, side / 2), &meaning);
        }

        Clue::Renban(_) => line(canvas, clue, lines::RENBAN, None, "consecutive digits in any order"),
        Clue::Nabner(_) => line(canvas, clue, lines::NABNER, None, "no two equal or consecutive"),
        Clue::Palindrome(_) => line(canvas, clue, lines::PALINDROME, None, "the same from both ends"),
        Clue::Zipper(_) => line(canvas, clue, lines::ZIPPER, None, "mirrored pairs and middle, one total"),
        Clue::RegionSum(_) => line(canvas, clue, lines::REGION_SUM, None, "one total in each region"),
        Clue::Entropic(_) => line(canvas, clue, lines::ENTROPIC, None, "low, middle and high in any three"),
        Clue::Whisper(whisper) => {
            let meaning = format!("steps of {} or more", whisper.difference);
            line(canvas, clue, lines::WHISPER, unusual(whisper.difference, side.div_ceil(2)), &meaning);
        }
        Clue::Modular(modular) => {
            let meaning = format!("any {0} successive digits differ modulo {0}", modular.modulus);
            line(canvas, clue, lines::MODULAR, unusual(modular.modulus, 3), &meaning);
        }
        Clue::Pairwise(pairwise) => {
            let meaning = wording::allowed_pairs(canvas, pairwise);
            let (_, letter) = canvas.letter(meaning.clone());
            line(canvas, clue, lines::CUSTOM, Some(letter), &meaning);
        }

        Clue::Mark(mark) => marks::mark(canvas, mark),
        Clue::GreaterThan(sign) => marks::greater_than(canvas, sign),
        Clue::Quadruple(quadruple) => marks::quadruple(canvas, quadruple),

        Clue::Clones(clones) => shading::clones(canvas, clones),
        Clue::ExtraRegion(region) => shading::region(canvas, &region.cells),
        Clue::Fortress(fortress) => shading::fortress(canvas, fortress),
        Clue::Indexer(indexer) => shading::indexer(canvas, indexer),
        Clue::Parity(parity) => shading::parity(canvas, parity),
        Clue::Windoku(_) => shading::windows(canvas),

        Clue::LittleKiller(clue) => outside::little_killer(canvas, clue),
        Clue::Sandwich(clue) => outside::number(canvas, clue.edge, clue.total, Frame::Bare, "a sandwich sum"),
        Clue::XSum(clue) => outside::number(canvas, clue.edge, clue.total, frame(Frame::Circle), "an X-sum"),
        Clue::Skyscraper(clue) => {
            outside::number(canvas, clue.edge, clue.count.into(), frame(Frame::Square), "a skyscraper count");
        }

        Clue::Chess(Chess::Knight) => canvas.note("Anti-knight: cells a knight's move apart differ."),
        Clue::Chess(Chess::King) => canvas.note("Anti-king: cells a king's move apart differ."),
        Clue::Disjoint(_) => canvas.note("Disjoint groups: cells in the same place of their regions differ."),
        Clue::Negative(negative) => wording::negative(canvas, negative, all),
        Clue::Contain(clue) => wording::contents(canvas, &clue.cells, &clue.values, clue.is_exact),
        Clue::Sum(sum) => wording::sum(canvas, sum),
        Clue::EqualSum(clue) => wording::equal_sums(canvas, &clue.groups),
        Clue::SameValues(clue) => wording::same_values(canvas, &clue.groups),
        _ => canvas.note(format!("Also {}.", clue.describe(canvas.rules))),
    }
}

/// The tag for a line whose number is not the one that solvers would assume.
fn unusual(number: u8, usual: usize) -> Option<String> {
    (usize::from(number) != usual).then(|| format!("({number})"))
}

fn line(canvas: &mut Canvas, clue: &Clue, style: Style, tag: Option<String>, meaning: &str) {
    let points = lines::course(canvas, clue.name(), &clue.cells(canvas.rules));
    lines::stroke(canvas, &points, style);
    key(canvas, clue, style, tag, meaning);
}

/// Enters a line in the key. A `tag` in its first cell tells it from others of its style.
fn key(canvas: &mut Canvas, clue: &Clue, style: Style, tag: Option<String>, meaning: &str) {
    let mut name = clue.name().to_owned();
    name[..1].make_ascii_uppercase();
    if let Some(tag) = tag {
        canvas.tag(canvas.place(clue.cells(canvas.rules)[0]), &tag);
        name += &format!(" {tag}");
    }
    canvas.key(style, format!("{name}: {meaning}."));
}
