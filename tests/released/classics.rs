//! What each release printed, held against today's `classics`. See `docs/testing.md`.
#![cfg(unix)]

mod releases;
mod replay;

#[test]
fn commands_print_what_each_release_promised() {
    replay::run(env!("CARGO_BIN_EXE_classics"), &[]);
}
