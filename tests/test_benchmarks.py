"""The benchmarks are too slow to run here, but a rename must not break one unseen."""

import importlib
import pkgutil

import pytest

import benchmarks


@pytest.mark.parametrize("name", [each.name for each in pkgutil.iter_modules(benchmarks.__path__)])
def test_it_imports_and_says_what_it_measures(name):
    assert importlib.import_module(f"benchmarks.{name}").__doc__
