//! The sample puzzles are what `inputs/expected.tsv` says they are.

use std::fs;
use std::path::Path;

use sudoku_core::{Prop, Request, Verdict, propagate};
use sudoku_formats::{ReadOptions, VariantReader};

pub(crate) fn are_as_listed() {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../inputs");
    let read = |name: &str| fs::read_to_string(inputs.join(name)).unwrap();
    let list = read("expected.tsv");
    assert_eq!(list.lines().count(), fs::read_dir(&inputs).unwrap().count(), "a file is not listed");
    for line in list.lines().skip(1) {
        let [name, verdict, needs, _note] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        for record in VariantReader::new(read(name).as_bytes(), ReadOptions::new()) {
            let variant = record.unwrap().variant;
            let puzzle = variant.puzzle();
            let found = match variant.check(&Prop::new(), &Request::new()).unwrap().answer {
                Verdict::Unique(_) => "unique",
                Verdict::Multiple(..) => "multiple",
                Verdict::Unsolvable => "unsolvable",
                Verdict::Unknown(_) => "unknown",
            };
            assert_eq!(found, verdict, "{name}");
            let is_open = propagate(puzzle).is_some_and(|rest| rest.to_grid().is_none());
            assert!(["either", if is_open { "search" } else { "propagation" }].contains(&needs), "{name}");
            assert_eq!(puzzle.clash().is_some(), name.starts_with("clash"), "{name}");
        }
    }
}
