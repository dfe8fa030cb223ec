//! Attempts, in a column beside their puzzles and in a file of their own.

use sudoku_formats::{Attempt, AttemptReader, Format, ReadOptions, Symbols, VariantReader};

use crate::support::{LINE, SOLVED, fill, rows};

/// `<C>` is full and clashes, `<S>` is too short, and `<G>`, `<H>` and `<B>` are `<A>`, `<C>` and `<P>` in rows.
fn expand(text: &str) -> String {
    let mut boxed = Vec::new();
    Format::Boxed.write_puzzle(&mut boxed, &LINE.parse().unwrap(), &Symbols::default());
    let parts = [
        ("<C>", "1".repeat(81)),
        ("<S>", SOLVED[..64].to_owned()),
        ("<G>", rows(SOLVED, " ")),
        ("<H>", rows(&"1".repeat(81), "")),
        ("<B>", String::from_utf8(boxed).unwrap()),
    ];
    parts.iter().fold(fill(text), |text, (name, part)| text.replace(name, part))
}

/// The letter that the attempt has in [`expand`], or `!` if it is damaged.
fn letter(attempt: Attempt) -> char {
    let Ok(values) = attempt.values else { return '!' };
    let text: String = values.iter().map(|&value| char::from(b'0' + value)).collect();
    "AZC".chars().find(|letter| expand(&format!("<{letter}>")) == text).unwrap_or('?')
}

fn in_file(text: &str, side: usize) -> String {
    let mut reader = AttemptReader::new(text.as_bytes());
    std::iter::from_fn(|| reader.next_for(side, &Symbols::default()).unwrap()).map(letter).collect()
}

/// A damaged puzzle is `x`.
fn in_column(text: &str) -> String {
    let records = VariantReader::new(text.as_bytes(), ReadOptions::new().with_attempt_column("try"));
    let word = |record: Result<sudoku_formats::VariantRecord, sudoku_formats::ReadError>| match record {
        Ok(record) => {
            assert_eq!(record.variant.puzzle().to_string(), LINE);
            letter(record.details.attempt.unwrap()).to_string()
        }
        Err(error) if error.is_record() => "x".to_owned(),
        Err(error) => error.to_string(),
    };
    records.map(word).collect()
}

#[test]
fn a_file_gives_one_record_for_each_attempt() {
    let cases = [
        ("", ""),
        ("<A>\n<C>\n<S>\n<P>\n<A>", "AC!ZA"),
        (
            "I cannot solve this.\nSorry, no answer, puzzle too hard.\n<A>\n/* hm\n[[4,3,\n@cage 1\n{\n<A>\n",
            "!!A!!!!A",
        ),
        ("435269781\n435269781\n<A>\n4\n43526978\nunsolvable\n<A>\n", "!!A!!!A"),
        ("<P>\nSolution: <A>\nThe answer is **<A>**.\n7,<P>,<A>\n7 <S>4352697816825714\n", "ZAAA!"),
        ("# Answers\n<A>\n\n<A> # sure\n\n", "AA"),
        ("<G><H><G>", "ACA"),
        ("<B><B>\n<G>", "ZZA"),
        ("Grid 1\n<G>\nNo idea.\n\nHere it is:\n\n```\n<H>```\n\nunsolvable\n<G>", "A!C!A"),
        ("<G>\n4 3 5 2 6 9 7 8 1\n6 8 2 5 7 1 4 9 3\n1 9 7 8 3 4 5 6 2\n\n<G>", "A!A"),
        ("id,solution,response\n1,<A>,<C>\n2,<A>,\n3,<A>,\"Well,\n\n<G>\"\n4,<A>\n", "C!A!"),
        ("answer\n<A>\nno, sorry\n", "A!"),
        ("{\"puzzle\":\"<P>\",\"solution\":\"<A>\"}\n{\"puzzle\":\"<P>\",\"solution\":null}\n", "A!"),
        ("[\"<A>\", null, \"no\", \"<C>\"]\n", "A!!C"),
        ("[\n  \"<A>\",\n  \"no way\",\n  \"<C>\"\n]\n", "A!C"),
    ];
    for (text, expected) in cases {
        assert_eq!(in_file(&expand(text), 9), expected, "{text}");
    }
    let bands = Vec::from_iter([0, 27, 54].map(|start| rows(&SOLVED[start..start + 27], ""))).join("\n");
    assert_eq!(in_file(&format!("{bands}\n{bands}"), 9), "AA");
    assert_eq!(in_file(&"1234341221434321\n".repeat(16), 4), "?".repeat(16));
}

