//! `in_order` under `ulimit -v`. The cap holds for the whole process, so this test has one to itself.
#![cfg(target_os = "linux")]

use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// The threads that worked, when 1,024 were asked for under a cap of so many MiB.
fn threads_under(mebibytes: u64) -> usize {
    setrlimit(Resource::As, Rlimit { current: Some(mebibytes << 20), ..getrlimit(Resource::As) }).unwrap();
    let work = |_, emit: &mut dyn FnMut(_)| {
        thread::sleep(Duration::from_millis(1));
        emit((thread::current().id(), vec![1_u8; 100_000]));
    };
    let (mut threads, mut bytes) = (HashSet::new(), 0);
    sudoku_solvers::in_order(1024, 0..300, work, |(thread, output)| {
        threads.insert(thread);
        bytes += output.len();
    });
    assert_eq!(bytes, 300 * 100_000);
    threads.len()
}

#[test]
fn threads_leave_room_for_the_work() {
    assert_eq!(threads_under(190), 1);
    assert!(threads_under(500) <= 5);
}
