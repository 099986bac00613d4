import gzip
import json
import os
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.checkout import commit_all, repository, run
from wordle import WordleError
from wordle.cli import main
from wordle.cli.url import site_address
from wordle.rule.scoring import scored_row
from wordle.site.keyboard import keyboard
from wordle.site.own_words import own_words
from wordle.site.schedule_file import stored_schedule
from wordle.text import snippets
from wordle.words.lexicon import Lexicon
from wordle.words.schedule import Schedule


class Tags(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found = []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


@pytest.mark.parametrize("form", snippets.FORMS)
def test_words_stay_text_in_every_form(form):
    word = '"><b>{{x}}'
    subject = snippets.comparison(word, [scored_row(word, answer=word)], "#compare?answer=%22")
    markup = snippets.FORMS[form](subject, "https://a.example/")
    tags = dict(Tags(markup).found)
    assert "b" not in tags
    assert "{{" not in markup
    assert form != "element" or tags["wordle-embed"]["answer"] == word


def test_embed_js_is_small(site):
    assert len(gzip.compress(site["embed.js"])) <= 5000


@pytest.mark.parametrize("text", ["https://a.example/w", "https://a.example/w/index.html#play"])
def test_the_sites_address_is_its_folder(text):
    assert site_address(text) == "https://a.example/w/"


@pytest.mark.parametrize("text", ["a.example", "file:///w", "javascript:alert(1)", 'https://a"b/'])
def test_other_addresses_are_refused(text):
    with pytest.raises(WordleError, match="web address"):
        site_address(text)


def test_own_lists_by_length():
    words = own_words(["cat", "dog", "c-3po"], ["cow", "cat", "toolong"], Schedule("id"), "T", "")
    assert words.edition[3:] == ([3, 5], 3, [5], "-3")
    assert Lexicon.parse(3, words.lists[3]).weights == {"cat": 1000, "dog": 1000, "cow": 1}
    assert set("cat-3") <= {key for row in words.keyboard for key in row}


def test_a_damaged_schedule_stops_the_build(tmp_path):
    (path := tmp_path / "words.schedule.json").write_text("{")
    with pytest.raises(WordleError, match="Restore it"):
        stored_schedule(path)


def test_a_renamed_list_stays_the_same_site_and_another_list_does_not(
    tmp_path, compiled, monkeypatch, capsys
):
    monkeypatch.setattr("wordle.site.builder.compiled_files", lambda: compiled)

    def build(name, words, title="Pets"):
        (path := tmp_path / f"{name}.txt").write_text("\n".join(words.split()))
        options = ["--out", str(tmp_path / "site"), "--title", title, "--answers", str(path)]
        assert main(["build", *options]) == 0
        return stored_schedule(tmp_path / f"{name}.schedule.json"), capsys.readouterr().err

    first, said = build("pets", "cat dog hen")
    assert "starts a new site" in said
    renamed, said = build("pets (1)", "cat dog hen pig")
    assert (renamed.site, renamed.eras[0]) == (first.site, first.eras[0])
    assert "continues the site" in said
    assert "follows the changed list from" in said
    assert build("theirs", "cat dog hen pig", "Their pets")[0].site != first.site
    other, said = build("trees", "oak elm ash")
    assert other.site != first.site
    assert "held a site with other words" in said


def test_a_keyboard_has_its_scripts_whole_alphabet_with_accents_in_place():
    keys = "".join(key for row in keyboard(set("λόγοσ")) for key in row)
    assert keys == "αβγδεζηθικλμνξοόπρστυφχψω"


@pytest.mark.skipif(os.name == "nt", reason="The workflow runs this bash script on Linux.")
def test_the_workflows_script_keeps_the_site_and_its_days_across_fresh_checkouts(tmp_path):
    fork = tmp_path / "fork.git"
    run("git", "clone", "-q", "--bare", repository(tmp_path / "source"), fork)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def publish(name, words):
        run("git", "clone", "-q", fork, clone := tmp_path / name)
        (clone / "words.txt").write_text(words)
        (clone / "title.txt").write_text("-Class <4b>\r\n")
        commit_all(clone)
        script = ["bash", ".github/build-site.sh", "https://a.example/w"]
        run(*script, cwd=clone, env=os.environ | {"PATH": path})
        tags = Tags((clone / "dist/index.html").read_text("utf-8")).found
        preview = {about.get("property"): about.get("content") for _, about in tags}
        assert (preview["og:title"], preview["og:url"]) == ("-Class <4b>", "https://a.example/w/")
        return json.loads(next(clone.glob("dist/assets/daily-*")).read_bytes())

    first, second = publish("one", "cat\ndog\n"), publish("two", "cat\ndog\nhorse\n")
    assert (second["site"], second["eras"][0]) == (first["site"], first["eras"][0])
    assert second["eras"][1]["words"][0] == "horse"
