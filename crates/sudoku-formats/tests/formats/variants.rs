//! Puzzles with rules beyond rows, columns and boxes.

use std::fs;
use std::ops::ControlFlow;
use std::time::Duration;

use sudoku_core::{Count, Prop, Request, Solver, Variant, Verdict};
use sudoku_formats::{Form, ReadError, ReadOptions, VariantFormat, VariantReader, VariantRecord};

use crate::samples::data;
use crate::support::{LINE, SOLVED, assert_letters, fill, rows};

const FORMATS: [VariantFormat; 4] =
    [VariantFormat::Json, VariantFormat::Fpuzzles, VariantFormat::SudokuPad, VariantFormat::Iss];

fn read(text: &str) -> Vec<Result<VariantRecord, ReadError>> {
    VariantReader::new(text.as_bytes(), ReadOptions::new()).collect()
}

#[track_caller]
fn one(text: &str) -> VariantRecord {
    let [record] = read(text).try_into().unwrap_or_else(|all| panic!("{text} gives {all:?}"));
    record.unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = read(text).pop().unwrap().expect_err(text).to_string();
    assert!(error.contains(cause), "{text}: {error}");
}

/// In order. There must not be many.
fn solutions(variant: &Variant) -> Vec<Vec<u8>> {
    let mut grids = Vec::new();
    let report = Prop::new().enumerate_variant(variant, &Request::new(), &mut |grid| {
        grids.push(grid.values().to_vec());
        assert!(grids.len() <= 2000);
        ControlFlow::Continue(())
    });
    assert!(matches!(report.unwrap().answer, Count::Exactly(_)));
    grids.sort();
    grids
}

