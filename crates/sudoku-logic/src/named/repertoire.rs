//! The named patterns in the order of preference.

use super::{
    almost_locked, colouring, empty_rectangle, finned, grouped, hidden_rectangle, sue_de_coq, w_wing,
};
use crate::Technique::{self, *};
use crate::board::Board;
use crate::step::Visit;
use crate::techniques::large_wings;
use crate::work::Work;
use crate::{Rating, Step};

/// A search of the second board, on the way from the first. It shows the visitor each step that it finds.
type Find = fn(&Board, &Board, &mut Work, Visit) -> Option<Step>;

/// A search for finned fish finds the sashimi ones too.
pub(super) const SEARCHES: &[(Technique, Find)] = &[
    (RemotePairs, |_, board, work, visit| colouring::remote_pairs(board, work, visit)),
    (EmptyRectangle, |_, board, work, visit| empty_rectangle::find(board, work, visit)),
    (FinnedXWing, |_, board, work, visit| finned::find(board, work, 2, visit)),
    (SimpleColouring, |_, board, work, visit| colouring::simple(board, work, visit)),
    (FinnedSwordfish, |_, board, work, visit| finned::find(board, work, 3, visit)),
    (WWing, |_, board, work, visit| w_wing::find(board, work, visit)),
    (HiddenRectangle, hidden_rectangle::find),
    (FinnedJellyfish, |_, board, work, visit| finned::find(board, work, 4, visit)),
    (UvwxyzWing, |_, board, work, visit| large_wings::find(board, work, UvwxyzWing, 6).and_then(visit)),
    (SueDeCoq, |_, board, work, visit| sue_de_coq::find(board, work, visit)),
    (GroupedChain, |_, board, work, visit| grouped::find(board, work, false, visit)),
    (AlsXz, |_, board, work, visit| almost_locked::xz(board, work, visit)),
    (AlsXyWing, |_, board, work, visit| almost_locked::xy_wing(board, work, visit)),
    (GroupedChain, |_, board, work, visit| grouped::find(board, work, true, visit)),
];

pub(crate) struct Repertoire {
    /// The puzzle before any step.
    start: Board,
    /// Its own, so that these searches never leave too little for those of the scale.
    work: Work,
}

impl Repertoire {
    pub(crate) fn new(start: Board, work: Work) -> Self {
        Self { start, work }
    }

    /// A pattern to show in place of a step that has this rating, or of a forcing chain if there is none.
    pub(crate) fn find(
        &mut self,
        board: &Board,
        instead_of: Option<Rating>,
        is_unique: bool,
    ) -> Option<Step> {
        SEARCHES.iter().find_map(|&(technique, find)| {
            let is_wanted = instead_of.is_none_or(|rating| technique.rating() <= rating)
                && (is_unique || technique != HiddenRectangle);
            self.work.begin_search();
            let may_run =
                is_wanted && self.work.is_within(1) && self.work.spend(board.houses().len() * board.side());
            if may_run { find(&self.start, board, &mut self.work, &mut Some) } else { None }
        })
    }
}
