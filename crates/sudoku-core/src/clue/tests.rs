//! Each lowering against its predicate, by brute force, and each predicate against known counts.

use std::collections::HashSet;

use super::*;
use crate::model::{Constraint, Model};
use crate::{Candidates, Grid, Puzzle, Variant, Violation};

/// Every way to fill `scope` with no clash in a house. The other cells are left at 0.
fn fillings(rules: &Rules, scope: &[usize], values: &mut Vec<u8>, visit: &mut impl FnMut(&[u8])) {
    let [cell, rest @ ..] = scope else { return visit(values) };
    for value in 1..=rules.side() as u8 {
        if rules.peers(*cell).iter().all(|&peer| values[peer] != value) {
            values[*cell] = value;
            fillings(rules, rest, values, visit);
        }
    }
    values[*cell] = 0;
}

/// What a primitive means, written out.
fn allows(constraint: &Constraint, values: &[u8]) -> bool {
    let set = |cells: &[usize]| cells.iter().map(|&cell| values[cell]).collect::<Candidates>();
    match constraint {
        Constraint::Distinct(distinct) => {
            let held = set(&distinct.cells);
            held.len() == distinct.cells.len() && distinct.sets.iter().all(|sets| sets.contains(&held))
        }
        Constraint::Sum(sum) => {
            sum.terms.iter().map(|&(cell, weight)| i32::from(values[cell]) * weight).sum::<i32>() == sum.total
                && sum.sets.iter().all(|sets| sets.contains(&set(&sum.cells())))
        }
        Constraint::Table(table) => {
            let [a, b] = table.cells().map(|cell| values[cell]);
            assert_eq!(table.partners(0, a).contains(b), table.partners(1, b).contains(a));
            table.partners(0, a).contains(b)
        }
        Constraint::Automaton(automaton) => {
            let end = automaton.layers().try_fold(0, |state, (cell, ways)| {
                Some(ways.iter().find(|way| way.from == state && way.values.contains(values[cell]))?.to)
            });
            end == Some(0)
        }
    }
}

/// Compares the lowering with the predicate on every filling, and counts those that keep the clue.
/// A grid up to 5×5 is filled whole, and a larger grid only in the clue's cells.
fn count(rules: &Rules, clue: &Clue) -> usize {
    let variant = Variant::new(Puzzle::empty(rules.clone())).with(clue.clone()).unwrap();
    let model = Model::new(&variant).unwrap();
    let mut scope = if rules.side() <= 5 { Vec::from_iter(0..rules.cell_count()) } else { clue.cells(rules) };
    scope.sort_unstable();
    scope.dedup();
    let (puzzle, mut count) = (model.puzzle(), 0);
    let is_refuted = puzzle.candidates().contains(&Candidates::NONE);
    fillings(rules, &scope, &mut vec![0; rules.cell_count()], &mut |values| {
        let is_whole =
            |cells: &[usize]| HashSet::<u8>::from_iter(cells.iter().map(|&c| values[c])).len() == cells.len();
        let lowered = !is_refuted
            && scope.iter().all(|&cell| puzzle.candidates()[cell].contains(values[cell]))
            && puzzle.rules().houses()[rules.houses().len()..].iter().all(|house| is_whole(house.cells()))
            && model.constraints().all(|constraint| allows(constraint, values));
        assert_eq!(lowered, clue.definition().holds(&Filled { rules, values }), "{clue:?} on {values:?}");
        count += usize::from(lowered);
    });
    count
}

/// Cells of a 9×9 of which no two share a house.
const APART: [usize; 5] = [0, 12, 24, 28, 40];

