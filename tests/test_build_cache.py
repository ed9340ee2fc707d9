"""What the build fetches, and what it does when the registry or its own cache fails it."""

import json
import os
import shutil

import pytest

from calculators import StealthbookError
from stealthbook import cache
from stealthbook.build import content
from stealthbook.build.runtime import npm
from stealthbook.pages import chances
from stealthbook.project import project_root
from tests.browser.driving import QuietHandler, serving


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("STEALTHBOOK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_lock_names_no_registry_and_pins_every_package_by_hash():
    lock = json.loads((project_root() / "package-lock.json").read_text("utf-8"))
    packages = [package for name, package in lock["packages"].items() if name]
    assert all("integrity" in package and "resolved" not in package for package in packages)


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b"Pyodid3"),
        lambda file: file.write_bytes(b""),
        lambda file: file.unlink(),
        lambda file: (shutil.rmtree(file.parent), file.parent.touch()),
    ],
    ids=["changed", "emptied", "deleted", "replaced"],
)
def test_a_damaged_entry_is_made_again_and_a_whole_one_is_not(empty_cache, damage):
    made = []

    def make(_):
        made.append(b"Pyodide")
        return made[-1]

    assert cache.cached("part", make) == cache.cached("part", make) == b"Pyodide"
    assert len(made) == 1
    [file] = (
        file for file in empty_cache.rglob("*") if file.is_file() and file.read_bytes() == made[0]
    )
    damage(file)
    assert cache.cached("part", make) == b"Pyodide"
    assert len(made) == 2


def test_the_results_longest_unused_make_room_and_other_files_stay(empty_cache, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 25)
    (empty_cache / "my-notes").mkdir(parents=True)
    (empty_cache / "my-notes/contents").write_bytes(bytes(100))
    os.utime(empty_cache / "my-notes/contents", (0, 0))
    for time, name in enumerate(["part-a", "part-b", "part-c"], 1):
        cache.cached(name, lambda _: bytes(10))
        os.utime(empty_cache / name / "contents", (time, time))
    cache.cached("part-a", lambda _: pytest.fail("It was kept."))
    cache.cached("part-d", lambda _: bytes(10))
    kept = sorted(folder.name for folder in empty_cache.iterdir())
    assert kept == ["my-notes", "part-a", "part-c", "part-d"]


@pytest.mark.thorough
def test_a_rebuild_works_out_only_what_an_edit_changed(empty_cache, tmp_path, monkeypatch):
    project, house = tmp_path / "project", tmp_path / "house"
    shutil.copytree(project_root() / "templates", project / "templates")
    shutil.copytree(project_root() / "tests/loading/tiny", project / "rules_data/tiny")
    monkeypatch.setattr(content, "project_root", lambda: project)
    for name in ("ours", "theirs"):
        (house / name).mkdir(parents=True)
        (house / name / "ruleset.yml").write_text("title: First\nextends: dnd-5e-2014\n")
    work = []
    load = content.load_library
    monkeypatch.setattr(
        content, "load_library", lambda *given: work.append("rules") or load(*given)
    )
    monkeypatch.setattr(chances, "_worked_out", lambda ruleset, *_: work.append(ruleset.id) or {})

    def build(*only):
        work.clear()
        return content.site_content([house], only or ["ours", "theirs"], [])

    first = build()
    assert (build(), work) == (first, [])
    (house / "ours/ruleset.yml").write_text("title: Other\nextends: dnd-5e-2014\n")
    assert "Other" in build().pages[0].markdown
    assert set(work) == {"rules", "ours"}
    assert (build("ours").games, work) == (["ours"], ["rules"])
    for file in ("templates/pages/home.html.jinja", "rules_data/tiny/creatures.csv"):
        (project / file).write_text("Edited")
        build("ours")
        assert work == ["rules"], file
    (house / "ours/more.yml").write_text("nonsense: 1\n")
    with pytest.raises(StealthbookError, match="nonsense"):
        build("ours")


def test_another_version_of_the_program_works_everything_out_again(empty_cache, monkeypatch):
    assert [cache.remembered("sum", ["1+1"], lambda n=n: n) for n in (2, 3)] == [2, 2]
    monkeypatch.setattr(cache, "_program_fingerprint", lambda: ["another"])
    assert cache.remembered("sum", ["1+1"], lambda: 3) == 3


def test_a_second_build_needs_neither_npm_nor_the_network_until_a_download_is_damaged(
    tmp_path, monkeypatch
):
    installed = npm.node_modules().parent
    copy = shutil.copytree(installed, tmp_path / installed.name, symlinks=True)
    monkeypatch.setenv("STEALTHBOOK_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    assert npm.node_modules() == copy / "node_modules"
    with (copy / "node_modules/pyodide/pyodide.asm.wasm").open("r+b") as wasm:
        wasm.write(b"<html>")
    with pytest.raises(StealthbookError, match=r"install Node\.js"):
        npm.node_modules()


@pytest.mark.parametrize(
    ("status", "cause"), [(403, "refused"), (401, "refused"), (404, "lacks"), (None, "connect")]
)
def test_a_failure_of_the_registry_is_explained(empty_cache, tmp_path, monkeypatch, status, cause):
    class Registry(QuietHandler):
        def do_GET(self):
            if status:
                self.send_error(status)

    with serving(tmp_path, Registry) as url:
        monkeypatch.setenv("npm_config_registry", url)
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        with pytest.raises(StealthbookError, match=cause) as raised:
            npm.node_modules()
    assert url in str(raised.value)
    assert list(empty_cache.iterdir()) == []
