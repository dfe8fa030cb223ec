//! Decides what a run of rows is: grids, puzzles of a line each, or something damaged.

use super::inset::{self, Inset};
use super::layout::Layout;
use super::row::{Row, usual_gap};
use super::separators::{Cutter, GRIDS_AHEAD, count_empty, is_empty};
use super::vote::most;
use super::{margins, square};
use crate::read::build::Draft;
use crate::read::details::Extent;
use crate::read::loose::small::SmallPuzzle;
use crate::read::records::Records;
use crate::read::span::{Span, Token, is_digits, side_for};
use crate::{Form, ReadError, Record};

/// Grids with nothing between them are let go when this many rows wait.
pub(crate) const MOST_ROWS: usize = 2000;

/// Why the rows are looked at now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// There may be enough for a grid, but the next line may be a row too.
    Row,
    /// Too many rows wait.
    Full,
    /// A blank line or a border came, which may be inside a grid.
    Gap,
    /// No more rows can belong with these.
    Final,
}

/// Grids that have gone, with no gap between them or after them so far.
#[derive(Debug)]
pub(crate) struct Run {
    first_line: u64,
    pub(crate) last_row: String,
    /// The rows of empty fields before the last grid.
    pub(crate) separator: Option<usize>,
}

impl Run {
    /// Adds a grid. It starts a new run unless there were only `empty_before` it.
    pub(crate) fn extend(
        run: &mut Option<Self>,
        first_line: u64,
        last_row: &str,
        empty_before: Option<usize>,
    ) {
        let before = run.take().filter(|_| empty_before.is_some());
        let (first_line, separator) = before.map_or((first_line, None), |run| (run.first_line, empty_before));
        *run = Some(Self { first_line, last_row: last_row.to_owned(), separator });
    }
}

pub(crate) struct Settle<'a> {
    pub(crate) end: End,
    pub(crate) run: &'a mut Option<Run>,
    pub(crate) out: &'a mut Records,
}

