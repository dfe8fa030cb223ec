//! The ways that people and programs write puzzles, each tried on random ones.

use rand::Rng;
use sudoku_core::{Grid, Puzzle, Rules};

use crate::support::{LINE as PUZZLE, Random, cases, dig, letters, random, read, rows, solution};

/// A way to write a file. In `record`, `P` is the puzzle, `S` its solution and `N` its number.
pub(crate) struct Style {
    side: usize,
    head: &'static str,
    record: &'static str,
    tail: &'static str,
    /// The blank, then each value. If there is only the blank, values are numbers.
    symbols: &'static str,
    /// A row: its start, between cells, between boxes, and its end. `R` is its number.
    row: [&'static str; 4],
    between_rows: &'static str,
    between_bands: &'static str,
}

const LINE: Style = Style {
    side: 9,
    head: "",
    record: "P\n",
    tail: "",
    symbols: ".",
    row: [""; 4],
    between_rows: "",
    between_bands: "",
};
const ROWS: Style = Style { record: "P\n\n", between_rows: "\n", between_bands: "\n", ..LINE };
const SPACED: Style = Style { row: ["", " ", " ", ""], ..ROWS };
const CSV: Style = Style { row: ["", ",", ",", ""], symbols: "", ..ROWS };
const LISTS: Style = Style {
    record: "[P]\n",
    symbols: "0",
    row: ["[", ", ", ", ", "]"],
    between_rows: ", ",
    between_bands: ", ",
    ..LINE
};
const BOXED: Style = Style {
    record: "+-------+-------+-------+\nP\n+-------+-------+-------+\n",
    row: ["| ", " ", " | ", " |"],
    between_bands: "\n+-------+-------+-------+\n",
    ..ROWS
};

#[rustfmt::skip]
pub(crate) const STYLES: &[Style] = &[
    LINE,
    Style { symbols: "0", head: "49151\n", ..LINE },
    Style { symbols: "_", record: "P  7.2\n", ..LINE },
    Style { symbols: "-", record: "Puzzle #N: P\n", ..LINE },
    Style { symbols: "*", record: "Level N\nP # easy\n\n", ..LINE },
    Style { record: "P:1:S\n", ..LINE },
    Style { record: "S P\n", symbols: "0", ..LINE },
    Style { record: "00a1509N P 2024-01-15\n", symbols: "0", ..LINE },
    Style { head: "id,solution,puzzle,clues\n", record: "N,S,P,27\n", symbols: "0", ..LINE },
    Style { head: "name;Quizzes;Solutions\n", record: "\"a; N\";\"P\";\"S\"\n", ..LINE },
    Style { head: "| puzzle | level |\n|---|---|\n", record: "| P | N |\n", ..LINE },
    Style { between_rows: " ", between_bands: " ", ..LINE },
    Style { between_rows: "/", between_bands: "/", symbols: "0", ..LINE },
    Style { row: ["", " ", " ", ""], between_rows: " ", between_bands: " ", symbols: "0", record: "P easy\n", ..LINE },
    Style { row: ["", ",", ",", ""], between_rows: ",", between_bands: ",", symbols: "", ..LINE },
    Style { side: 4, ..LINE },
    Style { side: 6, record: "N,P,S\n", ..LINE },
    Style { side: 12, symbols: ".123456789ABC", ..LINE },
    Style { side: 16, symbols: ".0123456789abcdef", record: "P S\n", ..LINE },
    Style { side: 16, row: ["", " ", " ", ""], between_rows: " ", between_bands: " ", symbols: "0", ..LINE },
    Style { side: 25, symbols: ".ABCDEFGHIJKLMNOPQRSTUVWXY", ..LINE },
    ROWS,
    Style { record: "Grid 0N\nP\n", symbols: "0", ..ROWS },
    Style { record: "N\nP\n", symbols: "X", ..ROWS },
    Style { record: "SUDOKU\nP\n=========\n", symbols: "-", ..ROWS },
    Style { row: ["> ", "", "", ""], ..ROWS },
    Style { record: "[Puzzle]\nP\n", ..ROWS },
    Style { row: ["", "", "|", ""], between_bands: "\n-----------\n", ..ROWS },
    Style { row: ["", "", " ", ""], between_bands: "\n\n", symbols: "0", ..ROWS },
    Style { side: 16, symbols: "0123456789ABCDEFG", ..ROWS },
    Style { side: 16, symbols: "-ABCDEFGHIJKLMNOP", ..ROWS },
    SPACED,
    Style { head: "3\n", record: "9 9\nP\n", symbols: "0", ..SPACED },
    Style { record: "P\n\n\n", between_rows: "\n\n", between_bands: "\n\n", ..SPACED },
    Style { row: ["Row R: ", " ", "  ", ""], ..SPACED },
    Style { row: [" ", " ", " | ", ""], between_bands: "\n-------|-------|-------\n", ..SPACED },
    Style { record: "    A B C   D E F   G H I\nP\n\n", row: ["R | ", " ", " | ", " |"], ..SPACED },
    Style { side: 16, record: "4\n1\nP\n", symbols: "-1", row: ["", "\t", "\t", "\t"], ..SPACED },
    Style { side: 25, symbols: "_ABCDEFGHIJKLMNOPQRSTUVWXY", row: ["", " ", "  ", ""], between_bands: "\n\n", ..SPACED },
    Style { symbols: "0", row: ["", "E+00 ", "E+00 ", "E+00"], ..SPACED },
    Style { side: 6, symbols: "0", ..SPACED },
    Style { side: 4, symbols: "0", ..SPACED },
    BOXED,
    Style { symbols: " ", ..BOXED },
    Style { symbols: " ", record: "P\n\n", row: [" ", " ", " | ", ""], between_bands: "\n-------+-------+-------\n", ..BOXED },
    Style { symbols: " ", record: "*-----------*\nP\n*-----------*\n", row: ["|", "", "|", "|"], between_bands: "\n|---+---+---|\n", ..BOXED },
    Style { symbols: " ", record: "╔═══╤═══╗\nP\n╚═══╧═══╝\n", row: ["║ ", " │ ", " ║ ", " ║"], between_rows: "\n╟───┼───╢\n", between_bands: "\n╠═══╪═══╣\n", ..BOXED },
    Style { symbols: "", record: "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\nP\n\n", row: ["| ", " | ", " | ", " |"], ..ROWS },
    Style { side: 4, symbols: "", record: "| |A|B|C|D|\n|-|-|-|-|-|\nP\n\n", row: ["| R | ", " | ", " | ", " |"], ..ROWS },
    CSV,
    Style { record: "Puzzle N;;;;;;;;\nP\n", row: ["", ";", ";", ""], ..CSV },
    Style { row: ["", "\t", "\t", ""], ..CSV },
    Style { row: ["\"", "\",\"", "\",\"", "\""], ..CSV },
    Style { symbols: "0", row: ["", ".0,", ".0,", ".0"], ..CSV },
    Style { symbols: "0", row: ["", ",", ", ", ","], between_bands: "\n\n", ..CSV },
    Style { symbols: "0", record: "0,1,2,3,4,5,6,7,8\nP\n\n", ..CSV },
    Style { record: ",A,B,C,D,E,F,G,H,I\nP\n\n", row: ["R,", ",", ",", ""], ..CSV },
    Style { side: 16, ..CSV },
    LISTS,
    Style { record: "{\"id\":N,\"solution\":[S],\"puzzle\":[P]}\n", ..LISTS },
    Style { record: "{\"quiz\": \"P\", \"answer\": \"S\"},\n", head: "{\"puzzles\": [\n", tail: "]}\n", ..LINE },
    Style { record: "  \"P\",\n", head: "[\n", tail: "]\n", ..LINE },
    Style { record: "board = [\n  P\n]\nsolution = [S]\n", symbols: "None", between_rows: ",\n  ", between_bands: ",\n  ", ..LISTS },
    Style { record: "[P]\n", row: ["[\"", "\",\"", "\",\"", "\"]"], symbols: ".", ..LISTS },
    Style { record: "[P]\n\n", row: ["[", " ", " ", "]"], between_rows: "\n ", between_bands: "\n ", ..LISTS },
    Style { record: "P\n\n", between_rows: "\n", between_bands: "\n", ..LISTS },
    Style { record: "int grid[9][9] = {P};\n", row: ["{", ",", ",", "}"], between_rows: ",\n", between_bands: ",\n", ..LISTS },
    Style { record: "[P]\n", row: ["'", "", "", "'"], symbols: ".", ..LISTS },
    Style { record: "n = 9;\nx = array2d(1..n, 1..n, [\nP]);\n", symbols: "_", row: ["", ", ", ", ", ","], ..ROWS },
    Style { record: "start = [|\nP];\n", symbols: "0", row: ["", ", ", ", ", "|"], ..ROWS },
    Style { head: "<?xml version=\"1.0\"?>\n<opensudoku>\n", record: " <game data=\"P\"/>\n", tail: "</opensudoku>\n", symbols: "0", ..LINE },
];

/// A file in some style: the text of each record, and the puzzles.
pub(crate) struct Sample {
    pub(crate) head: &'static str,
    pub(crate) records: Vec<String>,
    pub(crate) tail: &'static str,
    pub(crate) puzzles: Vec<Puzzle>,
    /// Where the cells of each puzzle start and end in its record.
    pub(crate) cells: Vec<std::ops::Range<usize>>,
}

impl Sample {
    pub(crate) fn text(&self) -> String {
        [self.head, &self.records.concat(), self.tail].concat()
    }
}

impl Style {
    /// If not, adding or dropping a character can make another well-formed puzzle.
    pub(crate) fn has_cells_of_one_width(&self) -> bool {
        let may_lose_a_value = self.symbols.is_empty()
            || self.row[3] == "E+00"
            || self.symbols == " " && (self.row[1].len() > 1 || self.row[3].is_empty());
        !may_lose_a_value && (self.side <= 9 || self.symbols.len() > self.side)
    }

