//! Titles, the text of records, and our own tables.

use rand::seq::SliceRandom;
use sudoku_core::{Puzzle, Rules, Variant};
use sudoku_formats::{Details, Format, ReadOptions, Symbols, VariantFormat, VariantReader};

use crate::support::{LINE, dig, fill, random, rows, solution};

fn read(text: &str, options: ReadOptions) -> Vec<(Option<Variant>, Details)> {
    let records = VariantReader::new(text.as_bytes(), options);
    records
        .map(|record| match record {
            Ok(record) => (Some(record.variant), record.details),
            Err(error) => (None, error.details().cloned().unwrap_or_default()),
        })
        .collect()
}

/// `<G>` is a grid of rows, and `<B>` one with borders.
fn expand(text: &str) -> String {
    let mut boxed = Vec::new();
    Format::Boxed.write_puzzle(&mut boxed, &LINE.parse().unwrap(), &Symbols::default());
    fill(text).replace("<G>", &rows(LINE, " ")).replace("<B>", str::from_utf8(&boxed).unwrap())
}

/// Inputs, and the title of each record. `!` marks a damaged record, and `-` no title.
const TITLED: &[(&str, &str)] = &[
    ("<P>\n<Q>\n<P>\n", "-|-|-"),
    ("a17 <P> 1.2\na18 <Q> 3.4\n7,<P>,<A>\nPuzzle 9: <Q>\n", "a17|a18|7|Puzzle 9"),
    (
        "<P> ED=1.2/1.2/1.2\n<Q> 11.4 Golden Nugget\n<P> # Monday’s\n<P>;22\n<Q> # boxes=3x3\n",
        "-|Golden Nugget|Monday’s|-|-",
    ),
    ("# A list\n<P>\n<Q>\n<P>\n", "-|-|-"),
    ("One\n<P>\nTwo\n<Q>\n# Three\n<P>\n", "One|Two|Three"),
    ("a <P>\nb <P>7\nc <Q>\n", "a|!b|c"),
    ("Grid 01\n<G>Grid 02\n<G>\n<G>", "Grid 01|Grid 02|-"),
    ("# My book\n\n# Easy – 1\n# by me\n<B>\n2.\n<B>\n<B>", "Easy – 1|2.|-"),
    (
        "First\n<G>\nSecond\n1 2 3 4 5 6 7 8 .\n. . . . . . . . 1\n2 . . . . . . . 3\n3 . . . . . . . 4\n\nThird\n<G>",
        "First|!Second|Third",
    ),
    ("9 9\n<G>", "-"),
    ("Rating,Name,Puzzle\n1.2,a,<P>\n1.2,\"b, “c”\",<Q>\n2,d,<P>\n2,e,oops\n2,,<P>\n", "a|b, “c”|d|!e|-"),
    (",quizzes,solutions\n0,<Z>,<A>\n1,<Z>,<A>\n", "0|1"),
    ("puzzle\n<P>\n<Q>\n", "-|-"),
    (
        "{\"id\": 7, \"puzzle\": \"<P>\"}\n{\"puzzle\": \"<Q>\", \"title\": \"x\"}\n{\"name\": \"y\", \"puzzle\": null}\n",
        "7|x|!y",
    ),
    ("[{\"id\":\"a\",\"grid\":\"<P>\"},\n {\"id\":\"b\",\"data\":{\"grid\":\"<Q>\"}}]\n", "a|b"),
    ("{\"easy\": \"<P>\", \"hard\": \"<Q>\"}\n", "easy|hard"),
    ("tiny = [[1,3,0,0],[2,0,4,0],\n  [0,1,0,0],[3,0,2,0]]\n", "tiny"),
    (
        "<opensudoku>\n<game name=\"A &amp; B\" data=\"<Z>\"/>\n<game data=\"<Z>\"/>\n</opensudoku>\n",
        "A & B|-",
    ),
    ("@puzzle Hot\n@size 4\n@thermo r1c1 r1c2\n\n@puzzle Cold\n@thermo r1c1 r77c2\n", "Hot|!Cold"),
    ("{\"size\":1,\"title\":\"Dot\",\"grid\":[[{}]]}\n", "Dot"),
];

#[test]
fn records_carry_their_titles() {
    for (text, expected) in TITLED {
        let name = |(variant, details): (Option<Variant>, Details)| {
            format!("{}{}", if variant.is_some() { "" } else { "!" }, details.title.as_deref().unwrap_or("-"))
        };
        let titles = read(&expand(text), ReadOptions::new().with_titles(true)).into_iter().map(name);
        assert_eq!(titles.collect::<Vec<_>>().join("|"), *expected, "{text}");
    }
}

#[test]
fn details_change_no_record_and_each_source_reads_back() {
    for (text, _) in TITLED {
        let (text, options) = (expand(text), ReadOptions::new().with_titles(true).with_sources(true));
        let (plain, detailed) = (read(&text, ReadOptions::new()), read(&text, options));
        assert!(plain.iter().all(|record| record.1 == Details::default()), "{text}");
        assert!(plain.iter().map(|record| &record.0).eq(detailed.iter().map(|record| &record.0)), "{text}");
        for (variant, details) in detailed.into_iter().filter(|record| record.0.is_some()) {
            let Some(source) = details.source else { continue };
            let alone = format!("{}{source}", details.header.as_deref().unwrap_or(""));
            assert_eq!(read(&alone, ReadOptions::new()), [(variant, Details::default())], "{alone}");
        }
    }
}

