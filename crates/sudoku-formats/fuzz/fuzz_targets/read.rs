//! No input makes the reader panic, the size of its reads changes nothing, and whatever it reads
//! survives being written and read again.

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use sudoku_formats::{Form, Format, ReadOptions, Reader, Sheet, VariantFormat, VariantReader};

const FORMATS: [Format; 5] = [Format::Boxed, Format::Line, Format::Rows, Format::Csv, Format::Json];

const VARIANT_FORMATS: [VariantFormat; 4] =
    [VariantFormat::Json, VariantFormat::Fpuzzles, VariantFormat::SudokuPad, VariantFormat::Iss];

/// Gives its bytes a few at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let size = out.len().min(1 + self.0.len() % 23);
        self.0.read(&mut out[..size])
    }
}

fuzz_target!(|data: &[u8]| {
    // The length picks the options, so that any puzzle file is a good seed as it is.
    let options = match data.len() % 16 {
        0 => ReadOptions::new().with_form(Form::Line),
        1 => ReadOptions::new().with_form(Form::Grid),
        2 => ReadOptions::new().with_form(Form::Json),
        3 => ReadOptions::new().with_form(Form::Xml),
        4 => ReadOptions::new().with_symbols("0-F".parse().unwrap()),
        5 => ReadOptions::new().with_boxes("2x2".parse().unwrap()),
        6 => ReadOptions::new().with_form(Form::Jigsaw),
        _ => ReadOptions::new().with_drawings_ignored(true),
    };
    for record in VariantReader::new(data, options.clone()).flatten().take(2) {
        if !record.variant.clues().is_empty() {
            let mut sheet = Sheet::new();
            sheet.add_variant(&record.variant, None, &record.symbols, "");
            assert!(!sheet.to_svg().contains("NaN"));
        }
        let Ok(text) = VARIANT_FORMATS[data.len() % 4].write(&record.variant) else { continue };
        let back: Vec<_> = VariantReader::new(text.as_bytes(), ReadOptions::new()).collect();
        assert!(matches!(back[..], [Ok(_)]), "this does not read back:\n{text}\n{back:?}");
    }
    let mut reader = Reader::new(data, options.clone());
    let records: Vec<_> = reader.by_ref().collect();
    assert!(Reader::new(Trickle(data), options).eq(records.iter().cloned()), "a pipe gives other records");
    for (record, format) in records.into_iter().flatten().zip(FORMATS.iter().cycle().skip(data.len() % 5)) {
        let mut text = Vec::new();
        format.write_puzzle(&mut text, &record.puzzle, &record.symbols);
        let text = String::from_utf8(text).unwrap();
        assert!(sudoku_formats::read_str(&text) == Ok(vec![record.puzzle]), "this does not read back:\n{text}");
    }
    assert!(reader.is_finished());
});
