//! One grid with annotations.

use std::collections::HashSet;

use sudoku_core::clue::{Chess, Edge, Sandwich};
use sudoku_core::{Candidates, Placement, Rules, Variant};
use sudoku_formats::{Highlight, Picture, Role, Symbols};

use crate::sheet::{PLACES, every_clue, texts, variant};

const HIGHLIGHTS: [Highlight; 4] =
    [Highlight::Used, Highlight::Wrong, Highlight::Needless, Highlight::Differing];
const ROLES: [Role; 4] = [Role::Used, Role::Placed, Role::Removed, Role::Open];

fn of(variant: &Variant) -> Picture {
    Picture::new(variant, &Symbols::default())
}

fn small() -> Picture {
    of(&Variant::new(".3.2..4..1..3.2.".parse().unwrap()))
}

fn mark(cell: usize, value: u8) -> Placement {
    Placement { cell, value }
}

/// The number in the first attribute of this name.
fn number(svg: &str, attribute: &str) -> f64 {
    svg.split_once(&format!(" {attribute}=\"")).unwrap().1.split('"').next().unwrap().parse().unwrap()
}

/// The picture without its colours and its classes.
fn in_grey(picture: Picture) -> String {
    let svg = picture.to_svg();
    let parts = Vec::from_iter(svg.split('"'));
    let is_colour = |before: &str| ["fill=", "stroke=", "class="].iter().any(|name| before.ends_with(name));
    parts.chunks(2).map(|pair| if is_colour(pair[0]) { pair[0].to_owned() } else { pair.concat() }).collect()
}

#[test]
fn entries_and_candidates_fill_only_open_cells() {
    let candidates = [
        Candidates::single(4),
        Candidates::all(4),
        Candidates::all(4),
        Candidates::all(4),
        Candidates::all(4),
    ];
    let svg = small().with_entries([0, 4, 1]).with_candidates(candidates).to_svg();
    assert_eq!(["givens", "entries", "marks"].map(|class| texts(&svg, class)), ["324132", "1", "41234"]);
}

#[test]
fn no_annotation_relies_on_colour() {
    let mut pictures = vec![small(), small().with_house([0])];
    pictures.extend(HIGHLIGHTS.map(|highlight| small().with_cells(highlight, [0])));
    let marked = || small().with_candidates([Candidates::all(4)]);
    pictures.push(marked());
    pictures.extend(ROLES.map(|role| marked().with_marks(role, [mark(0, 1)])));
    pictures
        .extend([true, false].map(|is_strong| marked().with_link(&[mark(0, 1)], &[mark(2, 1)], is_strong)));
    let count = pictures.len();
    assert_eq!(HashSet::<_>::from_iter(pictures.into_iter().map(in_grey)).len(), count);
}

#[test]
fn every_clue_can_be_highlighted_without_colour() {
    for clue in PLACES.into_iter().flat_map(every_clue) {
        let picture = of(&variant(Rules::classic(), [clue.clone()]));
        let highlighted = HIGHLIGHTS.map(|highlight| picture.clone().with_clues(highlight, [0]));
        assert_eq!(
            HashSet::<_>::from_iter(highlighted.into_iter().chain([picture]).map(in_grey)).len(),
            5,
            "{clue:?}"
        );
    }
}

#[test]
fn the_root_says_where_the_grid_lies() {
    let clues = [Chess::King.into(), Sandwich { edge: Edge::Left(0), total: 5 }.into()];
    let svg = of(&variant(Rules::classic(), clues)).with_coordinates().with_entries([7]).to_svg();
    let [x, y, size] = ["data-grid-x", "data-grid-y", "data-grid-size"].map(|name| number(&svg, name));
    assert!(x > y + 50.0 && size == 900.0);
    assert!(svg.contains(&format!("translate({x:.2} {y:.2}) scale(1.00000)")));
    assert_eq!(number(svg.split_once("class=\"entries\"").unwrap().1, "x"), 50.0);
    assert!(svg.contains("data-clue=\"1\"") && !svg.contains("data-clue=\"0\""));
}

#[test]
fn a_caption_wraps_and_stays_text() {
    let [short, long] = [1, 40].map(|count| small().with_caption(&"<r1c1≠4> ".repeat(count)).to_svg());
    assert_eq!(texts(&long, "caption").matches("&lt;r1c1≠4&gt;").count(), 40);
    assert_eq!(number(&short, "width"), number(&long, "width"));
    assert!(number(&long, "height") > number(&short, "height") + 100.0);
}

#[test]
fn a_count_shows_only_under_a_mark() {
    let counts = [(mark(0, 4), "100+".to_owned()), (mark(0, 1), "7".to_owned())];
    let svg = small().with_candidates([Candidates::single(4)]).with_counts(counts).to_svg();
    assert!(svg.contains(">100+<") && !svg.contains(">7<"));
}

#[test]
fn what_the_puzzle_lacks_is_passed_over() {
    let absent = [mark(16, 1), mark(0, 0), mark(0, 5)];
    let picture = small().with_entries([9; 20]).with_candidates([Candidates::single(9); 20]).with_house([16]);
    let picture = picture.with_marks(Role::Used, absent).with_link(&absent, &[], true);
    let picture = picture.with_cells(Highlight::Wrong, [16]).with_clues(Highlight::Wrong, [0]);
    assert_eq!(picture.to_svg(), small().to_svg());
}

#[test]
fn any_side_can_be_annotated() {
    for side in [1, 4, 6, 16, 25, 100] {
        let (first, last) = (mark(0, 1), mark(side * side - 1, side as u8));
        let picture =
            of(&variant(Rules::for_side(side).unwrap(), [])).with_link(&[first], &[first, last], false);
        let svg = picture.with_marks(Role::Placed, [last]).to_svg();
        assert!(!svg.contains("NaN"));
        assert_eq!(svg.contains("link weak"), side > 1);
    }
}
