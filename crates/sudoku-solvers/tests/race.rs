//! Who wins a race, and what becomes of the others.

use std::thread;
use std::time::Duration;

use sudoku_core::{
    CancelToken, Count, Error, Grid, Outcome, Puzzle, Reason, Report, Request, Solver, Stats, Verdict,
    Visitor,
};
use sudoku_solvers::{Prop, Race};

#[derive(Clone, Copy)]
enum Runner {
    /// Answers rightly, but after all who answer at once.
    Slow,
    Endless,
    GivesUp,
    Refuses,
    Panics,
}

use Runner::*;

impl Solver for Runner {
    fn name(&self) -> &str {
        if matches!(self, Slow) { "slow" } else { "loser" }
    }

    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        let reason = match self {
            Slow => {
                thread::sleep(Duration::from_millis(5));
                return Prop::new().solve(puzzle, request);
            }
            Endless => loop {
                match request.interrupted() {
                    Some(reason) => break reason,
                    None => thread::sleep(Duration::from_millis(1)),
                }
            },
            GivesUp => Reason::GaveUp,
            Refuses => return Err(Error::Unsupported("not this".to_owned())),
            Panics => panic!("on purpose"),
        };
        Ok(Report::new(Outcome::Unknown(reason), Stats::default()))
    }
}

fn race(runners: &[Runner]) -> Race {
    Race::new(runners.iter().map(|&runner| Box::new(runner) as Box<dyn Solver>))
}

#[test]
fn only_a_definite_answer_wins_and_the_caller_is_not_cancelled() {
    let (race, token) = (race(&[Endless, GivesUp, Refuses, Panics, Slow]), CancelToken::new());
    let request = Request::new().with_cancel_token(token.clone());
    let report = race.solve(&"1..2".parse().unwrap(), &request).unwrap();
    assert_eq!((report.answer, report.solver.as_deref()), (Outcome::Unsolvable, Some("slow")));

    let (open, mut seen) = ("....".parse().unwrap(), 0);
    assert_eq!(race.count(&open, &request, 9).unwrap().answer, Count::Exactly(2));
    let listed = race.enumerate(&open, &request, &mut |_| {
        seen += 1;
        std::ops::ControlFlow::Continue(())
    });
    assert_eq!((listed.unwrap().answer, seen), (Count::Exactly(2), 2));
    assert!(!token.is_cancelled());
}

#[test]
fn without_a_winner_the_most_telling_result_is_given() {
    let solve = |runners: &[Runner]| {
        let request = Request::new().with_timeout(Duration::from_millis(10));
        race(runners).solve(&"....".parse().unwrap(), &request).map(|report| (report.answer, report.solver))
    };
    assert_eq!(solve(&[Refuses, GivesUp, Endless]), Ok((Outcome::Unknown(Reason::Timeout), None)));
    assert_eq!(solve(&[Refuses, GivesUp]), Ok((Outcome::Unknown(Reason::GaveUp), None)));
    assert!(matches!(solve(&[GivesUp, Panics]), Err(Error::Engine(_))));
    assert!(matches!(solve(&[Refuses]), Err(Error::Unsupported(_))));
    assert!(matches!(solve(&[]), Err(Error::Unsupported(_))));
}

/// Shows these grids at once, whatever the puzzle, and stops without being asked to.
struct Hasty(&'static [[u8; 4]]);

impl Solver for Hasty {
    fn name(&self) -> &str {
        "hasty"
    }

    fn solve(&self, puzzle: &Puzzle, request: &Request) -> Result<Report<Outcome>, Error> {
        Outcome::from_listing(|visit| self.enumerate(puzzle, request, visit))
    }

    fn enumerate(&self, _: &Puzzle, _: &Request, visit: &mut Visitor) -> Result<Report<Count>, Error> {
        let _ = self.0.iter().try_for_each(|values| visit(&Grid::new(values.to_vec()).unwrap()));
        Ok(Report::new(Count::AtLeast(self.0.len() as u64), Stats::default()))
    }
}

#[test]
fn a_wrong_grid_or_an_early_stop_never_wins() {
    let (puzzle, request): (Puzzle, _) = ("1...".parse().unwrap(), Request::new());
    let right = Grid::new(vec![1, 2, 2, 1]).unwrap();
    for grids in [&[][..], &[[1, 1, 1, 1]], &[[2, 1, 1, 2], [1, 2, 2, 1]]] {
        let race = Race::new([Box::new(Hasty(grids)) as Box<dyn Solver>, Box::new(Slow)]);
        assert_eq!(race.solve(&puzzle, &request).unwrap().answer, Outcome::Solved(right.clone()));
        assert_eq!(race.check(&puzzle, &request).unwrap().answer, Verdict::Unique(right.clone()));
        assert_eq!(race.count(&puzzle, &request, 9).unwrap().answer, Count::Exactly(1));
        let listed = race.enumerate(&puzzle, &request, &mut |grid| {
            assert_eq!(*grid, right);
            std::ops::ControlFlow::Continue(())
        });
        assert_eq!(listed.unwrap().answer, Count::Exactly(1));
    }
    let alone = Race::new([Box::new(Hasty(&[[1, 1, 1, 1]])) as Box<dyn Solver>]);
    assert!(matches!(alone.solve(&puzzle, &request), Err(Error::WrongGrid(_))));
}
