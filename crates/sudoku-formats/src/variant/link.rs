//! Links that hold a puzzle.

use percent_encoding::percent_decode_str;

use super::parts::Reading;
use super::{fpuzzles, iss, killer, lz};
use crate::Form;

/// What `{"size"` packs to.
const PACKED_START: &str = "N4IgzglgXgpi";

const PAD_HOSTS: [&str; 2] = ["sudokupad.app", "crackingthecryptic.com"];

/// The puzzle in `line`, if that is a link to a program for variants.
pub(crate) fn read(line: &str, ignores_drawings: bool) -> Option<(Form, Reading)> {
    let unpack = |payload: &str| {
        let json = lz::unpack(&payload.replace(' ', "+"))?;
        let json =
            serde_json::from_str(&json).map_err(|_| "the link is damaged: it does not unpack to JSON")?;
        fpuzzles::read(&json, ignores_drawings)
    };
    // A link may stand in brackets or quotes.
    let line = line.trim_end_matches([')', '>', '"', '\'']);
    if let Some(at) = line.find(PACKED_START) {
        if line.matches(PACKED_START).count() > 1 {
            return Some((Form::Fpuzzles, Err("the line holds several links; give each its own".into())));
        }
        let payload = line[at..].split(['?', '&']).next().unwrap_or_default();
        return Some((Form::Fpuzzles, unpack(&percent_decode_str(payload).decode_utf8_lossy())));
    }
    let (title, address) = line.split_once("://").unwrap_or(("", line));
    let (host, path) =
        address.split_once('/').filter(|(host, _)| host.contains('.') && !host.contains(' '))?;
    let parameter = |name: &str| {
        let value =
            path.split(['?', '&']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
        Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
    };
    let key = "the link is only a key to a puzzle on a server; export the puzzle itself from there";
    // After other words, a mere key is a title that says where the next puzzle came from.
    let mere_key = || (!title.contains(' ')).then(|| (Form::Fpuzzles, Err(key.into())));

    if host.ends_with("f-puzzles.com") {
        parameter("load").map(|payload| (Form::Fpuzzles, unpack(&payload))).or_else(mere_key)
    } else if PAD_HOSTS.iter().any(|pad| host.ends_with(pad)) {
        let in_path = || {
            percent_decode_str(path.split('?').next().unwrap_or_default()).decode_utf8_lossy().into_owned()
        };
        let name = parameter("puzzleid").unwrap_or_else(in_path);
        let name = name.strip_prefix("sudoku/").unwrap_or(&name);
        let drawn =
            "the link is in SudokuPad's own format, whose rules are only drawings; use an f-puzzles link";
        match name.strip_prefix("fpuzzles").or(name.strip_prefix("fpuz")) {
            Some(payload) => Some((Form::Fpuzzles, unpack(payload))),
            None if name.len() > 40 && ["scl", "ctc", "scf"].iter().any(|kind| name.starts_with(kind)) => {
                Some((Form::Fpuzzles, Err(drawn.into())))
            }
            None => mere_key(),
        }
    } else if let Some(text) = parameter("q").filter(|text| iss::starts(text)) {
        Some((Form::Iss, iss::read(&text)))
    } else {
        let cells = parameter("bd").filter(|_| path.to_ascii_lowercase().contains("killer"))?;
        Some((Form::Killer, killer::sudokuwiki(&cells)))
    }
}

pub(crate) fn sudokupad(json: &str) -> String {
    // Some programs that pass links on would make `+` a space, and `//` one slash.
    let payload = lz::pack(json).replace('+', "%2B").replace('/', "%2F");
    format!("https://sudokupad.app/fpuzzles{}", payload.trim_end_matches('='))
}

/// The words in the address of a link that holds a grid. They may name its rules, as `/jigsaw.aspx?bd=…` does.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    let address = line.split_once("://").and_then(|(_, address)| address.split_once('/'));
    let page = address
        .and_then(|(_, path)| path.split_once('?'))
        .filter(|(_, query)| query.len() >= 81 && !query.contains(' '));
    page.into_iter().flat_map(|(page, _)| page.split(['/', '.']))
}
