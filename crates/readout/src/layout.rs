//! Lines up columns for people to read.

use std::iter;

use unicode_width::UnicodeWidthStr;

use crate::Cell;

pub(crate) fn lay_out<'a>(
    headings: impl Iterator<Item = &'a str>,
    rows: &[Vec<Cell>],
    markdown: bool,
) -> String {
    let columns: Vec<Vec<String>> = in_use(headings, rows)
        .map(|(index, heading)| pad_column(heading, rows.iter().map(|row| &row[index]), markdown))
        .collect();
    let line = |number: usize| {
        let cells: Vec<&str> = columns.iter().map(|column| column[number].as_str()).collect();
        if markdown {
            format!("| {} |\n", cells.join(" | "))
        } else {
            format!("{}\n", cells.join("  ").trim_end())
        }
    };
    (0..columns.first().map_or(0, Vec::len)).map(line).collect()
}

pub(crate) fn html<'a>(headings: impl Iterator<Item = &'a str>, rows: &[Vec<Cell>]) -> String {
    let mut lines = vec![String::new(); rows.len() + 1];
    for (index, heading) in in_use(headings, rows) {
        let side = if rows.iter().any(|row| row[index].is_numeric()) { "right" } else { "left" };
        let element = |tag, cell: &Cell| {
            let text = cell.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            format!("<{tag} style=\"text-align:{side}\">{text}</{tag}>")
        };
        lines[0] += &element("th", &heading.into());
        lines[1..].iter_mut().zip(rows).for_each(|(line, row)| *line += &element("td", &row[index]));
    }
    let body = String::from_iter(lines[1..].iter().map(|line| format!("<tr>{line}</tr>\n")));
    format!("<table>\n<thead><tr>{}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n", lines[0])
}

/// The index and the heading of each column that has a value in some row.
fn in_use<'a>(
    headings: impl Iterator<Item = &'a str>,
    rows: &[Vec<Cell>],
) -> impl Iterator<Item = (usize, &'a str)> {
    headings.enumerate().filter(|&(index, _)| rows.iter().any(|row| row[index] != Cell::Missing))
}

/// The lines of one column, all of one width.
fn pad_column<'a>(
    heading: &str,
    cells: impl Iterator<Item = &'a Cell> + Clone,
    markdown: bool,
) -> Vec<String> {
    let on_the_right = cells.clone().any(Cell::is_numeric);
    let texts = iter::once(Cell::from(heading).to_string()).chain(cells.map(Cell::to_string));
    let mut lines: Vec<String> =
        texts.map(|text| if markdown { escape_markdown(&text) } else { text }).collect();
    let narrowest = if markdown { "---".len() } else { 0 };
    let width = lines.iter().map(|line| line.width()).fold(narrowest, usize::max);
    for line in &mut lines {
        line.insert_str(if on_the_right { 0 } else { line.len() }, &" ".repeat(width - line.width()));
    }
    if markdown {
        lines.insert(1, "-".repeat(width - 1) + if on_the_right { ":" } else { "-" });
    }
    lines
}

fn escape_markdown(text: &str) -> String {
    text.chars().flat_map(|c| r"\|`*_~[<&$".contains(c).then_some('\\').into_iter().chain([c])).collect()
}
