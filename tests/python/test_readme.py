"""Runs the examples, the one on a Dask cluster too."""

import doctest
import os
from pathlib import Path

import tf24


def test_the_readme(monkeypatch):
    monkeypatch.setenv("PATH", os.path.dirname(os.environ["TF24"]), prepend=os.pathsep)
    failed, tried = doctest.testfile(str(Path(__file__).parents[2] / "src/python/README"), module_relative=False)
    assert failed == 0 and tried > 25


def test_the_docstring():
    assert doctest.testmod(tf24) == (0, 2)
