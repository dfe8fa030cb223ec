//! The reader that yields clues too.

use std::io::Read;

use super::reader::Reader;
use super::records::Plain;
use crate::{Chunk, ReadError, ReadOptions, VariantChunk, VariantRecord};

/// A [`Reader`] whose records may have clues. The other gives an error for each such record.
///
/// ```
/// use sudoku_formats::{ReadOptions, Reader, VariantReader};
///
/// let file = "@size 4\n@thermo r1c1 r1c2 r1c3\n@diagonal\n".as_bytes();
/// let record = VariantReader::new(file, ReadOptions::new()).next().unwrap()?;
/// assert_eq!(record.variant.clues().len(), 3);
/// assert!(Reader::new(file, ReadOptions::new()).next().unwrap().is_err());
/// # Ok::<(), sudoku_formats::ReadError>(())
/// ```
#[derive(Debug)]
pub struct VariantReader<R>(Reader<R>);

impl<R: Read> VariantReader<R> {
    /// A reader at the start of `input`.
    pub fn new(input: R, options: ReadOptions) -> Self {
        Self(Reader::new(input, options))
    }

    /// As [`Reader::unread_answers`].
    pub fn unread_answers(&self) -> Option<&str> {
        self.0.unread_answers()
    }

    /// As [`Reader::next_chunk`].
    pub fn next_chunk(&mut self, max: usize) -> Option<VariantChunk> {
        Some(match self.0.next_with_extras(max)? {
            Chunk::Classic(run) => VariantChunk::Classic(run),
            Chunk::One(record) => VariantChunk::One(record.map(VariantRecord::new)),
        })
    }
}

impl<R: Read> Iterator for VariantReader<R> {
    type Item = Result<VariantRecord, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(Plain::only(self.0.next_with_extras(1)?).map(VariantRecord::new))
    }
}
