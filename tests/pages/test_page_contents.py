"""What the generated pages hold, and how they link together."""

import hashlib
import json
import posixpath
import subprocess
import sys

import markdown
from bs4 import BeautifulSoup

from stealthbook.pages import write_pages
from stealthbook.project import project_root

HOUSE_RULES = """
title: Our table
extends: new-era
drop: [silent-step]
rules:
  lucky-roll:
    modifiers: {lucky-roll: {amount: 4}}
  ties:
    rulings: {ties: {default: observer, fixed: true}}
  cat-feet:
    title: Cat feet
    text: Worth [[=cat-feet]], like [[silent-step]] was.
    inputs: {cat_feet: {label: Cat feet, when: noisy}}
    modifiers: {cat-feet: {when: cat_feet, amount: 3}}
"""


def words(element):
    return " ".join(element.text.split())


def rule(page, name):
    return page.find("h3", id=name).parent


def test_every_link_leads_to_a_page_and_an_anchor(read):
    folders = read.folders
    anchors = {folder: [tag["id"] for tag in read(folder).select("[id]")] for folder in folders}
    for folder in folders:
        assert len(anchors[folder]) == len(set(anchors[folder])), folder
        for href in {link["href"] for link in read(folder).select("a[href]:not([href^=http])")}:
            path, _, anchor = href.partition("#")
            target = posixpath.dirname(posixpath.normpath(posixpath.join(folder, path or "x")))
            if target not in anchors:
                assert (project_root() / "docs" / target / "index.md").is_file(), (folder, href)
            elif anchor and not target.endswith("calculator"):
                assert anchor in anchors[target], (folder, href)


def test_every_term_away_from_its_rules_page_has_its_preview_with_it(read):
    editors = {folder for folder in read.folders if folder.endswith("/our_table")}
    for folder in set(read.folders) - {"", "licences"} - editors:
        stored = json.loads(read(folder).select_one("[data-previews]").string)
        terms = [term["href"].split("#") for term in read(folder).select("a.sb-term")]
        assert [term for term in terms if term[0] and term[1] not in stored[term[0]]] == []


def test_a_rule_shows_its_origin_sources_users_ruling_and_examples(read):
    page = read("new-era/all")
    origins = [words(rule(page, name).select_one(".sb-mark")) for name in ("search", "die", "ties")]
    assert origins == ["As printed", "From elsewhere in the books", "Our reading"]
    ties = rule(page, "ties")
    assert "The sneak (the default) The observer" in words(ties.select_one(".sb-ruling"))
    assert "Sol 366 Edition" in words(ties.select_one(".sb-source"))
    assert rule(page, "search").select_one('.sb-used-by a[href="#ties"]')
    example = rule(page, "sneaking").select_one("details:not([open]) a")
    assert words(example) == "Past two guards Sneak +6 · Success 71.6%"
    assert example["href"].startswith("../calculator/index.html#stealth=6&o1.passive=12&")


def test_every_discussion_is_linked(read, library):
    addresses = [
        ruling.part.discussion
        for ruleset in library.rulesets.values()
        for ruling in ruleset.rulings.values()
        if ruling.part.discussion
    ]
    assert addresses
    assert all(
        any(read(f"{game}/all").find("a", href=address) for game in library.rulesets)
        for address in addresses
    )


def test_house_rules_mark_each_difference(read_house_rules):
    read = read_house_rules(HOUSE_RULES)
    page = read("ours/all")
    marks = {
        section.h3["id"]: words(mark)
        for section in page.select(".sb-rule")
        for mark in section.select(".sb-mark-house")
    }
    assert marks == {
        "lucky-roll": "Changed from New Era",
        "ties": "Changed from New Era",
        "cat-feet": "Not in New Era",
    }
    assert words(rule(page, "lucky-roll").select_one(".sb-changes li")) == (
        "Lucky Roll: was +7 luck to Stealth, now +4 luck to Stealth"
    )
    assert "now The observer (settled)" in words(rule(page, "ties"))
    assert "The observer wins ties" in words(rule(page, "sneaking"))
    assert page.select_one(".sb-dropped #silent-step")
    assert "Unofficial" in words(page.h1)
    assert "Unofficial" in words(read("").select_one(".sb-games"))
    assert not page.select('a[href*="new-era/"]'), "the parent is not on this site"
    assert not rule(page, "cat-feet").find("a", string="Try it"), "its author gave no link"
    assert rule(page, "lucky-roll").find("a", string="Try it"), "the parent's link still shows it"
    ties = read("compare").find("h2", string="Ties").parent
    assert words(ties.td) == "The observer wins ties."


def test_the_comparison_answers_each_topic_for_each_game(read, library):
    titles = [ruleset.title for ruleset in library.rulesets.values()]
    topics = {
        section.h2.text: {words(tr.th): words(tr.td) for tr in section.select("tr")}
        for section in read("compare").select("section")
    }
    assert {"Speed", "Size", "Ties", "Sniping", "Invisibility", "Awareness"} <= topics.keys()
    assert all(list(cells) == titles for cells in topics.values())
    assert topics["Ties"]["Saga Edition"].startswith("The observer")
    assert "−20" in topics["Sniping"]["Pathfinder 1e"]
    assert "−10" in topics["Sniping"]["Saga Edition"]


def test_the_glossary_has_one_entry_for_a_term_with_a_line_for_each_game(read):
    entries = {entry.summary.text: entry for entry in read("glossary").select("details")}
    assert len({name.casefold() for name in entries}) == len(read("glossary").select("details"))
    assert entries["Total concealment"].find("a", href="../pathfinder-1e/index.html#concealment")
    assert entries["Ties"].dd.text == "The sneak wins."
    assert len(entries["Cover"].select("dt")) > 2


def test_the_licences_page_has_the_ogl_and_every_notice_verbatim(read, library):
    page = read("licences")
    paragraphs = [paragraph.text for paragraph in page.select(".sb-legal p")]
    licence = "\n\n".join(paragraphs[: paragraphs.index("15. COPYRIGHT NOTICE")])
    assert hashlib.sha256(licence.encode()).hexdigest().startswith("e7f3e6e75e976a30c0b1")
    for ruleset in library.rulesets.values():
        assert all(paragraphs.count(line) == 1 for line in ruleset.licence.section_15)
        assert all(notice in page.text for notice in ruleset.licence.notices)
    declaration = page.find(id="open-game-content").find_next("p").text
    assert "Pathfinder 1e" in declaration
    assert "Saga" not in declaration


def test_a_site_with_no_open_game_content_has_no_ogl(read_house_rules):
    assert not read_house_rules(HOUSE_RULES)("licences").select(".sb-legal")


def test_markdown_leaves_every_page_as_it_is(house_rules):
    for page in write_pages(house_rules(HOUSE_RULES.replace("Worth", "A `~~~` *b*{.x}"))):
        body = page.markdown.split("---\n", 2)[2]
        rendered = markdown.markdown(body, extensions=["extra", "toc"])
        assert words(BeautifulSoup(rendered, "html.parser")) == words(
            BeautifulSoup(body, "html.parser")
        )
        assert rendered.count("<") == body.count("<")


def test_the_page_writer_imports_nothing_of_mkdocs():
    code = "import sys, stealthbook.pages; sys.exit('mkdocs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
