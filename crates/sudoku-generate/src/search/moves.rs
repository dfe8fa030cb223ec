//! The puzzles next to a puzzle.

use rand::seq::{IndexedRandom, SliceRandom};
use sudoku_core::{Candidates, Rules};

use super::finish::{Finisher, Gap, most_solutions};
use crate::GenerateError;
use crate::draft::{Draft, count};
use crate::symmetry::Orbit;

/// The most neighbours that are taken from one exchange. More would be much alike.
const MOST_TAKEN: usize = 6;

/// Some givens, and the number of their solutions.
pub(super) type Neighbour = (Vec<u8>, u64);

impl Finisher<'_> {
    /// The orbits that hold givens, in random order.
    pub(super) fn given_orbits(&mut self, givens: &[u8]) -> Vec<Orbit> {
        let mut orbits = self.settings.symmetry.shuffled_orbits(self.settings.rules.side(), &mut self.rng);
        orbits.retain(|orbit| givens[orbit[0]] != 0);
        orbits
    }

    /// Keeps the pattern, and tries all values in one cell of `orbit` and in another given. It keeps what is not
    /// far worse than `gap`.
    pub(super) fn refill(
        &mut self,
        start: &Draft,
        givens: &[u8],
        orbit: Orbit,
        gap: Gap,
    ) -> Result<Vec<Neighbour>, GenerateError> {
        let places = Vec::from_iter((0..givens.len()).filter(|&cell| givens[cell] != 0));
        let cells = [&orbit[..], &places].map(|cells| *cells.choose(&mut self.rng).unwrap_or(&orbit[0]));
        let trials = fillings(start.frame.puzzle().rules(), &without(givens, cells), cells);
        let most = most_solutions(start);
        let (limit, keeps_all) = match gap {
            Gap::Candidates(_) => (most, true),
            Gap::Solutions(found) => (most.min(found + found / 2 + 4), false),
            Gap::Givens(_) | Gap::Rating(_) => (4, false),
        };
        let counts = self.judge.count(&start.frame, &trials, limit)?;
        Ok(trials
            .into_iter()
            .zip(counts)
            .filter(|&(_, found)| found > 0 && (keeps_all || found < limit))
            .collect())
    }

    /// The move that collectors write {-1,+1}: takes `orbit` out, and puts any values in any one orbit, if
    /// that is unique again. The solution may change.
    pub(super) fn exchange(
        &mut self,
        start: &Draft,
        givens: &[u8],
        orbit: Orbit,
    ) -> Result<Vec<Neighbour>, GenerateError> {
        let (rules, fewer) = (start.frame.puzzle().rules(), without(givens, orbit));
        let open = self.settings.symmetry.orbits(rules.side()).filter(|orbit| fewer[orbit[0]] == 0);
        let trials = Vec::from_iter(open.flat_map(|orbit| fillings(rules, &fewer, orbit)));
        let counts = self.judge.count(&start.frame, &trials, 2)?;
        let mut unique = Vec::from_iter(
            trials.into_iter().zip(counts).filter(|(new, found)| *found == 1 && new != givens),
        );
        unique.shuffle(&mut self.rng);
        unique.truncate(MOST_TAKEN);
        Ok(unique)
    }

    /// Takes needless givens out of a unique puzzle.
    pub(super) fn thin(&mut self, start: &Draft, mut givens: Vec<u8>) -> Result<Vec<u8>, GenerateError> {
        let mut orbits = self.given_orbits(&givens);
        while count(&givens) > self.judge.aim.floor(start.target) {
            let trials = Vec::from_iter(orbits.iter().map(|&orbit| without(&givens, orbit)));
            let mut counts = self.judge.count(&start.frame, &trials, 2)?.into_iter();
            orbits.retain(|_| counts.next() == Some(1));
            let Some(orbit) = orbits.pop() else { break };
            givens = without(&givens, orbit);
        }
        Ok(givens)
    }
}

fn without(givens: &[u8], [cell, twin]: Orbit) -> Vec<u8> {
    let mut fewer = givens.to_vec();
    (fewer[cell], fewer[twin]) = (0, 0);
    fewer
}

/// Each way to fill two empty cells, or one that is named twice, without a clash with `givens`.
fn fillings(rules: &Rules, givens: &[u8], [cell, twin]: Orbit) -> Vec<Vec<u8>> {
    let free = |cell| {
        let seen = rules.peers(cell).iter().map(|&peer| givens[peer]).filter(|&value| value != 0);
        Candidates::all(rules.side()) - seen.collect::<Candidates>()
    };
    let (firsts, mut filled) = (free(cell), Vec::new());
    for first in firsts.iter() {
        for second in if twin == cell { Candidates::single(first) } else { free(twin) }.iter() {
            let mut trial = givens.to_vec();
            (trial[cell], trial[twin]) = (first, second);
            filled.push(trial);
        }
    }
    filled
}