#[test]
fn sources_are_the_input_cut_into_records() {
    let inputs: [&[&str]; 5] = [
        &["# Top\na <P> 1.2\n", "<Q>\n", "<P>\n", "\n# boxes=none\n<P>\n"],
        &["Été\n<B>", "\nTwo\n<B>", "<B>", "\nThree\n<G>Solution\n<A>\n", "<P>\n"],
        &["{\"puzzle\": \"<P>\",  \"x\": 1}\n", "{\n \"puzzle\": \"<Q>\"\n}\n"],
        &["@puzzle a\n@diagonal\n<G>", "\n@puzzle b\n@antiking\n"],
        &["<G>", "<G>", "\n<G>"],
    ];
    for parts in inputs {
        let parts: Vec<_> = parts.iter().map(|part| expand(part)).collect();
        let records = read(&parts.concat(), ReadOptions::new().with_sources(true));
        assert_eq!(Vec::from_iter(records.into_iter().filter_map(|record| record.1.source)), parts);
    }
    let table =
        read(&fill("id;puzzle\r\n\"a\nb\";<P>\r\nc;<Q>\r\nd;<P>\r\n"), ReadOptions::new().with_sources(true));
    assert!(table.iter().all(|record| record.1.header.as_deref() == Some("id;puzzle\n")));
    let sources = Vec::from_iter(table.into_iter().filter_map(|record| record.1.source));
    assert_eq!(sources, ["\"a\nb\";<P>\n", "c;<Q>\n", "d;<P>\n"].map(fill));
}

#[test]
fn our_table_reads_back_with_any_columns_ids_and_sizes() {
    #[rustfmt::skip]
    let ids = [
        "a", "=1+1", "'quoted'", "007", "#12", "# boxes=none", "x = [[1", "[Sheet]", "@cage 3 r1c1", "/* c", "puzzle", "two\nlines",
        "a, \"b\"", "’tis – so…", "<game ", ".Shape~4x4", "% five", " padded ", "Solution", "{a", "killer", "-", "invalid",
    ];
    let mut columns =
        ["id", "puzzle", "solution", "status", "givens", "rating", "difficulty", "technique", "canon"];
    let random = &mut random(1);
    let diagonal = Rules::classic().with_house((0..9).map(|i| i * 10)).unwrap();
    let shapes = [
        (1, 1),
        (1, 2),
        (1, 3),
        (2, 2),
        (1, 5),
        (2, 3),
        (3, 2),
        (3, 3),
        (3, 3),
        (1, 9),
        (3, 4),
        (4, 4),
        (5, 5),
    ];
    let all = Vec::from_iter(
        shapes.map(|(rows, columns)| Rules::boxes(rows, columns).unwrap()).into_iter().chain([diagonal]),
    );
    let thermo = read("@size 4\n@thermo r1c1 r1c2\n", ReadOptions::new()).remove(0).0;
    for round in 0..90 {
        columns.shuffle(random);
        let chosen = Vec::from_iter(
            columns
                .iter()
                .enumerate()
                .filter(|&(at, &name)| at < round % 10 || name == "puzzle")
                .map(|(_, &name)| name),
        );
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(&chosen).unwrap();
        let mut expected = Vec::new();
        for (index, id) in ids.into_iter().enumerate() {
            let rules = &all[(round + index) % all.len()];
            let grid = solution(rules, random);
            let variant = match (round + index) % 11 {
                0 if chosen.contains(&"id") || chosen.contains(&"status") => None,
                1 => thermo.clone(),
                kind => Some(Variant::new(dig(rules, &grid, [0.0, 0.4, 0.4, 1.0][kind % 4], random))),
            };
            let solved = Variant::new(Puzzle::from_givens(rules.clone(), grid.values()).unwrap());
            let field = |&name: &&str| match (name, &variant) {
                ("id", _) if id.starts_with(['=', '\'', '0', '@', '-']) => format!("'{id}"),
                ("id", _) => id.to_owned(),
                ("status", None) => "invalid".to_owned(),
                (_, None) => String::new(),
                ("puzzle" | "canon", Some(variant)) => line(variant),
                ("solution", _) => line(&solved),
                ("givens", _) => "30".to_owned(),
                ("rating", _) => "2.3".to_owned(),
                _ => "Hidden single".to_owned(),
            };
            table.write_record(chosen.iter().map(field)).unwrap();
            expected.push((variant, chosen.contains(&"id").then(|| id.to_owned())));
        }
        let text = String::from_utf8(table.into_inner().unwrap()).unwrap();
        let found = read(&text, ReadOptions::new().with_titles(true));
        for (index, (expected, found)) in expected.iter().zip(&found).enumerate() {
            let is_same = expected.0 == found.0 && expected.1 == found.1.title;
            assert!(
                is_same,
                "{chosen:?}, {:?}: {:?} for {:?}",
                ids[index],
                found.0.as_ref().map(line),
                expected.0.as_ref().map(line)
            );
        }
        assert_eq!(found.len(), expected.len(), "{chosen:?}");
    }
}

fn line(variant: &Variant) -> String {
    let mut text = Vec::new();
    match variant.clues() {
        [] => Format::Line.write_puzzle(&mut text, variant.puzzle(), &Symbols::default()),
        _ => text.extend(VariantFormat::Json.write(variant).unwrap().bytes()),
    }
    let text = String::from_utf8(text).unwrap();
    Vec::from_iter(text.trim_end().split(' ').map(|word| if word == "0" { "." } else { word })).join(" ")
}
