"""Make, as a teacher and then a pupil."""

from playwright.sync_api import expect

from tests.browser.tabs import (
    button,
    clipboard,
    expect_accessible,
    expect_marks,
    field,
    play,
    ready,
)

MARKUP = "<u>\"'&lt;"
WORDS = f"whale\tthe largest {MARKUP} animal\notter\tit floats\nr2d2\ta robot"
DARK_SHARE = """canvas => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, at) => at % 4 === 3 && alpha).length / canvas.width ** 2;
}"""


def test_a_teacher_makes_a_link_and_a_pupil_plays_it(tabs, public):
    teacher = tabs.open("#make")
    field(teacher, "Words").fill(WORDS)
    field(teacher, "Title").fill(MARKUP)
    field(teacher, "Pupils get hints and Solve").uncheck()
    expect(teacher.locator(".skipped")).to_contain_text("line 3")
    button(teacher, "Make link").click()
    expect(field(teacher, "Link")).to_be_visible()
    link = field(teacher, "Link").input_value()
    teacher.wait_for_function(f"({DARK_SHARE})(document.querySelector('canvas')) > 0.25")
    expect_accessible(teacher)
    button(teacher, "Embed").click()
    assert link.partition("list=")[2] in field(teacher, "Snippet").input_value()
    teacher.reload()
    expect(field(teacher, "Words")).to_have_value(WORDS)

    pupil = tabs.open(url=link, viewport={"width": 390, "height": 844})
    expect(pupil.locator(".clue")).to_have_text(f"the largest {MARKUP} animal")
    expect(pupil.locator(".site-name")).to_have_text(MARKUP)
    expect(button(pupil, "Hint")).to_be_hidden()
    play(pupil, "whale")
    expect(pupil.get_by_role("link", name="Next word")).to_be_focused()
    expect_accessible(pupil)
    pupil.keyboard.press("Enter")
    expect(pupil.locator(".clue")).to_have_text("it floats")
    play(pupil, "abcde", "otter")
    button(pupil, "Copy my summary").click()
    assert clipboard(pupil).endswith("2 of 2 words found\n\nWHALE 1/6\nOTTER 2/6")
    assert pupil.locator("u").count() == teacher.locator("u").count() == 0
    cut_off = tabs.open(url=link[:-9])
    expect(cut_off.locator(".why")).to_contain_text("cut off")


def test_a_spreadsheets_file_becomes_one_file_that_needs_no_network(tabs, pages, tmp_path):
    (tmp_path / "list.csv").write_text("gato;cat\nniño;child\n", "utf-8-sig", newline="\r\n")
    teacher = tabs.open("#make")
    teacher.set_input_files("[type=file]", tmp_path / "list.csv")
    expect(teacher.locator(".why")).to_contain_text("Choose the column")
    field(teacher, "Column of words").select_option("1")
    field(teacher, "Words in").select_option("es")
    field(teacher, "Guesses must be real words").check()
    field(teacher, "Pupils get hints and Solve").uncheck()
    button(teacher, "Make link").click()
    expect(teacher.locator(".limit")).to_contain_text("Hand out the file")
    with teacher.expect_download() as download:
        button(teacher, "Download as one file").click()
    download.value.save_as(game := tmp_path / "game.html")
    assert "niño" not in game.read_text("utf-8")
    pages.asked.clear()
    pupil = tabs.open(url=game.as_uri())
    expect(pupil.locator(".clue")).to_have_text("cat")
    expect(pupil.locator("html")).to_have_attribute("lang", "en")
    play(pupil, "gato")
    expect_marks(pupil, "2222")
    assert (pupil.locator("header > nav a").count(), pages.asked) == (3, [])


def test_the_one_file_makes_a_file_too(tabs, dist, tmp_path):
    teacher = tabs.open("#make", url=(dist / "wordle.html").as_uri(), wait=False)
    field(teacher, "Words").fill("cat dog")
    button(teacher, "Make link").click()
    with ready(teacher).expect_download() as download:
        button(teacher, "Download as one file").click()
    download.value.save_as(game := tmp_path / "game.html")
    play(pupil := tabs.open(url=game.as_uri()), "cot")
    expect_marks(pupil, "202")
