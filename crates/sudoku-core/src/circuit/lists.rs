//! Many short lists of candidates, end to end in memory.

#[derive(Default)]
pub(crate) struct Lists {
    candidates: Vec<u32>,
    ends: Vec<u32>,
}

impl Lists {
    pub(super) fn push(&mut self, candidates: impl IntoIterator<Item = u32>) {
        self.candidates.extend(candidates);
        self.ends.push(self.candidates.len() as u32);
    }

    /// The length of all the lists together.
    pub(crate) fn size(&self) -> usize {
        self.candidates.len()
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut start = 0;
        self.ends
            .iter()
            .map(move |&end| &self.candidates[std::mem::replace(&mut start, end) as usize..end as usize])
    }
}
