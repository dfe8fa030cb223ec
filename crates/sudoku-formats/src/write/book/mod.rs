//! A book of puzzles, as PDF.

mod cover;
mod page;
mod rules;

use sudoku_core::{Grid, Variant};

use super::Caption;
use super::drawing::{Point, pdf};
use super::figure::{Figure, Note};
use crate::Symbols;
use page::{Page, Room, Slot};

/// A booklet for print: a title page, sections of numbered puzzles, and their answers at the back.
///
/// ```
/// use sudoku_core::{Outcome, Prop, Request, Solver, Variant};
/// use sudoku_formats::{Book, Paper, Symbols};
///
/// let puzzle = ".3.2..4..1..3.2.".parse()?;
/// let Outcome::Solved(solution) = Prop::new().solve(&puzzle, &Request::new())?.answer else { panic!() };
/// let mut book = Book::new().with_title("First steps").with_paper(Paper::Letter);
/// book.add("Warm-up", &Variant::new(puzzle), &solution, &Symbols::default(), "Monday");
/// assert_eq!(book.to_pdf().pages, 3);
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Book {
    title: Option<String>,
    paper: Paper,
    per_page: Option<usize>,
    sections: Vec<Section>,
}

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

/// A finished [`Book`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pdf {
    /// The file.
    pub bytes: Vec<u8>,
    /// The number of its pages.
    pub pages: usize,
    /// What could not be printed as it was given: a letter that the font lacks, or a title that was cut short.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug)]
struct Section {
    name: String,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    title: String,
    puzzle: Figure,
    answer: Figure,
    /// Its rules, unless they are those on the title page.
    rules: Vec<Note>,
    missing_symbol: Option<char>,
}

impl Book {
    /// A book on A4 with the title "Sudoku", and no puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the title, which may be any text.
    pub fn with_title(self, title: &str) -> Self {
        Self { title: Some(title.to_owned()), ..self }
    }

    /// Chooses the paper.
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Puts `count` puzzles, from 1 to 100, on a page. A grid larger than 9×9, or one with rules of its own,
    /// gets more room if its cells would be under 7 mm.
    ///
    /// The default is four, or as many fewer as leave room to write.
    pub fn with_per_page(self, count: usize) -> Self {
        Self { per_page: Some(count.clamp(1, 100)), ..self }
    }

    /// Adds a puzzle to the `section` of that name. Sections are in the order of their first puzzles. Within
    /// one, the puzzles that need more room come last. The `title` may be empty.
    ///
    /// # Panics
    /// If `solution` has another side.
    pub fn add(&mut self, section: &str, variant: &Variant, solution: &Grid, symbols: &Symbols, title: &str) {
        let puzzle = Figure::of_variant(variant, None, symbols);
        let entry = Entry {
            title: title.to_owned(),
            answer: Figure::of_variant(variant, Some(solution), symbols),
            rules: rules::of(variant, symbols, puzzle.notes()),
            missing_symbol: pdf::missing_letter(&symbols.for_side(solution.side()).to_string()),
            puzzle,
        };
        match self.sections.iter_mut().find(|known| known.name == section) {
            Some(section) => section.entries.push(entry),
            None => self.sections.push(Section { name: section.to_owned(), entries: vec![entry] }),
        }
    }

    /// Lays the book out.
    pub fn to_pdf(&self) -> Pdf {
        let (title, paper) = (self.title.as_deref().unwrap_or("Sudoku"), self.paper.size());
        let (mut pages, mut contents, mut numbered) = (Vec::new(), Vec::new(), Vec::new());
        for Section { name, entries } in &self.sections {
            let mut entries = Vec::from_iter(entries.iter().map(|entry| (self.room_for(entry), entry)));
            entries.sort_by_key(|(room, _)| std::cmp::Reverse(room.per_page));
            let slots = entries.iter().zip(numbered.len() as u64 + 1..).map(|(&(room, entry), number)| {
                let caption = Caption::new().with_number(number).with_title(&entry.title);
                (room, Slot { number, caption, figure: &entry.puzzle, rules: &entry.rules })
            });
            contents.push(cover::Line {
                name,
                numbers: numbered.len() + 1..=numbered.len() + entries.len(),
                page: pages.len() + 2,
            });
            pages.extend(Page::fill(name, slots));
            numbered.extend(entries.iter().map(|&(_, entry)| entry));
        }
        if !numbered.is_empty() {
            contents.push(cover::Line {
                name: "Answers",
                numbers: 1..=numbered.len(),
                page: pages.len() + 2,
            });
            pages.extend(Page::fill("Answers", self.answers(&numbered)));
        }

        let mut warnings = Vec::from_iter(missing_letters(title, &numbered));
        let (cover, is_cut) = cover::draw(title, &contents, numbered.len(), paper);
        warnings.extend(is_cut.then(|| "the book's title is cut short".to_owned()));
        let drawn =
            pages.iter().zip(2..).map(|(page, number)| page.draw(title, number, paper, &mut warnings));
        let bookmarks = Vec::from_iter(contents.iter().map(|line| (line.name, line.page - 1)));
        let bytes = pdf::document(title, paper, &bookmarks, [cover].into_iter().chain(drawn));
        Pdf { bytes, pages: pages.len() + 1, warnings }
    }

    fn room_for(&self, entry: &Entry) -> Room {
        let least_cell = match (self.per_page, entry.rules.is_empty() && entry.puzzle.span() <= 9.0) {
            (Some(_), true) => 0.0,
            (Some(_), false) => 7.0,
            (None, true) => 8.5,
            (None, false) => 10.0,
        };
        Room::fit(
            self.per_page.unwrap_or(4),
            least_cell * entry.puzzle.span(),
            !entry.rules.is_empty(),
            self.paper.size(),
        )
    }

    /// The answers in the order of their numbers. Those that would be too small at twelve to a page come last.
    fn answers<'a>(&self, entries: &[&'a Entry]) -> Vec<(Room, Slot<'a>)> {
        let slot = |(entry, number): (&&'a Entry, u64)| {
            let room = Room::fit(12, 3.1 * entry.answer.span(), false, self.paper.size());
            (
                room,
                Slot {
                    number,
                    caption: Caption::new().with_number(number),
                    figure: &entry.answer,
                    rules: &[],
                },
            )
        };
        let mut slots = Vec::from_iter(entries.iter().zip(1..).map(slot));
        slots.sort_by_key(|(room, _)| std::cmp::Reverse(room.per_page));
        slots
    }
}

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    fn size(self) -> Point {
        match self {
            Self::A4 => Point(210.0, 297.0),
            Self::Letter => Point(215.9, 279.4),
        }
    }
}

fn missing_letters(title: &str, entries: &[&Entry]) -> impl Iterator<Item = String> {
    let of_puzzles = entries.iter().zip(1..).filter_map(|(entry, number)| {
        Some((
            entry.missing_symbol.or_else(|| pdf::missing_letter(&entry.title))?,
            format!("puzzle {number}"),
        ))
    });
    let of_book = pdf::missing_letter(title).map(|letter| (letter, "the book's title".to_owned()));
    of_book.into_iter().chain(of_puzzles).map(|(letter, place)| {
        format!("{place} shows a box for each letter that the font lacks, such as {letter:?}")
    })
}