/// Rules, a clue, and the number of fillings that keep it.
fn cases() -> Vec<(Rules, Clue, usize)> {
    let (four, six, nine) = (Rules::for_side(4).unwrap(), Rules::for_side(6).unwrap(), Rules::classic());
    let (latin, wide) = (Rules::latin(4).unwrap(), Rules::for_side(25).unwrap());
    let jigsaw =
        [[0, 1, 2, 4], [3, 5, 6, 7]].into_iter().fold(latin.clone(), |r, h| r.with_house(h).unwrap());
    let apart = |count: usize| APART[..count].to_vec();
    let [a, b, c, d, e] = APART;
    let mut cases = Vec::new();
    let mut case = |rules: &Rules, clue: Clue, count| cases.push((rules.clone(), clue, count));
    case(&nine, Cage { cells: apart(3), total: Some(10) }.into(), 24);
    case(&nine, Cage { cells: vec![a, b, a], total: Some(9) }.into(), 3);
    case(&nine, Cage { cells: vec![a], total: Some(u32::MAX) }.into(), 0);
    case(&wide, Cage { cells: vec![0, 1, 2], total: Some(70) }.into(), 12);
    case(&nine, ExtraRegion { cells: apart(3) }.into(), 504);
    case(&four, ExtraRegion { cells: vec![0, 5, 10, 15, 6] }.into(), 0);
    case(&four, Diagonal::Falling.into(), 48);
    case(&four, Chess::Knight.into(), 24);
    case(&Rules::latin(5).unwrap(), Chess::King.into(), 240);
    case(&four, Disjoint.into(), 168);
    case(&jigsaw, Disjoint.into(), 192);
    case(&latin, Windoku.into(), 288);
    case(&nine, Thermo { cells: apart(3), is_slow: false }.into(), 84);
    case(&nine, Thermo { cells: apart(3), is_slow: true }.into(), 165);
    case(&nine, Thermo { cells: vec![a, b, a], is_slow: false }.into(), 0);
    case(&nine, Arrow { bulb: vec![a], shaft: vec![b, c] }.into(), 36);
    case(&nine, Arrow { bulb: vec![a, b], shaft: vec![c, d, e] }.into(), 573);
    case(&nine, DoubleArrow { cells: apart(4) }.into(), 489);
    case(&nine, Whisper { cells: vec![a, b, c, d, a], difference: 5 }.into(), 140);
    case(&nine, Renban { cells: vec![a, b, c, a] }.into(), 42);
    case(&nine, Nabner { cells: apart(5) }.into(), 120);
    case(&four, Nabner { cells: vec![0, 6, 13] }.into(), 0);
    case(&nine, Palindrome { cells: apart(5) }.into(), 729);
    case(&nine, Zipper { cells: apart(5) }.into(), 204);
    case(&nine, Zipper { cells: apart(4) }.into(), 489);
    case(&nine, Between { cells: apart(4) }.into(), 672);
    case(&nine, Between { cells: apart(2) }.into(), 81);
    case(&nine, Lockout { cells: apart(4), difference: 4 }.into(), 260);
    case(&four, RegionSum { cells: vec![0, 1, 6, 9] }.into(), 0);
    case(&four, RegionSum { cells: vec![4, 5, 10, 11, 7] }.into(), 16);
    case(&jigsaw, RegionSum { cells: vec![1, 4, 9, 6] }.into(), 8);
    case(&nine, Entropic { cells: apart(5) }.into(), 1458);
    case(&nine, Modular { cells: apart(5), modulus: 3 }.into(), 1458);
    case(&nine, Modular { cells: apart(5), modulus: 4 }.into(), 1296);
    case(&nine, Mark { cells: [a, b], relation: Relation::Difference(2) }.into(), 14);
    case(&nine, Mark { cells: [a, b], relation: Relation::Ratio(2) }.into(), 8);
    case(&nine, Mark { cells: [0, 1], relation: Relation::Sum(10) }.into(), 8);
    case(&latin, Negative { relation: Relation::Sum(5), except: vec![] }.into(), 32);
    case(&latin, Negative { relation: Relation::Difference(3), except: vec![[1, 0], [0, 4]] }.into(), 32);
    case(&nine, GreaterThan { cells: [a, b] }.into(), 36);
    case(&nine, Parity { cell: a, is_odd: true }.into(), 5);
    case(&nine, Parity { cell: a, is_odd: false }.into(), 4);
    case(&four, Fortress { cells: vec![5, 6], is_maximum: true }.into(), 12);
    case(&four, Fortress { cells: vec![3], is_maximum: false }.into(), 96);
    case(&nine, Clones { cells: vec![a, b], copies: vec![c, d] }.into(), 81);
    case(&nine, SameValues { groups: vec![vec![a, b], vec![c, d]] }.into(), 153);
    case(&nine, SameValues { groups: vec![vec![a], vec![b], vec![c]] }.into(), 9);
    case(&nine, Contain { cells: apart(4), values: vec![2, 5, 2], is_exact: true }.into(), 84);
    case(&nine, Contain { cells: apart(5), values: vec![1, 3, 5, 7, 9], is_exact: false }.into(), 120);
    case(&nine, Quadruple { cells: apart(4), values: vec![2, 5, 2] }.into(), 94);
    case(&four, LittleKiller { start: 13, down: false, right: true, total: 7 }.into(), 42);
    case(&six, Sandwich { edge: Edge::Left(1), total: 0 }.into(), 240);
    case(&six, Sandwich { edge: Edge::Top(1), total: 9 }.into(), 48);
    case(&six, XSum { edge: Edge::Right(0), total: 10 }.into(), 36);
    case(&six, XSum { edge: Edge::Top(0), total: 1 }.into(), 120);
    case(&six, Skyscraper { edge: Edge::Bottom(5), count: 3 }.into(), 225);
    case(&four, Indexer { cell: 4, within: Within::Row }.into(), 144);
    case(&four, Indexer { cell: 6, within: Within::Column }.into(), 144);
    case(&jigsaw, Indexer { cell: 6, within: Within::Region }.into(), 96);
    case(&nine, Sum { terms: vec![(a, -3), (b, 2), (c, 1), (b, 5)], total: 11 }.into(), 11);
    case(&nine, Sum { terms: vec![(a, 1), (a, -1)], total: i32::MIN }.into(), 0);
    case(&nine, EqualSum { groups: vec![vec![a, b], vec![c], vec![d, e]] }.into(), 204);
    case(
        &nine,
        Pairwise { cells: apart(3), allowed: vec![[1, 2], [2, 3], [2, 4], [1, 4]], all_pairs: false }.into(),
        2,
    );
    case(
        &nine,
        Pairwise { cells: apart(3), allowed: vec![[1, 2], [2, 3], [2, 4], [1, 4]], all_pairs: true }.into(),
        1,
    );
    cases
}

