//! Colours, pens and fonts.

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour {
    pub(crate) rgb: u32,
    /// The name by which a style sheet can replace it. Empty if it suits any background.
    pub(crate) tone: &'static str,
}

pub(crate) const PAPER: Colour = Colour::named("paper", 0xffffff);
pub(crate) const INK: Colour = Colour::named("ink", 0x000000);
pub(crate) const PENCIL: Colour = Colour::named("pencil", 0x333333);
pub(crate) const FAINT: Colour = Colour::named("faint", 0x888888);
pub(crate) const SHADE: Colour = Colour::named("shade", 0xcccccc);

/// Okabe and Ito's colours, which most eyes can tell apart.
pub(crate) const TINTS: [Colour; 7] = [
    Colour::new(0x0072b2),
    Colour::new(0xe69f00),
    Colour::new(0x009e73),
    Colour::new(0xcc79a7),
    Colour::new(0x56b4e9),
    Colour::new(0xd55e00),
    Colour::new(0xf0e442),
];

impl Colour {
    /// How much of what is under it a tint hides.
    pub(crate) const TINT_OPACITY: f64 = 0.2;

    pub(crate) const fn new(rgb: u32) -> Self {
        Self::named("", rgb)
    }

    pub(crate) const fn named(tone: &'static str, rgb: u32) -> Self {
        Self { rgb, tone }
    }

    /// Another colour that a style sheet replaces along with this one.
    pub(crate) const fn in_shade(self, rgb: u32) -> Self {
        Self { rgb, ..self }
    }
}

/// How a line is stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
    /// The lengths of a stroke and of a gap.
    pub(crate) dashes: Option<[f64; 2]>,
    pub(crate) is_round: bool,
}

impl Pen {
    /// An unbroken line with round ends.
    pub(crate) const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: None, is_round: true }
    }

    pub(crate) const fn dashed(self, stroke: f64, gap: f64) -> Self {
        Self { dashes: Some([stroke, gap]), ..self }
    }

    /// With sharp corners, and ends cut straight.
    pub(crate) const fn sharp(self) -> Self {
        Self { is_round: false, ..self }
    }
}

/// The part of a line of text that its point gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub(crate) size: f64,
    pub(crate) colour: Colour,
    pub(crate) is_bold: bool,
    pub(crate) anchor: Anchor,
}

impl Font {
    /// Plain and centred.
    pub(crate) const fn new(size: f64, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, anchor: Anchor::Middle }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub(crate) const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The point on the baseline under `middle`, which is half way up a digit.
    pub(crate) fn baseline(self, middle: Point) -> Point {
        middle + Point(0.0, 0.36 * self.size)
    }
}
