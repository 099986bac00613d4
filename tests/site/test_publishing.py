import gzip
import json
import os
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.checkout import commit_all, repository, run
from wordle import WordleError
from wordle.cli.url import site_address
from wordle.rule.language import ENGLISH
from wordle.rule.scoring import scored_row
from wordle.text import snippets
from wordle.text.subject import comparison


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
    subject = comparison(ENGLISH.word(word), [scored_row(word, answer=word)], "#compare?answer=%22")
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


@pytest.mark.skipif(os.name == "nt", reason="The workflow runs this bash script on Linux.")
def test_the_workflows_script_keeps_the_site_and_its_days_across_fresh_checkouts(tmp_path):
    fork = tmp_path / "fork.git"
    run("git", "clone", "-q", "--bare", repository(tmp_path / "source"), fork)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def publish(name, words, options=""):
        run("git", "clone", "-q", fork, clone := tmp_path / name)
        (clone / "Words.csv").write_text(words)
        (clone / "options.txt").write_text(options)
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
    third = publish("three", "Amy,emu\nBo,yak\n", "--column 2\n--today\n")
    assert (third["site"], sorted(third["eras"][-1]["words"])) == (first["site"], ["emu", "yak"])
    assert run("git", "show", "HEAD:options.txt", cwd=fork) == "--column 2\n"
