"""Installed outside the checkout, Stealthbook writes the whole site. It runs only when named:

    pytest tests/installed_package.py

It installs the last commit, from a wheel and from a git URL, and needs the network.
"""

import subprocess

import pytest
from uv import find_uv_bin

from stealthbook.project import project_root

CHECKOUT = project_root()


def run(folder, *command):
    subprocess.run(command, cwd=folder, check=True)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    run(folder, "git", "clone", "--quiet", CHECKOUT, ".")
    run(folder, find_uv_bin(), "build", "--quiet")
    return folder


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_writes_every_game_and_both_downloads(clone, tmp_path, python, source):
    [wheel] = clone.glob("dist/*.whl")
    package = wheel if source == "wheel" else f"git+{clone.as_uri()}"
    (tmp_path / ".python-version").write_text(python)  # For pyenv.
    install = (find_uv_bin(), "tool", "run", "--quiet", "--python", python, "--from", package)
    run(tmp_path, *install, "stealthbook", "build")

    site = tmp_path / "site"
    games = {file.parent.name for file in clone.glob("rules_data/*/ruleset.yml")}
    assert {file.parents[1].name for file in site.glob("*/calculator/index.html")} >= games
    for name in ("service-worker.js", "downloads/stealthbook.zip", "downloads/stealthbook.html"):
        assert (site / name).is_file()
