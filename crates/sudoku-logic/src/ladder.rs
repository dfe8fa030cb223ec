//! The techniques in order, and the search for the next step.

use sudoku_core::{Grid, Placement};

use crate::Technique::{self, *};
use crate::board::Board;
use crate::chains::{Help, Query, alternating, forcing};
use crate::clues::{chain, direct, required};
use crate::named::Repertoire;
use crate::sentence::sentence;
use crate::techniques::{
    bug, fish, large_wings, locked, single_digit, singles, subsets, unique_loops, wings,
};
use crate::work::{SMALL_SIDE, Work};
use crate::{Difficulty, End, Rating, Step};

/// A board, and what several searches on it share.
struct Position<'a> {
    board: &'a Board,
    links: single_digit::Links<'a>,
    query: Query<'a>,
    solution: Option<&'a Grid>,
    allowance: Option<Rating>,
}

impl<'a> Position<'a> {
    fn new(board: &'a Board, solution: Option<&'a Grid>, allowance: Option<Rating>) -> Self {
        let (links, query) = (single_digit::Links::default(), Query::new(board, solution, allowance));
        Self { board, links, query, solution, allowance }
    }

    fn look(&self, look: direct::Look, rating: Rating, work: &mut Work) -> Option<Step> {
        direct::find(self.board, work, rating, self.allowance.is_none(), look)
    }

    fn chain(&self, reach: chain::Reach, base: Rating, work: &mut Work) -> Option<Step> {
        chain::find(self.board, self.solution, self.allowance, (base, reach), work)
    }
}

/// What rating makes of a search.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Usual,
    /// It does nothing that pointing, claiming and hidden subsets do not, once those are paid for.
    Direct,
    /// It costs more than chains for what it finds, so it waits for them once they are paid for.
    Slow,
    /// It runs only on a variant with more than houses, and has this rating, in tenths.
    Clues(u8),
}
use Role::*;

/// The easiest technique that a search can find, its role, and the search for the easiest step of its kind.
struct Rung(Technique, Role, fn(&Position, &mut Work) -> Option<Step>);

impl Rung {
    fn rating(&self) -> Rating {
        if let Clues(tenths) = self.1 { Rating(tenths) } else { self.0.rating() }
    }
}

/// The rung for a search of the clues, which is told its rating.
macro_rules! on_clues {
    ($tenths:literal, $search:ident, $what:expr) => {
        Rung(OtherClue, Clues($tenths), |at, work| at.$search($what, Rating($tenths), work))
    };
}

