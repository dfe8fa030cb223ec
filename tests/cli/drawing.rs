//! `-f svg`.

use crate::{EASY, TWO_WAYS, sudoku};

#[test]
fn the_output_is_one_picture_even_with_bad_records() {
    let clash = EASY.replacen('.', "2", 1);
    let ran = sudoku(&["solve", "-f", "svg"], &format!("{EASY}\n{}\n{clash}\n", &EASY[1..]));
    assert_eq!((ran.code, ran.err.as_str()), (2, "<stdin>:2:81: the puzzle has 80 cells, not 81\n"));
    assert!(ran.out.starts_with("<svg ") && ran.out.lines().all(|line| line.starts_with('<')));
    let count = |text| ran.out.matches(text).count();
    assert_eq!([r#"class="givens""#, r#"class="solution""#, ">no solution</text>"].map(count), [2, 1, 1]);
}

#[test]
fn each_solution_is_drawn() {
    let ran = sudoku(&["solve", "--all", "-f", "svg", TWO_WAYS], "");
    assert_eq!((ran.code, ran.out.matches(r#"class="solution""#).count()), (0, 2));
}

#[test]
fn pages_go_to_files() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["convert", "-f", "svg", "--per-page", "2", "--pages", folder.path().to_str().unwrap()];
    assert_eq!(sudoku(&args, &format!("{EASY}\n").repeat(3)).out, "");
    let page = |number| std::fs::read_to_string(folder.path().join(format!("page-{number}.svg"))).ok();
    let grids = [1, 2, 3].map(|number| page(number).map(|svg| svg.matches("givens").count()));
    assert_eq!(grids, [Some(2), Some(1), None]);
    assert_eq!(sudoku(&["convert", "--per-page", "2", EASY], "").code, 2);
}

#[test]
fn pages_from_an_earlier_run_are_kept_and_mentioned() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |file| {
        sudoku(&["convert", file, "-j", "1", "-f", "svg", "--pages", folder.path().to_str().unwrap()], "")
    };
    assert_eq!(draw("inputs/several.txt").err, "");
    assert!(draw("inputs/easy3.sudoku").err.contains("pages from an earlier run"));
    assert!(folder.path().join("page-2.svg").exists());
}
