//! Offers each line to the forms: those with a grammar first, and then the guessing.

use super::build::Frame;
use super::context::Declared;
use super::details::{Extent, title};
use super::loose::{Loose, markup, titles};
use super::records::{Ready, Records, Taken};
use super::span::Span;
use super::strict::{Block, Expected, Literals, PlainGrid, ReadAttempt, Table, Xml, codes, variants};
use crate::variant::parts::quoted;
use crate::variant::typed;
use crate::{Details, Form, ReadError, ReadOptions, Record, Symbols, details};

#[derive(Debug)]
pub(crate) struct Router {
    pub(crate) records: Records,
    xml: Xml,
    literals: Literals,
    table: Option<Table>,
    /// The column of answers in the latest table, if nobody has asked for it.
    pub(crate) unread_answers: Option<String>,
    plain: PlainGrid,
    block: Option<Block>,
    /// Whether it reads text inside another record.
    is_nested: bool,
    loose: Loose,
    read_attempt: Option<ReadAttempt>,
    skipping: Option<Skipped>,
}

/// Lines that hold no puzzle, whatever they look like.
#[derive(Debug)]
enum Skipped {
    /// A `/* */` comment that starts on this line.
    Comment(u64),
    /// A section of an `.sdk` file that holds a player's progress.
    SavedState,
}

impl Router {
    pub(crate) fn new(options: ReadOptions) -> Self {
        let (xml, literals, table, plain, block, loose, skipping) = Default::default();
        Self {
            records: Records::new(options),
            xml,
            literals,
            table,
            unread_answers: None,
            plain,
            block,
            is_nested: false,
            loose,
            read_attempt: None,
            skipping,
        }
    }

    /// This router, with a way to read the attempts in a table.
    pub(crate) fn with_attempts(self, read: ReadAttempt) -> Self {
        Self { read_attempt: Some(read), ..self }
    }

    fn form(&self) -> Option<Form> {
        self.records.context.options.form
    }

    /// Whether no form waits for more lines.
    fn is_idle(&self) -> bool {
        self.loose.is_idle()
            && self.literals.is_idle()
            && !self.xml.is_open()
            && self.skipping.is_none()
            && self.block.is_none()
            && !self.table.as_ref().is_some_and(Table::is_inside_quotes)
    }

    /// What the fast path may take next, or `None` if a line's meaning depends on more than itself.
    pub(crate) fn expected(&self) -> Option<Expected> {
        let allows_lines = matches!(self.form(), None | Some(Form::Line | Form::Csv | Form::Table));
        let lacks_attempts = self.records.context.options.attempt_column.is_some()
            && !self.table.as_ref().is_some_and(Table::has_attempts);
        (!lacks_attempts
            && self.plain.is_idle()
            && allows_lines
            && self.is_idle()
            && self.records.expects_classic())
        .then(|| self.table.as_ref().map_or(Some(Expected::Line), Table::expected))?
    }

    /// Notes that the fast path took some lines, and whether the last was a full grid.
    pub(crate) fn skip_run(&mut self, form: Form, is_full: bool) {
        self.loose.grids().close(&mut self.records);
        self.records.skip_run(form, is_full);
    }

    /// The details of a `line` that the fast path took.
    pub(crate) fn describe_plain(&mut self, line: Span) -> Details {
        let options = &self.records.context.options;
        let source = options.keeps_sources.then(|| [line.text, "\n"].concat());
        if let Some(table) = self.table.as_mut().filter(|table| !table.is_one_column()) {
            let frame = Frame { side: 9, symbols: &Symbols::default() };
            return Details { source, ..table.details(line, Some(frame), self.read_attempt) };
        }
        let title = options.keeps_titles.then(|| title::beside(line.text, true)).flatten();
        Details { title, source, ..Details::default() }
    }

    pub(crate) fn is_in_table(&self) -> bool {
        self.table.is_some()
    }

    /// Whether a line that starts with `text` can be read piece by piece.
    pub(crate) fn takes_pieces(&self, text: &str) -> bool {
        !matches!(self.skipping, Some(Skipped::Comment(_)))
            && self.block.is_none()
            && (self.is_xml(text) || self.is_literal(text))
    }

    /// Takes a line, or a piece of one that goes on if `is_cut`. An error ends the input.
    pub(crate) fn push(&mut self, line: Span, is_cut: bool) -> Result<(), ReadError> {
        let allows_grids = matches!(self.form(), None | Some(Form::Grid | Form::Csv));
        if allows_grids
            && self.table.is_none()
            && self.is_idle()
            && self.records.context.is_classic()
            && !is_cut
        {
            match self.plain.push(line, self.loose.grids().separator()) {
                Taken::No => {}
                Taken::Yes => return Ok(()),
                Taken::Record((record, separator)) => {
                    self.loose.grids().follow(record.line, line.text, separator);
                    self.records.push_plain(record, line.line);
                    return Ok(());
                }
            }
        }
        self.release_plain()?;
        self.route(line, is_cut)
    }

