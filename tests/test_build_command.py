"""`stealthbook build`: what it writes, and what it must leave alone."""

import errno
import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config

from calculators import StealthbookError
from stealthbook.build import destinations
from stealthbook.build.runtime.npm import node_modules
from stealthbook.project import project_root
from stealthbook.site import build_site

SMALL = ["dnd-5e-2014"]


def run_build(folder, *options, **environment):
    command = [sys.executable, "-m", "stealthbook", "build", *map(str, options)]
    return subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )


def entries(folder):
    return sorted(entry.name for entry in folder.iterdir())


def contents(folder):
    return {name: (folder / name).read_bytes() for name in destinations.file_names(folder)}


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    result = run_build(folder, "--only", *SMALL, "--no-downloads")
    assert (result.returncode, result.stdout) == (0, "Wrote site\n"), result.stderr
    return folder / "site"


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copies")
    build_site(None, only=SMALL, zip_file=folder / "table.zip", single_file=folder / "table.html")
    return folder


@pytest.fixture
def site(small_site, tmp_path):
    """An earlier build."""
    return shutil.copytree(small_site, tmp_path / "out" / "site")


@pytest.fixture
def house_rules(tmp_path):
    folder = tmp_path / "our-table"
    folder.mkdir()
    (folder / "ruleset.yml").write_text(
        f"title: Our Table\nsummary: As we play it.\nextends: {SMALL[0]}\n"
    )
    return folder


def test_only_and_no_downloads_leave_things_out(small_site):
    assert (small_site / SMALL[0] / "calculator/index.html").is_file()
    assert not (small_site / "pathfinder-1e").exists()
    assert not (small_site / "downloads").exists()
    assert "downloads/" not in (small_site / "offline/index.html").read_text("utf-8")


def test_mkdocs_serve_has_no_service_worker_to_hide_an_edit(tmp_path):
    config = load_config(str(project_root() / "mkdocs.yml"), site_dir=str(tmp_path))
    config.plugins["stealthbook"].config.only = SMALL
    config.plugins.on_startup(command="serve", dirty=False)
    try:
        run_mkdocs(config)
    finally:
        config.plugins.on_shutdown()
    assert not (tmp_path / "service-worker.js").exists()
    assert "assets/offline." not in (tmp_path / "index.html").read_text("utf-8")


@pytest.mark.thorough
def test_the_same_inputs_give_the_same_bytes_and_a_copy_can_be_asked_for_alone(
    tmp_path, tmp_path_factory
):
    only = ("--only", *SMALL)
    first = run_build(tmp_path, *only, "-d", "a", PYTHONHASHSEED="1", TZ="Pacific/Kiritimati")
    copies = ("--zip", "b/table.zip", "--single-file", "b/table.html")
    # The first may take its pages and bytecode from the cache. The second has only the downloads.
    cache, packages = tmp_path_factory.mktemp("cache"), node_modules().parent
    (cache / packages.name).symlink_to(packages)
    settings = {
        "PYTHONHASHSEED": "2",
        "SOURCE_DATE_EPOCH": "86400",
        "STEALTHBOOK_CACHE": str(cache),
    }
    second = run_build(tmp_path, *only, *copies, **settings)
    assert (first.returncode, second.returncode) == (0, 0), first.stderr + second.stderr
    assert entries(tmp_path) == ["a", "b"]
    # The zip holds every page, so this compares the site as well.
    offered = contents(tmp_path / "a/downloads")
    assert contents(tmp_path / "b") == {
        name.replace("stealthbook", "table"): value for name, value in offered.items()
    }


def test_a_rebuild_replaces_the_earlier_one_in_the_same_folder(site, house_rules):
    (site / ".DS_Store").touch()
    identity = site.stat().st_ino
    build_site(site, [house_rules], ["our-table"], downloads=False, single_file=site / "one.html")
    assert "Our Table" in (site / "our-table/index.html").read_text("utf-8")
    assert not (site / SMALL[0]).exists()
    assert (site / "one.html").is_file()
    assert (site.stat().st_ino, entries(site.parent)) == (identity, ["site"])
    destinations.check_folder(site)


def test_bad_rules_leave_every_earlier_output_as_it_was(site, house_rules, copies):
    (house_rules / "ruleset.yml").write_text("title: Ours\nsummary: Ours.\nextends: chess\n")
    shutil.copy(copies / "table.zip", site.parent)
    before = contents(site.parent)
    options = ("--rules", house_rules, "--only", "our-table", "-d", site, "--zip", "table.zip")
    result = run_build(site.parent, *options)
    assert result.returncode == 2
    assert "ruleset.yml:3" in result.stderr
    assert result.stderr.count("“chess”") == 1
    assert contents(site.parent) == before


