//! The kit, as a program that depends on it alone would use it.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use sudoku_kit::job::{self, Job};
use sudoku_kit::{
    CancelToken, Count, Encoding, Error, Field, Generator, Inputs, Item, Kit, Progress, Puzzle, Rules,
    Status, TableFormat, Tables, View,
};

const EASY: &str = "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...";

fn puzzle(text: &str) -> Puzzle {
    sudoku_kit::read(text).unwrap()
}

/// The JSON, less what varies from run to run.
fn json_of(result: &impl Serialize) -> Value {
    let mut value = serde_json::to_value(result).unwrap();
    value.as_object_mut().unwrap().remove("stats");
    value
}

#[test]
fn results_serialise_as_the_command_prints_them() {
    let kit = Kit::new().with_solver("prop").unwrap();
    let (small, rows) =
        (puzzle(".3.2..4..1..3.2."), json!([[4, 3, 1, 2], [1, 2, 4, 3], [2, 1, 3, 4], [3, 4, 2, 1]]));
    assert_eq!(
        json_of(&kit.solve(&small).unwrap()),
        json!({"status": "solved", "solution": rows, "solver": "prop"})
    );
    assert_eq!(
        json_of(&kit.check(&small).unwrap()),
        json!({"status": "unique", "solution": rows, "solver": "prop"})
    );
    assert_eq!(json_of(&kit.drive(&small).unwrap())["solution"], rows);
    assert_eq!(
        json_of(&kit.check(&puzzle(".....1..1.43.31.")).unwrap())["differ"],
        json!(["r1c1", "r1c3", "r2c1", "r2c3"])
    );
    assert_eq!(
        json_of(&kit.diagnose(&puzzle("12../..3./..../...1")).unwrap())["conflict"],
        json!(["r1c1", "r1c2", "r2c3"])
    );
    let counted = kit.count(&Puzzle::empty(Rules::latin(3).unwrap()), 5).unwrap();
    assert_eq!(json_of(&counted), json!({"status": "solved", "count": 5, "exact": false, "solver": "prop"}));
    let rated = json_of(&kit.rate(&small).unwrap());
    assert_eq!([&rated["rating"], &rated["difficulty"]], [&json!(1.2), &json!("easy")]);
    let (explained, hinted) = (json_of(&kit.explain(&small).unwrap()), json_of(&kit.hint(&small).unwrap()));
    assert_eq!([&explained["solution"], &explained["steps"][0]], [&rows, &hinted["step"]]);
}

fn all<J: Job>(kit: &Kit, job: &J, inputs: Inputs) -> Vec<Value>
where
    J::Result: Serialize,
{
    let mut all = Vec::new();
    let keep = |item| match item {
        Item::Result(result) => all.push(json_of(&result)),
        Item::Fault(fault) => all.push(json_of(&fault)),
        Item::Remark(_) => {}
    };
    kit.each(job, inputs, keep).unwrap();
    all
}

#[test]
fn a_stream_gives_what_single_calls_give_in_order_on_any_threads() {
    let mut puzzles = Vec::new();
    Kit::new()
        .generate_many(&Generator::new(Rules::classic()), 300, |made| {
            puzzles.extend(made.into_iter().map(|made| made.variant.puzzle().clone()))
        })
        .unwrap();
    puzzles.insert(100, puzzle(".3.2..4..1..3.2."));
    puzzles.insert(200, puzzle(&EASY.replacen('.', "2", 1)));
    let check = |(puzzle, line): (&Puzzle, u64)| {
        let mut value = json_of(&Kit::new().check(puzzle).unwrap());
        (value["source"], value["line"]) = ("<list>".into(), line.into());
        value
    };
    let expected: Vec<_> = puzzles.iter().zip(1..).map(check).collect();
    for threads in [1, 3] {
        let progress = Progress::new();
        let kit = Kit::new().with_threads(threads).with_progress(progress.clone());
        assert!(all(&kit, &job::Check::new(), Inputs::puzzles(puzzles.clone())) == expected);
        assert_eq!((progress.done(), progress.total()), (302, Some(302)));
    }
}

