//! Puzzles checked, graded and bound.

use sudoku_canon::Minlex;
use sudoku_core::{Grid, Variant};
use sudoku_formats::{Book, Pdf, Symbols};
use sudoku_logic::{Difficulty, Technique};

use crate::job::{Canon, Check, Job, Rate};
use crate::{Case, Error, Fault, Inputs, Item, Kit, Located, Status};

/// A book is held in memory, and no press binds a thicker one.
const MOST_PUZZLES: u64 = 5000;

/// What came of [`Kit::book`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Bound {
    /// The book, unless it would lack a puzzle: one that is in `faults` or in `refused`.
    pub pdf: Option<Pdf>,
    /// The records and inputs that could not be read or checked.
    pub faults: Vec<Fault>,
    /// The puzzles that were not proved unique, each with a message that names it.
    pub refused: Vec<(Status, String)>,
    /// What the user should hear, such as that two puzzles are equivalent.
    pub remarks: Vec<String>,
}

/// Readies a puzzle for the book, or says why it may not go in.
struct Vet;

struct Vetted {
    variant: Variant,
    solution: Grid,
    symbols: Symbols,
    title: String,
    /// `None` if the techniques ran out.
    difficulty: Option<Difficulty>,
    form: Option<Minlex>,
}

impl Kit {
    /// Adds `inputs` to `book`, in sections by difficulty, and lays it out. It takes up to 5,000 puzzles.
    ///
    /// ```
    /// use sudoku_kit::{Book, Inputs, Kit};
    ///
    /// let file = "# Monday\n.3.2..4..1..3.2.\n";
    /// let bound = Kit::new().book(Inputs::reader("f", file.as_bytes()), Book::new().with_title("A week"))?;
    /// assert!(bound.pdf.unwrap().bytes.starts_with(b"%PDF"));
    /// # Ok::<(), sudoku_kit::Error>(())
    /// ```
    pub fn book(&self, inputs: Inputs, mut book: Book) -> Result<Bound, Error> {
        let mut bound = Bound { pdf: None, faults: Vec::new(), refused: Vec::new(), remarks: Vec::new() };
        let mut puzzles = Vec::new();
        self.each(
            &Vet,
            inputs.reading(|options| options.with_titles(true)).at_most(MOST_PUZZLES, "a book")?,
            |item| match item {
                Item::Result(Located { origin, result: Ok(vetted) }) => puzzles.push(origin.locate(vetted)),
                Item::Result(Located { result: Err(refusal), .. }) => bound.refused.push(refusal),
                Item::Fault(fault) => bound.faults.push(fault),
                Item::Remark(remark) => bound.remarks.push(remark),
            },
        )?;
        if let Some(reason) = self.request.interrupted() {
            bound.refused.push((Status::Unknown, reason.to_string()));
        }
        bound.remarks.extend(repeats(&puzzles));
        if bound.faults.is_empty() && bound.refused.is_empty() {
            puzzles.sort_by_key(|puzzle| (puzzle.result.difficulty.is_none(), puzzle.result.difficulty));
            for Vetted { variant, solution, symbols, title, difficulty, .. } in
                puzzles.into_iter().map(|puzzle| puzzle.result)
            {
                let section = crate::text::capitalised(difficulty.map_or("unrated", Difficulty::name));
                book.add(&section, &variant, &solution, &symbols, &title);
            }
            bound.pdf = Some(book.to_pdf());
        }
        Ok(bound)
    }
}

impl Job for Vet {
    type Result = Result<Vetted, (Status, String)>;

    fn run(&self, case: &Case) -> Result<Self::Result, Error> {
        let (checked, title) = (Check::new().run(case)?, case.title().unwrap_or_default().to_owned());
        let (Status::Unique, Some(solution)) = (checked.status, checked.solution) else {
            let cause = match checked.status {
                Status::Multiple => "has several solutions",
                Status::Unsolvable => "has no solution",
                _ => "was not proved unique",
            };
            let name = if title.is_empty() { "the puzzle".to_owned() } else { format!("{title:?}") };
            let detail = checked.message.map(|message| format!(": {message}")).unwrap_or_default();
            return Ok(Err((checked.status, format!("{}: {name} {cause}{detail}", case.origin()))));
        };
        let rated = Rate.run(case)?;
        let difficulty = rated.difficulty.filter(|_| rated.technique != Some(Technique::Reveal));
        let (variant, symbols, form) = (case.variant().clone(), case.symbols().clone(), Canon.run(case).ok());
        Ok(Ok(Vetted { variant, solution, symbols, title, difficulty, form }))
    }
}

/// A warning for each puzzle that is equivalent to an earlier one; or the same, if it has no minlex form.
fn repeats(puzzles: &[Located<Vetted>]) -> impl Iterator<Item = String> {
    let name = |puzzle: &Located<Vetted>| match puzzle.result.title.as_str() {
        "" => puzzle.origin.to_string(),
        title => format!("{} ({title:?})", puzzle.origin),
    };
    puzzles.iter().enumerate().filter_map(move |(index, puzzle)| {
        let Vetted { form, solution, variant, .. } = &puzzle.result;
        let is_alike = |Located { result: earlier, .. }: &&Located<Vetted>| match form {
            Some(_) => earlier.form == *form,
            None => earlier.solution == *solution && earlier.variant == *variant,
        };
        let earlier = puzzles[..index].iter().find(is_alike)?;
        let how = if earlier.result.variant == *variant { "the same as" } else { "equivalent to" };
        Some(format!("{}: warning: {how} {}", name(puzzle), name(earlier)))
    })
}
