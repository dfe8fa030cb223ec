//! The search behind subsets, fish and large wings: a few sets with a small union.

use sudoku_core::Candidates;

use crate::work::Work;

/// Looks for `count` sets that have exactly `union` members between them.
pub(crate) struct Combinations {
    pub(crate) count: usize,
    pub(crate) union: usize,
}

impl Combinations {
    /// Shows `visit` the labels and the union of each such choice from `sets`, until it gives something.
    /// Sets with under two members are left to the singles.
    pub(crate) fn find<T>(
        &self,
        sets: impl Iterator<Item = (u8, Candidates)>,
        work: &mut Work,
        mut visit: impl FnMut(Candidates, Candidates, &mut Work) -> Option<T>,
    ) -> Option<T> {
        let mut small = Vec::with_capacity(16);
        small.extend(sets.filter(|(_, set)| !set.is_empty() && (2..=self.union).contains(&set.len())));
        self.extend(&small, self.count, (Candidates::NONE, Candidates::NONE), work, &mut visit)
    }

    fn extend<T>(
        &self,
        sets: &[(u8, Candidates)],
        wanted: usize,
        (labels, union): (Candidates, Candidates),
        work: &mut Work,
        visit: &mut impl FnMut(Candidates, Candidates, &mut Work) -> Option<T>,
    ) -> Option<T> {
        if wanted == 0 {
            return if union.len() == self.union { visit(labels, union, work) } else { None };
        }
        if sets.len() < wanted || !work.spend(sets.len()) {
            return None;
        }
        let firsts = sets[..=sets.len() - wanted].iter().enumerate();
        firsts.filter(|(_, (_, set))| (union | *set).len() <= self.union).find_map(
            |(index, &(label, set))| {
                let chosen = (labels | Candidates::single(label), union | set);
                self.extend(&sets[index + 1..], wanted - 1, chosen, work, visit)
            },
        )
    }
}

/// Shows `visit` each subset of `set` with `size` members, until it gives something.
pub(crate) fn subsets<T>(
    set: Candidates,
    size: usize,
    work: &mut Work,
    visit: &mut dyn FnMut(Candidates, &mut Work) -> Option<T>,
) -> Option<T> {
    if size == 0 {
        return visit(Candidates::NONE, work);
    }
    let mut rest = set;
    while rest.len() >= size && work.spend(size) {
        let first = Candidates::single(rest.first()?);
        rest -= first;
        if let Some(found) = subsets(rest, size - 1, work, &mut |others, work| visit(others | first, work)) {
            return Some(found);
        }
    }
    None
}
