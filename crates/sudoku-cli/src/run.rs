//! Prints what a job makes of each puzzle.

use std::io::{self, BufWriter, Stderr, Write};
use std::sync::Mutex;

use sudoku_kit::job::Job;
use sudoku_kit::{Case, Error, Event, Fault, Format, Inputs, Kit, Progress, Shortcut};

use crate::args::InputArgs;
use crate::draw::Canvas;
use crate::output::{Exit, Output, Piece};
use crate::screen::Screen;

pub(crate) struct Run<'a> {
    pub(crate) kit: Kit,
    pub(crate) input: &'a InputArgs,
    /// `None` is the one that suits each file.
    pub(crate) format: Option<Format>,
    pub(crate) canvas: Option<Canvas>,
    pub(crate) is_traced: bool,
    /// Lines that come before the results.
    pub(crate) heading: String,
    /// Adds to the inputs what only this command needs.
    pub(crate) prepare: &'a (dyn Fn(Inputs) -> Inputs + Sync),
    /// Reports a fault, and prints what stands in for its record.
    pub(crate) fault: &'a (dyn Fn(&mut Piece, &Fault, Format) + Sync),
}

/// Prints a result in a format. If it fails, that puzzle gets `unknown` and the others go on.
pub(crate) trait Print: Fn(&Case, Format, &mut Output) -> Result<(), Error> + Sync {}

impl<F: Fn(&Case, Format, &mut Output) -> Result<(), Error> + Sync> Print for F {}

impl<'a> Run<'a> {
    pub(crate) fn new(kit: Kit, input: &'a InputArgs, format: Option<Format>) -> Self {
        Self {
            kit,
            input,
            format,
            canvas: None,
            is_traced: false,
            heading: String::new(),
            prepare: &|inputs| inputs,
            fault: &Piece::fault,
        }
    }

    /// Gathers drawings on `canvas`, if there is one, in place of printing text.
    pub(crate) fn on(self, canvas: Option<Canvas>) -> Self {
        if canvas.is_none() {
            return self;
        }
        Self { canvas, prepare: &with_titles, ..self }
    }

    pub(crate) fn print(self, job: &impl Job, print: impl Print) -> anyhow::Result<Exit> {
        self.print_with_shortcut(job, |_, _| false, print)
    }

    /// `quickly` prints a common answer of the kernel's in the `line` format, or returns false.
    pub(crate) fn print_with_shortcut(
        mut self,
        job: &impl Job,
        quickly: impl Fn(&Shortcut, &mut Piece) -> bool + Sync,
        print: impl Print,
    ) -> anyhow::Result<Exit> {
        let mut screen = self.screen();
        self.send(job, quickly, print, |piece| screen.show(piece))?;
        screen.finish()
    }

    pub(crate) fn screen(&mut self) -> Screen {
        let progress = Progress::new();
        self.kit = self.kit.clone().with_progress(progress.clone());
        // A trace is one story, with nothing written across it.
        Screen::new((!self.is_traced && !self.input.is_typed()).then_some(progress), self.canvas.take())
    }

    pub(crate) fn send(
        &self,
        job: &impl Job,
        quickly: impl Fn(&Shortcut, &mut Piece) -> bool + Sync,
        print: impl Print,
        mut sink: impl FnMut(Piece) + Send,
    ) -> anyhow::Result<()> {
        let chosen = self.format;
        let format =
            move |is_in_list| chosen.unwrap_or(if is_in_list { Format::Line } else { Format::Boxed });
        let answer = move |case: &Case, out: &mut Output| {
            self.answer(case, format(case.origin().is_in_list()), &print, out)
        };
        let present = move |event: Event, out: &mut Output| match event {
            Event::Shortcut(shortcut)
                if format(shortcut.is_in_list()) == Format::Line && quickly(&shortcut, out) => {}
            Event::Shortcut(shortcut) => shortcut.with_case(|case| answer(case, out)),
            Event::Puzzle(case) => answer(case, out),
            Event::Remark(remark) => out.messages += &format!("{remark}\n"),
            Event::Fault(fault) => {
                let format = format(fault.origin.is_in_list());
                if fault.status().is_some() {
                    out.separate(&fault.origin, format);
                }
                (self.fault)(out, &fault, format);
            }
        };
        let inputs = (self.prepare)(self.input.open()?.with_look_ahead(self.format.is_none()));
        if !self.heading.is_empty() {
            sink(Piece { text: self.heading.clone().into(), ..Piece::default() });
        }
        Ok(self.kit.stream(job, inputs, present, sink)?)
    }

    #[inline(never)]
    fn answer(&self, case: &Case, format: Format, print: &impl Print, out: &mut Output) {
        let origin = case.origin();
        out.separate(origin, format);
        let stderr = self.is_traced.then(|| Mutex::new(BufWriter::new(io::stderr())));
        let trace = stderr.as_ref().map(|stderr| |line: &str, is_last| write_trace(stderr, line, is_last));
        if let Some(trace) = trace.filter(|_| origin.is_in_list()) {
            trace(&format!("{origin}:"), false);
        }
        let (printed, standings) =
            case.watch(trace.as_ref().map(|trace| trace as _), |case| print(case, format, out));
        standings.iter().for_each(|standings| out.message(origin, standings));
        if let Err(error) = printed {
            (self.fault)(out, &Fault::new(origin.clone(), error), format);
        }
    }
}

pub(crate) fn with_titles(inputs: Inputs) -> Inputs {
    inputs.reading(|options| options.with_titles(true))
}

fn write_trace(stderr: &Mutex<BufWriter<Stderr>>, line: &str, is_last: bool) {
    let Ok(mut stderr) = stderr.lock() else { return };
    // A solution goes to the other stream, and must not overtake the steps to it.
    let written = writeln!(stderr, "{line}").and_then(|()| if is_last { stderr.flush() } else { Ok(()) });
    if written.is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        std::process::exit(0);
    }
}
