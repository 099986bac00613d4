from tools.english import meanings
from wordle.rule.language import ENGLISH
from wordle.words.shipped import pack_for


def test_the_shipped_meanings_are_what_the_tool_writes(tmp_path):
    assert meanings.main(["--output", str(tmp_path)]) == 0
    assert (tmp_path / "meanings.txt").read_text("utf-8") == pack_for(ENGLISH).meanings_text()
