"""Decides each word's role, and its weight: the solver's prior that it is some game's answer."""

from dataclasses import dataclass

from tools.english.sources import Review, Scowl, WordNet
from tools.pack_files import ANSWER_WEIGHT, HIGHEST_HURTFUL_WEIGHT, Section, list_text

WEIGHT_BY_LEVEL = {10: 500, 20: 500, 35: 500, 40: 350, 50: 350, 55: 100, 60: 100, 70: 20, 80: 3}
PLURAL_DIVISOR = 100
PAST_DIVISOR = 20

CORE_LEVEL = 20
COMMON_LEVEL = 35
RARE_LEVEL = 80
# Long words are too many at the common level, so there they must also be seen in real text.
FEWEST_USES_BY_LENGTH = {4: 0, 5: 0, 6: 2, 7: 2, 8: 2}
LONGEST_ING_ANSWER = 5


@dataclass(frozen=True)
class Vocabulary:
    """All the sources together, and what follows from them for each word."""

    scowl: Scowl
    wordnet: WordNet
    profanities: frozenset[str]
    review: Review

    def list_text(self, length: int) -> str:
        return list_text({word: self.section(word) for word in self.accepted_words(length)})

    def accepted_words(self, length: int) -> list[str]:
        words = self.scowl.levels.keys() | self.review.supplement | self.review.rare
        return sorted(word for word in words if len(word) == length)

    def section(self, word: str) -> Section:
        if self.is_hurtful(word):
            return Section("hurtful", min(self.guess_weight(word), HIGHEST_HURTFUL_WEIGHT))
        if self.is_answer(word):
            return Section("answer", ANSWER_WEIGHT)
        return Section("guess", self.guess_weight(word))

    def is_hurtful(self, word: str) -> bool:
        flagged = word in self.profanities and word not in self.review.harmless
        return flagged or word in self.review.hurtful

    def is_answer(self, word: str) -> bool:
        if word in self.review.not_answers:
            return False
        if word in self.review.extra_answers:
            return True
        return self.is_common(word) and word in self.wordnet.headwords and self.is_base_form(word)

    def is_common(self, word: str) -> bool:
        level = self.scowl.american_levels.get(word)
        if level is None or level > COMMON_LEVEL:
            return False
        return level <= CORE_LEVEL or self.wordnet.uses[word] >= FEWEST_USES_BY_LENGTH[len(word)]

    def is_base_form(self, word: str) -> bool:
        if len(word) > LONGEST_ING_ANSWER and self.is_ing_form(word):
            return False
        return not self.is_plural(word) and not self.is_past(word)

    def guess_weight(self, word: str) -> int:
        weight = WEIGHT_BY_LEVEL[self.level(word)]
        if self.is_plural(word):
            return max(1, weight // PLURAL_DIVISOR)
        if self.is_past(word):
            return max(1, weight // PAST_DIVISOR)
        return weight

    def level(self, word: str) -> int:
        if word in self.review.supplement:
            return COMMON_LEVEL
        return self.scowl.levels.get(word, RARE_LEVEL)

    def is_plural(self, word: str) -> bool:
        """Whether this is a plain -s form: a plural, or a verb's third person."""
        stems = [stem for stem in _plural_stems(word) if self.is_known(stem)]
        if word in self.wordnet.headwords:
            # ARMS is the plural of a word as common as itself; BONUS is no plural of a rare one.
            return any(self.level(stem) <= max(self.level(word), COMMON_LEVEL) for stem in stems)
        return bool(stems)

    def is_past(self, word: str) -> bool:
        stems = _verb_stems(word, "ed")
        if word in self.wordnet.headwords:
            # TIRED comes from a verb; SEED and NAKED only look as if they did.
            return not word.endswith("eed") and not self.wordnet.verbs.isdisjoint(stems)
        return any(self.is_known(stem) for stem in stems)

    def is_ing_form(self, word: str) -> bool:
        return not self.wordnet.verbs.isdisjoint(_verb_stems(word, "ing"))

    def is_known(self, word: str) -> bool:
        return word in self.scowl.levels or word in self.review.supplement


def _plural_stems(word: str) -> list[str]:
    if not word.endswith("s") or word.endswith("ss"):
        return []
    stems = [word[:-1]]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        stems.append(word[:-2])
    if word.endswith(("sses", "zzes")):
        stems.append(word[:-3])
    if word.endswith("ies"):
        stems.append(word[:-3] + "y")
    if word.endswith("ves"):
        stems += [word[:-3] + "f", word[:-3] + "fe"]
    return stems


def _verb_stems(word: str, ending: str) -> list[str]:
    if not word.endswith(ending):
        return []
    stem = word.removesuffix(ending)
    if set(stem).isdisjoint("aeiouy"):  # SHED is not SHE with an ending.
        return []
    stems = [stem, stem + "e"]
    if stem[-2:] in (stem[-1] * 2, "ck"):  # STOPPED, PANICKED
        stems.append(stem[:-1])
    if stem.endswith("i"):
        stems.append(stem[:-1] + "y")
    return stems
