//! What all charts share: their look, and their way into an SVG file.

use std::io;

use plotters::coord::Shift;
use plotters::prelude::*;

pub(crate) const FONT: &str = "sans-serif";

/// Okabe and Ito's colours, which most colour-blind people can tell apart, less their pale yellow.
pub(crate) const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

pub(crate) type Page<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(crate) type Drawn = Result<(), DrawingAreaErrorKind<io::Error>>;

pub(crate) trait Picture {
    /// The width and the height.
    fn size(&self) -> (u32, u32);

    fn draw(&self, page: &Page) -> Drawn;
}

pub(crate) fn to_svg(picture: &impl Picture) -> io::Result<String> {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, picture.size()).into_drawing_area();
    page.fill(&WHITE)
        .and_then(|()| picture.draw(&page))
        .and_then(|()| page.present())
        .map_err(io::Error::other)?;
    drop(page);
    Ok(svg)
}

pub(crate) fn stack(pictures: &[impl Picture]) -> io::Result<String> {
    let (mut width, mut height, mut body) = (0, 0, String::new());
    for picture in pictures {
        body += &format!("<g transform=\"translate(0 {height})\">\n{}</g>\n", to_svg(picture)?);
        (width, height) = (width.max(picture.size().0), height + picture.size().1);
    }
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    Ok(format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{body}</svg>\n"))
}
