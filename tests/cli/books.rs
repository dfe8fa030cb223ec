//! `book`, read back with poppler.

use std::path::Path;
use std::process::Command;

use crate::{EASY, Ran, TWO_WAYS, sudoku};

fn book(output: &Path, args: &[&str], input: &str) -> Ran {
    sudoku(&[&["book", "-o", output.to_str().unwrap()], args].concat(), input)
}

fn poppler(program: &str, pdf: &Path, args: &[&str]) -> String {
    let output = Command::new(program).arg(pdf).args(args).output().expect("poppler-utils is installed");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_book_has_sections_titles_rules_and_matching_answers() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("book.pdf");
    let args =
        ["inputs/hard3.sudoku", "inputs/killer9.txt", "-", "--title", "Köln (<b>) \\", "--paper", "letter"];
    let ran = book(&pdf, &args, &format!("id,puzzle\nΔευτέρα,{EASY}\n"));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    assert!(poppler("pdfinfo", &pdf, &[]).contains("(letter)"));
    let fonts = poppler("pdffonts", &pdf, &[]);
    assert_eq!(fonts.lines().filter(|line| line.contains("yes yes yes")).count(), fonts.lines().count() - 2);

    let text = poppler("pdftotext", &pdf, &["-raw", "-"]);
    let pages = Vec::from_iter(text.split_terminator('\u{c}').map(|page| page.replace('\n', " ")));
    assert!(pages[0].contains("Köln (<b>) \\") && pages[0].contains("3 puzzles"), "{pages:?}");
    assert!(pages[1].starts_with("Easy") && pages[1].contains("1 Δευτέρα"), "{pages:?}");
    assert!(pages.iter().any(|page| page.contains("The digits in a dashed cage add up")), "{pages:?}");
    // The givens are drawn first, and then the rest.
    let (_, answers) = pages.last().unwrap().split_once("Answers").unwrap();
    let added = crate::EASY_SOLVED
        .chars()
        .zip(EASY.chars())
        .filter(|&(_, given)| given == '.')
        .map(|(value, _)| value);
    let first = format!("{}1{}{}2", pages.len(), EASY.replace('.', ""), String::from_iter(added));
    assert!(answers.replace(' ', "").contains(&first), "{answers}");
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_number_in_a_hebrew_title_keeps_its_order() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("book.pdf");
    assert_eq!(book(&pdf, &[EASY, "--title", "שלום 2048"], "").code, 0);
    assert!(poppler("pdftotext", &pdf, &["-"]).contains("2048"));
}

#[test]
fn a_puzzle_that_is_not_unique_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("book.pdf");
    std::fs::write(&pdf, "old").unwrap();
    let ran = book(&pdf, &[], &format!("id,puzzle\nMonday,{EASY}\nTuesday,{TWO_WAYS}\n"));
    assert!(ran.code == 1 && ran.err.contains("<stdin>:3: \"Tuesday\" has several solutions"), "{ran:?}");
    assert_eq!(book(&pdf, &[], &format!("{EASY}\n{}\n", &EASY[1..])).code, 2);
    assert!(book(&pdf, &[], &format!("{EASY}\n").repeat(5001)).err.contains("at most 5000"));
    assert_eq!(std::fs::read_to_string(&pdf).unwrap(), "old");
}

#[test]
fn equivalent_puzzles_and_missing_letters_get_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("book.pdf");
    let ran = book(&pdf, &["--title", "数独"], &sudoku(&["shuffle", EASY, "-n", "2", "--seed", "1"], "").out);
    assert!(ran.code == 0 && ran.err.contains("<stdin>:2: warning: equivalent to <stdin>:1"), "{ran:?}");
    assert!(ran.err.contains("the font lacks, such as '数'"), "{ran:?}");
    assert!(std::fs::read(&pdf).unwrap().starts_with(b"%PDF"));
}
