//! Replays a release's transcript of commands, and compares what `docs/stability.md` promises.
//!
//! A case is a line `HOW $ COMMAND`, then the promised part of its standard output, then `? EXIT CODE`.
//! Lines between cases are comments. The first word of `HOW` says what is promised:
//!
//! - `text`: all of it, but for the time in the course form.
//! - `word`: the first word of each line.
//! - `json`, `csv`: the fields of each object or row. More may be added.
//! - `exit`: nothing but the exit code.
//!
//! After that, `-NAME` leaves only the type of a field to compare, and `+NAME` needs that solver.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::{Map, Value};

use crate::releases::{self, ROOT};

/// Fields whose text is free to change.
const WORDING: [&str; 2] = ["message", "reason"];

/// Fields whose numbers are free to change, as are those of any that ends in `seconds`.
const STATISTICS: [&str; 7] =
    ["variables", "constraints", "nodes", "decisions", "revisions", "moves", "steps"];

struct Case<'a> {
    how: Vec<&'a str>,
    command: &'a str,
}

/// Replays every release's transcript with `program`, which has these `solvers`.
pub(crate) fn run(program: &str, solvers: &[&str]) {
    let program = Path::new(program);
    let name = program.file_name().unwrap().to_str().unwrap();
    if let Some((released, folder)) = releases::to_record(name) {
        record(&released, name, &folder.join(format!("{name}.txt")));
    }
    let (mut ran, mut faults) = (0, String::new());
    for folder in releases::folders() {
        let transcript = fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
        let mut lines = transcript.lines();
        while let Some(case) = lines.find_map(Case::parse) {
            let recorded = output_of_case(&mut lines);
            if !case.marked('+').all(|solver| solvers.contains(&solver)) {
                continue;
            }
            let today = case.run(program);
            if today.len() != recorded.len()
                || !recorded.iter().zip(&today).all(|(old, new)| case.keeps(old, new))
            {
                let (command, old, new) = (case.command, recorded.join("\n"), today.join("\n"));
                faults += &format!("\n$ {command}\n--- in {}\n{old}\n--- today\n{new}\n", folder.display());
            }
            ran += 1;
        }
    }
    assert!(ran > 0 && faults.is_empty(), "{faults}");
}

/// The lines up to and including the exit code.
fn output_of_case<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut output = Vec::new();
    while output.last().is_none_or(|line: &&str| !line.starts_with("? ")) {
        output.push(lines.next().expect("a case ends with its exit code"));
    }
    output
}

/// Writes what `program` prints under each command of a transcript. A new case needs only a line `? 0`.
fn record(program: &Path, name: &str, path: &Path) {
    let old = fs::read_to_string(path).unwrap();
    let (mut lines, mut new, mut commands) = (old.lines(), Vec::new(), Vec::new());
    while let Some(line) = lines.next() {
        new.push(line.to_owned());
        if let Some(case) = Case::parse(line) {
            output_of_case(&mut lines);
            new.extend(case.run(program));
            commands.push(case.command);
        }
    }
    let unused = unused_options(program, name, &commands);
    assert!(unused.is_empty(), "{} needs a case for each of {unused:#?}", path.display());
    fs::write(path, new.join("\n") + "\n").unwrap();
}

