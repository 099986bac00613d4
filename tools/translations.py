"""Brings the catalogues in wordle/translations up to date, and says what they still lack.

    python -m tools.translations [CODE ...]

It adds new sentences to each .po file, drops those that have gone, and compiles the .mo file.
A code that has no catalogue yet gets one.
"""

import ast
import sys
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.provision import ROOT
from wordle.site.page_texts import sentences_in, source_files
from wordle.translations import FOLDER

type Sentence = str | tuple[str, str]

_HEADER = "# The interface of wordle. This translation is model-labelled."
# Babel would write the time of each run, and so change files that say the same.
_DATE = datetime(2027, 1, 1, tzinfo=UTC)


def sentences() -> dict[Sentence, list[str]]:
    """Every sentence that a user can see, with the files that it is in."""
    found: dict[Sentence, list[str]] = {}
    for path in [*source_files(), *sorted(ROOT.glob("wordle/**/*.py"))]:
        texts: Sequence[Sentence] = (
            _messages_in(path) if path.suffix == ".py" else sentences_in(path)
        )
        for text in dict.fromkeys(texts):
            found.setdefault(text, []).append(path.relative_to(ROOT).as_posix())
    return found


def updated(code: str, wanted: dict[Sentence, list[str]]) -> Catalog:
    """The language's catalogue, with exactly the wanted sentences."""
    path = FOLDER / f"{code}.po"
    old = read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog()
    new = Catalog(code, header_comment=_HEADER, project="wordle", version="2", fuzzy=False)
    new.creation_date = new.revision_date = _DATE
    new.msgid_bugs_address = new.last_translator = new.language_team = "none"
    for sentence, files in wanted.items():
        known = old.get(sentence)
        translation = (
            known.string
            if known and known.pluralizable == (not isinstance(sentence, str))
            else None
        )
        new.add(sentence, translation, [(file, 0) for file in files]).flags.clear()
    return new


def problems(catalogue: Catalog) -> Iterator[str]:
    """Each sentence that has no translation, or one with other gaps than the English has."""
    for message in list(catalogue)[1:]:
        english = [message.id] if isinstance(message.id, str) else list(message.id)
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if not all(forms) or len(forms) != (catalogue.num_plurals if english[1:] else 1):
            yield f"Not translated: {english[0]}"
            continue
        allowed = set().union(*map(_gaps, english))
        # A plural's form may spell its number out, or show it where English does not.
        optional = {"count", "number"} if english[1:] else set()
        names = {name for name, _ in allowed}
        for form in forms:
            gaps = _gaps(form)
            lacks = names - optional - {name for name, _ in gaps}
            strays = [gap for gap in gaps - allowed if gap[1] or gap[0] not in names | optional]
            if lacks or strays or form.count("\n") != english[-1].count("\n"):
                yield f"Wrong gaps or line breaks: {form}"


def compiled(catalogue: Catalog) -> bytes:
    write_mo(output := BytesIO(), catalogue)
    return output.getvalue()


def written(catalogue: Catalog) -> bytes:
    write_po(output := BytesIO(), catalogue, width=0, include_lineno=False)
    return output.getvalue()


def _messages_in(path: Path) -> list[Sentence]:
    found: list[Sentence] = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(ast.Name("Message"), [ast.Constant(str(text)), *_]):
                found.append(text)
            case ast.Call(
                ast.Name("Plural"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]
            ):
                found.append((one, many))
    return found


def _gaps(text: str) -> set[tuple[str, str]]:
    """Each gap's name and format. A stray brace gives a gap that nothing allows."""
    try:
        return {
            (name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None
        }
    except ValueError:
        return {("{", "{")}


def main(codes: list[str]) -> int:
    wanted, lacking = sentences(), 0
    for code in codes or sorted(path.stem for path in FOLDER.glob("*.po")):
        catalogue = updated(code, wanted)
        (FOLDER / f"{code}.po").write_bytes(written(catalogue))
        (FOLDER / f"{code}.mo").write_bytes(compiled(catalogue))
        for problem in problems(catalogue):
            print(f"{code}: {problem}")
            lacking += 1
    return bool(lacking)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
