//! Where every random choice comes from.

use rand::{RngCore, SeedableRng};
pub(crate) use rand_xoshiro::Xoshiro256PlusPlus as Stream;

/// Random numbers that depend on each of `keys`, and on their order.
pub(crate) fn stream(keys: impl IntoIterator<Item = u64>) -> Stream {
    let mix = |mut rng: Stream, key| Stream::seed_from_u64(rng.next_u64() ^ key);
    keys.into_iter().fold(Stream::seed_from_u64(0), mix)
}
