//! A page of puzzles or of answers. All lengths are in millimetres.

use crate::write::Caption;
use crate::write::drawing::{self, Anchor, Colour, Font, INK, PENCIL, Pen, Point, Shape, pdf, prose};
use crate::write::figure::{Figure, Note, SmallPrint};

pub(super) const ACCENT: Colour = Colour::new(0x1f3d63);
pub(super) const GREY: Colour = PENCIL.in_shade(0x666666);

/// Wide enough for a binding on either side.
pub(super) const MARGIN: f64 = 18.0;
/// The height from the top of the paper to the grids, and from those to its foot.
const HEAD: f64 = 31.0;
const FOOT: f64 = 22.0;
const CAPTION_HEIGHT: f64 = 8.0;
const RULES_SIZE: f64 = 3.2;

/// One numbered grid.
pub(super) struct Slot<'a> {
    pub(super) number: u64,
    pub(super) caption: Caption,
    pub(super) figure: &'a Figure,
    pub(super) rules: &'a [Note],
}

/// A way to share a page among grids.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Room {
    pub(super) per_page: usize,
    columns: usize,
    /// What each gets, with its caption and its rules.
    size: Point,
    gutter: f64,
}

pub(super) struct Page<'a> {
    heading: &'a str,
    room: Room,
    slots: Vec<Slot<'a>>,
}

impl Room {
    /// The `most` grids to a page, or as many fewer as it takes for each to be `least` wide.
    pub(super) fn fit(most: usize, least: f64, has_rules: bool, paper: Point) -> Self {
        // Two lines of rules are enough for most. With more, the grid shrinks.
        let rules = if has_rules { 3.3 * RULES_SIZE } else { 0.0 };
        let fewer = [12, 6, 4, 2].into_iter().filter(|&count| count < most);
        let mut rooms = [most].into_iter().chain(fewer).map(|count| Self::new(count, paper));
        rooms.find(|room| room.grid(rules) >= least).unwrap_or_else(|| Self::new(1, paper))
    }

    fn new(per_page: usize, Point(width, height): Point) -> Self {
        let gutter = (20.0 / (per_page as f64).sqrt()).min(10.0);
        let share = |length: f64, count: usize| (length + gutter) / count as f64 - gutter;
        let rooms = (1..=per_page).map(|columns| {
            let size = Point(
                share(width - 2.0 * MARGIN, columns),
                share(height - HEAD - FOOT, per_page.div_ceil(columns)),
            );
            Self { per_page, columns, size, gutter }
        });
        rooms.max_by(|a, b| a.grid(0.0).total_cmp(&b.grid(0.0))).expect("a page holds a grid")
    }

    fn caption(self) -> f64 {
        CAPTION_HEIGHT.min(self.size.0.min(self.size.1) / 9.0)
    }

    /// The width of a grid that has `rules` of this height under it.
    fn grid(self, rules: f64) -> f64 {
        self.size.0.min(self.size.1 - self.caption() - rules)
    }
}

impl<'a> Page<'a> {
    /// Deals `slots` out to pages. One that needs another room starts a new page.
    pub(super) fn fill(heading: &'a str, slots: impl IntoIterator<Item = (Room, Slot<'a>)>) -> Vec<Self> {
        let mut pages: Vec<Self> = Vec::new();
        for (room, slot) in slots {
            match pages.last_mut() {
                Some(page) if page.room == room && page.slots.len() < room.per_page => page.slots.push(slot),
                _ => pages.push(Self { heading, room, slots: vec![slot] }),
            }
        }
        pages
    }

    pub(super) fn draw(&self, title: &str, number: usize, paper: Point, warnings: &mut Vec<String>) -> Shape {
        let Room { columns, size, gutter, .. } = self.room;
        let grids = self.slots.iter().enumerate().map(|(index, slot)| {
            let (row, column) = ((index / columns) as f64, (index % columns) as f64);
            let corner = Point(MARGIN + column * (size.0 + gutter), HEAD + row * (size.1 + gutter));
            let (shape, is_cut) = slot.draw(corner, self.room);
            warnings.extend(is_cut.then(|| format!("the title of puzzle {} is cut short", slot.number)));
            shape
        });
        self.furniture(title, number, paper).into_iter().chain(grids).collect()
    }

    /// The heading, the book's title and the page's number.
    fn furniture(&self, title: &str, number: usize, Point(width, height): Point) -> [Shape; 4] {
        let (right, half) = (width - MARGIN, width / 2.0 - MARGIN);
        let write = |font: Font, x, text: &str| {
            let middle = Point(x, HEAD - 9.0) - font.baseline(Point::default());
            font.write(middle, &prose::shorten(text, font, half, pdf::measure))
        };
        [
            write(Font::new(6.0, ACCENT).bold().anchored(Anchor::Start), MARGIN, self.heading),
            write(Font::new(3.4, GREY).anchored(Anchor::End), right, title),
            drawing::line(
                &[Point(MARGIN, HEAD - 6.0), Point(right, HEAD - 6.0)],
                Pen::new(ACCENT, 0.35).sharp(),
            ),
            drawing::label(Point(width / 2.0, height - FOOT + 9.0), 3.4, INK, &number.to_string()),
        ]
    }
}

impl Slot<'_> {
    /// Also says whether the title was cut short.
    fn draw(&self, corner: Point, room: Room) -> (Shape, bool) {
        let print =
            |width| SmallPrint::new(self.rules, RULES_SIZE, Point(width, room.size.1 / 3.0), pdf::measure);
        // The rules look best no wider than the grid, unless that costs the grid much of its size.
        let wide = print(room.size.0);
        let narrow = print(room.grid(wide.height()));
        let print = if room.grid(narrow.height()) >= 0.95 * room.grid(wide.height()) { narrow } else { wide };

        let (size, above) = (room.grid(print.height()), room.caption());
        let span = size.max(print.width());
        let spare = room.size - Point(span, above + room.grid(0.0).max(size + print.height()));
        let corner = corner + Point(spare.0 / 2.0, spare.1 / 3.0);
        let (caption, is_cut) = self.caption.draw(corner, span, above, ACCENT, pdf::measure);
        let grid = self.figure.draw(corner + Point((span - size) / 2.0, above), size);
        (Shape::from_iter([caption, grid, print.draw(corner + Point(0.0, above + size))]), is_cut)
    }
}
