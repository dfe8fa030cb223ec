//! Cuts an input into lines, in a buffer that is used again and again.

use std::io::{ErrorKind, Read};

use super::decode::Decoder;
use crate::ReadError;

const BUFFER_BYTES: usize = 256 << 10;

/// A 100×100 grid of pencil marks on one line takes 3 MiB.
pub(crate) const MAX_LINE_BYTES: usize = 4 << 20;

/// A longer line may be cut into pieces of up to this length.
const PIECE_BYTES: usize = BUFFER_BYTES / 2;

/// The least room that a read is given.
const MIN_READ_BYTES: usize = 4 << 10;

#[derive(Debug)]
pub(crate) struct Lines<R> {
    pub(crate) decoder: Decoder<R>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes after `start` are known to hold no line end.
    searched: usize,
    /// The last line ended with CR, so an LF that comes next belongs to it.
    after_cr: bool,
    at_end: bool,
    /// The number of the last line taken.
    pub(crate) line: u64,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        let buffer = vec![0; BUFFER_BYTES];
        Self {
            decoder: Decoder::new(input),
            buffer,
            start: 0,
            end: 0,
            searched: 0,
            after_cr: false,
            at_end: false,
            line: 0,
        }
    }

    /// Whether the input has ended and every line has been taken.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.at_end && self.start == self.end
    }

    /// The bytes in hand, from the start of a line.
    pub(crate) fn unread(&mut self) -> &[u8] {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
        &self.buffer[self.start..self.end]
    }

    /// Drops bytes that end `lines` lines from the front of [`unread`](Self::unread).
    pub(crate) fn consume(&mut self, bytes: usize, lines: u64) {
        if bytes > 0 {
            self.start += bytes;
            self.searched = 0;
            self.line += lines;
            self.after_cr = self.buffer[self.start - 1] == b'\r';
        }
    }

    /// The next line, if all of it is in hand. It never reads.
    pub(crate) fn take_line(&mut self) -> Option<&[u8]> {
        let (searched, at_end) = (self.searched, self.at_end);
        let unread = self.unread();
        let within_limit = &unread[searched..unread.len().min(MAX_LINE_BYTES + 1)];
        let (length, taken) = match memchr::memchr2(b'\n', b'\r', within_limit) {
            Some(offset) => (searched + offset, searched + offset + 1),
            None if at_end && !unread.is_empty() => (unread.len(), unread.len()),
            None => {
                self.searched = searched + within_limit.len();
                return None;
            }
        };
        let start = self.start;
        self.consume(taken, 1);
        Some(&self.buffer[start..start + length])
    }

    /// The start of a long line, up to a `,` or `>`. It is the same however much more is in hand.
    pub(crate) fn piece(&mut self) -> Option<&[u8]> {
        let start = self.unread().get(..PIECE_BYTES)?;
        memchr::memchr2(b'\n', b'\r', start).is_none().then_some(())?;
        Some(&start[..=memchr::memrchr(b'>', start).or_else(|| memchr::memrchr(b',', start))?])
    }

    /// Reads once. Call it only when no whole line is in hand.
    pub(crate) fn fill(&mut self) -> Result<(), ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end > MAX_LINE_BYTES {
            let cause = format!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20);
            return Err(ReadError::input(Some(self.line + 1), cause));
        }
        if self.end + MIN_READ_BYTES > self.buffer.len() {
            self.buffer.resize((2 * self.buffer.len()).min(MAX_LINE_BYTES + MIN_READ_BYTES), 0);
        }
        let count = loop {
            match self.decoder.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.map_err(|error| ReadError::input(None, error.to_string()))?,
            }
        };
        self.end += count.unwrap_or(0);
        self.at_end = count.is_none();
        Ok(())
    }
}
