//! `generate`.

use crate::{quietly, sudoku};

fn generate(args: &str) -> crate::Ran {
    sudoku(&["generate"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn a_seed_gives_one_sequence_whatever_the_threads_and_count() {
    for (options, many) in [("--seed 3", 600), ("--seed 3 -d hard", 5), ("--seed 3 --size 6", 20)] {
        let all = generate(&format!("{options} -n {many} -j 1")).out;
        assert_eq!(all.lines().count(), many);
        assert_eq!(generate(&format!("{options} -n {many} -j 3")), quietly(0, &all));
        assert_eq!(
            generate(&format!("{options} -n 2")).out.lines().collect::<Vec<_>>(),
            all.lines().take(2).collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_kernel_path_does_not_change_the_puzzles() {
    let mut portable = crate::command(&["generate", "-n", "50", "--seed", "3"]);
    assert_eq!(crate::run(portable.env("SUDOKU_SIMD", "portable"), ""), generate("-n 50 --seed 3"));
}

#[test]
fn without_a_seed_each_run_is_new_and_can_be_repeated() {
    let first = generate("-v");
    assert_ne!(first.out, generate("-v").out);
    assert_eq!(generate(&format!("--{}", first.err.trim())).out, first.out);
}

#[test]
fn every_shape_and_format_reads_back_as_unique() {
    for shape in
        ["--size 4", "--boxes 3x2", "--size 6 --boxes none", "--symmetry mirror", "--size 10 --symbols A-J"]
    {
        for format in ["boxed", "line", "rows", "csv", "json"] {
            let puzzles = generate(&format!("{shape} -f {format} -n 2 --seed 1")).out;
            let checked = sudoku(&["check", "-s", "prop"], &puzzles);
            assert_eq!((checked.code, checked.out.as_str()), (0, "unique\nunique\n"), "{puzzles}");
        }
    }
}

#[test]
fn rate_agrees_with_the_difficulty() {
    for difficulty in ["easy", "medium", "hard", "expert", "extreme"] {
        let rated = sudoku(&["rate"], &generate(&format!("-n 2 --seed 1 --difficulty {difficulty}")).out).out;
        assert_eq!(rated.lines().filter(|line| line.contains(difficulty)).count(), 2, "{rated}");
    }
}

#[test]
fn a_request_that_cannot_be_met_gets_one_message() {
    for (args, code, words) in [
        ("--size 4 --difficulty extreme -n 1000 -j 2", 3, "no extreme puzzle"),
        ("--size 49 --timeout 0.01", 3, "out of time"),
        ("--size 9 --boxes 2x3", 2, "do not fit"),
        ("--symbols ABC", 2, "needs 9 symbols"),
    ] {
        let ran = generate(args);
        assert!(ran.code == code && ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
        assert_eq!(ran.err.lines().count(), 1);
    }
}

#[test]
fn svg_has_a_caption_for_each_puzzle() {
    let sheet = generate("-n 3 -d easy -f svg").out;
    assert!(sheet.starts_with("<svg") && sheet.matches(">easy</text>").count() == 3);
}
