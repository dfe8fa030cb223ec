"""The docstrings, the manual and the notebooks all run."""

import doctest
import inspect
import re
from pathlib import Path
from types import ModuleType

import nbformat
import pytest
import sudoku_kit as sk
from nbclient import NotebookClient
from samples import ROOT

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("module", [sk, sk.backtrack, sk.course, sk.exercises, sk.queens])
def test_every_public_name_has_a_docstring_whose_examples_hold(module: ModuleType) -> None:
    public = [getattr(module, name) for name in module.__all__]
    assert all(thing.__doc__ for thing in public if inspect.isfunction(thing) or inspect.isclass(thing))
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)


def test_the_manual_prints_what_it_shows(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "inputs").symlink_to(ROOT / "inputs")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL)
    page = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(page)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws(path: Path, tmp_path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    kinds = {kind for cell in notebook.cells for output in cell.get("outputs", []) for kind in output.get("data", {})}
    assert {"image/svg+xml", "text/html"} <= kinds
