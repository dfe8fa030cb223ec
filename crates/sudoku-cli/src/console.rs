//! Standard output and standard error.

use std::io::{self, ErrorKind, Write};
use std::sync::{Mutex, Once};
use std::time::Duration;

use crate::output::Exit;

/// Held during each write, so that an interrupt falls between lines.
static WRITING: Mutex<()> = Mutex::new(());

/// The shell's code for a program that was interrupted.
const INTERRUPTED: i32 = 130;

/// Writes whole lines to standard output. If that fails, the program ends: nobody is left to answer.
pub(crate) fn print(text: &[u8]) {
    static HANDLER: Once = Once::new();
    // Without the handler an interrupt still ends the program, though perhaps inside a line.
    HANDLER.call_once(|| drop(ctrlc::try_set_handler(exit_between_lines)));

    let _writing = WRITING.lock();
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            warn(&format!("sudoku: cannot write the results: {error}\n"));
            std::process::exit(Exit::BadInput as i32);
        }
    }
}

/// Writes whole lines to standard error. There is nowhere to report a failure to.
pub(crate) fn warn(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Standard output, for a writer of whole lines.
pub(crate) struct Console;

impl Write for Console {
    fn write(&mut self, lines: &[u8]) -> io::Result<usize> {
        print(lines);
        Ok(lines.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn exit_between_lines() {
    // A reader that has stopped reading must not keep the program alive.
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(2));
        std::process::exit(INTERRUPTED);
    });
    let _writing = WRITING.lock();
    std::process::exit(INTERRUPTED);
}