    pub(crate) fn sample(&self, count: usize, random: &mut Random) -> Sample {
        self.sample_with(count, 0.45, random)
    }

    /// `share` of the cells are given.
    pub(crate) fn sample_with(&self, count: usize, share: f64, random: &mut Random) -> Sample {
        let rules = Rules::for_side(self.side).unwrap();
        let mut sample =
            Sample { head: self.head, records: vec![], tail: self.tail, puzzles: vec![], cells: vec![] };
        for number in 1..=count {
            let grid: Grid = solution(&rules, random);
            let puzzle = dig(&rules, &grid, share, random);
            let (cells, mut record) =
                (self.write(&rules, &puzzle.givens().collect::<Vec<_>>()), String::new());
            for (at, symbol) in self.record.char_indices() {
                let is_in_word = self.record[at + symbol.len_utf8()..].starts_with(char::is_alphabetic)
                    || self.record[..at].ends_with(char::is_alphabetic);
                match symbol {
                    'P' if !is_in_word => {
                        sample.cells.push(record.len()..record.len() + cells.len());
                        record += &cells;
                    }
                    'S' if !is_in_word => record += &self.write(&rules, grid.values()),
                    'N' if !is_in_word => record += &number.to_string(),
                    _ => record.push(symbol),
                }
            }
            sample.records.push(record);
            sample.puzzles.push(puzzle);
        }
        sample
    }

