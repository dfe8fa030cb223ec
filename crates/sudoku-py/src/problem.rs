//! A Python object as a backtracking problem.

use std::rc::Rc;

use backtrack::{DynamicProblem, DynamicSearch, Step};
use pyo3::prelude::*;

/// Any object, as a part or a choice.
type Object = Rc<Py<PyAny>>;

struct Problem(Py<PyAny>);

impl Problem {
    fn call<T>(&self, method: &str, with: &[&Object], read: fn(Bound<PyAny>) -> PyResult<T>) -> PyResult<T> {
        Python::attach(|py| {
            let arguments = pyo3::types::PyTuple::new(py, with.iter().map(|object| object.bind(py)))?;
            read(self.0.bind(py).call_method1(method, arguments)?)
        })
    }
}

fn object(value: Bound<PyAny>) -> Object {
    Rc::new(value.unbind())
}

impl DynamicProblem for Problem {
    type Part = Object;
    type Choice = Object;
    type Error = PyErr;

    fn is_solved(&self) -> PyResult<bool> {
        self.call("is_solved", &[], |answer| answer.is_truthy())
    }

    fn is_dead_end(&self) -> PyResult<bool> {
        self.call("is_dead_end", &[], |answer| answer.is_truthy())
    }

    fn next_part(&self) -> PyResult<Option<Object>> {
        self.call("next_part", &[], |part| Ok((!part.is_none()).then(|| object(part))))
    }

    fn choices(&self, part: &Object) -> PyResult<Vec<Object>> {
        self.call("choices", &[part], |choices| {
            choices.try_iter()?.map(|choice| choices.py().check_signals().and(choice.map(object))).collect()
        })
    }

    fn forced_move(&self) -> PyResult<Option<(Object, Object)>> {
        self.call("forced_move", &[], |answer| {
            Ok(answer.extract::<Option<(_, _)>>()?.map(|(part, choice)| (object(part), object(choice))))
        })
    }

    fn make(&mut self, part: &Object, choice: &Object) -> PyResult<()> {
        self.call("make", &[part, choice], |_| Ok(()))
    }

    fn undo(&mut self, part: &Object, choice: &Object) -> PyResult<()> {
        self.call("undo", &[part, choice], |_| Ok(()))
    }
}

#[pyclass(unsendable, module = "sudoku_kit._native")]
pub(crate) struct Search(DynamicSearch<Problem>);

#[pymethods]
impl Search {
    #[new]
    fn new(problem: Py<PyAny>) -> Self {
        Self(DynamicSearch::new(Problem(problem)).with_forced_moves(true))
    }

    /// What was done, and to which part and choice.
    fn step(&mut self, py: Python) -> PyResult<(&'static str, Py<PyAny>, Py<PyAny>)> {
        let (action, part, choice) = match self.0.step().map_err(|error| error.clone_ref(py))? {
            Step::Chose(part, choice) => ("try", part, choice),
            Step::Forced(part, choice) => ("force", part, choice),
            Step::Undid(part, choice) => ("undo", part, choice),
            Step::Solved => return Ok(("solved", py.None(), py.None())),
            _ => return Ok(("exhausted", py.None(), py.None())),
        };
        Ok((action, part.clone_ref(py), choice.clone_ref(py)))
    }
}
