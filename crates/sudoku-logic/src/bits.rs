//! Sets of small numbers, as the rows of a table of bits.

#[derive(Clone, Default)]
pub(crate) struct BitRows {
    /// Words to a row.
    width: usize,
    words: Vec<u64>,
}

impl BitRows {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn has(&self, row: usize, column: usize) -> bool {
        self.words[row * self.width + column / 64] >> (column % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, row: usize, column: usize) {
        self.words[row * self.width + column / 64] |= 1 << (column % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, row: usize, column: usize) {
        self.words[row * self.width + column / 64] &= !(1 << (column % 64));
    }
}

/// The set of `members`, which are below `count`.
pub(crate) fn set_of(members: impl Iterator<Item = usize>, count: usize) -> Vec<u64> {
    let mut set = BitRows::new(1, count);
    members.for_each(|member| set.insert(0, member));
    set.words
}

#[inline]
pub(crate) fn has(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

#[inline]
pub(crate) fn members(set: &[u64]) -> impl Iterator<Item = usize> + Clone {
    let (mut words, mut word, mut end) = (set.iter(), 0, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (word, end) = (*words.next()?, end + 64);
        }
        let bit = u64::trailing_zeros(word) as usize;
        word &= word - 1;
        Some(end - 64 + bit)
    })
}

#[inline]
pub(crate) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

#[inline]
pub(crate) fn intersect(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
}

#[inline]
pub(crate) fn meet(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).any(|(a, b)| a & b != 0)
}

#[inline]
pub(crate) fn is_subset(part: &[u64], whole: &[u64]) -> bool {
    part.iter().zip(whole).all(|(part, whole)| part & !whole == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_span_several_words() {
        let mut rows = BitRows::new(2, 200);
        [0, 63, 64, 199].into_iter().for_each(|column| rows.insert(1, column));
        rows.insert(0, 199);
        rows.remove(1, 63);
        assert_eq!(members(rows.row(1)).collect::<Vec<_>>(), [0, 64, 199]);
        assert!(is_subset(rows.row(0), rows.row(1)) && !is_subset(rows.row(1), rows.row(0)));
    }
}
