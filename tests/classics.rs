//! The `classics` command, end to end.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn spawn(line: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_classics"));
    command.args(line.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit code, standard output and standard error.
fn fed(line: &str, input: &str) -> (i32, String, String) {
    let mut child = spawn(line);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let (output, text) = (child.wait_with_output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn classics(line: &str) -> (i32, String, String) {
    fed(line, "")
}

fn objects(line: &str) -> (i32, Vec<Value>) {
    let (code, out, _) = classics(&format!("{line} -f json"));
    (code, out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn the_known_answers_and_their_exit_codes() {
    for (line, code, field, value) in [
        ("jumpit cost 0 3 80 6 57 10", 0, "cost", json!(19)),
        ("jumpit cost 0 3 80 6 57 10", 0, "path", json!([0, 1, 3, 5])),
        ("jumpit cost 17 1 5 6 1", 0, "cost", json!(23)),
        ("jumpit cost 17 1 5 6 1 --greedy", 0, "cost", json!(24)),
        ("jumpit reach 2 3 4 2 5 2 1 6 9 0", 0, "path", json!([0, 2, 6, 7, 1, 4, 9])),
        ("jumpit reach 2 1 2 2 2 2 2 6 3 0", 1, "path", Value::Null),
        ("jumpit reach 1 100 2 0", 1, "path", Value::Null),
        ("subset-sum --target 16 8 6 7 5 3", 0, "subset", json!([8, 5, 3])),
        ("subset-sum --target 4 8 6 3", 1, "subset", Value::Null),
        ("queens solve 8 --method backtrack", 0, "board", json!([0, 4, 7, 5, 2, 6, 1, 3])),
        ("queens solve 6", 0, "conflicts", json!(0)),
        ("queens solve 3 --method annealing", 1, "board", Value::Null),
        ("queens solve 4 --method first-choice --tries 0 --start 3,3,2,1", 3, "conflicts", json!(4)),
        ("queens count 8", 0, "count", json!(92)),
        ("queens count 2", 1, "count", json!(0)),
        ("queens conflicts 3 3 2 1", 0, "conflicts", json!(4)),
        ("queens conflicts 1 3 0 2", 0, "conflicts", json!(0)),
    ] {
        let (found, objects) = objects(line);
        assert_eq!((found, objects.len(), objects[0].get(field)), (code, 1, Some(&value)), "{line}");
    }
}

#[test]
fn wrong_arguments_get_a_message_and_exit_code_2() {
    for (line, message) in [
        ("jumpit cost", "no numbers were given"),
        ("jumpit cost 1 -2", "-2 is negative"),
        ("jumpit reach 1 2.5", "\"2.5\" is not a whole number"),
        ("subset-sum --target 3 1 0", "must be positive"),
        ("subset-sum --target 3 99999999999999999999", "is too large"),
        ("subset-sum -t 3 1,250 2,500 300", "\"1,250\" may be one number or several"),
        ("subset-sum -t 3 1,250, 2,500", "\"1,250\" may be"),
        ("jumpit cost 0 1,000 2", "\"1,000\" may be"),
        ("jumpit cost 0,1,000,2", "\"0,1,000,2\" may be"),
        ("jumpit cost 0 1 000 2", "\"000\" may be"),
        ("jumpit cost 0 1,5 2", "\"1,5\" may be"),
        ("queens solve 8 --start 1,2,3", "3 rows were given for 8 queens"),
        ("queens solve 0", "at least one queen"),
        ("queens solve 1000000000000000", "GB of memory"),
        ("queens solve 8 --method luck", "min-conflicts"),
        ("queens solve 8 --method steepest --moves jump", "the moves are"),
        ("queens solve 8 --start 0,1", "the start has 2 queens, not 8"),
        ("queens solve 4 --method steepest --moves swap --start 3 3 2 1", "must be a permutation"),
        ("queens solve 8 --method annealing --temperatures 1,0", "above 0"),
        ("queens solve 8 --method genetic --population 0", "at least 2"),
        ("queens solve 8 --svg no/such/folder.svg", "its folder does not exist"),
        ("queens solve 8 --method annealing --schedule linear,geometric", "one run cools in one way"),
        ("queens solve 8 --history same --chart same", "named for two outputs"),
        ("queens count 0", "1 to 27"),
        ("queens conflicts 0 2", "row 2 is off a board of 2 columns"),
        ("queens compare --sizes 8,0", "at least one queen"),
        ("queens limits --budget 0", "above 0"),
    ] {
        let (code, out, messages) = classics(line);
        assert!(code == 2 && out.is_empty() && messages.contains(message), "{line}: {messages}");
    }
}

#[test]
fn long_inputs_come_from_standard_input() {
    let (code, out, _) = fed("jumpit reach", &"1\n".repeat(100_000));
    assert_eq!((code, out.split(' ').count()), (0, 100_001));
    assert!(fed("jumpit cost -", &format!("{:?}", [1; 100_001])).1.starts_with("cost: 50001\n"));
    assert_eq!(fed("queens conflicts", &classics("queens solve 100000").1).1, "0 conflicts\n");
}

#[test]
fn commas_or_spaces_may_part_a_list() {
    for list in ["0,100,250", "0, 100, 250", "[0, 100, 250]", "0 , 100 , 250", "0,\n100,\n250\n"] {
        assert_eq!(fed("jumpit cost", list).1, "cost: 250\npath: 0 2\n", "{list}");
    }
    assert_eq!(fed("jumpit cost", "1,250\n2,500\n").0, 2);
}

#[test]
fn a_drawn_board_reads_back() {
    let solved = classics("queens solve 8").1;
    assert!(fed("queens conflicts", &solved).1.starts_with("0 conflicts\n"));
    assert_eq!(fed("queens solve 8 --start -", &solved).1, solved);
    let (code, _, messages) = fed("queens conflicts", &solved.replacen('Q', ".", 1));
    assert!(code == 2 && messages.contains("the drawing does not show"), "{messages}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let numbers = Vec::from_iter((1..=80).map(|number| number.to_string())).join(" ");
    for line in ["queens solve 200000", &format!("subset-sum --all --target 1000 {numbers}")] {
        let mut child = spawn(line);
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn attacking_queens_are_marked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    let (_, out, _) = classics(&format!("queens conflicts 0 2 0 --svg {}", path.display()));
    assert_eq!(out, "1 conflict\n\nX . X\n. . .\n. Q .\n");
    let svg = std::fs::read_to_string(path).unwrap();
    assert_eq!(["#attacker", "#queen"].map(|piece| svg.matches(piece).count()), [2, 1]);
}

#[test]
fn compare_gives_a_row_for_each_method_mix_and_size_and_a_chart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chart.svg");
    let options = "--methods steepest,min-conflicts --moves row --moves swap,row";
    let (code, rows) = objects(&format!("queens compare {options} --chart {}", path.display()));
    assert_eq!((code, rows.len()), (0, 6));
    let fields = |row: usize, names: [&str; 3]| json!(names.map(|name| &rows[row][name]));
    assert_eq!(fields(3, ["method", "moves", "size"]), json!(["steepest", "row+swap", 8]));
    assert_eq!(fields(5, ["runs", "mean_conflicts", "solved_percent"]), json!([100, 0.0, 100.0]));
    assert!(rows[0]["mean_seconds"].as_f64() > Some(0.0));
    assert_eq!(std::fs::read_to_string(path).unwrap().matches("steepest (row+swap)").count(), 2);
}

#[test]
fn several_schedules_share_a_table_and_one_size_gives_bars() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chart.svg");
    let line = "queens compare --methods annealing,steepest --schedule linear,geometric --sizes 8 --runs 3";
    let (_, rows) = objects(&format!("{line} --chart {}", path.display()));
    assert_eq!(
        json!(Vec::from_iter(rows.iter().map(|row| &row["schedule"]))),
        json!(["linear", "geometric", null])
    );
    let svg = std::fs::read_to_string(path).unwrap();
    assert!(svg.contains("annealing (linear)") && svg.contains("N = 8") && !svg.contains("<circle"));
    let (_, each) = objects(&format!("{line} --temperatures 1,0.1 --temperatures 0.5,0.1 --each"));
    assert_eq!(
        (each.len(), &each[5]["temperatures"], &each[5]["run"]),
        (15, &json!("0.5 to 0.1"), &json!(3))
    );
}

#[test]
fn a_run_writes_its_history_and_its_chart() {
    let folder = tempfile::tempdir().unwrap();
    let [csv, svg] = ["steps.csv", "steps.svg"].map(|name| folder.path().join(name));
    let line = "queens solve 4 --method steepest --start 3,3,2,1";
    let (_, ran) = objects(&format!("{line} --history {} --chart {}", csv.display(), svg.display()));
    let [csv, svg] = [csv, svg].map(|path| std::fs::read_to_string(path).unwrap());
    assert!(csv.starts_with("step,conflicts,placed\n0,4,4\n"), "{csv}");
    assert!(csv.ends_with(&format!("\n{},{},4\n", ran[0]["steps"], ran[0]["conflicts"])), "{csv}");
    assert_eq!(svg.matches("<circle").count(), csv.lines().count() - 1);
}

/// Runs a shell script in `folder`, with the program as `$0`.
#[cfg(unix)]
fn script(folder: &std::path::Path, text: &str) -> (Option<i32>, String) {
    let arguments = ["-c", text, env!("CARGO_BIN_EXE_classics")];
    let output = Command::new("sh").args(arguments).current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old.svg"), "the old picture").unwrap();
    for line in ["solve 50 --svg", "conflicts 0 0 0 0 0 0 0 0 0 0 0 0 --svg", "compare --runs 1 --chart"] {
        // No file may grow past one block, as on a full disk.
        let failing = format!("trap '' XFSZ; ulimit -f 1; $0 queens {line} old.svg");
        assert_eq!(script(folder.path(), &failing).0, Some(2), "{line}");
        assert_eq!(script(folder.path(), "ls -A; cat old.svg").1, "old.svg\nthe old picture", "{line}");
    }
}

#[test]
#[cfg(unix)]
fn a_picture_keeps_permissions_and_links_and_may_go_to_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let text = "umask 022; echo > old; chmod 640 old; ln -s old link
        for name in new link; do $0 queens solve 4 --svg $name > /dev/null; done
        ls -l | cut -c 1-10 | tail -n 2; readlink link; cmp old new &&
        $0 queens solve 4 --svg /dev/stdout | grep -c '<svg'";
    assert_eq!(script(folder.path(), text), (Some(0), "-rw-r--r--\n-rw-r-----\nold\n1\n".to_owned()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_thousand_jobs_fit_under_a_cap_on_memory() {
    let capped = script(&std::env::temp_dir(), "ulimit -v 500000; $0 queens count 15 -j 1024");
    assert_eq!(capped, (Some(0), "2279184\n".to_owned()));
}

#[test]
fn limits_names_a_size() {
    let (code, rows) = objects("queens limits --methods min-conflicts --budget 0.1");
    assert!(code == 0 && rows[0]["size"].as_u64() >= Some(4), "{rows:?}");
}

#[test]
fn completions_know_the_commands() {
    assert!(classics("completions bash").1.contains("subset-sum"));
}
