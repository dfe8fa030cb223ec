//! Where the pieces of a run go.

use std::io::{self, IsTerminal};

use sudoku_kit::Progress;

use crate::bar::Bar;
use crate::console;
use crate::draw::Canvas;
use crate::output::{Exit, Piece};

pub(crate) struct Screen {
    pub(crate) bar: Bar,
    /// If there is one, it gets the drawings and is written in place of the text.
    canvas: Option<Canvas>,
    exit: Exit,
    is_terminal: bool,
}

impl Screen {
    pub(crate) fn new(progress: Option<Progress>, canvas: Option<Canvas>) -> Self {
        Self { bar: Bar::new(progress), canvas, exit: Exit::Success, is_terminal: io::stdout().is_terminal() }
    }

    pub(crate) fn show(&mut self, piece: Piece) {
        let is_in_the_way = self.is_terminal || !piece.messages.is_empty();
        let show = || {
            console::warn(&piece.messages);
            match &mut self.canvas {
                Some(canvas) => piece.drawings.into_iter().for_each(|drawing| canvas.add(drawing)),
                None => console::print(&piece.text),
            }
        };
        if is_in_the_way {
            self.bar.behind(show)
        } else {
            show()
        }
        self.exit = self.exit.max(piece.exit);
    }

    pub(crate) fn finish(self) -> anyhow::Result<Exit> {
        drop(self.bar);
        self.canvas.map_or(Ok(()), Canvas::finish)?;
        Ok(self.exit)
    }
}
