//! The `sudoku` binary, used as people and scripts use it.

mod answers;
#[cfg(feature = "pdf")]
mod books;
mod collections;
mod compare;
mod drawing;
mod explaining;
mod generating;
mod helping;
mod setting;
mod streaming;
mod variants;

use std::io::Write;
use std::process::{Command, Stdio};

const EASY: &str = "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...";
const EASY_SOLVED: &str = "435269781682571493197834562826195347374682915951743628519326874248957136763418259";
const SMALL: &str = ".3.2..4..1..3.2.";
/// A 4×4 with two solutions.
const TWO_WAYS: &str = ".....1..1.43.31.";

/// The binary, run from the root of the repository, with all three streams piped.
fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.args(args).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn sudoku(args: &[&str], input: &str) -> Ran {
    run(&mut command(args), input)
}

fn as_json(args: &[&str], input: &str) -> serde_json::Value {
    serde_json::from_str(&sudoku(&[args, &["-f", "json"]].concat(), input).out).unwrap()
}

/// A run that printed `out` and no messages.
fn quietly(code: i32, out: &str) -> Ran {
    Ran { code, out: out.to_owned(), err: String::new() }
}
