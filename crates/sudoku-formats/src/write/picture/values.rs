//! Entries, and pencil marks in their roles.

use std::collections::BTreeMap;

use sudoku_core::{Candidates, Placement};

use super::{Highlight, Picture};
use crate::write::drawing::{self, Colour, FAINT, Font, INK, PAPER, PENCIL, Pen, Point, Shape};
use crate::write::figure::{CELL, ENTRY};

const PLACED: Colour = Colour::named("placed", 0x0a7a4b);
const PLACED_WASH: Colour = Colour::named("placed-wash", 0xc9f0d9);

/// What a pencil mark of a [`Picture`] is to a step or a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// An argument rests on it. Blue, in a ring.
    Used,
    /// It goes in its cell. Green, in a square, and large if the cell has no other mark.
    Placed,
    /// It cannot be. Red, and struck out.
    Removed,
    /// It is neither confirmed nor ruled out. Grey, in a dashed ring.
    Open,
}

/// The pencil marks that show.
pub(super) struct Marks<'a> {
    picture: &'a Picture,
    shown: BTreeMap<Placement, Option<Role>>,
}

impl<'a> Marks<'a> {
    pub(super) fn new(picture: &'a Picture) -> Self {
        let (own, all) = (picture.variant.puzzle().candidates(), Candidates::all(picture.side()));
        let mut shown = BTreeMap::new();
        for cell in
            (0..own.len()).filter(|cell| own[*cell].only().is_none() && !picture.entries.contains_key(cell))
        {
            let candidates = match &picture.candidates {
                Some(cells) => cells.get(cell).copied(),
                None => Some(own[cell]).filter(|&candidates| candidates != all),
            };
            let values = candidates.into_iter().flatten().filter(|&value| all.contains(value));
            shown.extend(values.map(|value| (Placement { cell, value }, None)));
        }
        shown.extend(picture.roles.iter().map(|(&mark, &role)| (mark, Some(role))));
        Self { picture, shown }
    }

    /// The middle of a mark, the radius of a ring around it, and its font size.
    pub(super) fn spot(&self, mark: Placement) -> (Point, f64, f64) {
        let keypad = &self.picture.figure.keypad;
        let in_cell = self.shown.range(Placement { value: 0, ..mark }..=Placement { value: u8::MAX, ..mark });
        if in_cell.map(|(_, &role)| role).eq([Some(Role::Placed)]) {
            // A clue may have a total in the corner of the cell.
            let share = if self.picture.variant.clues().is_empty() { 1.0 } else { 0.65 };
            return (keypad.centre(mark.cell), share * 0.4 * CELL, share.sqrt() * keypad.value_size);
        }
        let radius = 0.47 * keypad.pitch.0.min(keypad.pitch.1).min(0.34 * CELL);
        if self.picture.counts.is_empty() {
            (keypad.spot(mark), radius, keypad.mark_size)
        } else {
            (keypad.spot(mark) - Point(0.0, 0.36 * radius), 0.66 * radius, 0.7 * keypad.mark_size)
        }
    }

    /// The marks that have no role, and the counts of all.
    pub(super) fn plain(&self) -> Shape {
        let (keypad, counts) = (&self.picture.figure.keypad, &self.picture.counts);
        let plain = || self.shown.iter().filter(|(_, role)| role.is_none()).map(|(&mark, _)| mark);
        let size = plain().next().map_or(0.0, |mark| self.spot(mark).2);
        let font = Font { is_bold: !counts.is_empty(), ..Font::new(size, PENCIL) };
        let marks = font.write_all(plain().map(|mark| (self.spot(mark).0, keypad.spell(mark.value))));

        let counts = counts.iter().filter(|(mark, _)| self.shown.contains_key(mark)).map(|(&mark, count)| {
            let (at, radius, _) = self.spot(mark);
            let size = drawing::fitted(0.33 * keypad.pitch.1.min(0.3 * CELL), 0.9 * keypad.pitch.0, count);
            drawing::label(at + Point(0.0, radius + 0.55 * size), size, Highlight::Used.colour(), count)
        });
        Shape::from_iter([marks.named("marks"), Shape::from_iter(counts).named("counts")])
    }

    pub(super) fn in_roles(&self) -> Shape {
        self.picture.roles.iter().map(|(&mark, &role)| self.in_role(mark, role)).collect()
    }

    fn in_role(&self, mark: Placement, role: Role) -> Shape {
        let (at, radius, size) = self.spot(mark);
        let pen = |colour| Pen::new(colour, (0.14 * radius).min(4.0));
        let value = |font: Font| font.write(at, &self.picture.figure.keypad.spell(mark.value));
        let bold = |colour| value(Font::new(0.92 * size, colour).bold());
        let (class, shapes) = match role {
            Role::Used => {
                let ring = drawing::circle(at, radius, PAPER, Some(pen(Highlight::Used.colour())));
                ("used", vec![ring, bold(Highlight::Used.colour())])
            }
            Role::Placed => {
                let width = 1.85 * radius;
                (
                    "placed",
                    vec![drawing::rectangle(at, width, width, PLACED_WASH, Some(pen(PLACED))), bold(PLACED)],
                )
            }
            Role::Removed => {
                let (disc, reach) =
                    (drawing::circle(at, radius, Highlight::Wrong.wash(), None), Point(0.8, -0.8) * radius);
                let stroke = drawing::line(&[at - reach, at + reach], pen(Highlight::Wrong.colour()));
                ("removed", vec![disc, bold(Highlight::Wrong.colour()), stroke])
            }
            Role::Open => {
                let dashes = Pen::new(FAINT, 0.09 * radius).dashed(0.3 * radius, 0.33 * radius);
                (
                    "open",
                    vec![
                        drawing::circle(at, radius, None, Some(dashes)),
                        value(Font::new(0.88 * size, FAINT)),
                    ],
                )
            }
        };
        Shape::Group(shapes).named(class)
    }
}

/// The values that are not given, and a cross in each cell that the puzzle itself leaves no value.
pub(super) fn entries(picture: &Picture) -> Shape {
    let keypad = &picture.figure.keypad;
    let (mut entries, mut crosses) = (Vec::new(), Vec::new());
    for (cell, own) in picture.variant.puzzle().candidates().iter().enumerate() {
        match picture.entries.get(&cell) {
            Some(&value) if own.only().is_none() => entries.push((keypad.centre(cell), keypad.spell(value))),
            None if own.is_empty() => crosses.push((keypad.centre(cell), "×".to_owned())),
            _ => {}
        }
    }
    let font = |colour| Font::new(keypad.value_size, colour);
    Shape::from_iter([font(ENTRY).write_all(entries).named("entries"), font(INK).write_all(crosses)])
}