#[test]
fn an_attempt_is_read_in_the_symbols_of_its_puzzle() {
    let row = "0123456789ABCDEF";
    let numbers = Vec::from_iter((1..=16).map(|value| value.to_string())).join(" ") + " ";
    for text in
        [row.repeat(16), row.to_lowercase().repeat(16), format!("{row}\n").repeat(16), numbers.repeat(16)]
    {
        let attempt = AttemptReader::new(text.as_bytes()).next_for(16, &"0-F".parse().unwrap());
        assert_eq!(attempt.unwrap().unwrap().values, Ok(Vec::from_iter(1..=16).repeat(16)), "{text}");
    }
}

#[test]
fn a_bad_attempt_does_not_lose_its_puzzle() {
    let prose = "So, I can’t use <P> as \"\"given\"\".\n".repeat(300);
    let cases = [
        ("puzzle,try\n<P>,<A>\n<P>,<C>\n<P>,\n<P>,<S>\n<P>,no\n<P>,<P>\n<P>,<A>\n", "AC!!!ZA"),
        ("Try,id,puzzle\n<A>,1,<P>\nx = [[4,2,<P>\n@cage,3,<P>\n<P>,4,\n# no,5,<P>\n", "A!!x!"),
        (&format!("puzzle,try\n<P>,\"{prose}Answer:\n<G>\"\n<P>,\"<B>\"\n<P>,a,b\n"), "AZ!"),
        (
            "{\"puzzle\":\"<P>\",\"try\":\"<C>\"}\n{\"try\":null,\"puzzle\":\"<P>\"}\n{\"puzzle\":\"<P>\"}\n",
            "C!!",
        ),
        ("[{\"try\":<A>,\"x\":{\"grid\":\"<P>\"}},{\"puzzle\":\"<P>\",\"try\":[[1,2],[3]]}]", "A!"),
        ("id,puzzle\n1,<P>\n2,<P>\n", "there is no column \"try\"; the columns are \"id\", \"puzzle\""),
        ("{\"puzzle\":\"<P>\",\"a\":1}", "there is no field \"try\"; the fields are \"puzzle\", \"a\""),
        ("<P>\n<P>\n", "there is no column or field \"try\" beside the puzzle"),
    ];
    for (text, expected) in cases {
        assert_eq!(in_column(&expand(text)), expected, "{text:.200}");
    }
}

#[test]
fn a_column_of_answers_that_was_not_read_is_named() {
    let unread = |text: &str, options| {
        let text = fill(text);
        let mut reader = VariantReader::new(text.as_bytes(), options);
        assert!(reader.next().unwrap().is_ok());
        reader.unread_answers().map(str::to_owned)
    };
    let table = "puzzle,solution,Model answer\n<P>,<A>,<A>\n";
    assert_eq!(unread(table, ReadOptions::new()).as_deref(), Some("Model answer"));
    assert_eq!(unread(table, ReadOptions::new().with_attempt_column("solution")), None);
    assert_eq!(unread("puzzle,guesses,response_time\n<P>,1,2\n", ReadOptions::new()), None);
}

#[test]
fn an_attempt_keeps_its_pencil_marks() {
    let mut puzzle: sudoku_core::Puzzle = LINE.parse().unwrap();
    let read = |text: &[u8]| AttemptReader::new(text).next_for(9, &Symbols::default()).unwrap().unwrap();
    assert_eq!(read(expand("<B>").as_bytes()).marks, None);
    let empty = LINE.find('.').unwrap();
    puzzle.restrict(empty, [2, 4, 7].into_iter().collect());
    for format in [Format::Line, Format::Rows, Format::Boxed] {
        let mut text = Vec::new();
        format.write_puzzle(&mut text, &puzzle, &Symbols::default());
        let attempt = read(&text);
        assert_eq!(attempt.values, Ok(puzzle.givens().collect()), "{format:?}");
        assert_eq!(attempt.marks.as_deref(), Some(puzzle.candidates()), "{format:?}");
    }
}
