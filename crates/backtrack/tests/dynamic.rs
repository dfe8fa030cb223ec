//! A problem whose choices cannot be copied, and which may fail.

use backtrack::{DynamicProblem, DynamicSearch, Step};

/// Three words, with no "b" after a "b". It fails on reaching `fatal`.
struct Words {
    words: Vec<String>,
    fatal: &'static str,
}

impl DynamicProblem for Words {
    type Part = String;
    type Choice = String;
    type Error = String;

    fn is_solved(&self) -> Result<bool, String> {
        if self.words.concat() == self.fatal { Err(self.fatal.into()) } else { Ok(self.words.len() == 3) }
    }

    fn next_part(&self) -> Result<Option<String>, String> {
        Ok(Some(format!("word {}", self.words.len())))
    }

    fn choices(&self, _: &String) -> Result<Vec<String>, String> {
        Ok(vec!["a".into(), "b".into()])
    }

    fn forced_move(&self) -> Result<Option<(String, String)>, String> {
        Ok(self.next_part()?.zip(self.words.last().filter(|word| *word == "b").map(|_| "a".into())))
    }

    fn make(&mut self, _: &String, word: &String) -> Result<(), String> {
        self.words.push(word.clone());
        Ok(())
    }

    fn undo(&mut self, part: &String, word: &String) -> Result<(), String> {
        assert_eq!((self.words.pop().as_ref(), self.next_part()?.as_ref()), (Some(word), Some(part)));
        Ok(())
    }
}

fn solutions(search: &mut DynamicSearch<Words>) -> Result<Vec<String>, String> {
    let mut found = Vec::new();
    loop {
        match search.step()? {
            Step::Solved => found.push(search.path().map(|(_, word)| word).collect()),
            Step::Exhausted => return Ok(found),
            _ => {}
        }
    }
}

#[test]
fn every_solution_comes_once() {
    let mut search = DynamicSearch::new(Words { words: Vec::new(), fatal: "none" }).with_forced_moves(true);
    assert_eq!(solutions(&mut search).unwrap(), ["aaa", "aab", "aba", "baa", "bab"]);
    assert_eq!(search.moves(), 10);
}

#[test]
fn a_failure_never_passes_for_the_end() {
    let mut search = DynamicSearch::new(Words { words: Vec::new(), fatal: "ab" });
    (0..20).for_each(|_| assert_eq!(solutions(&mut search), Err("ab".into())));
    assert_eq!(search.problem().words, ["a", "b"]);
}
