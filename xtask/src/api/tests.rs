//! A small library is recorded and then changed, to show what the check lets pass and what it does not.

use xshell::{Shell, cmd};

use super::docs::Docs;
use super::{callers, compile};

const LIBRARY: &str = "
    pub const LIMIT: usize = 9;
    pub type Visitor<'a> = dyn FnMut(&str) + 'a;
    pub fn parse(text: &String, base: u8) -> Option<u64> { None }
    pub const fn zero() -> u8 { 0 }
    pub fn sum(values: impl Iterator<Item = u8>) {}
    pub fn stop() -> ! { loop {} }
    pub use shapes::Point as Dot;
    pub mod shapes { pub struct Point { pub x: u8, pub y: u8 } }
    #[derive(Clone, Debug)]
    pub struct Grid { cells: Vec<u8> }
    impl Grid {
        pub const SIDES: &[u8] = &[4, 9];
        pub fn cells(&self) -> &[u8] { &self.cells }
        pub fn values(&self) -> impl ExactSizeIterator<Item = u8> { 0..1 }
    }
    impl From<&str> for Grid { fn from(_: &str) -> Self { loop {} } }
    pub enum Answer { Yes, No(u8), }
    #[non_exhaustive]
    pub enum Reason { Late, }
    #[non_exhaustive]
    pub struct Stats { pub nodes: u64, }
    pub trait Solver: Send {
        fn solve(&self, grid: &Grid) -> bool;
        fn count(&self) -> u8 { 0 }
    }
    pub trait Walk { type Move: Copy; fn moves(&self) -> impl Iterator<Item = Self::Move>; }
";

/// Each change is some text of the library, and what takes its place.
const HARMLESS: [(&str, &str); 9] = [
    ("pub const LIMIT: usize = 9;", "pub const LIMIT: usize = 10; pub fn more() {} pub struct More;"),
    ("Late,", "Late, Early,"),
    ("pub nodes: u64,", "pub nodes: u64, pub moves: u64,"),
    ("cells: Vec<u8> }", "cells: Vec<u8>, side: u8 }"),
    ("Clone, Debug", "Clone, Debug, Default"),
    ("fn count(", "fn check(&self) {} fn count("),
    (
        "pub enum Answer { Yes, No(u8), }",
        "mod inner { pub enum Moved { Yes, No(u8) } } pub use inner::Moved as Answer;",
    ),
    ("pub struct Point { pub x: u8, pub y: u8 }", "pub use other::Point;"),
    ("pub fn parse", "#[deprecated] pub fn parse"),
];

const BREAKING: [(&str, &str); 29] = [
    ("pub fn parse", "fn parse"),
    ("pub fn cells", "fn cells"),
    ("pub mod shapes", "mod shapes"),
    ("pub use shapes::Point as Dot", "pub use other::Point as Dot"),
    ("-> ! {", "{"),
    ("base: u8", "base: u16"),
    ("base: u8", "base: u8, more: u8"),
    ("text: &String", "text: &str"),
    ("Option<u64>", "Option<u32>"),
    ("-> &[u8]", "-> &Vec<u8>"),
    ("cells(&self)", "cells(&mut self)"),
    ("values: impl Iterator<Item = u8>", "values: impl Iterator<Item = u8> + Send"),
    ("impl ExactSizeIterator", "impl Iterator"),
    ("const fn zero", "fn zero"),
    ("LIMIT: usize", "LIMIT: u8"),
    ("FnMut(&str)", "Fn(&str)"),
    ("Clone, Debug", "Debug"),
    ("From<&str> for Grid { fn from(_: &str)", "From<u8> for Grid { fn from(_: u8)"),
    ("cells: Vec<u8> }", "cells: Vec<u8>, shared: std::cell::Cell<u8> }"),
    ("No(u8),", "No(u8), Maybe"),
    ("No(u8),", "No(u16)"),
    ("Late,", "Early,"),
    ("pub y: u8", "pub y: u8, pub z: u8"),
    ("pub nodes: u64", "pub nodes: u32"),
    ("fn count(", "fn check(&self); fn count("),
    ("-> u8 { 0 }\n    }", "-> u8;\n    }"),
    ("fn count(", "fn each<T>(&self) {} fn count("),
    ("Solver: Send", "Solver: Send + Sync"),
    ("Move: Copy", "Move: Copy + Eq"),
];

#[test]
fn additions_and_moves_pass_and_every_kind_of_break_fails() {
    let shell = &Shell::new().unwrap();
    let folder = shell.create_temp_dir().unwrap();
    shell.change_dir(folder.path());
    let build = |name: &str, source: &str, flags: &[&str]| {
        shell.write_file(format!("{name}.rs"), source).unwrap();
        let rustc =
            cmd!(shell, "rustc {name}.rs --edition=2024 --crate-type=lib --emit=metadata --cap-lints=allow");
        rustc.args(flags).quiet().run().unwrap();
    };
    build("other", "pub struct Point { pub x: u8, pub y: u8 }", &[]);

    shell.write_file("sample.rs", LIBRARY).unwrap();
    let rustdoc =
        cmd!(shell, "rustdoc sample.rs --edition=2024 --crate-version=1 -Zunstable-options -w json");
    rustdoc.env("RUSTC_BOOTSTRAP", "1").quiet().run().unwrap();
    let docs = Docs::new(vec![serde_json::from_str(&shell.read_file("doc/sample.json").unwrap()).unwrap()]);
    shell.write_file("program.rs", callers::of(docs.libraries().next().unwrap())).unwrap();
    shell.write_file("support.rs", include_str!("../../../tests/released/api/support.rs")).unwrap();

    let errors_after = |(old, new): (&str, &str)| {
        assert_eq!(LIBRARY.matches(old).count(), 1, "{old}");
        build("sample", &LIBRARY.replace(old, new), &["--extern=other=libother.rmeta"]);
        compile(shell, "program.rs".as_ref(), &[("sample", &folder.path().join("libsample.rmeta"))]).unwrap()
    };
    for change in HARMLESS {
        let errors = errors_after(change);
        assert!(errors.is_none(), "{change:?}: {}", errors.unwrap_or_default());
    }
    for change in BREAKING {
        assert!(errors_after(change).is_some(), "{change:?} went unnoticed");
    }
}
