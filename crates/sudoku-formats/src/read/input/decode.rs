//! What kind of file an input is, going by its first bytes.

use std::fmt;
use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::workbook;

/// Passes bytes through, turns UTF-16 into UTF-8, and a workbook into CSV. It refuses other files.
///
/// `encoding_rs_io` cannot stand here: it hides the input, which `Reader::get_ref` lends out.
pub(crate) struct Decoder<R> {
    pub(crate) input: R,
    is_started: bool,
    /// What comes before the rest of `input`.
    head: Cursor<Vec<u8>>,
    utf16: Option<encoding_rs::Decoder>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, is_started: false, head: Cursor::default(), utf16: None }
    }

    /// Reads once into `out`, which must not be tiny. It gives the count, or `None` at the end.
    pub(crate) fn read(&mut self, out: &mut [u8]) -> io::Result<Option<usize>> {
        if !std::mem::replace(&mut self.is_started, true) {
            self.start()?;
        }
        let mut rest = self.head.by_ref().chain(&mut self.input);
        let Some(utf16) = &mut self.utf16 else {
            return Ok(Some(rest.read(out)?).filter(|&count| count > 0));
        };
        // UTF-8 takes at most half as much again, so this leaves room.
        let mut units = vec![0; (out.len() / 2).min(16 << 10)];
        let count = rest.read(&mut units)?;
        Ok((count > 0).then(|| utf16.decode_to_utf8(&units[..count], out, false).2))
    }

    fn start(&mut self) -> io::Result<()> {
        let head = self.head.get_mut();
        self.input.by_ref().take(4).read_to_end(head)?;
        let refuse = |what| Err(io::Error::new(ErrorKind::InvalidData, format!("the input is {what}")));
        let encoding: &Encoding = match head[..] {
            [b'P', b'K', 3, 4] | [0xD0, 0xCF, 0x11, 0xE0] => {
                *head = workbook::to_csv(head.as_slice().chain(&mut self.input))?;
                return Ok(());
            }
            [0x1F, 0x8B, ..] => return refuse("compressed with gzip: unpack it first"),
            [b'%', b'P', b'D', b'F'] => return refuse("a PDF file, not text"),
            [0xFF, 0xFE, 0, 0] | [0, 0, 0xFE, 0xFF] => return refuse("UTF-32: save it as UTF-8"),
            [0, 0, 0, 0] => return refuse("binary data, not text"),
            [0xFF, 0xFE, ..] | [1..0x80, 0, ..] => UTF_16LE,
            [0xFE, 0xFF, ..] | [0, 1..0x80, ..] => UTF_16BE,
            _ => return Ok(()),
        };
        self.utf16 = Some(encoding.new_decoder_with_bom_removal());
        Ok(())
    }
}

impl<R: fmt::Debug> fmt::Debug for Decoder<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("input", &self.input).finish_non_exhaustive()
    }
}
