//! Puzzles that are in memory, or made as they are asked for.

use std::iter::Peekable;

use sudoku_core::Variant;
use sudoku_formats::Details;

use super::origin::Origin;
use super::unit::{Content, Unit};

type Titled = (Variant, Option<String>);

pub(super) struct List {
    puzzles: Peekable<Box<dyn Iterator<Item = Titled> + Send>>,
    taken: u64,
}

impl List {
    pub(super) fn new(puzzles: impl Iterator<Item = Titled> + Send + 'static) -> Self {
        Self { puzzles: (Box::new(puzzles) as Box<dyn Iterator<Item = _> + Send>).peekable(), taken: 0 }
    }

    pub(super) fn length(&self) -> Option<u64> {
        self.puzzles.size_hint().1.map(|length| length as u64)
    }

    pub(super) fn next(&mut self, run_length: usize) -> Option<Unit> {
        let is_plain = |(variant, _): &Titled| {
            let puzzle = variant.puzzle();
            variant.clues().is_empty() && puzzle.rules().is_classic() && !puzzle.has_pencil_marks()
        };
        let givens = |variant: Variant| {
            std::array::from_fn(|cell| variant.puzzle().candidates()[cell].only().unwrap_or(0))
        };
        // An iterator that promises no more may be waiting for the answer to this one.
        let run_length = run_length.min(self.puzzles.size_hint().0.max(1));
        let plain = std::iter::from_fn(|| self.puzzles.next_if(is_plain)).take(run_length);
        let (run, mut details): (Vec<_>, Vec<_>) =
            plain.map(|(variant, title)| (givens(variant), titled(title))).unzip();
        let first = self.taken + 1;
        let content = match run.len() as u64 {
            0 => {
                let (variant, title) = self.puzzles.next()?;
                details.push(titled(title));
                Content::of(variant)
            }
            length => Content::Run(run, (first..first + length).collect()),
        };
        self.taken += content.records();
        let origin = Origin {
            is_alone: self.taken == 1 && self.length() == Some(0),
            ..Origin::new("<list>".into(), first)
        };
        Some(Unit { details, ..Unit::new(origin, content) })
    }
}

fn titled(title: Option<String>) -> Details {
    let mut details = Details::default();
    details.title = title;
    details
}
