//! Checks against public collections, in the folder that the variable `SUDOKU_DATA` names.

use std::path::PathBuf;

use sudoku_core::{Grid, Request, Verdict};
use sudoku_formats::{ReadOptions, VariantReader};
use sudoku_logic::{End, Steps, Technique};

use crate::support::{solve, steps, walk, walk_blind};

fn read(name: &str) -> String {
    let folder = PathBuf::from(std::env::var_os("SUDOKU_DATA").expect("SUDOKU_DATA names the data folder"));
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// Ranks from 0, with ties given their mean.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count = |wanted: &dyn Fn(f64) -> bool| values.iter().filter(|&&other| wanted(other)).count() as f64;
    values
        .iter()
        .map(|&value| count(&|other| other < value) + (count(&|other| other == value) - 1.0) / 2.0)
        .collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let mean = (a.len() - 1) as f64 / 2.0;
    let moment = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| (x - mean) * (y - mean)).sum::<f64>();
    let (a, b) = (ranks(a), ranks(b));
    moment(&a, &b) / (moment(&a, &a) * moment(&b, &b)).sqrt()
}

#[test]
fn rank_correlation_matches_a_worked_example() {
    assert!((spearman(&[1.0, 2.0, 3.0, 4.0], &[10.0, 30.0, 20.0, 99.0]) - 0.8).abs() < 1e-9);
    assert_eq!(ranks(&[5.0, 1.0, 5.0]), [1.5, 0.0, 1.5]);
}

/// Rates each puzzle of a file, and prints how that compares. Gives the share within 0.2, and the rank correlation.
fn compare(name: &str) -> (f64, f64) {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for line in read(name).lines() {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        let rated = steps(&puzzle.parse().unwrap()).rate().unwrap();
        assert_ne!(rated.technique, Some(Technique::Reveal), "{puzzle}");
        ours.push(rated.rating.value());
        theirs.push(rating.parse::<f64>().unwrap());
    }
    let band = |rating: f64| [1.5, 2.5, 5.0, 7.5].iter().filter(|&&bound| rating >= bound).count();
    let share = |agree: &dyn Fn(f64, f64) -> bool| {
        ours.iter().zip(&theirs).filter(|&(&a, &b)| agree(a, b)).count() as f64 / ours.len() as f64
    };
    let (correlation, same_band) = (spearman(&ours, &theirs), share(&|a, b| band(a) == band(b)));
    let (same, near) = (share(&|a, b| a == b), share(&|a, b| (a - b).abs() < 0.25));
    println!(
        "{name}: same rating {same:.3}, within 0.2 {near:.3}, same difficulty {same_band:.3}, \
         rank correlation {correlation:.4}"
    );
    (near, correlation)
}

#[test]
#[ignore = "needs SUDOKU_DATA"]
fn ratings_track_sudoku_explainer() {
    for (name, least) in
        [("9x9/rated.txt", 0.99), ("9x9/rated-5to9.txt", 0.99), ("9x9/rated-9plus.txt", 0.85)]
    {
        let (near, correlation) = compare(name);
        assert!(near >= least && correlation >= 0.95, "{name}");
    }
}

/// The variable `SUDOKU_WHOLE` asks for every puzzle, which takes some minutes.
fn sample(stride: usize) -> usize {
    if std::env::var_os("SUDOKU_WHOLE").is_some() { 1 } else { stride }
}

/// Checks the steps of every `stride`th puzzle of a file, with a verdict and without.
fn check_steps(name: &str, stride: usize) {
    let (mut puzzles, mut steps) = (0, 0);
    for line in read(name).lines().step_by(sample(stride)) {
        let puzzle = line[..81].parse().unwrap();
        let taken = solve(&puzzle);
        assert!(taken.iter().all(|step| step.technique() != Technique::Reveal), "{line}");
        walk_blind(&puzzle);
        (puzzles, steps) = (puzzles + 1, steps + taken.len());
    }
    println!("{name}: {steps} sound steps in {puzzles} puzzles");
    assert!(puzzles > 0);
}

#[test]
#[ignore = "needs SUDOKU_DATA"]
fn every_step_is_sound() {
    for (name, stride) in [("rated", 2), ("rated-5to9", 5), ("top1465", 20), ("rated-9plus", 40)] {
        check_steps(&format!("9x9/{name}.txt"), stride);
    }
}

/// The table has a header, then `file`, `side`, `kinds`, `required`, `count` and `solution`.
#[test]
#[ignore = "needs SUDOKU_DATA"]
fn every_step_on_a_variant_is_sound() {
    let (mut puzzles, mut steps, mut unaided) = (0, 0, 0);
    for row in read("variants/expected.tsv").lines().skip(1).step_by(sample(8)) {
        let [file, _, _, "yes", "1", solution, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let text = read(&format!("variants/puzzles/{file}"));
        let mut records = VariantReader::new(text.as_bytes(), ReadOptions::new().with_drawings_ignored(true));
        let variant = records.next().unwrap().unwrap().variant;
        let values = solution.split(' ').map(|value| value.parse().unwrap()).collect();
        let solution = Grid::new(values).unwrap();

        let source = || Steps::of_variant(&variant, &Request::new()).unwrap();
        assert_ne!(walk(source(), std::slice::from_ref(&solution)).1, End::Unsolvable, "{file}");
        let (taken, end) = walk(source().with_verdict(&Verdict::Unique(solution.clone())), &[solution]);
        assert_eq!(end, End::Solved, "{file}");
        (puzzles, steps) = (puzzles + 1, steps + taken.len());
        unaided += usize::from(taken.iter().all(|step| step.technique() != Technique::Reveal));
    }
    println!("variants: {steps} sound steps in {puzzles} puzzles, of which {unaided} need no reveal");
    assert!(2 * unaided > puzzles);
}