#[test]
fn each_lowering_agrees_with_its_predicate() {
    let cases = cases();
    let kinds: HashSet<_> = cases.iter().map(|(_, clue, _)| std::mem::discriminant(clue)).collect();
    assert_eq!(kinds.len(), KINDS, "a rule has no case");
    let counted = cases.iter().map(|(rules, clue, expected)| (clue, count(rules, clue), *expected));
    let wrong = Vec::from_iter(counted.filter(|(_, count, expected)| count != expected));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn clues_lie_where_they_are_drawn() {
    let cells = |clue: Clue| clue.cells(&Rules::for_side(4).unwrap());
    assert_eq!(cells(Diagonal::Rising.into()), [12, 9, 6, 3]);
    assert_eq!(cells(LittleKiller { start: 7, down: true, right: false, total: 5 }.into()), [7, 10, 13]);
    let edges = [Edge::Left(1), Edge::Right(1), Edge::Top(2), Edge::Bottom(2)];
    let lines = [[4, 5, 6, 7], [7, 6, 5, 4], [2, 6, 10, 14], [14, 10, 6, 2]];
    assert_eq!(edges.map(|edge| cells(XSum { edge, total: 1 }.into())), lines);
    let corners =
        |side| Vec::from_iter(Windoku::windows(side).iter().map(|window| (window[0], window[side - 1])));
    assert_eq!(corners(9), [(10, 30), (14, 34), (46, 66), (50, 70)]);
    assert_eq!(corners(16)[8], (11 * 16 + 11, 14 * 16 + 14));
}

#[test]
fn a_dot_frees_its_pair_from_both_dot_rules_and_from_no_other() {
    let marks = [([1, 0], Relation::Ratio(2)), ([2, 3], Relation::Sum(5))];
    let marks = marks.map(|(cells, relation)| Mark { cells, relation });
    let except = |relation| Negative::unless_marked(relation, &marks).except;
    assert_eq!(
        [Relation::Difference(1), Relation::Ratio(2), Relation::Sum(10)].map(except),
        [[[0, 1]], [[0, 1]], [[2, 3]]]
    );
}

#[test]
fn the_checker_names_the_broken_clue() {
    let variant = Variant::new(Puzzle::empty(Rules::latin(2).unwrap()));
    let variant =
        variant.with(Parity { cell: 0, is_odd: true }).unwrap().with(GreaterThan { cells: [0, 1] }).unwrap();
    let fault = |values: [u8; 4]| variant.verify(&Grid::new(values.to_vec()).unwrap()).unwrap_err();
    assert_eq!(fault([2, 1, 1, 2]).to_string(), "the odd cell at r1c1 does not hold");
    assert_eq!(fault([1, 2, 2, 1]), Violation::Clue(1, "the greater-than sign from r1c1 to r1c2".to_owned()));
    assert!(matches!(fault([1, 1, 2, 2]), Violation::Clash(_)));
}

#[test]
fn a_clue_with_no_meaning_is_refused() {
    let (six, ten, latin) =
        (Rules::for_side(6).unwrap(), Rules::for_side(10).unwrap(), Rules::latin(3).unwrap());
    let crossed = latin.with_house([0, 4, 8]).unwrap().with_house([2, 4, 6]).unwrap();
    let refusals: [(&Rules, Clue, &str); _] = [
        (&six, Cage { cells: vec![0, 36], total: None }.into(), "the cage has a cell outside the grid"),
        (&six, Cage { cells: vec![], total: Some(3) }.into(), "the cage has no cells"),
        (&six, Cage { cells: vec![7], total: Some(0) }.into(), "the cage at r2c2 has a total of 0"),
        (&six, Renban { cells: vec![0; 10_001] }.into(), "lists more than 10000 cells"),
        (&six, Entropic { cells: vec![0, 1] }.into(), "needs a side of 9"),
        (&six, Modular { cells: vec![0, 1], modulus: 0 }.into(), "has a modulus of 0"),
        (&six, Windoku.into(), "needs a side of 4, 9, 16"),
        (&six, Between { cells: vec![0] }.into(), "needs at least 2 cells"),
        (&six, Quadruple { cells: vec![0, 1, 6, 7], values: vec![7] }.into(), "lists 7"),
        (&six, Pairwise { cells: vec![0, 1], allowed: vec![[0, 1]], all_pairs: false }.into(), "lists 0"),
        (&six, Clones { cells: vec![0], copies: vec![] }.into(), "two shapes of one size"),
        (&six, SameValues { groups: vec![] }.into(), "two or more groups"),
        (&six, Sandwich { edge: Edge::Top(usize::MAX), total: 0 }.into(), "beside no row or column"),
        (
            &six,
            LittleKiller { start: 7, down: true, right: true, total: 9 }.into(),
            "does not start at the border",
        ),
        (&six, Sum { terms: vec![(0, i32::MIN)], total: 0 }.into(), "weights of more than"),
        (&six, Negative { relation: Relation::Sum(5), except: vec![[0, 36]] }.into(), "outside the grid"),
        (&ten, Arrow { bulb: vec![0, 1], shaft: vec![2] }.into(), "needs a side of at most 9"),
        (&latin, Disjoint.into(), "needs boxes or jigsaw regions"),
        (&crossed, RegionSum { cells: vec![0, 1] }.into(), "needs regions that do not overlap"),
    ];
    for (rules, clue, words) in refusals {
        let message = Variant::new(Puzzle::empty(rules.clone())).with(clue).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
