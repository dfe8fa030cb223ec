//! Outside programs solve what `sudoku export` writes, and their answers are decoded and checked.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use sudoku_core::clue::{Arrow, Cage, Edge, Quadruple, Renban, Sandwich, Thermo, Whisper, XSum};
use sudoku_core::{Grid, Puzzle, Rules, Variant};
use sudoku_formats::{ReadOptions, Reader};
use sudoku_solvers::Encoding;

const ENCODINGS: [(&str, Encoding); 4] = [
    ("dimacs", Encoding::Dimacs),
    ("minizinc", Encoding::MiniZinc),
    ("asp", Encoding::Asp),
    ("lp", Encoding::Lp),
];

/// The numbers in some text: `r1c2_3` and `holds(1,2,3)` both give a row, a column and a value.
fn numbers(text: &str) -> Vec<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Rows, columns and values, or `None` if the program proved that there is no solution.
type Answer = Option<Vec<Vec<usize>>>;

fn export(input: &str, to: &str, flags: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.args(["export", input, "--to", to]).args(flags).output().unwrap()
}

fn input(name: &str) -> String {
    format!("{}/../../inputs/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Runs a command line in `folder`, and gives its standard output.
fn run(folder: &Path, line: &str) -> String {
    let mut words = line.split(' ');
    let output = Command::new(words.next().unwrap()).args(words).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run `{line}`: {error}"));
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The numbers of each line that starts with `prefix`.
fn listed(text: &str, prefix: &str) -> Vec<Vec<usize>> {
    text.lines().filter_map(|line| line.strip_prefix(prefix)).map(numbers).collect()
}

/// Has `solve` answer each case, with and without presolve, from a file called `file`.
fn check(to: &str, file: &str, solve: impl Fn(&Path, &str) -> Answer) {
    let folder = tempfile::tempdir().unwrap();
    let typed = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let cases = [
        (input("hard3.sudoku"), true),
        (input("rect6.sudoku"), true),
        (input("latin7.sudoku"), true),
        (input("easy5.sudoku"), true),
        (input("hard5.sudoku"), true),
        (input("nosol3.sudoku"), false),
        (input("clash3.sudoku"), false),
        (typed("full.txt", "1234341221434321"), true),
    ];
    for (path, solvable) in cases {
        let text = fs::read(&path).unwrap();
        let puzzle: Puzzle = Reader::new(&text[..], ReadOptions::new()).next().unwrap().unwrap().puzzle;
        for flags in [&[][..], &["--no-presolve"]] {
            let model = export(&path, to, flags);
            assert!(model.status.success(), "{path} {flags:?}");
            let model = String::from_utf8(model.stdout).unwrap();
            typed(file, &model);
            let answer = solve(folder.path(), &model);
            assert_eq!(answer.is_some(), solvable, "{path} {flags:?}");
            if let Some(placements) = answer {
                assert_eq!(puzzle.verify(&grid(puzzle.side(), placements)), Ok(()), "{path} {flags:?}");
            }
        }
    }

    // No file can hold a cell with no candidates, so this goes through the library.
    let mut puzzle: Puzzle = "....".parse().unwrap();
    (0..2).for_each(|cell| puzzle.restrict(cell, sudoku_core::Candidates::NONE));
    let mut model = Vec::new();
    let (_, encoding) = ENCODINGS.into_iter().find(|&(name, _)| name == to).unwrap();
    encoding.export(&puzzle, &mut model).unwrap();
    let model = String::from_utf8(model).unwrap();
    typed(file, &model);
    assert_eq!(solve(folder.path(), &model), None);

    for (variant, solvable) in variants() {
        let (mut given, mut presolved) = (Vec::new(), Vec::new());
        encoding.export_variant(&variant, &mut given).unwrap();
        encoding.export_variant_presolved(&variant, &mut presolved).unwrap();
        for model in [given, presolved].map(|model| String::from_utf8(model).unwrap()) {
            typed(file, &model);
            let checked = solve(folder.path(), &model).map(|placements| variant.verify(&grid(6, placements)));
            assert_eq!(checked, solvable.then_some(Ok(())), "{variant:?}");
        }
    }
}

fn grid(side: usize, placements: Vec<Vec<usize>>) -> Grid {
    let mut values = vec![0; side * side];
    for at in placements {
        values[(at[0] - 1) * side + at[1] - 1] = at[2] as u8;
    }
    Grid::new(values).unwrap()
}

/// A 6×6 with every primitive, and then with one more clue that cannot hold, of each primitive.
fn variants() -> Vec<(Variant, bool)> {
    let mut givens = [0; 36];
    givens[0] = 1;
    let variant = Variant::new(Puzzle::from_givens(Rules::for_side(6).unwrap(), &givens).unwrap());
    let variant = variant.with_all([
        Cage { cells: vec![0, 1, 6], total: Some(7) }.into(),
        Arrow { bulb: vec![11], shaft: vec![16, 21] }.into(),
        Thermo { cells: vec![12, 13, 14], is_slow: false }.into(),
        Renban { cells: vec![24, 25, 26] }.into(),
        Sandwich { edge: Edge::Left(0), total: 14 }.into(),
        Quadruple { cells: vec![28, 29, 34, 35], values: vec![1, 4] }.into(),
    ]);
    let variant = variant.unwrap();
    let spoilers = [
        Cage { cells: vec![3, 4], total: Some(3) }.into(),
        Arrow { bulb: vec![1], shaft: vec![5, 10] }.into(),
        Renban { cells: vec![0, 5] }.into(),
        Whisper { cells: vec![30, 31], difference: 6 }.into(),
        XSum { edge: Edge::Left(0), total: 9 }.into(),
    ];
    let spoilt = spoilers.map(|clue| (variant.clone().with_all([clue]).unwrap(), false));
    [(variant, true)].into_iter().chain(spoilt).collect()
}

#[test]
#[ignore = "needs the cadical program; `cargo xtask test` installs it"]
fn cadical_solves_the_dimacs() {
    check("dimacs", "model.cnf", |folder, model| {
        let answer = run(folder, "cadical -q --strict model.cnf");
        if answer.contains("s UNSATISFIABLE") {
            return None;
        }
        assert!(answer.contains("s SATISFIABLE"), "{answer}");
        let literals =
            answer.lines().filter_map(|line| line.strip_prefix("v ")).flat_map(str::split_whitespace);
        let true_ones: Vec<usize> = literals.filter_map(|literal| literal.parse().ok()).collect();
        Some(decode_dimacs(model, &true_ones))
    });
}

#[test]
#[ignore = "needs the glpsol program; `cargo xtask test` installs it"]
fn glpsol_solves_the_dimacs() {
    check("dimacs", "model.cnf", |folder, model| {
        let _ = fs::remove_file(folder.join("answer.txt"));
        let log = run(folder, "glpsol --cnf model.cnf --minisat --write answer.txt");
        let answer = fs::read_to_string(folder.join("answer.txt")).unwrap_or_else(|_| panic!("{log}"));
        let true_ones = listed(&answer, "j ").into_iter().filter(|line| line[1] == 1).map(|line| line[0]);
        (!answer.contains("INTEGER EMPTY")).then(|| decode_dimacs(model, &Vec::from_iter(true_ones)))
    });
}

fn decode_dimacs(model: &str, true_ones: &[usize]) -> Vec<Vec<usize>> {
    let chosen = listed(model, "c var ").into_iter().filter(|line| true_ones.contains(&line[0]));
    chosen.map(|line| line[1..].to_vec()).chain(listed(model, "c given ")).collect()
}

#[test]
#[ignore = "needs the minizinc program; `cargo xtask test` installs it"]
fn minizinc_solves_its_model() {
    check("minizinc", "model.mzn", |folder, _| {
        let answer = run(folder, "minizinc --solver gecode --time-limit 120000 model.mzn");
        (!answer.contains("=UNSATISFIABLE=")).then(|| listed(&answer, "r"))
    });
}

#[test]
#[ignore = "needs the clingo program; `cargo xtask test` installs it"]
fn clingo_solves_the_logic_program() {
    check("asp", "model.lp", |folder, _| {
        let answer = run(folder, "clingo --verbose=0 model.lp");
        (!answer.contains("UNSATISFIABLE")).then(|| listed(&answer.replace(' ', "\n"), "holds"))
    });
}

#[test]
#[ignore = "needs the cbc program; `cargo xtask test` installs it"]
fn cbc_solves_the_lp() {
    check("lp", "model.lp", |folder, model| {
        let _ = fs::remove_file(folder.join("answer.txt"));
        let log = run(folder, "cbc model.lp seconds 120 solve solution answer.txt");
        let answer = fs::read_to_string(folder.join("answer.txt")).unwrap_or_else(|_| panic!("{log}"));
        if answer.lines().next().unwrap().to_lowercase().contains("infeasible") {
            return None;
        }
        // After the verdict, each line has an index, a name and a value.
        let lines = answer.lines().skip(1).map(|line| line.split_whitespace().collect::<Vec<_>>());
        let chosen =
            lines.filter(|words| words[1].starts_with('r') && words[2].parse::<f64>().unwrap() > 0.5);
        Some(chosen.map(|words| numbers(words[1])).chain(listed(model, "\\ given ")).collect())
    });
}

#[test]
fn input_that_is_not_one_puzzle_gives_no_model() {
    let folder = tempfile::tempdir().unwrap();
    let (empty, damaged) = (folder.path().join("empty.txt"), folder.path().join("damaged.txt"));
    fs::write(&empty, "").unwrap();
    fs::write(&damaged, "1 2 3 4\n0 0 0 0\n0 0 0\n0 0 0 0\n").unwrap();
    for path in [&input("several.txt"), &input("missing"), empty.to_str().unwrap(), damaged.to_str().unwrap()]
    {
        let output = export(path, "dimacs", &[]);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{path}");
        assert!(!output.stderr.is_empty(), "{path}");
    }
}

#[test]
fn a_model_that_presolve_emptied_is_pointed_out() {
    let note = |flags| String::from_utf8(export(&input("easy3.sudoku"), "lp", flags).stderr).unwrap();
    assert!(note(&[]).contains("--no-presolve"));
    assert_eq!(note(&["--no-presolve"]), "");
}

#[test]
fn the_manual_quotes_the_models_of_its_killer() {
    let (layout, totals) = ("aabbcddbcefgeefg", [5, 6, 6, 7, 6, 4, 6]);
    let cages = ('a'..).zip(totals).map(|(label, total)| {
        let cells = layout.match_indices(label).map(|(cell, _)| cell).collect();
        Cage { cells, total: Some(total) }.into()
    });
    let killer = Variant::new(Puzzle::empty(Rules::for_side(4).unwrap())).with_all(cages).unwrap();
    for (language, encoding) in ENCODINGS {
        let mut model = Vec::new();
        encoding.export_variant(&killer, &mut model).unwrap();
        let model = String::from_utf8(model).unwrap();
        let (_, rest) = include_str!("../docs/encodings.md").split_once(&format!("```{language}\n")).unwrap();
        for line in rest.lines().take_while(|&line| line != "```") {
            assert!(model.lines().any(|written| written == line), "{language} has no line {line:?}");
        }
    }
}
