// @generated from readout 0.1.0 by `cargo xtask api --record`. Do not edit.

include!("support.rs");

// readout::Axis
const _: () = {
    fn shape(it: readout::Axis) {
        match it {
            readout::Axis { .. } => { }
        }
    }
    impl<'any> Of<readout::Axis> {
        fn linear(a0: &str) -> (readout::Axis,) { (a0,).pass_to(<readout::Axis>::linear) }
        fn log(a0: &str) -> (readout::Axis,) { (a0,).pass_to(<readout::Axis>::log) }
        fn log_seconds(a0: &str) -> (readout::Axis,) { (a0,).pass_to(<readout::Axis>::log_seconds) }
    }
    fn traits0<'any>(it: readout::Axis) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// readout::Cell
const _: () = {
    fn shape(it: readout::Cell) {
        match it {
            readout::Cell::Missing => { }
            readout::Cell::Text(ref f0) => { let _: Exactly<String> = type_of(f0); }
            readout::Cell::Flag(ref f0) => { let _: Exactly<bool> = type_of(f0); }
            readout::Cell::Integer(ref f0) => { let _: Exactly<u64> = type_of(f0); }
            readout::Cell::Number(ref f0, ref f1) => { let _: Exactly<f64> = type_of(f0); let _: Exactly<usize> = type_of(f1); }
            readout::Cell::Time(ref f0) => { let _: Exactly<std::time::Duration> = type_of(f0); }
            _ => {}
        }
    }
    fn traits0<'any>(it: readout::Cell) -> impl Clone + Send + Sync + std::cmp::PartialEq + std::convert::From<&'any str> + std::convert::From<String> + std::convert::From<bool> + std::convert::From<std::time::Duration> + std::convert::From<u64> + std::convert::From<usize> + std::fmt::Debug + std::fmt::Display + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
    fn traits1<'any, T>(it: readout::Cell) -> impl std::convert::From<Option<T>> where T: std::convert::Into<readout::Cell> { it }
};

// readout::Column
const _: () = {
    fn shape(it: readout::Column) {
        match it {
            readout::Column { .. } => { }
        }
    }
    impl<'any> Of<readout::Column> {
        fn new(a0: impl std::convert::Into<String>) -> (readout::Column,) { (a0,).pass_to(<readout::Column>::new) }
        fn with_heading(self, a1: impl std::convert::Into<String>) -> (readout::Column,) where readout::Column: Sized { (self.it, a1).pass_to(<readout::Column>::with_heading) }
    }
    fn traits0<'any>(it: readout::Column) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// readout::LineChart
const _: () = {
    fn shape(it: readout::LineChart) {
        match it {
            readout::LineChart { .. } => { }
        }
    }
    impl<'any> Of<readout::LineChart> {
        fn new(a0: &str, a1: readout::Axis, a2: readout::Axis) -> (readout::LineChart,) { (a0, a1, a2).pass_to(<readout::LineChart>::new) }
        fn with_line(self, a1: &str, a2: impl std::iter::IntoIterator<Item = (f64, f64)>) -> (readout::LineChart,) where readout::LineChart: Sized { (self.it, a1, a2).pass_to(<readout::LineChart>::with_line) }
        fn to_svg(&self) -> (std::io::Result<String>,) { (&self.it,).pass_to(<readout::LineChart>::to_svg) }
        fn stack_to_svg(a0: &[readout::LineChart]) -> (std::io::Result<String>,) { (a0,).pass_to(<readout::LineChart>::stack_to_svg) }
    }
    fn traits0<'any>(it: readout::LineChart) -> impl Clone + Send + Sync + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};

// readout::Table
const _: () = {
    fn shape<W>(it: readout::Table<W>) {
        match it {
            readout::Table { .. } => { }
        }
    }
    impl<'any, W> Of<readout::Table<W>> where W: std::io::Write {
        fn new(a0: W, a1: readout::TableFormat, a2: impl std::iter::IntoIterator<Item = readout::Column>) -> (std::io::Result<readout::Table<W>>,) { (a0, a1, a2).pass_to(<readout::Table<W>>::new) }
        fn push(&mut self, a1: impl std::iter::IntoIterator<Item = readout::Cell>) -> (std::io::Result<()>,) { (&mut self.it, a1).pass_to(<readout::Table<W>>::push) }
        fn finish(self) -> (std::io::Result<W>,) where readout::Table<W>: Sized { (self.it,).pass_to(<readout::Table<W>>::finish) }
    }
    fn traits0<'any, W>(it: readout::Table<W>) -> impl Send where W: Send { it }
    fn traits1<'any, W>(it: readout::Table<W>) -> impl Sync where W: Sync { it }
    fn traits2<'any, W>(it: readout::Table<W>) -> impl std::fmt::Debug where W: std::fmt::Debug { it }
    fn traits3<'any, W>(it: readout::Table<W>) -> impl std::marker::Unpin where W: std::marker::Unpin { it }
    fn traits4<'any, W>(it: readout::Table<W>) -> impl std::panic::RefUnwindSafe where W: std::panic::RefUnwindSafe { it }
    fn traits5<'any, W>(it: readout::Table<W>) -> impl std::panic::UnwindSafe where W: std::panic::UnwindSafe { it }
};

// readout::TableFormat
const _: () = {
    fn shape(it: readout::TableFormat) {
        match it {
            readout::TableFormat::Aligned => { }
            readout::TableFormat::Markdown => { }
            readout::TableFormat::Csv => { }
            readout::TableFormat::Json => { }
            _ => {}
        }
    }
    impl<'any> Of<readout::TableFormat> {
        fn is_for_people(self) -> (bool,) where readout::TableFormat: Sized { (self.it,).pass_to(<readout::TableFormat>::is_for_people) }
    }
    fn traits0<'any>(it: readout::TableFormat) -> impl Clone + Copy + Send + Sync + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
};