    fn write(&self, rules: &Rules, values: &[u8]) -> String {
        let (height, width) = rules.box_shape().unwrap();
        let spell = |&value: &u8| match usize::from(value) {
            index if self.symbols.len() > self.side => self.symbols[index..=index].to_owned(),
            0 => self.symbols.to_owned(),
            _ => value.to_string(),
        };
        let [start, between_cells, between_boxes, end] = self.row;
        let row = |(row, number): (&[u8], usize)| {
            let boxes: Vec<_> = row
                .chunks(width)
                .map(|part| part.iter().map(spell).collect::<Vec<_>>().join(between_cells))
                .collect();
            let start = start
                .replace("R:", &format!("{number}:"))
                .replace("R ", &format!("{number} "))
                .replace("R,", &format!("{number},"));
            start + &boxes.join(between_boxes) + end
        };
        let rows: Vec<_> = values.chunks(self.side).zip(1..).map(row).collect();
        rows.chunks(height)
            .map(|band| band.join(self.between_rows))
            .collect::<Vec<_>>()
            .join(self.between_bands)
    }
}

#[test]
fn every_style_is_read() {
    let random = &mut random(4);
    let mut faults = Vec::new();
    for style in STYLES {
        faults.extend((0..cases(12)).find_map(|case| {
            let sample = style.sample(1 + case % 3, random);
            let found = read(sample.text());
            let errors: Vec<_> = found.iter().filter_map(|record| record.as_ref().err()).collect();
            let is_right =
                errors.is_empty() && found.iter().flatten().map(|record| &record.puzzle).eq(&sample.puzzles);
            (!is_right).then(|| format!("{} records, {errors:?}\n{:.900}", found.len(), sample.text()))
        }));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn as_many_records_come_out_as_puzzles_went_in() {
    let random = &mut random(9);
    for style in STYLES {
        for _ in 0..cases(2) {
            // Few givens leave whole rows empty. Up to 4×4, they can leave too little to tell the size by.
            let share = if style.side > 4 { random.random_range(0.15..0.7) } else { 0.6 };
            let sample = style.sample_with(random.random_range(1..400 / style.side), share, random);
            let found: Vec<_> = read(sample.text())
                .into_iter()
                .map(|record| record.ok().map(|record| record.puzzle))
                .collect();
            let right = found
                .iter()
                .zip(&sample.puzzles)
                .take_while(|(found, puzzle)| found.as_ref() == Some(puzzle))
                .count();
            assert!(
                right == found.len() && right == sample.puzzles.len(),
                "record {right}:\n{:.900}",
                sample.records[right.saturating_sub(1)..].concat()
            );
        }
    }
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    let random = &mut random(5);
    for style in STYLES {
        let text = style.sample(2, random).text();
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let variants: [Vec<u8>; 7] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace(' ', "\u{A0}").into(),
            text.trim_end_matches('\n').into(),
            format!("\u{FEFF}{text}").into(),
            utf16(&format!("\u{FEFF}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
            utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        ];
        for (number, variant) in variants.iter().enumerate() {
            assert!(read(variant) == read(&text), "variant {number} of\n{text}");
        }
    }
}

#[test]
fn older_encodings_are_read() {
    let text = format!("Caf\u{E9}\r\n{}", rows(PUZZLE, " "));
    assert_eq!(letters(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), "P");
    // Windows-1252, with no-break spaces and en dashes.
    let byte = |symbol: char| match symbol {
        ' ' => 0xA0,
        '.' => 0x96,
        _ => symbol as u8,
    };
    assert_eq!(letters(text.chars().map(byte).collect::<Vec<_>>()), "P");
}
