//! What parent and child say to each other: one JSON value a line, over standard input and output.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sudoku_core::clue::Clue;
use sudoku_core::{Error, Halt, HouseKind, Puzzle, Reason, Report, Request, Rules, Stats, Variant};

/// Starts every message. An engine may print to standard output too, and such lines are skipped.
const MARK: &[u8] = b"\x1esudoku ";

pub(super) fn write(out: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    // The first newline ends any line that the engine left open.
    let mut line = [b"\n", MARK].concat();
    serde_json::to_writer(&mut line, message)?;
    line.push(b'\n');
    out.write_all(&line)?;
    out.flush()
}

/// The messages in `input`, up to its end or its first fault.
pub(super) fn read<T: DeserializeOwned>(input: impl BufRead) -> impl Iterator<Item = T> {
    let messages = input.split(b'\n').map_while(Result::ok).filter(|line| line.starts_with(MARK));
    messages.map_while(|line| serde_json::from_slice(&line[MARK.len()..]).ok())
}

/// From parent to child.
#[derive(Serialize, Deserialize)]
pub(super) enum Order {
    Job(Box<Job>),
    Continue,
    Stop,
}

/// From child to parent: any number of grids, and then one of the others.
#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Grid(Vec<u8>),
    Done(Ending, Box<Cost>),
    Failed(String),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Task {
    Solve,
    /// The child waits for an order after each grid.
    Enumerate,
    /// The child sends up to this many grids without waiting.
    Count(u64),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) task: Task,
    box_shape: (usize, usize),
    regions: Vec<Vec<usize>>,
    /// Bit `v` stands for the value `v`.
    cells: Vec<u128>,
    clues: Vec<Clue>,
    timeout: Option<Duration>,
    seed: u64,
    presolve: bool,
    threads: usize,
}

impl Job {
    pub(super) fn new(task: Task, puzzle: &Puzzle, clues: &[Clue], request: &Request) -> Result<Self, Error> {
        let rules = puzzle.rules();
        let regions = rules.houses().iter().filter(|house| house.kind() == HouseKind::Region);
        let cells = puzzle.candidates().iter().map(|cell| cell.iter().map(|value| 1u128 << value).sum());
        let job = Self {
            task,
            box_shape: rules.box_shape().unwrap_or((1, rules.side())),
            regions: regions.map(|house| house.cells().to_vec()).collect(),
            cells: cells.collect(),
            clues: clues.to_vec(),
            timeout: request.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now())),
            seed: request.seed(),
            presolve: request.presolve(),
            threads: request.threads(),
        };
        if job.rules()? != *rules {
            return Err(Error::Unsupported("these rules cannot be sent to another process".to_owned()));
        }
        Ok(job)
    }

    fn rules(&self) -> Result<Rules, Error> {
        let boxes = Rules::boxes(self.box_shape.0, self.box_shape.1)?;
        self.regions.iter().try_fold(boxes, |rules, cells| rules.with_house(cells.iter().copied()))
    }

    pub(super) fn variant(&self) -> Result<Variant, Error> {
        let rules = self.rules()?;
        let values = 1..=rules.side() as u8;
        let cells =
            self.cells.iter().map(|bits| values.clone().filter(|value| bits >> value & 1 == 1).collect());
        Variant::new(Puzzle::from_candidates(rules, cells.collect())?).with_all(self.clues.clone())
    }

    pub(super) fn request(&self) -> Request {
        let request =
            Request::new().with_seed(self.seed).with_presolve(self.presolve).with_threads(self.threads);
        self.timeout.into_iter().fold(request, Request::with_timeout)
    }
}

/// Why the child stopped sending grids.
#[derive(Serialize, Deserialize)]
pub(super) enum Ending {
    Exhausted,
    Enough,
    Timeout,
    GaveUp,
    Unsupported(String),
}

impl Ending {
    /// What this means to a parent that still wants grids.
    pub(super) fn into_result(self) -> Result<(), Halt> {
        match self {
            Self::Exhausted => Ok(()),
            Self::Enough => Err(Error::Engine("it stopped before it was told to".to_owned()).into()),
            Self::Timeout => Err(Reason::Timeout.into()),
            Self::GaveUp => Err(Reason::GaveUp.into()),
            Self::Unsupported(why) => Err(Error::Unsupported(why).into()),
        }
    }
}

impl From<Reason> for Ending {
    fn from(reason: Reason) -> Self {
        // A child has no token to cancel.
        if reason == Reason::Timeout { Self::Timeout } else { Self::GaveUp }
    }
}

/// A [`Report`] without its answer.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Cost {
    time: Duration,
    encode_time: Option<Duration>,
    counters: [Option<u64>; 7],
    solver: Option<String>,
}

fn counters(stats: &mut Stats) -> [&mut Option<u64>; 7] {
    let Stats { variables, constraints, nodes, decisions, conflicts, revisions, moves, .. } = stats;
    [variables, constraints, nodes, decisions, conflicts, revisions, moves]
}

impl Cost {
    pub(super) fn new(mut stats: Stats, solver: Option<String>) -> Box<Self> {
        let counters = counters(&mut stats).map(|counter| *counter);
        Box::new(Self { time: stats.time, encode_time: stats.encode_time, counters, solver })
    }

    pub(super) fn into_report(self) -> Report<()> {
        let mut report = Report::new((), Stats::default());
        (report.stats.time, report.stats.encode_time, report.solver) =
            (self.time, self.encode_time, self.solver);
        counters(&mut report.stats).into_iter().zip(self.counters).for_each(|(slot, count)| *slot = count);
        report
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::clue::{Cage, Windoku};

    use super::*;

    fn sent<T: Serialize + DeserializeOwned>(message: &T) -> T {
        let mut bytes = b"an engine's chatter\n\xff and an open line".to_vec();
        write(&mut bytes, message).unwrap();
        read(&bytes[..]).next().unwrap()
    }

    #[test]
    fn a_job_survives_the_trip() {
        let mut puzzle =
            Puzzle::empty(Rules::boxes(20, 5).unwrap().with_house((0..100).map(|i| i * 101)).unwrap());
        puzzle.restrict(7, [1, 64, 100].into_iter().collect());
        let request = Request::new().with_seed(u64::MAX).with_presolve(false).with_threads(3);
        let cage = Cage { cells: vec![9999, 3], total: Some(150) };
        let variant = Variant::new(puzzle).with(cage).unwrap().with(Windoku).unwrap();
        let job = sent(&Job::new(Task::Enumerate, variant.puzzle(), variant.clues(), &request).unwrap());
        assert_eq!(job.variant().unwrap(), variant);
        assert_eq!(format!("{:?}", job.request()), format!("{request:?}"));
    }

    #[test]
    fn every_statistic_survives_the_trip() {
        let mut stats = Stats::default();
        (stats.time, stats.encode_time) = (Duration::new(3, 1), Some(Duration::new(2, 1)));
        counters(&mut stats).into_iter().zip(1..).for_each(|(slot, count)| *slot = Some(count));
        let report = sent(&Cost::new(stats.clone(), Some("inner".to_owned()))).into_report();
        assert!(!format!("{report:?}").contains("None"), "a field is not sent: {report:?}");
        assert_eq!(report.stats, stats);
    }
}
