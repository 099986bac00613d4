"""A real post, built as the manual says. Collected only with --all-browsers."""

import re

from playwright.sync_api import expect

from tests.browser.tabs import expect_marks, ready
from tests.checkout import run
from tools.provision import ROOT
from wordle.rule.language import ENGLISH
from wordle.rule.scoring import scored_row
from wordle.text import snippets
from wordle.text.subject import comparison


def test_every_form_survives_hugo(tabs, pages, blog, tmp_path):
    settings = re.search(
        r"```toml\n(.*?)```", (ROOT / "docs/embedding.md").read_text("utf-8"), re.S
    )
    rows = [scored_row(guess, answer="2*3*4") for guess in ("4*3*2", "{{<_>")]
    subject = comparison(ENGLISH.word("2*3*4"), rows, "#compare?answer=2*3*4&guess=4*3*2")
    forms = "\n\n".join(form(subject, pages.url) for form in snippets.FORMS.values())
    files = {
        "config.toml": settings[1],
        "content/post.md": f"---\ntitle: Post\n---\n\n{forms}\n",
        "layouts/_default/single.html": '<!doctype html><meta charset="utf-8">'
        '<link rel="icon" href="data:,">{{ .Content }}',
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
    run("hugo", "--quiet", cwd=tmp_path)
    blog.files["index.html"] = (tmp_path / "public/post/index.html").read_bytes()
    page = tabs.open(url=blog.url, wait=False)
    page.locator("wordle-embed").get_by_role("button").click()
    expect(page.get_by_role("img", name="4*3*2: 4 yellow")).to_have_count(2)
    expect(page.locator("p > a").first).to_have_text(str(subject.caption))
    expect(page.locator("body > ol > li").nth(8)).to_have_text("_ is grey: 2*3*4 has no _.")
    for selector, marks in (("wordle-embed iframe", "12221 00000"), ("body > iframe", "12221")):
        expect_marks(ready(page.locator(selector).element_handle().content_frame()), marks)