#[test]
fn a_fault_keeps_its_place() {
    let text = format!("{EASY}\n{}\n.3.2..4..1..3.2.\n{EASY}\n", &EASY[1..]);
    let found = all(
        &Kit::new().with_solver("simd").unwrap(),
        &job::Solve,
        Inputs::reader("f", std::io::Cursor::new(text)),
    );
    assert_eq!(
        Vec::from_iter(found.iter().map(|value| &value["status"])),
        ["solved", "invalid", "unknown", "solved"]
    );
    let mut faults = Vec::new();
    let keep = |item| faults.extend(if let Item::Fault(fault) = item { Some(fault.status()) } else { None });
    Kit::new().each(&job::Solve, Inputs::files(["no such file"]), keep).unwrap();
    assert_eq!(faults, [None]);
    assert!(matches!(sudoku_kit::read(&format!("{EASY}\n{EASY}")), Err(Error::Usage(_))));
    assert!(matches!(Kit::new().with_solver("dlx"), Err(Error::Lookup(_))));
}

#[test]
fn endless_jobs_can_be_cancelled() {
    let (token, mut seen) = (CancelToken::new(), 0);
    let kit = Kit::new().with_cancel_token(token.clone());
    let endless = Inputs::puzzles(std::iter::repeat(puzzle(EASY)));
    let stop = |_| {
        seen += 1;
        token.cancel();
    };
    kit.each(&job::Solve, endless, stop).unwrap();
    assert!(seen > 0);
    let empty = Puzzle::empty(Rules::classic());
    assert_eq!(kit.count(&empty, u64::MAX).unwrap().status, Status::Unknown);
    assert!(matches!(
        kit.generate_many(&Generator::new(Rules::classic()), u64::MAX, drop),
        Err(Error::Generate(_))
    ));
    let counted = Kit::new().with_timeout(Duration::from_millis(10)).count(&empty, u64::MAX).unwrap();
    assert_eq!((counted.status, counted.count), (Status::Unknown, None));
}

#[test]
fn solutions_are_pulled_from_an_iterator_that_owns_them() {
    let mut solutions = Kit::new().solutions(Puzzle::empty(Rules::classic())).unwrap();
    let pull = move || {
        (solutions.by_ref().take(500).collect::<std::collections::HashSet<_>>(), solutions.finish().unwrap())
    };
    let (grids, end) = std::thread::spawn(pull).join().unwrap();
    assert_eq!((grids.len(), end), (500, Count::AtLeast(500)));
    let mut refused = Kit::new().with_solver("simd").unwrap().solutions(puzzle(".3.2..4..1..3.2.")).unwrap();
    assert!(refused.next().is_none() && refused.next().is_none() && refused.finish().is_err());
}

#[test]
fn a_puzzle_is_exported_and_compared() {
    let exported = Kit::new().export(&puzzle(EASY), Encoding::Dimacs).unwrap();
    assert!(exported.note.is_some() && exported.text.contains("p cnf 0 0"));

    let contest = Kit::new().contest(Field::new().with_solvers(["prop", "simd"])).unwrap();
    let mut tables = Tables::new(Vec::new(), &contest, TableFormat::Json, View::Each).unwrap();
    let mut rows = Value::Null;
    let add = |item| {
        let Item::Result(compared) = item else { panic!("{item:?}") };
        tables.add(&compared.origin, &compared.result).unwrap();
        rows = json_of(&compared)["trials"].take();
    };
    Kit::new().with_threads(1).each(&contest, Inputs::puzzles([puzzle(".3.2..4..1..3.2.")]), add).unwrap();
    assert!(tables.chart().unwrap().starts_with("<svg"));
    assert_eq!([&rows[0]["status"], &rows[1]["status"]], ["solved", "skipped"]);
    let table = String::from_utf8(tables.finish().unwrap()).unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(table.lines().next().unwrap()).unwrap()["nodes"],
        rows[0]["nodes"]
    );
}

/// Only a puzzle that is known to be alone gets every thread.
#[test]
fn a_variant_is_known_to_be_alone() {
    let killer = include_str!("../../../inputs/killer9.txt");
    let line = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4], "antiking": true}).to_string() + "\n";
    for (file, expected) in
        [(killer.to_owned(), &[true][..]), (line.clone(), &[true]), (line.repeat(2), &[false; 2])]
    {
        let mut alone = Vec::new();
        let inputs = Inputs::reader("f", std::io::Cursor::new(file));
        let note = |item: Item<job::Checked>| {
            if let Item::Result(checked) = item {
                alone.push(checked.origin.is_alone());
            }
        };
        Kit::new().each(&job::Check::new(), inputs, note).unwrap();
        assert_eq!(alone, expected);
    }
}
