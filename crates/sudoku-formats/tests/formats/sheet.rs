//! The SVG writer.

use std::collections::HashSet;

use quick_xml::events::Event;
use sudoku_core::clue::*;
use sudoku_core::{Puzzle, Rules, Variant};
use sudoku_formats::{Caption, Sheet, Symbols};

use crate::support::{LINE, SOLVED};

/// The contents of the `text` elements in the group of `class`.
pub(crate) fn texts(svg: &str, class: &str) -> String {
    let group = svg
        .split_once(&format!("class=\"{class}\""))
        .map_or("", |(_, rest)| rest.split("</g>").next().unwrap());
    group.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

/// The shift and the scale of the group that `line` opens.
fn transform(line: &str) -> [f64; 3] {
    let numbers = line.split(['(', ')', ' ']).filter_map(|word| word.parse().ok());
    Vec::from_iter(numbers).try_into().unwrap()
}

#[test]
fn givens_solution_and_marks_are_set_apart() {
    let mut puzzle: Puzzle = LINE.parse().unwrap();
    puzzle.restrict(0, [4, 5].into_iter().collect());
    let solution = SOLVED.parse::<Puzzle>().unwrap().to_grid();
    let svg = |solution| {
        let mut sheet = Sheet::new();
        sheet.add(&puzzle, solution, &Symbols::default(), "");
        sheet.to_svg()
    };
    let (open, solved) = (svg(None), svg(solution.as_ref()));
    let filled: String =
        LINE.chars().zip(SOLVED.chars()).filter(|pair| pair.0 == '.').map(|pair| pair.1).collect();
    assert_eq!(
        ["givens", "solution", "marks"].map(|class| texts(&open, class)),
        [&LINE.replace('.', ""), "", "45"]
    );
    assert_eq!(
        ["givens", "solution", "marks"].map(|class| texts(&solved, class)),
        [&LINE.replace('.', ""), &filled, ""]
    );
}

#[test]
fn a_caption_stays_text() {
    let mut sheet = Sheet::new();
    sheet.add(&LINE.parse().unwrap(), None, &Symbols::default(), "<b>R&D</b>\u{1B}");
    assert!(sheet.to_svg().contains(">&lt;b&gt;R&amp;D&lt;/b&gt; </text>"));
}

#[test]
fn every_grid_lies_within_one_page_and_clear_of_the_others() {
    for (side, per_page) in [(1, 1), (4, 2), (9, 3), (9, 6), (6, 12), (16, 35), (100, 100)] {
        let mut sheet = Sheet::new().with_per_page(per_page);
        for _ in 0..2 * per_page + 1 {
            sheet.add(&Puzzle::empty(Rules::for_side(side).unwrap()), None, &Symbols::default(), "x");
        }
        assert_eq!(sheet.pages().len(), 3);
        let square = |line: &str| {
            let [x, y, scale] = transform(line);
            (x, y, scale * 100.0 * side as f64)
        };
        let squares: Vec<_> =
            sheet.to_svg().lines().filter(|line| line.contains("translate")).map(square).collect();
        assert_eq!(squares.len(), 2 * per_page + 1);
        for (index, &(x, y, size)) in squares.iter().enumerate() {
            let top = y - 297.0 * (index / per_page) as f64;
            assert!(
                size > 10.0 && x > 10.0 && x + size < 200.0 && top > 10.0 && top + size < 280.0,
                "{per_page}"
            );
            assert!(squares[..index].iter().all(|other| (other.0 - x).abs().max((other.1 - y).abs()) > size));
        }
    }
}

pub(crate) fn variant(rules: Rules, clues: impl IntoIterator<Item = Clue>) -> Variant {
    Variant::new(Puzzle::empty(rules)).with_all(clues).unwrap()
}

fn picture(mut sheet: Sheet, variant: &Variant) -> String {
    sheet.add_variant(variant, None, &Symbols::default(), "");
    sheet.to_svg()
}

fn classic(clues: impl IntoIterator<Item = Clue>) -> String {
    picture(Sheet::new(), &variant(Rules::classic(), clues))
}

/// Every kind of clue, and each in forms that mean different things. Those on `cells` need three.
pub(crate) fn every_clue(cells: [usize; 3]) -> Vec<Clue> {
    let ([a, b, c], cells, edge) = (cells, || cells.to_vec(), Edge::Left(1));
    let mut clues: Vec<Clue> = vec![
        Arrow { bulb: vec![a], shaft: vec![b, c] }.into(),
        Arrow { bulb: vec![a, b], shaft: vec![c] }.into(),
        Arrow { bulb: vec![b, a], shaft: vec![c] }.into(),
        Between { cells: cells() }.into(),
        Cage { cells: vec![a, b, c, c], total: Some(7) }.into(),
        Chess::King.into(),
        Chess::Knight.into(),
        Clones { cells: vec![a, b], copies: vec![a + 9, b + 9] }.into(),
        Clones { cells: vec![a, b], copies: vec![b + 9, a + 9] }.into(),
        Diagonal::Falling.into(),
        Diagonal::Rising.into(),
        Disjoint.into(),
        DoubleArrow { cells: cells() }.into(),
        Entropic { cells: cells() }.into(),
        EqualSum { groups: vec![vec![a], vec![b, c]] }.into(),
        ExtraRegion { cells: cells() }.into(),
        GreaterThan { cells: [a, b] }.into(),
        GreaterThan { cells: [b, a] }.into(),
        Nabner { cells: cells() }.into(),
        Palindrome { cells: cells() }.into(),
        RegionSum { cells: cells() }.into(),
        Renban { cells: cells() }.into(),
        SameValues { groups: vec![vec![a], vec![b]] }.into(),
        Windoku.into(),
        Zipper { cells: cells() }.into(),
    ];
    for (flag, number) in [(false, 3), (true, 5)] {
        clues.extend::<[Clue; _]>([
            Cage { cells: cells(), total: flag.then_some(7) }.into(),
            Contain { cells: cells(), values: vec![1, 2], is_exact: flag }.into(),
            Fortress { cells: cells(), is_maximum: flag }.into(),
            LittleKiller { start: 3, down: true, right: flag, total: 20 }.into(),
            Lockout { cells: cells(), difference: number }.into(),
            Modular { cells: cells(), modulus: number }.into(),
            Pairwise { cells: cells(), allowed: vec![[1, 2]], all_pairs: flag }.into(),
            Parity { cell: a, is_odd: flag }.into(),
            Quadruple { cells: vec![a, b, a + 9, b + 9], values: vec![1, 1, number] }.into(),
            Sandwich { edge, total: number.into() }.into(),
            Skyscraper { edge, count: number }.into(),
            Sum { terms: vec![(a, 1), (b, -i32::from(number))], total: 1 }.into(),
            Thermo { cells: cells(), is_slow: flag }.into(),
            Whisper { cells: cells(), difference: number }.into(),
            XSum { edge, total: number.into() }.into(),
        ]);
    }
    clues.extend(
        [Within::Row, Within::Column, Within::Region].map(|within| Indexer { cell: a, within }.into()),
    );
    for number in [1, 2, 5, 10] {
        for relation in [Relation::Difference(number), Relation::Ratio(number), Relation::Sum(number)] {
            clues.push(Mark { cells: [a, b], relation }.into());
            clues.extend([vec![], vec![[a, b]]].map(|except| Negative { relation, except }.into()));
        }
    }
    clues
}

/// Cells in a chain, and cells far apart.
pub(crate) const PLACES: [[usize; 3]; 2] = [[10, 11, 21], [0, 40, 8]];

#[test]
fn each_clue_has_a_picture_of_its_own() {
    for cells in PLACES {
        let mut seen = HashSet::from([classic([])]);
        for clue in every_clue(cells) {
            assert!(seen.insert(classic([clue.clone()])), "{clue:?}");
        }
    }
}

#[test]
fn no_clue_is_lost_in_a_crowd() {
    let clues = every_clue(PLACES[0]);
    let pictures: HashSet<_> = (0..=clues.len()).map(|count| classic(clues[..count].to_vec())).collect();
    assert_eq!(pictures.len(), clues.len() + 1);
}

#[test]
fn lines_differ_by_more_than_colour() {
    let mut seen = HashSet::new();
    for clue in every_clue(PLACES[0]) {
        let svg = classic([clue.clone()]);
        let strokes = svg.lines().filter(|line| line.contains("M150.0 150.0L250.0 150.0L350.0 250.0"));
        let shape: String = strokes.map(|line| line.split_once("stroke-width").unwrap().1).collect();
        seen.extend((!shape.is_empty()).then_some(shape));
    }
    // Nine coloured lines and two thermometers.
    assert_eq!(seen.len(), 11);
}

#[test]
fn a_variant_is_well_formed_and_has_only_plain_elements() {
    for cells in PLACES {
        let variant = variant(Rules::classic(), every_clue(cells));
        for sheet in [Sheet::new(), Sheet::new().with_per_page(6), Sheet::new().with_per_page(100)] {
            let svg = picture(sheet, &variant);
            assert!(!svg.contains("NaN") && !svg.contains("inf"));
            let (mut reader, mut depth) = (quick_xml::Reader::from_str(&svg), 0);
            loop {
                let event = reader.read_event().unwrap();
                if let Event::Start(tag) | Event::Empty(tag) = &event {
                    assert!(["svg", "g", "path", "circle", "rect", "text"].contains(&tag.name().as_ref()));
                    assert!(tag.attributes().all(|attribute| attribute.is_ok()));
                }
                match event {
                    Event::Start(_) => depth += 1,
                    Event::End(_) => depth -= 1,
                    Event::Eof => break,
                    _ => {}
                }
            }
            assert_eq!(depth, 0);
        }
    }
}

#[test]
fn a_variant_with_no_clues_is_drawn_as_its_puzzle() {
    let with_diagonal = Rules::classic().with_house((0..9).map(|index| 10 * index)).unwrap();
    for puzzle in [LINE.parse().unwrap(), Puzzle::empty(with_diagonal)] {
        let mut sheet = Sheet::new();
        sheet.add(&puzzle, None, &Symbols::default(), "");
        assert_eq!(picture(Sheet::new(), &Variant::new(puzzle)), sheet.to_svg());
    }
}

#[test]
fn a_cage_runs_just_inside_its_cells() {
    let svg = classic([Cage { cells: vec![0, 1, 9], total: Some(12) }.into()]);
    assert!(svg.contains("M191.0 9.0L191.0 91.0L91.0 91.0L91.0 191.0L9.0 191.0L9.0 9.0z"));
    assert!(svg.contains(">12</text>"));
    let notes = |cells| texts(&classic([Cage { cells, total: Some(40) }.into()]), "notes");
    assert_eq!(notes(vec![0, 1, 2, 9, 11, 18, 19, 20]), "", "a ring is one piece");
    assert_eq!(notes(vec![0, 10]), "Cage a is r1c1, r2c2, with a total of 40.");
}

#[test]
fn a_quadruple_does_not_hide_the_total_of_a_cage() {
    let cage = Cage { cells: vec![10, 11], total: Some(12) };
    let svg = classic([cage.into(), Quadruple { cells: vec![0, 1, 9, 10], values: vec![3] }.into()]);
    assert!(svg.contains(r#"<circle cx="100.0" cy="100.0" r="27.0""#));
    assert!(svg.contains(r#"<rect x="129.0" y="104.5""#));
}

#[test]
fn clones_are_listed_when_the_shading_does_not_pair_their_cells() {
    let notes = |copies| texts(&classic([Clones { cells: vec![0, 1], copies }.into()]), "notes");
    assert_eq!(notes(vec![30, 31]), "Two shaded shapes with one letter are clones.");
    assert_eq!(notes(vec![31, 30]), "Clone a: r1c1, r1c2 equal r4c5, r4c4, in that order.");
    assert_eq!(notes(vec![9, 10]), "Clone a: r1c1, r1c2 equal r2c1, r2c2, in that order.");
}

#[test]
fn the_regions_of_a_jigsaw_have_borders_and_other_houses_a_tint() {
    let regions = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 12], [11, 13, 14, 15]];
    for others in [&[][..], &[[5, 6, 9, 10]]] {
        let houses = others.iter().chain(&regions);
        let rules = houses.fold(Rules::latin(4).unwrap(), |rules, &house| rules.with_house(house).unwrap());
        let svg = picture(Sheet::new(), &variant(rules, []));
        assert_eq!(svg.matches("fill-opacity").count(), others.len());
        assert_eq!(svg.matches("stroke=\"#000000\" stroke-width=\"3.6\"").count(), 1 + regions.len());
    }
}

#[test]
fn the_small_print_says_which_pairs_a_negative_rule_spares() {
    let relation = Relation::Difference(1);
    let dot = Mark { cells: [1, 0], relation: Relation::Ratio(2) };
    let notes = |except| texts(&classic([dot.into(), Negative { relation, except }.into()]), "notes");
    assert_eq!(notes(vec![]), "No neighbours differ by 1.");
    assert_eq!(notes(vec![[0, 1]]), "No neighbours differ by 1 unless a dot joins them.");
    assert_eq!(notes(vec![[1, 2]]), "No neighbours differ by 1, except r1c2–r1c3.");
}

#[test]
fn clues_outside_and_small_print_stay_within_the_square_of_a_plain_grid() {
    let page = |clues| picture(Sheet::new().with_per_page(6), &variant(Rules::classic(), clues));
    let plain = page(vec![]);
    let [left, top, scale] = transform(plain.lines().find(|line| line.contains("translate")).unwrap());
    let mut clues = every_clue(PLACES[1]);
    clues.extend([Edge::Right(8), Edge::Bottom(0)].map(|edge| Sandwich { edge, total: 35 }.into()));
    let mut group = [0.0; 3];
    for line in page(clues).lines() {
        if line.contains("translate") {
            group = transform(line);
        } else if line.starts_with("<text") {
            let at = |index| line.split('"').nth(index).unwrap().parse::<f64>().unwrap() * group[2];
            let offsets = [group[0] + at(1) - left, group[1] + at(3) - top];
            assert!(offsets.iter().all(|offset| (0.0..900.0 * scale).contains(offset)), "{line}");
        }
    }
}

#[test]
fn a_caption_has_a_number_a_title_that_wraps_and_a_label() {
    let lines = |title: &str| {
        let mut sheet = Sheet::new();
        let caption = Caption::new().with_number(12).with_title(title).with_label("hard");
        sheet.add_captioned(&variant(Rules::classic(), []), None, &Symbols::default(), caption);
        let svg = sheet.to_svg();
        let lines = svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1));
        Vec::from_iter(lines.map(str::to_owned))
    };
    assert_eq!(lines("Été <1>"), ["12", "Été &lt;1&gt;", "hard"]);
    let long = ["seven"; 20].join(" ");
    assert_eq!(lines(&long).len(), 4);
    assert_eq!(lines(&long).join(" "), format!("12 {long} hard"));
    assert!(lines(&"x".repeat(5000)).concat().ends_with("x…hard"));
}
