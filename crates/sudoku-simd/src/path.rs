//! The choice of instruction set.

use std::fmt;
use std::str::FromStr;

use fearless_simd::{Level, Simd, dispatch};
use sudoku_core::Error;

use crate::vector::Vector;

/// Work that can run on vectors of any width.
pub(crate) trait Task {
    fn run<S: Simd, V: Vector<S>>(self, simd: S);
}

/// An instruction set that the kernel can run on. All give the same answers to a [`Batch`](crate::Batch).
///
/// It parses from, and prints as, `avx512`, `avx2` or `portable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodePath {
    /// 32 lanes, on Intel since Ice Lake and AMD since Zen 4.
    Avx512,
    /// 16 lanes.
    Avx2,
    /// 8 lanes, on any CPU: NEON on ARM, SSE on x86, and plain code elsewhere.
    Portable,
}

impl CodePath {
    const FASTEST_FIRST: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    /// The paths that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|path| path.level().is_ok())
    }

    /// The path that `SUDOKU_SIMD` names, or else the fastest.
    pub(crate) fn from_environment() -> Result<Self, Error> {
        let Some(name) = std::env::var_os("SUDOKU_SIMD").filter(|name| !name.is_empty()) else {
            return Ok(Self::available().next().unwrap_or(Self::Portable));
        };
        let path = name.to_string_lossy().parse().and_then(Self::checked);
        path.map_err(|error| Error::Unsupported(format!("SUDOKU_SIMD: {error}")))
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        self.level().map(|_| self)
    }

    pub(crate) fn run(self, task: impl Task) -> Result<(), Error> {
        #[inline(always)]
        fn at_native_width<S: Simd>(simd: S, task: impl Task) {
            task.run::<S, S::u16s>(simd);
        }
        let level = self.level()?;
        dispatch!(level, simd => at_native_width(simd, task));
        Ok(())
    }

    fn level(self) -> Result<Level, Error> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let level = match self {
            Self::Avx512 => best.as_avx512().map(Level::Avx512),
            Self::Avx2 => best.as_avx2().map(Level::Avx2),
            Self::Portable => Some(best.as_sse4_2().map_or(best, Level::Sse4_2)),
        };
        #[cfg(not(target_arch = "x86_64"))]
        let level = (self == Self::Portable).then_some(best);
        level.ok_or_else(|| Error::Unsupported(format!("this CPU cannot run the {self} path")))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }
}

impl FromStr for CodePath {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let path = Self::FASTEST_FIRST.into_iter().find(|path| path.name().eq_ignore_ascii_case(name));
        path.ok_or_else(|| Error::Unsupported(format!("{name:?} is not avx512, avx2 or portable")))
    }
}

impl fmt::Display for CodePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
