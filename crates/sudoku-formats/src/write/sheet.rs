//! Lays grids out on pages of SVG.

use sudoku_core::{Grid, Puzzle, Variant};

use super::figure::{Figure, LETTER, SmallPrint, text};
use crate::Symbols;

// All lengths are in millimetres.
const PAGE_WIDTH: f64 = 210.0;
const PAGE_HEIGHT: f64 = 297.0;
const MARGIN: f64 = 12.0;
const GUTTER: f64 = 10.0;
const CAPTION_HEIGHT: f64 = 7.0;
const CAPTION_SIZE: f64 = 3.6;
const NOTE_SIZE: f64 = 2.8;

/// Puzzles drawn for print, as SVG: givens in bold, a solution lighter, pencil marks small.
///
/// One puzzle alone is a picture of its own size. Several are laid out on A4 pages. SVG has no
/// page breaks, so [`to_svg`](Self::to_svg) stacks the pages, each exactly A4, in one tall picture,
/// and [`pages`](Self::pages) gives a document for each.
///
/// ```
/// use sudoku_formats::{Sheet, Symbols};
///
/// let mut sheet = Sheet::new().with_per_page(2);
/// for caption in ["Monday", "Tuesday", "Wednesday"] {
///     sheet.add(&".3.2..4..1..3.2.".parse()?, None, &Symbols::default(), caption);
/// }
/// assert_eq!(sheet.pages().len(), 2);
/// assert!(sheet.to_svg().contains(r#"width="210mm" height="594mm""#));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    figures: Vec<Figure>,
    per_page: Option<usize>,
}

impl Sheet {
    /// A sheet with no puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts `count` puzzles, from 1 to 100, on each A4 page, even if there is only one puzzle.
    ///
    /// The default is as many as leave room to write: six up to 9×9, two up to 16×16, and else one.
    #[must_use]
    pub fn with_per_page(self, count: usize) -> Self {
        Self { per_page: Some(count.clamp(1, 100)), ..self }
    }

    /// Adds a puzzle, with `solution` in its open cells and `caption` under it. A caption may be
    /// empty or any text. One too long for its grid is cut short.
    ///
    /// # Panics
    /// If `solution` has another side.
    pub fn add(&mut self, puzzle: &Puzzle, solution: Option<&Grid>, symbols: &Symbols, caption: &str) {
        self.figures.push(Figure::new(puzzle, solution, symbols, caption));
    }

    /// Adds a variant as [`add`](Self::add) does a puzzle, with each clue in its usual picture.
    ///
    /// Small print under the grid gives a key to the lines, and states the rules that have no picture.
    /// On a page, the grid shrinks to make room for that and for clues outside it. The regions of a
    /// jigsaw have thick borders, where `add` tints them.
    ///
    /// # Panics
    /// If `solution` has another side.
    pub fn add_variant(
        &mut self,
        variant: &Variant,
        solution: Option<&Grid>,
        symbols: &Symbols,
        caption: &str,
    ) {
        self.figures.push(Figure::new(variant.puzzle(), solution, symbols, caption).with_clues(variant));
    }

    /// Whether no puzzle has been added.
    pub fn is_empty(&self) -> bool {
        self.figures.is_empty()
    }

    /// The whole sheet as one document. With no puzzles it is a blank page.
    pub fn to_svg(&self) -> String {
        match &self.figures[..] {
            [only] if self.per_page.is_none() => alone(only),
            all => self.stack(all),
        }
    }

    /// A document for each A4 page.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = String> {
        self.figures.chunks(self.per_page()).map(|figures| self.stack(figures))
    }

    fn per_page(&self) -> usize {
        let side = self.figures.iter().map(|figure| figure.puzzle.side()).max().unwrap_or(0);
        self.per_page.unwrap_or(match (side, self.figures.len()) {
            (17.., _) | (_, ..=1) => 1,
            (10.., _) | (_, 2) => 2,
            (_, 3 | 4) => 4,
            _ => 6,
        })
    }

    fn stack(&self, figures: &[Figure]) -> String {
        let per_page = self.per_page();
        let slot = |columns: usize| {
            let share = |length: f64, count: usize| (length - 2.0 * MARGIN + gutter(per_page)) / count as f64;
            (share(PAGE_WIDTH, columns), share(PAGE_HEIGHT, per_page.div_ceil(columns)))
        };
        let size = |columns| slot(columns).0.min(slot(columns).1 - CAPTION_HEIGHT) - gutter(per_page);
        let columns = (1..=per_page).max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(1);
        let ((width, height), size) = (slot(columns), size(columns));

        let mut body = String::new();
        for (index, figure) in figures.iter().enumerate() {
            let (page, row, column) =
                (index / per_page, index % per_page / columns, index % per_page % columns);
            let corner = MARGIN - gutter(per_page) / 2.0;
            let x = corner + width * column as f64 + (width - size) / 2.0;
            let y = corner + height * row as f64 + (height - size - CAPTION_HEIGHT) / 2.0;
            let print = figure.small_print(NOTE_SIZE.min(size / 32.0), size, size / 3.0);
            place(&mut body, figure, &print, x, PAGE_HEIGHT * page as f64 + y, size, size);
        }
        document(PAGE_WIDTH, PAGE_HEIGHT * figures.len().div_ceil(per_page).max(1) as f64, &body)
    }
}

/// The space between grids, which shrinks on a crowded page.
fn gutter(per_page: usize) -> f64 {
    if per_page <= 6 { GUTTER } else { GUTTER / 2.0 }
}

/// A picture with cells of 12 mm, or smaller ones if that is too wide for A4.
fn alone(figure: &Figure) -> String {
    let edge = 4.0;
    let size = (12.0 * figure.span()).ceil().min(PAGE_WIDTH - 2.0 * MARGIN);
    let caption = if figure.caption.is_empty() { 0.0 } else { CAPTION_HEIGHT };
    let mut body = String::new();
    let print = figure.small_print(NOTE_SIZE, size, PAGE_HEIGHT - 2.0 * MARGIN - size - caption);
    let height = size + print.height().ceil();
    place(&mut body, figure, &print, edge, edge, size, height);
    document(size + 2.0 * edge, height + caption + 2.0 * edge, &body)
}

/// Puts a figure and its small print in a rectangle, and its caption under that.
fn place(body: &mut String, figure: &Figure, print: &SmallPrint, x: f64, y: f64, width: f64, height: f64) {
    let size = width.min(height - print.height());
    figure.draw(body, x + (width - size) / 2.0, y, size);
    // The print starts where the figure does, unless it is the wider.
    print.draw(body, x + (width - size.max(print.width())) / 2.0, y + size);
    if !figure.caption.is_empty() {
        let room = (width / (LETTER * CAPTION_SIZE)) as usize;
        let mut caption: String = figure.caption.chars().take(room).collect();
        if caption.len() < figure.caption.len() {
            caption.pop();
            caption.push('…');
        }
        *body += &text(x + width / 2.0, y + height + 0.6 * CAPTION_HEIGHT, CAPTION_SIZE, &caption);
    }
}

fn document(width: f64, height: f64, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
         font-size=\"{CAPTION_SIZE}\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}
