"""Reads the public word data, its licences, and this project's own corrections."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tools.pack_files import MissingSourceError

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
WORDNET = Path("/usr/share/wordnet")
CUSS = Path("node_modules/cuss")

HIGHEST_LEVEL = 80  # The next level, 95, is mostly words that no dictionary has.
_INSTALL_SCOWL = "install Debian's scowl package"
_INSTALL_WORDNET = "install Debian's wordnet-base package"
_INSTALL_CUSS = "install npm's cuss package with `npm ci`"


@dataclass(frozen=True)
class Scowl:
    """Each word's level: 10 for the commonest words, 80 for the rarest."""

    levels: dict[str, int]
    american_levels: dict[str, int]  # Only the preferred US spelling of each word.


@dataclass(frozen=True)
class WordNet:
    """Headwords, without names, and how often each occurs in WordNet's tagged texts."""

    headwords: frozenset[str]
    verbs: frozenset[str]
    uses: Counter[str]


@dataclass(frozen=True)
class Review:
    """The model-labelled files beside this module."""

    supplement: frozenset[str]
    rare: frozenset[str]
    not_answers: frozenset[str]
    extra_answers: frozenset[str]
    hurtful: frozenset[str]
    harmless: frozenset[str]


def scowl(folder: Path = SCOWL) -> Scowl:
    # Names, abbreviations and contractions are in files that are not called "words".
    paths = sorted(folder.glob("*-words.[0-9][0-9]"))
    if not paths:
        raise MissingSourceError(f"no word lists in {folder}: {_INSTALL_SCOWL}")
    american = [path for path in paths if path.stem in ("english-words", "american-words")]
    return Scowl(_lowest_levels(paths), _lowest_levels(american))


def wordnet(folder: Path = WORDNET) -> WordNet:
    parts = {part: _headwords(folder / f"data.{part}") for part in ("noun", "verb", "adj", "adv")}
    uses: Counter[str] = Counter()
    for line in _text(folder / "cntlist.rev", _INSTALL_WORDNET).splitlines():
        sense, _, count = line.split()
        uses[sense.partition("%")[0]] += int(count)
    return WordNet(frozenset[str]().union(*parts.values()), parts["verb"], uses)


def profanities(folder: Path = CUSS) -> frozenset[str]:
    """The words that cuss rates 2, "likely" to be meant as profanity."""
    script = _text(folder / "index.js", _INSTALL_CUSS)
    return frozenset(re.findall(r"^ +([a-z]+): 2,?$", script, re.MULTILINE))


def review(folder: Path = Path(__file__).parent) -> Review:
    return Review(
        supplement=_listed_words(folder / "supplement.txt"),
        rare=_listed_words(folder / "rare.txt"),
        not_answers=_listed_words(folder / "not-answers.txt"),
        extra_answers=_listed_words(folder / "extra-answers.txt"),
        hurtful=_listed_words(folder / "hurtful.txt"),
        harmless=_listed_words(folder / "harmless.txt"),
    )


def scowl_copyright(path: Path = SCOWL_COPYRIGHT) -> str:
    return _text(path, _INSTALL_SCOWL)


def wordnet_licence(folder: Path = WORDNET, remedy: str = _INSTALL_WORDNET) -> str:
    """The licence that opens every WordNet data file, without its line numbers."""
    data = _text(folder / "data.adv", remedy)
    return "\n".join(re.findall(r"^  \d+ (.*?) *$", data, re.MULTILINE))


def cuss_licence(folder: Path = CUSS) -> str:
    return _text(folder / "license", _INSTALL_CUSS)


def _text(path: Path, remedy: str) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except OSError as error:
        raise MissingSourceError(f"cannot read {path}: {remedy}") from error


def _lowest_levels(paths: list[Path]) -> dict[str, int]:
    levels: dict[str, int] = {}
    for path in paths:
        level = int(path.suffix[1:])
        if level <= HIGHEST_LEVEL:
            text = _without_accents(_text(path, _INSTALL_SCOWL))
            for word in re.findall(r"^[a-z]+$", text, re.MULTILINE):
                levels[word] = min(level, levels.get(word, level))
    return levels


def _without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _headwords(path: Path) -> frozenset[str]:
    # The data files keep the capitals that tell a name from a word; the index files do not.
    words: set[str] = set()
    for line in _text(path, _INSTALL_WORDNET).splitlines():
        if line[:1].isdigit():
            _, _, _, count, *fields = line.split()
            # An adjective may carry its position, as in "galore(ip)".
            words.update(field.partition("(")[0] for field in fields[: 2 * int(count, 16) : 2])
    return frozenset(word for word in words if word.islower())


def _listed_words(path: Path) -> frozenset[str]:
    lines = _text(path, "restore it from the repository").splitlines()
    return frozenset(line for line in lines if line and not line.startswith("#"))
