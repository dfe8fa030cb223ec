//! The quick way through a puzzle, which finds its rating and words nothing.

use crate::board::Board;
use crate::ladder::Ladder;
use crate::techniques::singles;
use crate::work::Work;
use crate::{End, Rating, Step, Technique};

/// What [`Steps::rate`](crate::Steps::rate) makes of a puzzle. A grid that is already full rates 0.
///
/// Sudoku Explainer's `serate` prints the three ratings in this order, as `ED=11.8/1.2/1.2`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rated {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// The technique of that step, if there is any step.
    pub technique: Option<Technique>,
    /// The rating of the hardest step up to the first that places a value, that one included.
    pub to_first_placement: Rating,
    /// The rating of the first step.
    pub first_step: Rating,
}

pub(crate) struct Rater {
    board: Board,
    work: Work,
    /// The ratings so far.
    rated: Rated,
    has_placed: bool,
    /// Each rating that [`charge`](Self::charge) has gone beyond, with the furthest that it had led.
    stages: Vec<(Rating, Board)>,
    end: Option<End>,
}

impl Rater {
    pub(crate) fn new(board: Board, work: Work) -> Self {
        let zero = Rating(0);
        let rated = Rated { rating: zero, technique: None, to_first_placement: zero, first_step: zero };
        Self { board, work, rated, has_placed: false, stages: Vec::new(), end: None }
    }

    pub(crate) fn finish(mut self, ladder: &Ladder) -> Result<Rated, End> {
        loop {
            match self.end {
                None => self.advance(ladder, false),
                Some(End::Solved) => return Ok(self.rated),
                Some(end) => return Err(end),
            }
        }
    }

    /// The rating for a step of another way through the same puzzle, whose hardest so far is `hardest`.
    ///
    /// That way may be luckier than this one, or less lucky. So the step is rated up if this way needs
    /// something harder than all of that one to do the same, and down if it exceeds the puzzle's rating.
    /// The hardest step of any way then has the puzzle's rating.
    pub(crate) fn charge(&mut self, step: &Step, hardest: Rating, ladder: &Ladder) -> Result<Rating, End> {
        while self.end.is_none() && !(step.is_applied(&self.board) && self.rated.rating >= step.rating()) {
            self.advance(ladder, true);
        }
        let stage = self.stages.iter().find(|(_, board)| step.is_applied(board));
        let needed = stage.map_or(self.rated.rating, |&(rating, _)| rating);
        let own = step.rating().min(self.rated.rating);
        match self.end {
            Some(end @ End::Interrupted(_)) => Err(end),
            Some(End::Stuck | End::Unsolvable) => Ok(step.rating()),
            _ if needed > hardest => Ok(needed.max(own)),
            _ => Ok(own),
        }
    }

    fn advance(&mut self, ladder: &Ladder, keeps_stages: bool) {
        let step = match ladder.progress(&self.board, self.rated.rating, &mut self.work) {
            Ok(step) => step,
            Err(end) => return self.end = Some(end),
        };
        let (rated, is_reveal) = (&mut self.rated, step.technique() == Technique::Reveal);
        if rated.technique.is_none() {
            rated.first_step = step.rating();
        }
        if step.rating() > rated.rating || is_reveal {
            self.stages.extend(keeps_stages.then(|| (rated.rating, self.board.clone())));
            (rated.rating, rated.technique) = (step.rating().max(rated.rating), Some(step.technique()));
        }
        if !self.has_placed {
            (rated.to_first_placement, self.has_placed) = (rated.rating, step.placed().is_some());
        }
        step.apply(&mut self.board);
        if is_reveal {
            // Nothing rates higher, and the solution is known.
            self.end = Some(End::Solved);
        } else if self.has_placed {
            singles::place_all(&mut self.board, rated.rating);
        }
    }
}
