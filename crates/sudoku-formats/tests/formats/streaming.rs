//! The fast path, prompt answers, and limits.

use std::io::{self, Read};

use rand::Rng;
use rand::seq::IndexedRandom;
use sudoku_formats::{Chunk, Form, ReadOptions, Reader};

use crate::styles::STYLES;
use crate::support::{LINE, Random, SOLVED, cases, random, read, rows};

/// Gives its bytes up to so many at a time.
struct Trickle<'a>(&'a [u8], usize, &'a mut Random);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let size = self.2.random_range(1..=self.1).min(out.len());
        self.0.read(&mut out[..size])
    }
}

/// Stands for a pipe that has nothing more yet.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("would wait"))
    }
}

/// Records in a few styles, with some lines lost, doubled, cut short or moved.
fn any_file(random: &mut Random) -> String {
    let mut text = String::new();
    for _ in 0..random.random_range(1..3) {
        let style = STYLES.choose(random).unwrap();
        text += &style.sample_with(random.random_range(1..4), random.random_range(0.0..0.6), random).text();
    }
    let mut lines: Vec<_> = text.lines().filter(|line| !line.is_empty() || random.random()).collect();
    for _ in 0..random.random_range(0..3) {
        let [at, other] = [(); 2].map(|()| random.random_range(0..lines.len()));
        match random.random_range(0..4) {
            0 if lines.len() > 1 => drop(lines.remove(at)),
            1 => lines.insert(at, lines[at]),
            2 => lines[at] = &lines[at][..lines[at].floor_char_boundary(lines[at].len() / 2)],
            _ => lines.insert(at, lines[other]),
        }
    }
    lines.join(["\n", "\r\n", "\r"].choose(random).unwrap())
}

#[test]
fn the_records_are_the_same_however_the_bytes_are_split() {
    let random = &mut random(7);
    let long = [
        format!("[{}]", vec![format!("\"{LINE}\""); 2500].join(", ")),
        format!("{LINE} {}", "a, ".repeat(60_000)),
    ];
    for case in 0..cases(600) {
        let text = long.get(case).map_or_else(|| any_file(random), |long| format!("{long}\n{LINE}\n"));
        let utf16 = || format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes: Vec<u8> = if case % 5 == 4 { utf16() } else { text.clone().into() };
        let whole = read(&bytes);
        for most in [3, 30, 3000].into_iter().filter(|most| most * 1000 > bytes.len()) {
            let found: Vec<_> = Reader::new(Trickle(&bytes, most, random), ReadOptions::new()).collect();
            assert!(found == whole, "up to {most} at a time:\n{text:.2000}");
        }
    }
}

#[test]
fn a_whole_puzzle_comes_out_before_the_next_read() {
    let grid: String = LINE.as_bytes().chunks(9).map(|row| format!("{}\n", row.escape_ascii())).collect();
    let spaced = LINE.replace('.', "0").replace("", " ");
    let [uneven, quoted] = [grid.replace('.', "_").replace('2', "2 "), rows(LINE, "\",\"").replace('.', "0")];
    let lines = [format!("{LINE}\n"), format!("{LINE}\r"), format!("{spaced}\n"), format!("[\"{LINE}\",\n")];
    for text in lines.into_iter().chain([grid, uneven, quoted, rows(LINE, ",").replace('.', "")]) {
        let mut reader = Reader::new(text.as_bytes().chain(Waiting), ReadOptions::new());
        assert!(matches!(reader.next_chunk(100), Some(Chunk::Classic(run)) if run.lines == [1]), "{text}");
        assert!(!reader.is_finished());
        assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "would wait");
        assert!(reader.is_finished() && reader.next().is_none());
    }
}

#[test]
fn runs_hold_at_most_max_and_break_at_other_records() {
    let text = format!("{LINE}\n# note\n{LINE} 1.5\r\n{}\n{LINE}\n1234\n{LINE}", LINE.replace('.', "_"));
    let mut reader = Reader::new(text.as_bytes(), ReadOptions::new());
    let lines = |chunk| match chunk {
        Chunk::Classic(run) => (run.form == Form::Line
            && run.givens.iter().all(|givens| givens[..5] == [0, 0, 0, 2, 6]))
        .then_some(run.lines),
        Chunk::One(_) => None,
    };
    let chunks: Vec<_> = std::iter::from_fn(|| reader.next_chunk(3)).map(lines).collect();
    assert_eq!(chunks, [Some(vec![1, 3, 4]), Some(vec![5]), None, Some(vec![7])]);
}

#[test]
fn the_fast_path_agrees_with_the_general_parser() {
    let random = &mut random(8);
    let zeros = LINE.replace('.', "0");
    let solution = format!(",{SOLVED}");
    let (dots, dashes, hashes) = (".".repeat(81), "-".repeat(81), LINE.replace('.', "#"));
    let words = [
        LINE,
        LINE,
        &zeros,
        SOLVED,
        &dots,
        &dashes,
        &hashes,
        &dots[..12],
        &dots[..36],
        "unknown",
        &LINE[1..],
        "7.2",
        "ED=7.2/1.2/1.2",
        "1/2/3",
        "=",
        ":0000:x",
        "411",
        "easy",
        "",
        "#",
        "#1",
        "# a/b/c",
        "\"",
        "...",
        "2024-01-15",
        "puzzle",
        "1E+78",
        ")",
        "]",
    ];
    for _ in 0..cases(4000) {
        // The fast path starts after a 9×9 puzzle.
        let mut text = format!("{LINE}{}\n", ["", &solution].choose(random).unwrap());
        text += ["", "id,puzzle\n", "grid,solution,x\n"].choose(random).unwrap();
        for _ in 0..random.random_range(1..4) {
            text += words.choose(random).unwrap();
            text += [",", ",", " ", ":", "\t", ""].choose(random).unwrap();
        }
        let text = text.trim_end_matches(',');
        // Only a line that has ended takes the fast path.
        assert_eq!(read(format!("{text}\n")), read(text), "{text}");
    }
}

#[test]
fn one_long_line_of_json_is_read_in_pieces() {
    let text = format!("[{}]", vec![format!("{{\"by\":\"a, b\",\"puzzle\":\"{LINE}\"}}"); 3000].join(","));
    let mut reader = Reader::new(text.as_bytes(), ReadOptions::new());
    assert!(reader.next().unwrap().is_ok() && !reader.get_ref().is_empty());
    assert_eq!(
        reader.filter(|record| record.as_ref().unwrap().puzzle == LINE.parse().unwrap()).count(),
        2999
    );
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    let failure = |start: &str, byte| {
        let mut reader = Reader::new(start.as_bytes().chain(io::repeat(byte)), ReadOptions::new());
        let error = reader.next().unwrap().unwrap_err();
        assert!(!error.is_record() && reader.next().is_none());
        error.to_string()
    };
    assert_eq!(failure("", b'1'), "the line is longer than the limit of 4 MiB");
    assert_eq!(failure("", 0), "the input is binary data, not text");
    assert_eq!(failure(&"[\n".repeat(65), b'\n'), "brackets nest deeper than the limit of 64");
    assert!(failure(&format!("[\n{}", "a,\n".repeat(200_000)), b'\n').contains("more values than"));
    let too_large = read(format!("{}\n", "0 ".repeat(101)).repeat(101));
    assert!(too_large.iter().all(Result::is_err));
}
