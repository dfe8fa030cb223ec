//! Long runs, pipes and signals.

use std::io::{BufRead, BufReader, Read, Write};

use crate::{EASY, EASY_SOLVED, command, run, sudoku};

/// Puzzles with one or many solutions, made by emptying different cells of one grid.
fn many_puzzles() -> String {
    let puzzle = |n: usize| {
        let keep = move |cell: usize| (cell * cell * 7 + cell * n + n / 11) % 11 < 2 + n % 5;
        EASY_SOLVED
            .chars()
            .enumerate()
            .map(move |(cell, digit)| if keep(cell) { digit } else { '.' })
            .chain(['\n'])
    };
    (0..5000).flat_map(puzzle).collect()
}

#[test]
fn output_depends_on_neither_threads_nor_path() {
    let puzzles = many_puzzles();
    for question in ["solve", "check"] {
        let expected = sudoku(&[question, "-j", "1"], &puzzles);
        assert_eq!(expected.out.lines().count(), 5000);
        assert!(sudoku(&[question, "-j", "5"], &puzzles) == expected);
        assert!(run(command(&[question]).env("SUDOKU_SIMD", "portable"), &puzzles) == expected);
    }
}

#[test]
fn a_waiting_process_answers_each_puzzle_before_the_next() {
    for solver in ["auto", "prop"] {
        let mut child = command(&["solve", "-s", solver]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            stdin.write_all(format!("{EASY}\n").as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), EASY_SOLVED);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut child = command(&["solve", "--all", "inputs/empty3.sudoku"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_whole_lines() {
    let mut child = command(&["solve", "--all", "-f", "line", "inputs/empty3.sudoku"]).spawn().unwrap();
    let (mut stdout, mut text) = (child.stdout.take().unwrap(), vec![0; 100_000]);
    stdout.read_exact(&mut text).unwrap();
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    stdout.read_to_end(&mut text).unwrap();
    assert_eq!((text.len() % 82, child.wait().unwrap().code()), (0, Some(130)));
}

#[test]
fn a_file_is_not_read_while_the_results_are_added_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("f"), format!("{EASY}\n{EASY}\n"));
    std::fs::write(&path, &text).unwrap();
    let open = || std::fs::File::options().read(true).append(true).open(&path).unwrap();
    for (word, file) in
        [("solve", path.to_str().unwrap()), ("convert", "-"), ("compare", path.to_str().unwrap())]
    {
        let output = command(&[word, file]).stdin(open()).stdout(open()).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("is both the input and the output"));
        assert_eq!((output.status.code(), std::fs::read_to_string(&path).unwrap()), (Some(2), text.clone()));
    }
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_chart_and_page() {
    let folder = tempfile::tempdir().unwrap();
    for (name, arguments) in
        [("c.svg", "compare -s prop --chart c.svg"), ("page-1.svg", "convert -f svg --pages .")]
    {
        std::fs::write(folder.path().join(name), "old").unwrap();
        let script =
            format!("trap '' XFSZ; ulimit -f 1; {} {arguments} {EASY}", env!("CARGO_BIN_EXE_sudoku"));
        let output =
            std::process::Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write"));
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), "old");
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
}
