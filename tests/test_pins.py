"""The pins agree with pyproject.toml and with each other. `make pins` mends a failure here."""

import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
RUN, DEMO, DEV = "requirements.txt", "requirements/demo.txt", "requirements/dev.txt"


def lines(file):
    return [line for line in (ROOT / file).read_text().splitlines() if not line.startswith("#")]


def pinned(file):
    """The version of each package, on this Python and system."""
    pins = (pin for pin in map(Requirement, lines(file)) if not pin.marker or pin.marker.evaluate())
    return {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}


def needs(requirement):
    """That requirement, and all that it brings in."""
    yield requirement
    for need in map(Requirement, metadata.requires(requirement.name) or ()):
        extras = requirement.extras or {""}
        if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in extras):
            yield from needs(need)


@pytest.mark.parametrize(("file", "extra"), [(RUN, ""), (DEMO, "[demo]"), (DEV, "[dev]")])
def test_all_that_is_needed_is_pinned_within_its_range(file, extra):
    pins = pinned(file)
    unmet = {
        str(need)
        for need in needs(Requirement(f"yahtzee-bot{extra}"))
        if need.name != "yahtzee-bot"
        and pins.get(canonicalize_name(need.name), "missing") not in need.specifier
    }
    assert unmet == set()


@pytest.mark.parametrize("file", [RUN, DEMO])
def test_hosts_and_the_demo_get_the_versions_that_are_tested(file):
    assert pinned(file).items() - pinned(DEV).items() == set()


def test_the_build_backend_is_pinned_to_the_version_that_is_tested():
    assert PROJECT["build-system"]["requires"] == [f"setuptools=={pinned(DEV)['setuptools']}"]


@pytest.mark.parametrize("file", [RUN, DEMO, DEV, "requirements/uv.txt"])
def test_each_line_is_an_exact_version_and_none_has_a_url(file):
    assert [line for line in lines(file) if "==" not in line.split(";")[0] or "/" in line] == []
