//! Which cells must differ.

use crate::Rules;
use crate::primitive::Constraint;

/// For each cell, the others that cannot hold its value, as a row of bits.
#[derive(Clone)]
pub(crate) struct Peers {
    words: usize,
    bits: Vec<u64>,
}

impl Peers {
    pub(super) fn new<'a>(rules: &Rules, constraints: impl Iterator<Item = &'a Constraint>) -> Self {
        let words = rules.cell_count().div_ceil(64);
        let mut peers = Self { words, bits: vec![0; rules.cell_count() * words] };
        rules.houses().iter().for_each(|house| peers.join(house.cells()));
        for constraint in constraints {
            match constraint {
                Constraint::Distinct(distinct) => peers.join(&distinct.cells),
                Constraint::Table(table) => {
                    if (1..=rules.side() as u8).all(|value| !table.partners(0, value).contains(value)) {
                        peers.join(&table.cells());
                    }
                }
                Constraint::Sum(_) | Constraint::Automaton(_) => {}
            }
        }
        peers
    }

    fn join(&mut self, cells: &[usize]) {
        for &cell in cells {
            for &other in cells.iter().filter(|&&other| other != cell) {
                self.bits[cell * self.words + other / 64] |= 1 << (other % 64);
            }
        }
    }

    #[inline]
    pub(crate) fn differ(&self, a: usize, b: usize) -> bool {
        self.bits[a * self.words + b / 64] >> (b % 64) & 1 == 1
    }

    pub(crate) fn all_differ(&self, cells: &[usize]) -> bool {
        (0..cells.len()).all(|place| cells[..place].iter().all(|&other| self.differ(cells[place], other)))
    }

    /// The cells that differ from every one of `cells`, which must not be empty.
    #[inline]
    pub(crate) fn common(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        (0..self.words).flat_map(move |word| {
            let mut bits =
                cells.iter().fold(u64::MAX, |bits, cell| bits & self.bits[cell * self.words + word]);
            std::iter::from_fn(move || {
                let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(word * 64 + bit)
            })
        })
    }
}
