//! Writes shapes as PDF, with the font embedded.

use std::sync::LazyLock;

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::TextDirection;
use rustybuzz::{Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::{Anchor, Colour, Font, Form, Pen, Point, Shape};

const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// How far a control point lies along the tangent, for the cubic that best fits a quarter circle.
const KAPPA: f64 = 0.552_284_75;

struct Typeface {
    embedded: krilla::text::Font,
    metrics: Face<'static>,
}

/// The condensed cut has digits as wide as Helvetica's, for which the grids are laid out.
fn typeface(is_bold: bool) -> &'static Typeface {
    static FACES: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
        [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()].map(|bytes| Typeface {
            embedded: krilla::text::Font::new(bytes.into(), 0).expect("the font is built in"),
            metrics: Face::from_slice(bytes, 0).expect("the font is built in"),
        })
    });
    &FACES[usize::from(is_bold)]
}

/// A [`Measure`](super::prose::Measure) for PDF.
pub(crate) fn measure(text: &str, font: Font) -> f64 {
    let face = &typeface(font.is_bold).metrics;
    let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter).unwrap_or_default());
    let units: f64 = if text.is_ascii() {
        text.chars().filter_map(advance).map(f64::from).sum()
    } else {
        // Letters that join are narrower than they are alone.
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        rustybuzz::shape(face, &[], buffer)
            .glyph_positions()
            .iter()
            .map(|glyph| f64::from(glyph.x_advance))
            .sum()
    };
    units * font.size / f64::from(face.units_per_em())
}

/// The first letter of `text` that the font lacks.
pub(crate) fn missing_letter(text: &str) -> Option<char> {
    let is_missing =
        |letter| [false, true].iter().any(|&is_bold| typeface(is_bold).metrics.glyph_index(letter).is_none());
    text.chars().find(|&letter| !letter.is_control() && is_missing(letter))
}

/// A document with pages of `size` millimetres, and a bookmark for each name and index of a page.
pub(crate) fn document(
    title: &str,
    Point(width, height): Point,
    bookmarks: &[(&str, usize)],
    pages: impl IntoIterator<Item = Shape>,
) -> Vec<u8> {
    let mut document = krilla::Document::new();
    let settings = PageSettings::from_wh(width as f32 * POINTS_PER_MM, height as f32 * POINTS_PER_MM);
    for shape in pages {
        let mut page = document.start_page_with(settings.clone().expect("paper has a size"));
        write(&mut page.surface(), &shape.placed(Point::default(), POINTS_PER_MM.into()));
    }
    let mut outline = Outline::new();
    for &(name, page) in bookmarks {
        outline.push_child(OutlineNode::new(
            name.to_owned(),
            XyzDestination::new(page, geom::Point::from_xy(0.0, 0.0)),
        ));
    }
    document.set_outline(outline);
    document.set_metadata(Metadata::new().title(title.to_owned()).language("en".to_owned()));
    document.finish().expect("only a damaged font or image fails")
}

fn write(surface: &mut Surface, shape: &Shape) {
    match shape {
        _ if shape.is_empty() => {}
        Shape::Group(shapes) => shapes.iter().for_each(|shape| write(surface, shape)),
        Shape::Named { shape, .. } => write(surface, shape),
        Shape::Placed { origin: Point(x, y), scale, shape } => {
            let [x, y, scale] = [x, y, scale].map(|&length| length as f32);
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            write(surface, shape);
            surface.pop();
        }
        Shape::Painted { form, fill: colour, is_tint, pen } => {
            surface.set_fill(
                colour.map(|colour| fill(colour, if *is_tint { Colour::TINT_OPACITY } else { 1.0 })),
            );
            surface.set_stroke(pen.map(stroke));
            path(form).iter().for_each(|path| surface.draw_path(path));
        }
        Shape::Text { font, lines } => {
            surface.set_fill(Some(fill(font.colour, 1.0)));
            surface.set_stroke(None);
            lines
                .iter()
                .filter(|(_, line)| !line.is_empty())
                .for_each(|(middle, line)| text(surface, *font, *middle, line));
        }
    }
}

fn text(surface: &mut Surface, font: Font, middle: Point, line: &str) {
    let line = line.replace(char::is_control, " ");
    let share = match font.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    };
    let Point(mut x, y) = font.baseline(middle) - Point(share * measure(&line, font), 0.0);
    // A number within Arabic or Hebrew still runs from left to right.
    let bidi = ParagraphBidiInfo::new(&line, None);
    let (levels, runs) = bidi.visual_runs(0..line.len());
    for run in runs {
        let direction =
            if levels[run.start].is_rtl() { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
        let (start, face) =
            (geom::Point::from_xy(x as f32, y as f32), typeface(font.is_bold).embedded.clone());
        surface.draw_text(start, face, font.size as f32, &line[run.clone()], false, direction);
        x += measure(&line[run], font);
    }
}

fn path(form: &Form) -> Option<geom::Path> {
    let (mut path, pair) = (PathBuilder::new(), |Point(x, y)| (x as f32, y as f32));
    match *form {
        Form::Path { ref runs, is_closed } => {
            for run in runs {
                for (index, (x, y)) in run.iter().copied().map(pair).enumerate() {
                    if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
                }
                if is_closed {
                    path.close();
                }
            }
        }
        Form::Circle { centre, radius } => {
            let mut from = Point(radius, 0.0);
            let (x, y) = pair(centre + from);
            path.move_to(x, y);
            for _ in 0..4 {
                let to = from.turned();
                let [a, b, end] =
                    [from + to * KAPPA, to + from * KAPPA, to].map(|point| pair(centre + point));
                path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
                from = to;
            }
            path.close();
        }
        Form::Rectangle { corner, size } => {
            let ((x, y), (width, height)) = (pair(corner), pair(size));
            path.push_rect(geom::Rect::from_xywh(x, y, width, height)?);
        }
    }
    path.finish()
}

/// A press prints a grey in black ink alone only if it is given as one.
fn paint(colour: Colour) -> Paint {
    match colour.rgb.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}

fn fill(colour: Colour, opacity: f64) -> Fill {
    let opacity = NormalizedF32::new(opacity as f32).expect("an opacity is from 0 to 1");
    Fill { paint: paint(colour), opacity, ..Fill::default() }
}

fn stroke(pen: Pen) -> Stroke {
    let (line_cap, line_join) =
        if pen.is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Butt, LineJoin::Miter) };
    let dash =
        pen.dashes.map(|dashes| StrokeDash { array: dashes.map(|length| length as f32).into(), offset: 0.0 });
    Stroke {
        paint: paint(pen.colour),
        width: pen.width as f32,
        line_cap,
        line_join,
        dash,
        ..Stroke::default()
    }
}
