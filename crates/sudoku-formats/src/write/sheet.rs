//! Lays grids out on pages of SVG.

use sudoku_core::{Grid, Puzzle, Variant};

use super::Caption;
use super::drawing::{Font, INK, Point, Shape, prose, svg};
use super::figure::{Figure, SmallPrint};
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
    figures: Vec<(Figure, Words)>,
    per_page: Option<usize>,
}

/// What names a grid.
#[derive(Clone, Debug)]
enum Words {
    Above(Caption),
    Below(String),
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
        self.figures.push((Figure::new(puzzle, solution, symbols), Words::Below(caption.to_owned())));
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
        self.figures.push((Figure::of_variant(variant, solution, symbols), Words::Below(caption.to_owned())));
    }

    /// Adds a variant as [`add_variant`](Self::add_variant) does, under a caption like those of a book.
    ///
    /// # Panics
    /// If `solution` has another side.
    pub fn add_captioned(
        &mut self,
        variant: &Variant,
        solution: Option<&Grid>,
        symbols: &Symbols,
        caption: Caption,
    ) {
        self.figures.push((Figure::of_variant(variant, solution, symbols), Words::Above(caption)));
    }

    /// Whether no puzzle has been added.
    pub fn is_empty(&self) -> bool {
        self.figures.is_empty()
    }

    /// The whole sheet as one document. With no puzzles it is a blank page.
    pub fn to_svg(&self) -> String {
        match &self.figures[..] {
            [(figure, words)] if self.per_page.is_none() => alone(figure, words),
            all => self.stack(all),
        }
    }

    /// A document for each A4 page.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = String> {
        self.figures.chunks(self.per_page()).map(|figures| self.stack(figures))
    }

    fn per_page(&self) -> usize {
        let side = self.figures.iter().map(|(figure, _)| figure.puzzle.side()).max().unwrap_or(0);
        self.per_page.unwrap_or(match (side, self.figures.len()) {
            (17.., _) | (_, ..=1) => 1,
            (10.., _) | (_, 2) => 2,
            (_, 3 | 4) => 4,
            _ => 6,
        })
    }

    fn stack(&self, figures: &[(Figure, Words)]) -> String {
        let per_page = self.per_page();
        let slot = |columns: usize| {
            let share = |length: f64, count: usize| (length - 2.0 * MARGIN + gutter(per_page)) / count as f64;
            (share(PAGE_WIDTH, columns), share(PAGE_HEIGHT, per_page.div_ceil(columns)))
        };
        let size = |columns| slot(columns).0.min(slot(columns).1 - CAPTION_HEIGHT) - gutter(per_page);
        let columns = (1..=per_page).max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(1);
        let ((width, height), size) = (slot(columns), size(columns));

        let grids = figures.iter().enumerate().map(|(index, (figure, words))| {
            let (page, row, column) =
                (index / per_page, index % per_page / columns, index % per_page % columns);
            let corner = MARGIN - gutter(per_page) / 2.0;
            let x = corner + width * column as f64 + (width - size) / 2.0;
            let y = corner + height * row as f64 + (height - size - CAPTION_HEIGHT) / 2.0;
            let print = figure.small_print(NOTE_SIZE.min(size / 32.0), size, size / 3.0);
            place(figure, words, &print, Point(x, PAGE_HEIGHT * page as f64 + y), size, size)
        });
        document(PAGE_WIDTH, PAGE_HEIGHT * figures.len().div_ceil(per_page).max(1) as f64, grids)
    }
}

/// The space between grids, which shrinks on a crowded page.
fn gutter(per_page: usize) -> f64 {
    if per_page <= 6 { GUTTER } else { GUTTER / 2.0 }
}

/// A picture with cells of 12 mm, or smaller ones if that is too wide for A4.
fn alone(figure: &Figure, words: &Words) -> String {
    let edge = 4.0;
    let size = (12.0 * figure.span()).ceil().min(PAGE_WIDTH - 2.0 * MARGIN);
    let caption = if matches!(words, Words::Below(text) if text.is_empty()) { 0.0 } else { CAPTION_HEIGHT };
    let print = figure.small_print(NOTE_SIZE, size, PAGE_HEIGHT - 2.0 * MARGIN - size - caption);
    let height = size + print.height().ceil();
    let grid = place(figure, words, &print, Point(edge, edge), size, height);
    document(size + 2.0 * edge, height + caption + 2.0 * edge, [grid])
}

/// Puts a figure and its small print in a rectangle of `width` and `height`, which its caption adds to.
fn place(
    figure: &Figure,
    words: &Words,
    print: &SmallPrint,
    corner: Point,
    width: f64,
    height: f64,
) -> Shape {
    let size = width.min(height - print.height());
    // The words start where the figure does, unless the print is the wider.
    let span = size.max(print.width());
    let Point(left, top) = corner + Point((width - span) / 2.0, 0.0);
    let (caption, top) = match words {
        Words::Above(caption) => {
            let (shape, _) = caption.draw(Point(left, top), span, CAPTION_HEIGHT, INK, prose::estimate);
            (shape, top + CAPTION_HEIGHT)
        }
        Words::Below(text) => {
            let font = Font::new(CAPTION_SIZE, INK);
            let middle = corner + Point(width / 2.0, height + 0.6 * CAPTION_HEIGHT);
            (font.write(middle, &prose::shorten(text, font, width, prose::estimate)), top)
        }
    };
    let grid = figure.draw(Point(corner.0 + (width - size) / 2.0, top), size);
    Shape::from_iter([grid, print.draw(Point(left, top + size)), caption])
}

fn document(width: f64, height: f64, shapes: impl IntoIterator<Item = Shape>) -> String {
    svg::document(Point(width, height), &format!("width=\"{width}mm\" height=\"{height}mm\""), shapes)
}
