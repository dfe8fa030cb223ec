//! One grid with annotations, as SVG.

mod highlights;
mod layout;
mod links;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use sudoku_core::{Candidates, Placement, Variant};

pub use highlights::Highlight;
use links::Link;
pub use values::Role;

use super::figure::Figure;
use crate::Symbols;

/// One grid with pencil marks, a person's entries, or a step of its solution, as SVG.
///
/// Each annotation has a shape of its own as well as a colour. Cells, values and clues that the puzzle
/// does not have are passed over.
///
/// ```
/// use sudoku_core::{Placement, Variant};
/// use sudoku_formats::{Highlight, Picture, Role, Symbols};
///
/// let variant = Variant::new(".3.2..4..1..3.2.".parse()?);
/// let svg = Picture::new(&variant, &Symbols::default())
///     .with_house([0, 1, 2, 3])
///     .with_cells(Highlight::Used, [6])
///     .with_marks(Role::Placed, [Placement { cell: 0, value: 4 }])
///     .with_caption("In row 1, 4 fits only in r1c1.")
///     .to_svg();
/// assert!(svg.contains(r#"data-side="4""#) && svg.contains(r#"class="placed""#));
/// # Ok::<(), sudoku_core::Error>(())
/// ```
///
/// # In a web page
///
/// The root has `data-side`, and `data-grid-x`, `data-grid-y` and `data-grid-size`, which place the grid
/// in the units of the `viewBox`. A cell is 100 of those. Groups have these classes:
///
/// | What | Classes |
/// | --- | --- |
/// | The page | `background`, `grid`, `house`, `coordinates`, `rules`, `caption` |
/// | Values | `givens`, `entries`, `marks`, `counts`, and `used`, `placed`, `removed` or `open` |
/// | Clues | `clue` with `data-clue`, its index, within `tints`, `wide-lines`, `thin-lines`, `bulbs`, `outlines` or `labels` |
/// | Highlights | `area`; `badges`; `cells` or `halo`, with `used`, `wrong`, `needless` or `differing` |
/// | Links | `link` with `strong` or `weak`, and `link-group` |
///
/// Whatever needs another colour on a dark page has a class `fill-TONE` or `stroke-TONE`. The tones are
/// `paper`, `ink`, `pencil`, `faint`, `shade`, `entry`, `area`, and `used`, `placed`, `wrong`, `needless`
/// and `differing`. Those five also have a pale form, such as `used-wash`.
#[derive(Clone, Debug)]
pub struct Picture {
    variant: Variant,
    figure: Figure,
    entries: BTreeMap<usize, u8>,
    candidates: Option<Vec<Candidates>>,
    roles: BTreeMap<Placement, Role>,
    counts: BTreeMap<Placement, String>,
    links: Vec<Link>,
    houses: Vec<Vec<usize>>,
    cells: BTreeMap<Highlight, BTreeSet<usize>>,
    clues: BTreeMap<usize, Highlight>,
    caption: String,
    has_coordinates: bool,
}

impl Picture {
    /// The givens and the clues of `variant`, and any pencil marks of its own.
    pub fn new(variant: &Variant, symbols: &Symbols) -> Self {
        let (variant, figure) = (variant.clone(), Figure::of_variant(variant, None, symbols));
        let (entries, candidates, roles, counts, links, houses) = Default::default();
        let (cells, clues, caption, has_coordinates) = Default::default();
        Self {
            variant,
            figure,
            entries,
            candidates,
            roles,
            counts,
            links,
            houses,
            cells,
            clues,
            caption,
            has_coordinates,
        }
    }

    /// Fills in values, lighter than the givens: one for each cell, with 0 for none. Givens stay as they are.
    #[must_use]
    pub fn with_entries(mut self, values: impl IntoIterator<Item = u8>) -> Self {
        let marks = self.real(values.into_iter().enumerate().map(|(cell, value)| Placement { cell, value }));
        self.entries.extend(marks.into_iter().map(|mark| (mark.cell, mark.value)));
        self
    }

    /// Sets the pencil marks of each cell. They show, however few or many, where there is no given or entry.
    #[must_use]
    pub fn with_candidates(self, cells: impl IntoIterator<Item = Candidates>) -> Self {
        Self { candidates: Some(Vec::from_iter(cells)), ..self }
    }

    /// Draws pencil marks in a role, whether or not they are among the candidates. A mark keeps its last role.
    #[must_use]
    pub fn with_marks(mut self, role: Role, marks: impl IntoIterator<Item = Placement>) -> Self {
        self.roles.extend(self.real(marks).into_iter().map(|mark| (mark, role)));
        self
    }

    /// Writes a few characters under pencil marks, such as `12` or `1000+` for their solutions.
    #[must_use]
    pub fn with_counts(mut self, counts: impl IntoIterator<Item = (Placement, String)>) -> Self {
        self.counts.extend(counts);
        self
    }

    /// Draws an arrow between two groups of candidates: unbroken for a strong link, and dashed for a weak one.
    /// Its ends are [`Role::Used`] unless they have another role.
    #[must_use]
    pub fn with_link(mut self, from: &[Placement], to: &[Placement], is_strong: bool) -> Self {
        let [from, to] = [from, to].map(|marks| self.real(marks.iter().copied()));
        for &mark in from.iter().chain(&to) {
            self.roles.entry(mark).or_insert(Role::Used);
        }
        self.links.push(Link { from, to, is_strong });
        self
    }

    /// Shades and outlines the cells of a house, or of any other area to look at.
    #[must_use]
    pub fn with_house(mut self, cells: impl IntoIterator<Item = usize>) -> Self {
        self.houses.push(self.real_cells(cells));
        self
    }

    /// Highlights cells, each by itself.
    #[must_use]
    pub fn with_cells(mut self, highlight: Highlight, cells: impl IntoIterator<Item = usize>) -> Self {
        let cells = self.real_cells(cells);
        self.cells.entry(highlight).or_default().extend(cells);
        self
    }

    /// Highlights clues, by their indices in [`Variant::clues`]. One with no picture is named under the grid.
    #[must_use]
    pub fn with_clues(mut self, highlight: Highlight, indices: impl IntoIterator<Item = usize>) -> Self {
        let count = self.variant.clues().len();
        self.clues.extend(indices.into_iter().filter(|&index| index < count).map(|index| (index, highlight)));
        self
    }

    /// Puts any text under the grid. Its lines wrap, and the picture grows to hold them.
    #[must_use]
    pub fn with_caption(self, caption: &str) -> Self {
        Self { caption: caption.to_owned(), ..self }
    }

    /// Numbers the rows and the columns, so that a name such as r4c7 is easy to find.
    #[must_use]
    pub fn with_coordinates(self) -> Self {
        Self { has_coordinates: true, ..self }
    }

    /// The picture as one document.
    pub fn to_svg(&self) -> String {
        layout::document(self)
    }

    fn side(&self) -> usize {
        self.variant.puzzle().side()
    }

    fn real(&self, marks: impl IntoIterator<Item = Placement>) -> Vec<Placement> {
        let side = self.side();
        let is_real = |mark: &Placement| mark.cell < side * side && (1..=side).contains(&mark.value.into());
        marks.into_iter().filter(is_real).collect()
    }

    fn real_cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<usize> {
        cells.into_iter().filter(|&cell| cell < self.side().pow(2)).collect()
    }
}