    /// Lets go of everything that waits, and queues the failure that ends the input, if there is one.
    pub(crate) fn finish(&mut self, failure: Option<ReadError>) {
        let mut failure = self.release_plain().err().or(failure);
        if failure.is_none() {
            self.end_block();
            self.end_row();
        }
        let out = &mut self.records;
        // What a failed read has cut short is no record.
        if failure.is_none() {
            self.loose.finish(out);
            self.literals.abandon(out);
            self.xml.finish(out);
        }
        self.literals.release(out);
        out.finish();
        failure = failure.or(out.failure.take());
        if let Some(Skipped::Comment(line)) = self.skipping {
            failure
                .get_or_insert(ReadError::input(Some(line), "the comment that starts here is never closed"));
        }
        let none_found = || match out.context.options.form.or(out.context.only) {
            _ if self.xml.has_begun() => {
                "no puzzles found: of XML, only OpenSudoku's `<game data=…>` is read".into()
            }
            Some(form) => format!("no puzzles found in the form `{form}`"),
            None => "no puzzles found".to_owned(),
        };
        let failure = failure.or_else(|| (out.count == 0).then(|| ReadError::input(None, none_found())));
        out.ready.extend(failure.map(|error| Ready::Other(Err(error))));
    }

    /// Lines that began as a plain grid and are none go the long way.
    fn release_plain(&mut self) -> Result<(), ReadError> {
        self.plain.take_lines().iter().try_for_each(|line| self.route(line.span(), false))
    }

    fn route(&mut self, mut line: Span, is_cut: bool) -> Result<(), ReadError> {
        if self.records.count == 0 && line.text.bytes().filter(|&byte| byte == 0).count() >= 4 {
            return Err(ReadError::input(None, "the input is binary data, not text"));
        }
        let is_inside = line.column > 1 || self.xml.is_open() || self.literals.is_open();
        // A field may hold anything, so a row is not shown to the other forms.
        if !is_inside && !is_cut && self.has_row(line) {
            self.literals.release(&mut self.records);
            if self.read_table(line, line) {
                return Ok(());
            }
        }
        if !is_inside && self.skipping.is_none() && markup::starts_block_comment(line.text) {
            self.skipping = Some(Skipped::Comment(line.line));
        }
        if let Some(Skipped::Comment(_)) = self.skipping {
            let Some(end) = line.text.find("*/") else { return Ok(()) };
            self.skipping = None;
            line = Span { text: &line.text[end + 2..], ..line };
            if line.text.trim().is_empty() {
                return Ok(());
            }
        }

        if !is_inside && self.read_block(line)? {
            Ok(())
        } else if self.is_xml(line.text) {
            self.close();
            self.xml.read(line, is_cut, &mut self.records)
        } else if self.is_literal(line.text) || line.column > 1 && self.form() != Some(Form::Xml) {
            self.loose.grids().close(&mut self.records);
            self.literals.read(line, is_cut, &mut self.records)
        } else {
            if !matches!(self.form(), Some(Form::Json | Form::Dzn)) && !self.skips_section(line.text) {
                self.route_text(line);
            }
            Ok(())
        }
    }

    /// Whether a variant of several lines takes this one.
    fn read_block(&mut self, whole: Span) -> Result<bool, ReadError> {
        let text = || Span { text: markup::split_comment(whole.text).0, ..whole };
        if let Some(block) = &mut self.block
            && block.push(text())?
        {
            return Ok(true);
        }
        self.end_block();
        let may_open =
            !matches!(self.form(), Some(Form::Json | Form::Dzn | Form::Xml)) && !self.is_inside_quotes();
        let Some(block) = Block::open(whole).filter(|_| may_open && !self.is_nested) else {
            return Ok(false);
        };
        self.close();
        self.block.insert(block).push(text())
    }

    fn end_block(&mut self) {
        if let Some(block) = self.block.take() {
            let (record, extent) = block.finish(&self.records.context, Self::read_all);
            self.records.push_at(record, extent);
        }
    }

    /// The records in `text`, which stands inside another record.
    pub(crate) fn read_all(text: Span, options: ReadOptions) -> Vec<Result<Record, ReadError>> {
        let mut router = Self { is_nested: true, ..Self::new(options) };
        let read = text
            .text
            .lines()
            .zip(text.line..)
            .try_for_each(|(text, line)| router.push(Span { text, line, column: 1 }, false));
        router.finish(read.err());
        let record = |ready| match ready {
            Ready::Plain(plain) => Ok(plain.into_record()),
            Ready::Other(record) => record,
        };
        router.records.ready.into_iter().map(record).collect()
    }

    fn is_xml(&self, text: &str) -> bool {
        let may_start = self.form().is_none() && !self.literals.is_open() && !self.is_inside_quotes();
        self.xml.is_open() || self.form() == Some(Form::Xml) || may_start && Xml::starts(text)
    }

