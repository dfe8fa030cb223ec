//! The forms that have been seen.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::Minlex;

/// Nine cells make one decimal number. What a smaller grid does not fill is `u32::MAX`.
type Packed = [u32; 9];

/// Forms are stored in blocks, as a vector that doubles would need the room for two copies.
const BLOCK: usize = 1 << 12;

/// A set of classes of equivalent puzzles. It holds each form whole, in under 55 bytes, so two classes are
/// never taken for one.
#[derive(Clone, Debug, Default)]
pub struct Classes {
    blocks: Vec<Vec<Packed>>,
    /// The number of each form. A table of the forms themselves would be half empty, and twice the size.
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Classes {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the class of `form`, and says whether it is new.
    pub fn insert(&mut self, form: &Minlex) -> bool {
        let next = self.numbers.len();
        self.number(form) == next
    }

    /// The same, but gives the number of the class: how many others were there before it.
    ///
    /// # Panics
    /// At 2³² classes.
    pub fn number(&mut self, form: &Minlex) -> usize {
        let (packed, next) = (pack(form), self.numbers.len());
        let Self { blocks, numbers, hasher } = self;
        let stored = |&number: &u32| &blocks[number as usize / BLOCK][number as usize % BLOCK];
        let hash = |packed: &Packed| hasher.hash_one(packed);
        match numbers.entry(hash(&packed), |number| *stored(number) == packed, |number| hash(stored(number)))
        {
            Entry::Occupied(entry) => return *entry.get() as usize,
            Entry::Vacant(entry) => {
                entry.insert(u32::try_from(next).expect("memory ends before the numbers do"))
            }
        };
        blocks.resize_with(next / BLOCK + 1, || Vec::with_capacity(BLOCK));
        blocks[next / BLOCK].push(packed);
        next
    }
}

fn pack(form: &Minlex) -> Packed {
    let mut packed = [u32::MAX; 9];
    for (number, cells) in packed.iter_mut().zip(form.values().chunks(9)) {
        *number = cells.iter().fold(0, |number, &value| 10 * number + u32::from(value));
    }
    packed
}