/// What the help of `command` leads to, and none of `commands` uses.
fn unused_options(program: &Path, command: &str, commands: &[&str]) -> Vec<String> {
    let help = Command::new(program).args(command.split(' ').skip(1)).arg("-h").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let children = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let children = Vec::from_iter(children.filter(|child| !["", "help"].contains(child)));

    let calls =
        commands.iter().flat_map(|line| line.split(&format!("{command} ")).skip(1).collect::<Vec<_>>());
    let calls = Vec::from_iter(calls.filter(|call| !children.iter().any(|child| call.starts_with(child))));
    let is_used = |option: &str| calls.iter().any(|call| call.split([' ', ';']).any(|word| word == option));
    // The names of an option start its line. Text that has wrapped is indented further.
    let options = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let options = options.flat_map(|line| line.split_whitespace().take_while(|word| word.starts_with('-')));
    let options = options.map(|option| option.trim_end_matches(','));
    let unused = options.filter(|option| !is_used(option) && !["-h", "--help"].contains(option));

    let mut unused = Vec::from_iter(unused.map(|option| format!("{command} {option}")));
    if children.is_empty() && !commands.iter().any(|line| line.contains(command)) {
        unused.push(command.to_owned());
    }
    unused.extend(
        children.iter().flat_map(|child| unused_options(program, &format!("{command} {child}"), commands)),
    );
    unused
}

impl<'a> Case<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (how, command) = line.split_once(" $ ").filter(|_| !line.starts_with('#'))?;
        Some(Self { how: how.split(' ').collect(), command })
    }

    fn marked(&self, sign: char) -> impl Iterator<Item = &'a str> {
        self.how.iter().filter_map(move |word| word.strip_prefix(sign))
    }

    /// Runs the command in a folder of its own, and gives the lines that a transcript holds.
    fn run(&self, program: &Path) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        symlink(Path::new(ROOT).join("inputs"), folder.path().join("inputs")).unwrap();
        let path = format!("{}:{}", program.parent().unwrap().display(), env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", self.command]).current_dir(&folder).env("PATH", path).stdin(Stdio::null());
        let output = shell.output().unwrap();
        let mut lines = self.promised(&String::from_utf8(output.stdout).unwrap());
        lines.push(format!("? {}", output.status.code().unwrap_or(-1)));
        lines
    }

    fn promised(&self, output: &str) -> Vec<String> {
        let mut lines = output.lines();
        let masked = |mut object| {
            self.mask(&mut object);
            object.to_string()
        };
        let value = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
        match self.how[0] {
            "text" => lines.map(without_time).collect(),
            "word" => lines.map(|line| line.split(' ').next().unwrap().to_owned()).collect(),
            "json" => lines.map(value).map(masked).collect(),
            "csv" => {
                let headings = Vec::from_iter(lines.next().unwrap_or_default().split(',').map(str::to_owned));
                let row =
                    |line: &str| Map::from_iter(headings.iter().cloned().zip(line.split(',').map(value)));
                lines.map(row).map(Value::from).map(masked).collect()
            }
            "exit" => Vec::new(),
            how => panic!("no case is compared by {how:?}"),
        }
    }

    /// Puts its type in the place of each value that is free to change.
    fn mask(&self, object: &mut Value) {
        for (name, value) in object.as_object_mut().into_iter().flatten() {
            let name = name.as_str();
            let is_statistic = value.is_number() && (STATISTICS.contains(&name) || name.ends_with("seconds"));
            let is_free =
                is_statistic || WORDING.contains(&name) || self.marked('-').any(|free| free == name);
            match value {
                Value::Number(_) if is_free => *value = "<number>".into(),
                Value::String(_) if is_free => *value = "<string>".into(),
                Value::Array(_) if is_free => *value = "<list>".into(),
                Value::Object(_) if is_free => *value = "<object>".into(),
                Value::Array(items) => items.iter_mut().for_each(|item| self.mask(item)),
                _ => self.mask(value),
            }
        }
    }

    fn keeps(&self, old: &str, new: &str) -> bool {
        match (self.how[0], serde_json::from_str(old), serde_json::from_str(new)) {
            ("json" | "csv", Ok(old), Ok(new)) => is_within(&old, &new),
            _ => old == new,
        }
    }
}

fn without_time(line: &str) -> String {
    let timed = line.strip_suffix(" seconds").and_then(|line| line.rsplit_once(' '));
    timed.map_or_else(|| line.to_owned(), |(start, _)| format!("{start} <number> seconds"))
}

/// Whether `new` is `old`, but for added fields.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| is_within(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}