@pytest.mark.parametrize("failing_move", range(1, 9))
def test_a_failure_at_any_move_into_place_is_undone(tmp_path, monkeypatch, failing_move):
    for edition in ("old", "new"):
        (tmp_path / edition / "site").mkdir(parents=True)
        for name in ("site/index.html", "table.zip"):
            (tmp_path / edition / name).write_text(edition)
        destinations.write_receipt(tmp_path / edition / "site")
    before, moves, move = contents(tmp_path / "old"), [], shutil.move

    def failing(source, target):
        moves.append(source)
        if len(moves) == failing_move:
            raise OSError(errno.ENOSPC, "No space left on device")
        return move(source, target)

    monkeypatch.setattr(shutil, "move", failing)
    outputs = {tmp_path / "old" / name: tmp_path / "new" / name for name in ("site", "table.zip")}
    with pytest.raises(OSError, match="No space"):
        destinations.publish(outputs)
    assert contents(tmp_path / "old") == before
    assert entries(tmp_path / "old") == ["site", "table.zip"]


@pytest.mark.parametrize("name", ["notes.txt", "assets/my map.png", ".git/HEAD"])
def test_an_earlier_build_that_holds_something_else_is_refused(site, name):
    (site / name).parent.mkdir(exist_ok=True)
    (site / name).write_text("mine")
    before = contents(site)
    with pytest.raises(StealthbookError, match=f"holds {name}, which is not from an earlier build"):
        build_site(site, only=SMALL)
    assert contents(site) == before


@pytest.mark.thorough
def test_a_copy_replaces_an_earlier_copy_or_an_empty_file(copies, tmp_path, house_rules):
    shutil.copy(copies / "table.zip", tmp_path)
    (tmp_path / "table.html").touch()
    outputs = {"zip_file": tmp_path / "table.zip", "single_file": tmp_path / "table.html"}
    build_site(None, [house_rules], ["our-table"], **outputs)
    with ZipFile(tmp_path / "table.zip") as archive:
        assert "our-table/index.html" in archive.namelist()
    build_site(None, only=SMALL, single_file=tmp_path / "table.html")
    assert (tmp_path / "table.html").read_bytes() == (copies / "table.html").read_bytes()


@pytest.mark.parametrize("option", ["zip_file", "single_file"])
def test_a_copy_replaces_no_other_file(copies, small_site, house_rules, option):
    shutil.copy(small_site / "index.html", house_rules)
    shutil.make_archive(house_rules / "maps", "zip", small_site / "assets/images")
    with ZipFile(shutil.copy(copies / "table.zip", house_rules), "a") as added_to:
        added_to.writestr("notes.txt", "mine")
    before = contents(house_rules)
    for name in before:
        with pytest.raises(StealthbookError, match=f"{name} is not an earlier copy"):
            build_site(None, only=SMALL, **{option: house_rules / name})
    assert contents(house_rules) == before


def test_a_copy_replaces_no_file_of_the_site_beside_it(tmp_path):
    with pytest.raises(StealthbookError, match="site has its own index"):
        build_site(tmp_path, only=SMALL, downloads=False, single_file=tmp_path / "index.html")
    assert entries(tmp_path) == []


def test_a_folder_that_exists_needs_nothing_of_its_parent(site, small_site, tmp_path):
    # Permissions do not stop root, but any write to a folder shows in its time.
    os.utime(site.parent, (0, 0))
    destinations.publish({site: shutil.copytree(small_site, tmp_path / "new")})
    assert site.parent.stat().st_mtime == 0
    assert entries(site) == entries(small_site)


def test_someone_elses_site_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = run_build(tmp_path, "-d", ".")
    assert (result.returncode, contents(tmp_path)) == (2, {"index.html": b"mine"})
    assert "holds index.html" in result.stderr


def test_outputs_that_make_no_sense_are_named(tmp_path, house_rules):
    file = house_rules / "ruleset.yml"
    for cause, destination, options in [
        ("is a file", file, {}),
        ("is a folder", None, {"zip_file": tmp_path}),
        ("same path", None, {"zip_file": tmp_path / "x", "single_file": tmp_path / "x"}),
        ("which the build reads", house_rules / "site", {"rules": [house_rules]}),
        ("could not be written", file / "site", {"only": SMALL, "downloads": False}),
        ("no-such-folder", tmp_path / "site", {"rules": [tmp_path / "no-such-folder"]}),
    ]:
        with pytest.raises(StealthbookError, match=cause):
            build_site(destination, **options)
    assert list(contents(tmp_path)) == ["our-table/ruleset.yml"]


def test_a_folder_that_cannot_be_written_in_is_named(tmp_path):
    tmp_path.chmod(0o555)
    # Root obeys permissions only once it has given up the right to override them.
    humbled = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    command = [*humbled, sys.executable, "-m", "stealthbook", "build", "--only", *SMALL]
    result = subprocess.run([*command, "-d", tmp_path / "a/site"], capture_output=True, text=True)
    assert result.returncode == 2
    assert f"no permission to write in {tmp_path}." in result.stderr