    fn is_literal(&self, text: &str) -> bool {
        let is_markdown_link = || !self.literals.is_open() && text.contains("](http") && !text.contains('"');
        let takes = || self.literals.takes(markup::split_comment(text).0) && !is_markdown_link();
        matches!(self.form(), None | Some(Form::Json | Form::Dzn)) && !self.is_inside_quotes() && takes()
    }

    fn is_inside_quotes(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_inside_quotes)
    }

    /// Ends the records that a line of another form cannot belong to.
    fn close(&mut self) {
        self.literals.release(&mut self.records);
        self.loose.grids().close(&mut self.records);
    }

    fn skips_section(&mut self, text: &str) -> bool {
        let name = text.trim().strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        if let Some(name) = name.filter(|name| name.chars().all(char::is_alphabetic)) {
            self.close();
            self.table.take_if(|_| name == "Sheet");
            let is_saved = matches!(name, "State" | "PencilMarks" | "Colours") && self.records.count > 0;
            self.skipping = is_saved.then_some(Skipped::SavedState);
        }
        self.skipping.is_some()
    }

    fn route_text(&mut self, whole: Span) {
        let (text, comment) = markup::split_comment(whole.text);
        let line = Span { text, ..whole };
        if !text.trim().is_empty() {
            self.literals.release(&mut self.records);
        }
        let declared = Declared::parse(comment);
        let has_declared = declared.is_some();
        if let Some(declared) = declared {
            self.close();
            self.records.context.declared = declared;
        }
        let allows_lines = self.form() != Some(Form::Grid);
        if allows_lines && self.read_table(whole, line) {
            return;
        }
        let context = &self.records.context;
        let hidden = titles::hidden_record(whole, line).map(Err);
        let claim = || variants::claim(line, context).or_else(|| codes::claim(line, context));
        if let Some(record) = hidden.or_else(|| allows_lines.then(claim)?) {
            self.close();
            return self.records.push(record);
        }
        if text.trim_matches(' ').is_empty() {
            if comment.is_empty() {
                self.loose.grids().blank_line(&mut self.records);
            }
            return;
        }
        let before = self.records.count;
        if !self.loose.push(line, has_declared, &mut self.records) {
            self.start_table(whole);
            if let Some((name, _)) = typed::directive(text) {
                let note =
                    format!("line {} was taken for a title, as {} is no rule", line.line, quoted(&name));
                self.records.context.declared.note = Some(note);
            }
        } else if self.records.count > before
            && self.records.context.last.is_some_and(|(form, _)| form == Form::Line)
        {
            // A puzzle that is no row of the table has ended it.
            self.table.take_if(|table| self.records.last_is_sound && !table.is_one_column());
        }
    }

    fn start_table(&mut self, line: Span) {
        let Records { context, describer, .. } = &mut self.records;
        let written = describer.transcript.text(line.line, line.line);
        let Some(table) = Table::from_header(line, &written, &context.options).filter(|_| !self.is_nested)
        else {
            return;
        };
        if !table.is_one_column() {
            describer.transcript.take_through(line.line);
        }
        self.unread_answers = table.unread_answers().map(str::to_owned);
        self.table = Some(table);
    }

    /// Whether `line` is surely a row of the table.
    fn has_row(&mut self, line: Span) -> bool {
        matches!(self.form(), None | Some(Form::Line | Form::Csv | Form::Table))
            && self.skipping.is_none()
            && self.block.is_none()
            && self.table.as_mut().is_some_and(|table| table.owns(line, &self.records.context))
    }

    /// Whether the table takes the line. `line` is `whole` up to what would be a comment in loose text.
    fn read_table(&mut self, whole: Span, line: Span) -> bool {
        if self.table.as_mut().is_some_and(|table| table.is_interrupted_by(whole)) {
            self.end_row();
        }
        let Some(table) = &mut self.table else { return false };
        match table.read(whole, line, &self.records.context, Self::read_all) {
            Taken::No => return false,
            Taken::Yes => {}
            Taken::Record(record) => {
                self.loose.grids().close(&mut self.records);
                self.push_row(record);
            }
        }
        true
    }

    /// Ends the row of the table that has an open quote.
    fn end_row(&mut self) {
        if let Some(record) = self.table.as_mut().and_then(|table| table.finish(&self.records.context)) {
            self.push_row(record);
        }
    }

    fn push_row(&mut self, mut record: Result<Record, ReadError>) {
        let Some(table) = &mut self.table else { return };
        let (first, last) = table.lines();
        if self.records.context.options.wants_details() {
            let written = self.records.describer.transcript.text(first, last);
            let frame = record
                .as_ref()
                .ok()
                .map(|record| Frame { side: record.puzzle.side(), symbols: &record.symbols });
            let found =
                table.details(Span::line(first, written.trim_end_matches('\n')), frame, self.read_attempt);
            *details::of(&mut record) = found;
        }
        self.records.push_at(record, Extent::Row(first, last));
    }
}