/// The first search that finds a step gives it, as in Sudoku Explainer, even if a later one might find
/// a step that rates a little lower.
const LADDER: &[Rung] = &[
    Rung(FullHouse, Usual, |at, _| singles::full_house(at.board)),
    // What the filled cells of a clue show comes between the hidden singles of boxes and those of lines.
    Rung(HiddenSingle, Usual, |at, work| match singles::hidden(at.board) {
        Some(step) if step.rating() == HiddenSingle.rating() => Some(step),
        in_line => at.look(direct::FILLED, CageTotal.rating(), work).or(in_line),
    }),
    Rung(DirectPointing, Direct, |at, _| locked::direct(at.board, DirectPointing)),
    on_clues!(18, look, direct::LONE_IN_A_HOUSE),
    Rung(DirectClaiming, Direct, |at, _| locked::direct(at.board, DirectClaiming)),
    Rung(DirectHiddenPair, Direct, |at, work| subsets::direct(at.board, work, DirectHiddenPair, 2)),
    on_clues!(20, look, direct::SIMPLE),
    on_clues!(22, look, direct::LONE),
    Rung(NakedSingle, Usual, |at, _| singles::naked(at.board)),
    on_clues!(24, look, direct::ROUGH),
    Rung(DirectHiddenTriple, Direct, |at, work| subsets::direct(at.board, work, DirectHiddenTriple, 3)),
    Rung(Pointing, Usual, |at, _| locked::find(at.board, Pointing)),
    on_clues!(27, look, direct::EXACT),
    Rung(Claiming, Usual, |at, _| locked::find(at.board, Claiming)),
    Rung(Pointing, Clues(29), |at, _| locked::by_sight(at.board)),
    on_clues!(29, look, required::by_clue),
    Rung(NakedPair, Usual, |at, work| subsets::naked(at.board, work, NakedPair, 2)),
    Rung(CageCombination, Clues(31), |at, work| required::by_house(at.board, work)),
    Rung(XWing, Slow, |at, work| fish::find(at.board, work, XWing, 2)),
    Rung(HiddenPair, Slow, |at, work| subsets::hidden(at.board, work, HiddenPair, 2)),
    on_clues!(35, look, direct::innies::<3>),
    Rung(NakedTriple, Slow, |at, work| subsets::naked(at.board, work, NakedTriple, 3)),
    Rung(Swordfish, Slow, |at, work| fish::find(at.board, work, Swordfish, 3)),
    Rung(HiddenTriple, Slow, |at, work| subsets::hidden(at.board, work, HiddenTriple, 3)),
    Rung(Skyscraper, Slow, |at, work| at.links.find(at.board, work, 2)),
    on_clues!(41, look, direct::innies::<6>),
    Rung(XyWing, Slow, |at, work| wings::find(at.board, work, XyWing, 2)),
    Rung(XyzWing, Slow, |at, work| wings::find(at.board, work, XyzWing, 3)),
    Rung(UniqueRectangle, Usual, |at, work| unique_loops::find(at.board, work)),
    on_clues!(45, chain, chain::SHORT),
    Rung(NakedQuad, Slow, |at, work| subsets::naked(at.board, work, NakedQuad, 4)),
    Rung(Jellyfish, Slow, |at, work| fish::find(at.board, work, Jellyfish, 4)),
    Rung(HiddenQuad, Slow, |at, work| subsets::hidden(at.board, work, HiddenQuad, 4)),
    Rung(XChain, Slow, |at, work| at.links.find(at.board, work, 3)),
    Rung(WxyzWing, Slow, |at, work| large_wings::find(at.board, work, WxyzWing, 4)),
    Rung(BugPlusOne, Usual, |at, _| bug::find(at.board)),
    Rung(XChain, Slow, |at, work| at.links.find(at.board, work, 4)),
    Rung(VwxyzWing, Slow, |at, work| large_wings::find(at.board, work, VwxyzWing, 5)),
    Rung(Cycle, Usual, |at, work| alternating::find(&at.query, work)),
    on_clues!(68, chain, chain::MEDIUM),
    Rung(Nishio, Usual, |at, work| forcing::nishio(&at.query, work)),
    Rung(CellForcingChains, Usual, |at, work| forcing::plain(&at.query, work)),
    on_clues!(82, chain, chain::LONG),
    Rung(DynamicForcingChains, Usual, |at, work| forcing::dynamic(&at.query, work, Help::None)),
    Rung(DynamicForcingChainsPlus, Usual, |at, work| forcing::dynamic(&at.query, work, Help::Patterns)),
    Rung(NestedForcingChains, Usual, |at, work| forcing::dynamic(&at.query, work, Help::Chains)),
    Rung(NestedForcingChains, Usual, |at, work| forcing::dynamic(&at.query, work, Help::ForcingChains)),
    Rung(NestedForcingChains, Usual, |at, work| {
        forcing::dynamic(&at.query, work, Help::Dynamic(&Help::None))
    }),
    Rung(NestedForcingChains, Usual, |at, work| {
        forcing::dynamic(&at.query, work, Help::Dynamic(&Help::Patterns))
    }),
    Rung(NestedForcingChains, Usual, |at, work| {
        forcing::dynamic(&at.query, work, Help::Dynamic(&Help::Chains))
    }),
];

/// The rungs before the first that starts above `rating`, and the rest.
fn split_above(rating: Rating) -> (&'static [Rung], &'static [Rung]) {
    LADDER.split_at(LADDER.iter().take_while(|rung| rung.rating() <= rating).count())
}

/// Which techniques may be used.
pub(crate) struct Ladder {
    /// The solution, if it is known to be the only one.
    pub(crate) solution: Option<Grid>,
    pub(crate) ceiling: Difficulty,
}

impl Ladder {
    /// The step to show a person. A pattern of `named` goes before a step that rates no lower, and
    /// before any forcing chain.
    pub(crate) fn easiest(
        &self,
        board: &Board,
        named: Option<&mut Repertoire>,
        work: &mut Work,
    ) -> Result<Step, End> {
        let at = Position::new(board, self.solution.as_ref(), None);
        let (simple, forcing) = split_above(AlternatingChain.rating());
        self.search(board, work, |work| {
            let step = self.first(simple.iter(), &at, work);
            let pattern = named.and_then(|named| {
                named.find(board, step.as_ref().map(Step::rating), self.solution.is_some())
            });
            pattern.or(step).or_else(|| self.first(forcing.iter(), &at, work))
        })
    }

