//! Why an exercise has no answer.

/// The question is wrong, or cannot be answered here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input or a setting makes no sense. The text says why.
    #[error("{0}")]
    Invalid(String),
    /// No board of this size has its queens at peace.
    #[error("there is no solution for {0} queens")]
    NoSolution(usize),
    /// The work would not fit in memory. The text says how much it needs.
    #[error("{0}")]
    TooLarge(String),
    /// The caller set the flag that stops the work.
    #[error("the search was stopped")]
    Stopped,
}

/// `Err(Error::Invalid(..))`, from the arguments of `format!`.
macro_rules! invalid {
    ($($text:tt)*) => {
        Err($crate::Error::Invalid(format!($($text)*)))
    };
}
pub(crate) use invalid;
