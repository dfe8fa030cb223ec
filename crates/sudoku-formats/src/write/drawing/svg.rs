//! Writes shapes as SVG.

use super::{Anchor, Colour, Font, Form, PAPER, Pen, Point, Shape, rectangle};

/// A document that is `size` in its own units. `attributes` go on its root.
pub(crate) fn document(size: Point, attributes: &str, shapes: impl IntoIterator<Item = Shape>) -> String {
    let Point(width, height) = size;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {attributes} viewBox=\"0 0 {width} {height}\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n"
    );
    let background = rectangle(size * 0.5, width, height, PAPER, None).named("background");
    [background].into_iter().chain(shapes).for_each(|shape| write(&mut svg, &shape));
    svg + "</svg>\n"
}

fn write(svg: &mut String, shape: &Shape) {
    let mut group = |attributes: String, shape| {
        *svg += &format!("<g {attributes}>\n");
        write(svg, shape);
        *svg += "</g>\n";
    };
    match shape {
        _ if shape.is_empty() => {}
        Shape::Group(shapes) => shapes.iter().for_each(|shape| write(svg, shape)),
        Shape::Named { class, clue: None, shape } => group(format!("class=\"{class}\""), shape),
        Shape::Named { class, clue: Some(index), shape } => {
            group(format!("class=\"{class}\" data-clue=\"{index}\""), shape);
        }
        Shape::Placed { origin: Point(x, y), scale, shape } => {
            group(format!("transform=\"translate({x:.2} {y:.2}) scale({scale:.5})\""), shape);
        }
        Shape::Painted { form, fill, is_tint, pen } => {
            let opacity = is_tint.then(|| format!(" fill-opacity=\"{}\"", Colour::TINT_OPACITY));
            *svg += &format!("<{}{}{}/>\n", element(form), opacity.unwrap_or_default(), paint(*fill, *pen));
        }
        Shape::Text { font, lines } => text(svg, *font, lines),
    }
}

fn element(form: &Form) -> String {
    match form {
        Form::Path { runs, is_closed } => {
            let run = |points: &Vec<Point>| {
                let points = Vec::from_iter(points.iter().map(|Point(x, y)| format!("{x:.1} {y:.1}")));
                format!("M{}{}", points.join("L"), if *is_closed { "z" } else { "" })
            };
            format!("path d=\"{}\"", String::from_iter(runs.iter().map(run)))
        }
        Form::Circle { centre: Point(x, y), radius } => {
            format!("circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\"")
        }
        Form::Rectangle { corner: Point(x, y), size: Point(width, height) } => {
            format!("rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\"")
        }
    }
}

/// Colours are attributes, which any rule of a style sheet overrides. Their tones are classes.
fn paint(fill: Option<Colour>, pen: Option<Pen>) -> String {
    let (mut attributes, mut classes) = (String::new(), Vec::new());
    if fill.is_none() {
        attributes += " fill=\"none\"";
    }
    for (part, colour) in [("fill", fill), ("stroke", pen.map(|pen| pen.colour))] {
        let Some(Colour { rgb, tone }) = colour else { continue };
        attributes += &format!(" {part}=\"#{rgb:06x}\"");
        classes.extend((!tone.is_empty()).then(|| format!("{part}-{tone}")));
    }
    if let Some(pen) = pen {
        attributes += &format!(" stroke-width=\"{:.1}\"", pen.width);
        if pen.is_round {
            attributes += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
        }
        if let Some([stroke, gap]) = pen.dashes {
            attributes += &format!(" stroke-dasharray=\"{stroke:.1} {gap:.1}\"");
        }
    }
    if !classes.is_empty() {
        attributes += &format!(" class=\"{}\"", classes.join(" "));
    }
    attributes
}

fn text(svg: &mut String, font: Font, lines: &[(Point, String)]) {
    let weight = if font.is_bold { " font-weight=\"bold\"" } else { "" };
    let anchor = match font.anchor {
        Anchor::Start => " text-anchor=\"start\"",
        Anchor::Middle => "",
        Anchor::End => " text-anchor=\"end\"",
    };
    *svg +=
        &format!("<g font-size=\"{:.1}\"{weight}{anchor}{}>\n", font.size, paint(Some(font.colour), None));
    for (middle, line) in lines {
        // Not every renderer honours `dominant-baseline`.
        let Point(x, y) = font.baseline(*middle);
        *svg += &format!("<text x=\"{x:.1}\" y=\"{y:.1}\">{}</text>\n", escape(line));
    }
    *svg += "</g>\n";
}

fn escape(content: &str) -> String {
    let mut escaped = String::new();
    for symbol in content.chars() {
        match symbol {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            // XML has no way at all to write most of these.
            _ if symbol.is_control() || matches!(symbol, '\u{FFFE}' | '\u{FFFF}') => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}