    /// Any steps up to `allowance`, or else the easiest. Many chains may come as one step, with no reason.
    pub(crate) fn progress(&self, board: &Board, allowance: Rating, work: &mut Work) -> Result<Step, End> {
        let at = Position::new(board, self.solution.as_ref(), Some(allowance));
        let is_needless = |rung: &Rung| rung.1 == Direct && allowance >= HiddenTriple.rating();
        let waits = |rung: &Rung| rung.1 == Slow && allowance >= Cycle.rating();
        let (cheap, dear) = split_above(allowance.min(CellForcingChains.rating()));
        self.search(board, work, |work| {
            match self.first(cheap.iter().filter(|rung| !is_needless(rung) && !waits(rung)), &at, work) {
                Some(step) if step.rating() <= allowance => Some(step),
                harder => (self.first(cheap.iter().filter(|rung| waits(rung)), &at, work).or(harder))
                    .or_else(|| self.first(dear.iter(), &at, work)),
            }
        })
    }

    fn search(
        &self,
        board: &Board,
        work: &mut Work,
        find: impl FnOnce(&mut Work) -> Option<Step>,
    ) -> Result<Step, End> {
        if self.solution.is_none() && board.is_broken() {
            return Err(End::Unsolvable);
        }
        if board.is_full() {
            let is_solved = board.keeps_clues(|| board.to_puzzle().to_grid());
            return Err(if is_solved { End::Solved } else { End::Unsolvable });
        }
        let step = find(work);
        // A search that was cut short may have missed an easier step.
        match work.poll() {
            Some(reason) => Err(End::Interrupted(reason)),
            None => step
                .or_else(|| self.reveal(board))
                .filter(|step| self.reaches(step.rating()))
                .ok_or(End::Stuck),
        }
    }

    fn first<'a>(
        &self,
        rungs: impl Iterator<Item = &'a Rung>,
        at: &Position,
        work: &mut Work,
    ) -> Option<Step> {
        let board = at.board;
        rungs.take_while(|rung| self.reaches(rung.rating())).find_map(|rung| {
            work.begin_search();
            // Every search looks at each place of each value at least once.
            let may_run = self.allows(rung, board, work) && work.spend(board.houses().len() * board.side());
            let step = if may_run { rung.2(at, work) } else { None }?;
            Some(if step.rating() < rung.rating() && matches!(rung.1, Clues(_)) {
                step.rated(rung.rating())
            } else {
                step
            })
        })
    }

    fn reaches(&self, rating: Rating) -> bool {
        rating.difficulty() <= self.ceiling
    }

    /// Once a puzzle has taken its limit of work, only small patterns are sought; at twice that, only singles.
    fn allows(&self, rung: &Rung, board: &Board, work: &Work) -> bool {
        let has_clues = board.conditions().is_some();
        match rung.0 {
            _ if matches!(rung.1, Clues(_)) && !has_clues => false,
            FullHouse | HiddenSingle | NakedSingle => true,
            UniqueRectangle | BugPlusOne if self.solution.is_none() => false,
            // They would hold anyway, but with several solutions they would only be slow to fail.
            NestedForcingChains if self.solution.is_none() || board.side() > SMALL_SIDE => false,
            // They are slow, and blind to the clues.
            NestedForcingChains if has_clues => false,
            _ => work.is_within(if rung.rating() < NakedQuad.rating() { 2 } else { 1 }),
        }
    }

    /// Gives away the cell with the fewest candidates.
    fn reveal(&self, board: &Board) -> Option<Step> {
        let open = board.cells().filter(|&cell| !board.candidates(cell).is_empty());
        let cell = open.min_by_key(|&cell| board.candidates(cell).len())?;
        let mark = Placement { cell, value: self.solution.as_ref()?.values()[cell] };
        let reason =
            sentence!["The techniques have run out, so this is taken from the solution, not deduced."];
        Some(Step::placing(board, Reveal, mark).because([], reason))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_never_goes_down() {
        // X-Chains have a second rung, for those through four houses.
        assert!(LADDER.iter().filter(|rung| rung.0 != XChain).is_sorted_by_key(Rung::rating));
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
    }
}