/// An empty 4×4 in f-puzzles JSON, with `more` keys before its grid.
fn fpuzzles(more: &str) -> String {
    format!(r#"{{{more} "size": 4, "grid": [{}]}}"#, ["[{},{},{},{}]"; 4].join(","))
}

/// Each with the formats that cannot hold it.
#[rustfmt::skip]
const RULES: &[(&str, &str)] = &[
    ("antiking", ""), ("antiknight", ""), ("diagonal", ""), ("diagonal+", ""), ("diagonal-", ""), ("disjoint", ""),
    ("windoku", ""), ("nonconsecutive", ""), ("strict-kropki\n@ratio r1c1 r1c2", ""), ("strict-xv\n@v r1c1 r1c2", ""),
    ("arrow r1c1 r2c2 r2c3", ""), ("pill r1c1 r1c2 r2c1 r2c2 r2c3 r3c3 r4c4", ""), ("between r1c1 r1c2 r2c3", ""),
    ("double-arrow r1c1 r2c2 r2c3 r3c3", ""), ("odd r1c1 r3c2", ""), ("even r2c2", ""),
    ("extra-region r1c1 r2c3 r3c2 r4c4", ""), ("greater-than r1c1 r1c2", "fpuzzles"), ("maximum r2c2 r2c3", ""),
    ("minimum r1c1", ""), ("nabner r1c1 r2c3", ""), ("palindrome r1c2 r2c2 r2c3", ""), ("renban r1c1 r1c2 r1c3", ""),
    ("region-sum r1c1 r1c2 r1c3", ""), ("thermo r1c1 r1c2 r2c3", ""), ("slow-thermo r1c1 r1c2 r2c3", ""),
    ("zipper r1c2 r2c2 r2c3", ""), ("column-indexer r1c1", ""), ("row-indexer r1c2", ""), ("region-indexer r1c2", "iss"),
    ("cage 6 r1c2 r2c2 r2c3", ""), ("cage r1c2 r2c2 r2c3", ""), ("difference r1c1 r1c2", ""), ("difference 2 r1c1 r2c1", ""),
    ("ratio 3 r1c1 r1c2", ""), ("v r1c1 r1c2", ""), ("pair-sum 4 r1c1 r1c2", "fpuzzles"), ("little-killer 5 r1c3 r2c2", ""),
    ("lockout r1c1 r1c2 r1c3", ""), ("modular r1c1 r1c2 r1c3", ""), ("sandwich 2 r2c1", ""), ("skyscraper 2 r1c2", ""),
    ("x-sum 6 r4c4 r3c4", ""), ("whisper r1c1 r1c2 r1c3", ""), ("quadruple 1 1 r2c2 r2c3 r3c2 r3c3", ""),
    ("contain 1 2 r1c1 r2c3 r3c2", "fpuzzles"), ("contain-exactly 1 r1c1 r2c3", "fpuzzles"),
    ("pairs 1 2 2 4 r1c1 r1c2 r1c3", "fpuzzles"), ("sum 1 2 -1 r1c1 r4c4", "fpuzzles"), ("clone r1c1 r1c2 / r3c3 r3c4", ""),
    ("equal-sum r1c1 r1c2 / r4c4", "fpuzzles"), ("same-values r1c1 r1c2 / r3c3 r3c4", "fpuzzles"), ("no-sum 7", "fpuzzles"),
    ("nabner r1c2 r2c3 r1c2", ""), ("renban r1c2 r2c3 r1c2", ""), ("extra-region r1c2 r2c3 r1c2", ""),
];

#[test]
fn every_rule_reads_back_with_the_same_solutions_or_is_not_written() {
    let nine = format!("@entropic r1c1 r1c2 r1c3 r1c4\n@givens\n{}{}", ".".repeat(27), &SOLVED[27..]);
    let small = RULES.iter().map(|&(rule, refusers)| (format!("@size 4\n@{rule}"), refusers));
    for (text, refusers) in small.chain([(nine, "")]) {
        let variant = one(&text).variant;
        let expected = solutions(&variant);
        assert!(
            expected.len() < solutions(&Variant::new(variant.puzzle().clone())).len(),
            "{text} does nothing"
        );
        for format in FORMATS {
            let name = format.to_string().replace("sudokupad", "fpuzzles");
            let written = format.write(&variant);
            assert_eq!(written.is_err(), name == refusers, "{text} as {format}: {written:?}");
            if let Ok(written) = written {
                let back = one(&written);
                assert_eq!((solutions(&back.variant), back.note), (expected.clone(), None), "{written}");
            }
        }
    }
}

#[test]
fn a_typed_killer_may_list_its_totals_or_put_them_in_the_map() {
    let listed =
        one("My killer\n@cages\naabb\ncdeb\ncdee # why\n\ncff.\na=3, b=9 c=9\nd=5 e=8 f=?\n").variant;
    let in_map = one("@cages\n3 3 9 9\n9 5 8 9\n9 5 8 8\n9 0 0 .\n").variant;
    assert_eq!((listed.clues().len(), &listed), (6, &in_map));
    assert_refused("@cages\naabb\naabb\nccdd\nccdd\na=10 b=10 c=10", "the cage \"d\" has no total");
    assert_refused("@cages\naabb\naab\nccdd\nccdd", "row 2 has 3 cells");
    assert_refused("@size 4\n@thermo r1c1 r1c5", "\"r1c5\" is not a cell");
    assert_refused("@size 4\n@thermos r1c1 r1c2", "\"thermos\" is not known");
    assert_eq!(read("@size 4\n@antiking\n@puzzle Second\n@diagonal\n").iter().flatten().count(), 2);
}

#[test]
fn a_title_is_no_rule_and_a_rule_is_no_title() {
    assert_letters("Killer thermo 3\n<P>", "P");
    assert_letters("@someone\n<P>", "P?");
    assert_eq!(one(&format!("@antiknight\n{}", rows(LINE, " "))).variant.clues().len(), 1);
    assert_refused(&fill("<P>\n@antiknight\n"), "the grid above was read without these rules");
}

#[test]
fn the_reader_of_plain_puzzles_refuses_clues() {
    assert_letters("<P>\n.AntiKnight\n<Q>", "P invalid Q");
    assert_letters(r#"{"puzzle": "<P>", "clues": [{"rule": "antiking"}]}"#, "invalid");
    assert_letters(&fpuzzles(r#""antiking": true,"#), "invalid");
    assert_letters(&fpuzzles(""), "4");
}

#[test]
fn a_jigsaw_is_found_wherever_its_line_stands() {
    let map: String = (0..81).map(|cell| char::from(b'1' + (cell + 1) % 81 / 9)).collect();
    let from_zero: String = map.bytes().map(|label| char::from(label - 1)).collect();
    for jigsaw in [format!("<P> {map}"), format!("<P>{map}"), format!("<Z>,{from_zero}"), map, from_zero] {
        let records = read(&fill(&format!("{jigsaw}\n<Q>\n<Q>\n{jigsaw}\n")));
        let forms = Vec::from_iter(records.iter().flatten().map(|record| record.form));
        assert_eq!(forms, [Form::Jigsaw, Form::Line, Form::Line, Form::Jigsaw], "{jigsaw}");
    }
}

#[test]
fn what_is_not_understood_is_refused_or_noted() {
    assert_refused(&fpuzzles(r#""sumline": [{"lines": [["R1C1", "R1C2"]]}],"#), "sumline");
    assert_refused(".Shape~4x4.Lunchbox~3~R1C1~R1C2", "Lunchbox");
    assert_refused(r#"{"puzzle": "1... .... .... ....", "clues": [{"rule": "snake"}]}"#, "snake");
    assert_refused("https://sudokupad.app/abc123", "only a key");
    assert_refused(&fill("https://example.org/jigsaw.htm?shape=3&bd=<Z>"), "jigsaw");
    let drawn = fpuzzles(r#""line": [{"lines": [["R1C1", "R1C2"]]}],"#);
    assert_refused(&drawn, "drawings (line)");
    let ignoring =
        VariantReader::new(drawn.as_bytes(), ReadOptions::new().with_drawings_ignored(true)).next();
    assert!(ignoring.unwrap().unwrap().note.unwrap().contains("ignored"));
    assert!(one(&fpuzzles(r#""ruleset": "Ones are lonely.","#)).note.unwrap().contains("prose"));
    let stored = |first| fpuzzles(&format!(r#""solution": [{first},2,3,4,3,4,1,2,2,1,4,3,4,3,2,1],"#));
    assert_eq!(one(&stored(1)).stored_solution.unwrap()[..4], [1, 2, 3, 4]);
    assert!(one(&stored(2)).note.unwrap().contains("does not solve"));
}

#[test]
fn a_rule_with_a_slip_in_it_is_not_dropped() {
    for text in [
        ".Shape~4x4\n.antiknight",
        ".Foo\n.Shape~4x4",
        ".cage~3~R1C1~R1C2\n.Shape~4x4",
        "Cage~3~R1C1~R1C2\n.Shape~4x4",
        ".Shape~4x4\nAntiKnight\n.Cage~3~R1C1~R1C2",
        "@diagonal\nthermo r2c1 r2c2\n<P>",
        "@diagonal\nantiknight\n<P>",
        "<P> @diagonal",
        "@puzzle @diagonal\n<P>",
        "@regions\n@givens\n<P>",
        &fpuzzles(r#""thermometer": [{"cells": ["R1C1", "R1C2"]}],"#),
        &fpuzzles(r#""killercage": [{"cells": ["R1C1", "R1C2"], "sum": 3}],"#),
        &fpuzzles(r#""odd": [{"cell": "R1C1"}], "odd": [{"cell": "R1C2"}],"#),
    ] {
        assert!(matches!(read(&fill(text))[..], [Err(_)]), "{text}");
    }
    let link = VariantFormat::SudokuPad.write(&one("@size 4\n@antiking").variant).unwrap();
    assert_refused(&format!("{link} {link}"), "several links");
    for text in [
        ".Cage ~ 3 ~ R1C1 ~ R1C2",
        "@anti-knight\n<P>",
        "@maximum r1c1\n@maximum r1c2",
        &format!("[Mine]({link})"),
    ] {
        assert_eq!(one(&fill(text)).variant.clues().len(), 1, "{text}");
    }
    let killer = |map| one(&format!("@killer\n{map}\nccdd\nccdd\na=10 b=10 c=10 d=11")).note.unwrap();
    assert!(killer("aabb\naabb").contains("add up to 41, but a grid to 40"));
    assert!(killer("aaba\nabbb").contains("separate places"));
}

#[test]
fn each_puzzle_of_a_list_keeps_its_own_clues() {
    let caged =
        fpuzzles(r#""killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}, {"cells": ["R4C4"]}],"#);
    let own = r#"{"clues": [{"rule": "antiking"}], "puzzle": "1... .... .... ...."}"#;
    let records = read(&format!("{{\"all\": [{caged},\n{own}, {caged}, {own}]}}"));
    let counts = Vec::from_iter(records.into_iter().map(|record| record.unwrap().variant.clues().len()));
    assert_eq!(counts, [2, 1, 2, 1]);
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let link = VariantFormat::SudokuPad.write(&one("@size 4\n@thermo r1c1 r1c2").variant).unwrap();
    for length in (40..link.len() - 8).step_by(7) {
        assert!(read(&link[..length]).iter().all(Result::is_err), "{length}");
    }
}

/// The table has a header, then `file`, `side`, `kinds`, `required`, `count`, `solution` and `iss_ms`.
#[test]
#[ignore = "needs SUDOKU_DATA, a folder that holds variants/"]
fn every_variant_sample_is_answered_rightly_or_refused_by_name() {
    let folder = data().join("variants");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, _, kinds, required, count, solution, millis] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("bad row: {row}")
        };
        let bytes = fs::read(folder.join("puzzles").join(file)).unwrap();
        let options = ReadOptions::new().with_drawings_ignored(kinds.contains("cosmetics"));
        let variant = match VariantReader::new(&bytes[..], options).collect::<Result<Vec<_>, _>>() {
            Ok(records) if records.len() == 1 => records[0].variant.clone(),
            Err(error) if required == "no" && error.to_string().contains("the rule") => continue,
            other => panic!("{file}: {other:?}"),
        };
        if millis.parse().is_ok_and(|millis: f64| millis <= 20.0) {
            let request = Request::new().with_timeout(Duration::from_secs(120));
            let found = match variant.check(&Prop::new(), &request).unwrap().answer {
                Verdict::Unique(grid) => ("1", grid.values().to_vec()),
                Verdict::Multiple(..) => ("2", Vec::new()),
                Verdict::Unsolvable => ("0", Vec::new()),
                Verdict::Unknown(reason) => panic!("{file}: {reason}"),
            };
            let values = solution.split(' ').filter(|_| count == "1").map(|value| value.parse().unwrap());
            assert_eq!(found, (count, values.collect()), "{file}");
        }
    }
    for entry in fs::read_dir(folder.join("refuse")).unwrap() {
        let records = read(&fs::read_to_string(entry.unwrap().path()).unwrap());
        assert!(records.iter().flatten().all(|record| record.note.is_some()), "{records:?}");
    }
}
