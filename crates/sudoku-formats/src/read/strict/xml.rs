//! OpenSudoku files: each puzzle is the `data` attribute of a `game` element.

use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::{BytesStart, Event};

use crate::read::build::Draft;
use crate::read::details::Extent;
use crate::read::input::MAX_LINE_BYTES;
use crate::read::loose::word::looks_like_cells;
use crate::read::names;
use crate::read::records::Records;
use crate::read::span::{Kept, Span, TOO_MANY_CELLS};
use crate::{Form, ReadError, details};

#[derive(Debug, Default)]
pub(crate) struct Xml {
    /// Markup that goes on in the next line, and what will end it.
    unfinished: Option<(Kept, &'static str)>,
    /// The elements that are open.
    depth: usize,
    /// Whether the document has begun, and its outermost element has not ended.
    is_open: bool,
    has_begun: bool,
}

impl Xml {
    pub(crate) fn starts(text: &str) -> bool {
        ["<?xml", "<opensudoku", "<game "].iter().any(|start| text.trim_start().starts_with(start))
    }

    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Reads a line, or a piece of one that goes on if `is_cut`.
    pub(crate) fn read(&mut self, line: Span, is_cut: bool, out: &mut Records) -> Result<(), ReadError> {
        // No tag holds a `<`, so the one that waits has lost its end.
        if matches!(self.unfinished, Some((_, ">"))) && line.text.trim_start().starts_with('<') {
            self.finish(out);
        }
        (self.has_begun, self.is_open) = (true, true);
        let Some((mut markup, end)) = self.unfinished.take() else {
            self.parse(line, is_cut, out);
            return Ok(());
        };
        markup.text.extend([if line.column == 1 { " " } else { "" }, line.text]);
        if markup.text.len() > MAX_LINE_BYTES {
            let cause =
                format!("the tag or comment is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20);
            return Err(ReadError::input(Some(markup.span().line), cause));
        }
        if line.text.contains(end) {
            self.parse(markup.span(), is_cut, out);
        } else {
            self.unfinished = Some((markup, end));
        }
        Ok(())
    }

    pub(crate) fn finish(&mut self, out: &mut Records) {
        if let Some((markup, end)) = self.unfinished.take() {
            out.push(Err(markup.span().error(format!("no `{end}` closes this"))));
        }
    }

    fn parse(&mut self, text: Span, is_cut: bool, out: &mut Records) {
        let mut reader = quick_xml::Reader::from_str(text.text);
        let config = reader.config_mut();
        // Each line has a reader of its own, which has not seen the elements start.
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        let (mut rest, mut has_ended) = (text, false);
        loop {
            let position = (reader.buffer_position() as usize).min(text.text.len());
            rest = rest.skip(text.text.floor_char_boundary(position) - (text.text.len() - rest.text.len()));
            match reader.read_event() {
                Ok(Event::Eof) => break,
                Ok(Event::Start(element)) => {
                    self.depth += 1;
                    read_element(&element, rest, out);
                }
                Ok(Event::Empty(element)) => {
                    has_ended = true;
                    read_element(&element, rest, out);
                }
                Ok(Event::End(_)) => (self.depth, has_ended) = (self.depth.saturating_sub(1), true),
                Ok(_) => {}
                Err(Error::Syntax(error)) if error != SyntaxError::InvalidBangMarkup => {
                    let ends = [("<!--", "-->"), ("<![", "]]>")];
                    let end = ends
                        .iter()
                        .find(|(start, _)| rest.text.starts_with(start))
                        .map_or(">", |ends| ends.1);
                    self.unfinished = Some((rest.keep(), end));
                    return;
                }
                Err(error) => return out.push(Err(rest.error(error.to_string()))),
            }
        }
        self.is_open = is_cut || self.depth > 0 || !has_ended;
    }
}

fn read_element(element: &BytesStart, start: Span, out: &mut Records) {
    let is_game = element.name().0 == "game";
    let mut record = match element.try_get_attribute("data") {
        Ok(Some(data)) => {
            let offset = start.text.find(&*data.value).unwrap_or(0);
            let data = Span { text: &data.value, ..start.skip(offset) };
            // A puzzle counts even where the name of its element is damaged.
            if !is_game && !looks_like_cells(data, &[]) {
                return;
            }
            draft(data).and_then(|draft| draft.build(&out.context))
        }
        Ok(None) if is_game => Err(start.error("the game has no `data` attribute")),
        Err(error) if is_game => Err(start.error(format!("the game's attributes are damaged: {error}"))),
        _ => return,
    };
    if out.context.options.keeps_titles {
        details::of(&mut record).title = title(element);
    }
    if out.context.options.keeps_sources && is_game {
        details::of(&mut record).source = Some(format!("<{}/>\n", &**element));
    }
    out.push_at(record, Extent::Part);
}

fn title(element: &BytesStart) -> Option<String> {
    let attributes =
        element.attributes().map_while(Result::ok).filter(|attribute| !attribute.value.is_empty());
    let ranked =
        attributes.filter_map(|attribute| Some((names::title_rank(attribute.key.0)?, attribute.value)));
    let (_, text) = ranked.min_by_key(|&(rank, _)| rank)?;
    Some(quick_xml::escape::unescape(&text).map_or_else(|_| text.to_string(), String::from))
}

fn draft(data: Span) -> Result<Draft, ReadError> {
    let Some(after) = data.text.strip_prefix("version:") else {
        let cells = data.words(|symbol| symbol == ' ').flat_map(Span::characters);
        return Ok(Draft::new(data, cells.take(TOO_MANY_CELLS).collect(), Form::Xml, true));
    };
    // A saved game has several fields for each cell: first its value, and last whether the player may edit it.
    let count = match after.trim_start().bytes().next() {
        Some(b'1'..=b'3') => 3,
        Some(b'4') => 4,
        Some(b'5') => 5,
        _ => return Err(data.error("the game's `data` is of a version that is not known")),
    };
    let first_bar = data.text.find('|').unwrap_or(data.text.len());
    let start = data.text[..first_bar].char_indices().last().map_or(0, |(offset, _)| offset);
    let fields: Vec<_> = data.skip(start).split(|symbol| symbol == '|').take(TOO_MANY_CELLS).collect();
    let given = |cell: &[_]| match (cell[0], cell[count - 1]) {
        (value, Span { text: "0", .. }) => value,
        (value, _) => Span { text: "0", ..value },
    };
    Ok(Draft::new(data, fields.chunks_exact(count).map(given).collect(), Form::Xml, true))
}