impl Settle<'_> {
    /// Takes from the front of `rows` all that can be decided, and says how many are worth another look.
    pub(crate) fn take_all(&mut self, rows: &mut Vec<Row>) -> usize {
        while let Some(first) = rows.first() {
            self.run.take_if(|_| first.gap.lines() > 0);
            let (layout, side) = self.layout(rows);
            let is_settled = self.end == End::Final || rows.iter().any(|row| row.has_blanks);
            if is_settled && !layout.has_empty_rows() && rows.iter().any(is_empty) {
                rows.retain(|row| !is_empty(row));
                continue;
            }
            match self.heading(rows).unwrap_or_else(|| self.take(rows, &layout, side)) {
                0 => {
                    let block = count_empty(rows) + side;
                    let counts = [side, block, block + 1, block + 2, GRIDS_AHEAD * block + 1];
                    return counts.into_iter().find(|&count| count > rows.len()).unwrap_or(MOST_ROWS);
                }
                taken => drop(rows.drain(..taken)),
            }
        }
        0
    }

    fn layout(&self, rows: &[Row]) -> (Layout, usize) {
        let (layout, width) = Layout::of_first_grid(rows, !self.out.context.alphabet().is_empty());
        let inset = match layout {
            Layout::Fields(delimiter) => self.inset(rows, delimiter, width),
            _ => None,
        };
        inset.map_or((layout, width), |inset| (Layout::Inset(inset), inset.side))
    }

    /// An empty column may be a grid's first or its last. The wrong choice mostly has a clash in some box.
    fn inset(&self, rows: &[Row], delimiter: char, width: usize) -> Option<Inset> {
        let (side, lefts) = inset::find(rows, delimiter, width)?;
        let context = &self.out.context;
        (context.boxes().and_then(crate::Boxes::side).is_none_or(|given| given == side)).then_some(())?;
        let ways: Vec<_> = lefts.map(|left| Inset { delimiter, left, side, is_sure: true }).collect();
        let is_sound = |way: &&Inset| {
            let grids = rows[count_empty(rows).saturating_sub(1)..].windows(side);
            grids
                .take(1 + usize::from(is_empty(&rows[0])))
                .any(|grid| self.is_sound(grid, &Layout::Inset(**way)))
        };
        let sound: Vec<_> = ways.iter().filter(is_sound).collect();
        Some(Inset { is_sure: ways.len() == 1 || sound.len() == 1, ..**sound.first().unwrap_or(&&ways[0]) })
    }

    fn is_sound(&self, rows: &[Row], layout: &Layout) -> bool {
        self.build(rows, layout).is_ok_and(|record| record.puzzle.clash().is_none())
    }

    /// The count of leading lines that hold sizes, a number of puzzles or column labels.
    fn heading(&self, rows: &[Row]) -> Option<usize> {
        let is_sizes = |row: &Row| {
            let text = row.span().text.trim_end_matches(' ');
            text.len() <= 8
                && text.split([' ', ',', '\t']).all(|word| is_digits(word) && !word.starts_with('0'))
                && row.words <= 3
        };
        let count = rows.iter().take(2).take_while(|row| is_sizes(row)).count();
        let is_heading = match &rows[count..] {
            _ if count == 0 => false,
            [] => {
                self.end == End::Final
                    && count == 1
                    && self.out.context.last.is_none()
                    && !is_square_line(&rows[0])
            }
            rest => {
                let side = self.layout(rest).1;
                rows[..count].iter().all(|row| row.width().abs_diff(side) > 1)
            }
        };
        if is_heading {
            return Some(count);
        }
        // pandas numbers the columns of a table, whose rows have gone as puzzles of their own.
        if let [only] = rows
            && self.end == End::Final
            && only.delimiter.is_some()
            && !(4..81).contains(&only.words)
            && only.word_spans().map(Span::token).eq((0..only.words.max(1) as u32).map(Token::Number))
        {
            return Some(1);
        }
        // Labels over a grid that has none beside it. Those like a row wait until the rows are counted.
        let [labels, first, second, ..] = rows else { return None };
        let is_unlike = |row: &Row| {
            !labels.has_bars() && row.has_bars()
                || labels.has_letters && !row.has_letters && labels.words <= 9
        };
        (is_unlike(first) && is_unlike(second) && margins::are_labels(labels.word_spans())).then_some(1)
    }

    /// Emits what the first of `all` are, and gives their count, or 0 if they must wait.
    fn take(&mut self, all: &[Row], layout: &Layout, side: usize) -> usize {
        let unbroken = 1 + all[1..].iter().take(3 * side).take_while(|row| row.gap.lines() == 0).count();
        // Only the end of the rows shows that their empty columns are a margin.
        if self.end == End::Row && matches!(layout, Layout::Inset(_)) {
            return 0;
        }
        let is_sheet = layout.is_sheet() && (unbroken > side || unbroken == all.len());
        if is_sheet && is_empty(&all[0]) {
            return self.take_after_empty_rows(all, layout, side);
        }
        let is_other = |row: &Row| layout.width(row).abs_diff(side) > 1 && layout.width(row) > 0;
        let starts_other = |&start: &usize| all[start..].iter().take(2).all(is_other);
        let fence = is_sheet.then(|| self.fence(all, layout, side)).flatten();
        let other = || (side..all.len()).step_by(side).find(starts_other).filter(|_| self.end != End::Row);
        let filled =
            || all.iter().rposition(|row| !is_empty(row)).map(|last| (last + 1).next_multiple_of(side));
        let other = || {
            other().or_else(|| filled().filter(|&end| is_sheet && end < all.len() && self.end == End::Final))
        };
        let rows = &all[..fence.or_else(other).unwrap_or(all.len())];
        let count = rows.len();
        let end = if count < all.len() { End::Final } else { self.end };
        if end == End::Row {
            // An empty last row may lie outside the grid, until the next shows that it is no blank row.
            let is_whole = if is_sheet {
                count > side || count == side && !is_empty(&rows[side - 1])
            } else {
                count == side
            };
            return if is_whole && self.emit_evident(&rows[..side], layout, 0) { side } else { 0 };
        }
        let usual = usual_gap(rows);
        let last_run = rows.iter().rposition(|row| row.gap.lines() > usual).unwrap_or(0);
        if (end == End::Final || end == End::Gap && count == 1) && self.is_left_over(rows, layout, side) {
            return count;
        }
        // The first band of a large grid may look like a tiny grid.
        let is_doubtful = |rows| !self.build(rows, layout).is_ok_and(|record| record.note.is_none());
        if end == End::Gap && count < 9 && count >= side && all[0].has_bars() && is_doubtful(&rows[..side]) {
            return 0;
        }
        if !matches!(layout, Layout::Columns(_) | Layout::Lattice { .. }) && self.are_lines(rows, side, end) {
            rows.iter().for_each(|row| self.emit_line(row));
        } else if self.emit_without_margins(rows, layout, side, end == End::Final) {
        } else if count == side || count.is_multiple_of(side) && last_run.is_multiple_of(side) {
            rows.chunks(side).for_each(|grid| self.emit_grid(grid, layout));
        } else if end == End::Full {
            let whole = if side > MOST_ROWS { count } else { count - count % side };
            rows[..whole].chunks(side).for_each(|grid| self.emit_grid(grid, layout));
            return whole;
        } else if count < side && end == End::Gap {
            return 0;
        } else if count > side
            && last_run > 0
            && ((count - last_run).is_multiple_of(side) || side.abs_diff(last_run) < count - side)
        {
            // The last run starts another grid, so the one before it is short.
            self.emit_damaged(&rows[..last_run], layout, side);
            return last_run;
        } else {
            self.emit_damaged(rows, layout, side);
        }
        count
    }

    /// Where a spreadsheet's blank row ends the first grid of `rows`, with its labels.
    fn fence(&self, rows: &[Row], layout: &Layout, side: usize) -> Option<usize> {
        let is_blank = |index: usize| rows.get(index).is_some_and(is_empty);
        let first_column = || rows[..side - 1].iter().filter_map(|row| layout.cells(row).first().copied());
        if side > 9 && is_blank(side - 1) && margins::are_labels(first_column()) {
            return Some(side - 1);
        }
        if rows[0].words != side || !margins::are_labels(rows[0].word_spans()) {
            return is_blank(side).then_some(side);
        }
        // Under labels, the blank row is the grid's last. But a solution may well start by counting up.
        let is_solution =
            || rows[..side].iter().all(|row| row.words == side) && self.is_sound(&rows[..side], layout);
        (is_blank(side) || is_blank(side + 1)).then(|| side + usize::from(!(is_blank(side) && is_solution())))
    }

    fn take_after_empty_rows(&mut self, rows: &[Row], layout: &Layout, side: usize) -> usize {
        let (count, empty) = (rows.len(), count_empty(rows));
        let usual = self.run.as_ref().and_then(|run| run.separator);
        let grid =
            rows.get(empty..empty + side).filter(|grid| usual == Some(empty) && !is_empty(&grid[side - 1]));
        if grid.is_some_and(|grid| self.emit_evident(grid, layout, empty)) {
            return empty + side;
        }
        let is_final = matches!(self.end, End::Gap | End::Final);
        if !is_final && count <= GRIDS_AHEAD * (empty + side) && empty < MOST_ROWS / 5
            || count < side && self.end == End::Gap
        {
            return 0;
        }
        // Nothing but empty rows is a puzzle only if they are not the end of some other records.
        let follows_line = self.out.context.last.is_some_and(|(form, _)| form.is_one_line());
        let is_only_grid = count == side && side > 3 && self.run.is_none() && !follows_line;
        let is_labels = |row: &Row| row.words + 1 >= side && margins::are_labels(row.word_spans());
        if empty == count && !is_only_grid
            || count > empty + side.min(9) && is_labels(&rows[empty])
            || empty > 2 * side
        {
            return empty;
        }
        if count < side {
            self.emit_damaged(rows, layout, side);
            return count;
        }
        let is_sound = &|rows: &[Row]| self.is_sound(rows, layout);
        let (skip, is_sure) = Cutter { side, is_final, is_sound }.skip(rows, usual, self.run.is_none());
        let doubt = "an empty row here may lie inside the grid or between two; put 0 in empty cells";
        let doubt = (!is_sure && (count > side || usual.is_some())).then(|| doubt.to_owned());
        let grid = &rows[skip..skip + side];
        self.emit(
            self.build(grid, layout).map(|record| Record { note: doubt.or(record.note), ..record }),
            grid,
            skip,
        );
        skip + side
    }

    /// Emits `rows` if no later line could show them to be anything but a grid.
    fn emit_evident(&mut self, rows: &[Row], layout: &Layout, empty_before: usize) -> bool {
        let side = rows.len();
        let is_plain = match layout {
            Layout::Columns(_) => side >= 9,
            // Blank rows may set off the bands.
            Layout::Fields(_) | Layout::Inset(_) => {
                ![side.isqrt(), 2 * side.isqrt() + 1].iter().all(|&row| rows.get(row).is_some_and(is_empty))
            }
            _ => true,
        };
        let is_evident = is_plain
            && square::has_even_gaps(rows)
            && rows.windows(2).all(|pair| pair[0].span().text != pair[1].span().text)
            && !margins::are_labels(rows[0].word_spans().skip(1).take(side / 2 + 2))
            && !self.are_lines(rows, side, End::Row);
        let record = is_evident.then(|| self.build(rows, layout).ok()).flatten();
        let record = record.filter(|record| record.note.is_none() && record.puzzle.clash().is_none());
        record.map(|record| self.emit(Ok(record), rows, empty_before)).is_some()
    }

    /// Deals with too few rows for a grid, straight after others that have gone.
    fn is_left_over(&mut self, rows: &[Row], layout: &Layout, side: usize) -> bool {
        let is_alike =
            self.out.context.last.is_some_and(|(_, last)| last == side) && layout.width(&rows[0]) == side;
        let Some(run) = self.run.as_ref().filter(|_| is_alike && rows.len() < side) else { return false };
        // The last row twice adds nothing to its grid.
        if !matches!(rows, [only] if only.span().text.trim() == run.last_row.trim()) {
            let cause = format!(
                "the rows from line {} on do not make whole grids of {side} rows, so those read from them may be wrong",
                run.first_line
            );
            self.out.push_at(Err(rows[0].span().error(cause)), extent(rows));
        }
        true
    }

    /// Whether each of `rows` is a small puzzle.
    fn are_lines(&self, rows: &[Row], width: usize, end: End) -> bool {
        let (count, last) = (rows.len(), self.out.context.last);
        let is_over = end == End::Final && !count.is_multiple_of(width);
        if self.out.context.options.form == Some(Form::Grid) || rows.iter().all(|row| row.words == 0) {
            return false;
        }
        if let Some(side) = self.out.context.boxes().and_then(crate::Boxes::side) {
            return width == side * side && side > 1;
        }
        let follows_line = last.is_some_and(|(form, _)| form.is_one_line());
        let likeness = |row: &Row| SmallPuzzle::of(&row.as_line().cells);
        if is_over
            && width >= 12
            && (count == 1 || count <= 3 && (follows_line || rows.iter().any(|row| likeness(row).fits)))
        {
            return true;
        }
        if !rows.iter().take(3).any(|row| likeness(row).fits) {
            return false;
        }
        let all: Vec<_> = rows.iter().map(likeness).collect();
        if most(&all, |row| row.is_likely) && (count >= 4 || end == End::Final) {
            return true;
        }
        let is_stray_row = last.is_some_and(|(form, side)| !form.is_one_line() && side == width);
        is_over
            && match width {
                4 | 9 => count == 1 && !is_stray_row,
                _ => {
                    width >= 12
                        && most(&all, |row| row.fits)
                        && (2 * count < width || most(&all, |row| row.repeats))
                }
            }
    }

    fn emit_line(&mut self, row: &Row) {
        let mut draft = row.as_line();
        let (count, likeness) = (draft.cells.len(), SmallPuzzle::of(&draft.cells));
        let is_stray_row =
            self.out.context.last.is_some_and(|(form, side)| !form.is_one_line() && side == count);
        if (count <= 9 && !likeness.is_likely || is_stray_row && !likeness.repeats)
            && self.out.context.boxes().is_none()
        {
            let side = side_for(count);
            draft.note = Some(format!(
                "read as a {side}×{side} puzzle, but it may be one row of a grid; --from decides"
            ));
        }
        self.out.push_draft(Ok(draft));
    }

    fn build(&self, rows: &[Row], layout: &Layout) -> Result<Record, ReadError> {
        let context = &self.out.context;
        let draft = square::draft(rows, layout, rows.len())?;
        let doubt = || context.options.form.is_none().then(|| square::doubt(rows, &draft.cells)).flatten();
        let note = match context.boxes() {
            // Given boxes settle every doubt but that of the columns.
            Some(_) => {
                draft.note.clone().filter(|_| matches!(layout, Layout::Inset(inset) if !inset.is_sure))
            }
            None => doubt().or(draft.note.clone()),
        };
        let record = Draft { note, ..draft }.build(context)?;
        Ok(Record { note: record.note.or_else(|| margins::labels_as_first_row(&record.puzzle)), ..record })
    }

    fn emit_grid(&mut self, rows: &[Row], layout: &Layout) {
        self.emit(self.build(rows, layout), rows, 0);
    }

    fn emit(&mut self, record: Result<Record, ReadError>, rows: &[Row], empty_before: usize) {
        // Stray marks are no tiny puzzle.
        let is_marked =
            |row: &Row| row.has_bars() || row.span().count(|c| c.is_alphanumeric() || ".!".contains(c)) > 0;
        if rows.len() > 3 || rows.iter().any(is_marked) {
            self.out.push_at(record, extent(rows));
            Run::extend(self.run, rows[0].span().line, rows[rows.len() - 1].span().text, Some(empty_before));
        }
    }

    fn emit_without_margins(&mut self, rows: &[Row], layout: &Layout, side: usize, is_last: bool) -> bool {
        let may_have_corner = layout.width(&rows[0]) != side || layout.has_empty_rows();
        if rows.len() > 2 * side || rows.len() == side && !may_have_corner {
            return false;
        }
        let cells: Vec<_> = rows.iter().map(|row| layout.cells(row)).collect();
        let Some((first, cells)) = margins::strip(&cells, is_last, rows[0].gap.is_markdown) else {
            return false;
        };
        let mut draft = square::from_cells(&rows[first..], layout, &cells);
        let may_be_row = first == 1 && rows.len() == side + 1 && is_empty(&rows[side]);
        if may_be_row
            && rows[0].word_spans().all(|word| word.text != "0")
            && self.is_sound(&rows[..side], layout)
        {
            draft.note = Some(
                "the row above was taken for labels, but it may be the grid's first; put 0 in empty cells"
                    .into(),
            );
        }
        self.out.push_draft_at(Ok(draft), extent(rows));
        true
    }

    /// Rows that make no whole number of grids. Nothing says where the fault is, so all are lost.
    fn emit_damaged(&mut self, rows: &[Row], layout: &Layout, side: usize) {
        if rows.iter().all(is_empty) && !rows[0].has_bars()
            || self.emit_without_margins(rows, layout, side, true)
        {
            return;
        }
        let (count, grids) = (rows.len(), (rows.len() + side / 2) / side);
        if grids <= 1 {
            return self.out.push_draft_at(square::draft(rows, layout, side), extent(rows));
        }
        let first = rows[0].span().line;
        for grid in rows.chunks(side).take(grids) {
            let cause =
                format!("the {count} rows from line {first} on do not make whole grids of {side} rows");
            self.out.push_at(Err(grid[0].span().error(cause)), extent(grid));
        }
    }
}

fn extent(rows: &[Row]) -> Extent {
    Extent::Grid(rows[0].span().line, rows[rows.len() - 1].span().line)
}

fn is_square_line(row: &Row) -> bool {
    SmallPuzzle::of(&row.as_line().cells).is_likely
}
