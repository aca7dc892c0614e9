"""Lists the words that the everyday dictionary must have, by frequency and spread.

Usage: python choose.py WORDNET.xml. It needs wordfreq 3.1.1.
"""

import math
import re
import sys
from collections import defaultdict
from xml.etree import ElementTree

from wordfreq import word_frequency

WIDEST = 2500
HOMONYMS = 500
# Doubling a word's spread is worth being 10^0.9, or eight, times as frequent.
SPREAD_WEIGHT = 0.9
# Uses in a billion words. No spread makes up for being rarer.
RAREST = 700
SHORT_WORDS = {"be", "do", "go", "up"}
ENDINGS = {"noun": ("s", "es"), "verb": ("s", "es", "ed", "d", "ing")}
# A food is nearly always its plant or animal over again, so it makes no homonym beside one.
THINGS = {f"noun.{kind}" for kind in ("animal", "artifact", "body", "object", "person", "plant")}


def supersenses_of_words(path: str) -> dict[str, list[str]]:
    """The supersense of each sense, for every single word without a capital."""
    root = ElementTree.parse(path).getroot()
    supersense = {synset.attrib["id"]: synset.attrib["lexfile"] for synset in root.iter("Synset")}
    words: dict[str, list[str]] = defaultdict(list)
    for entry in root.iter("LexicalEntry"):
        word = entry[0].attrib["writtenForm"]
        if re.fullmatch("[a-z]{3,}", word) or word in SHORT_WORDS:
            words[word] += [supersense[sense.attrib["synset"]] for sense in entry.iter("Sense")]
    return words


def spread(supersenses: list[str]) -> float:
    """One for each kind of noun. Other senses lie closer, so they count for half, or less."""
    kinds = set(supersenses)
    nouns = sum(kind.startswith("noun") for kind in kinds)
    verbs = sum(kind.startswith("verb") for kind in kinds)
    modifiers = sum(kind.startswith(("adj", "adv")) for kind in supersenses)
    return nouns + verbs / 2 + math.sqrt(modifiers) + (len(supersenses) - 1) / 10


def frequency(word: str, words: dict[str, list[str]]) -> float:
    """In a billion words, with those regular forms that are no words of their own."""
    parts = {kind.split(".")[0] for kind in words[word]}
    forms = {word + ending for part in parts for ending in ENDINGS.get(part, ())}
    own = word_frequency(word, "en")
    inflected = sum(word_frequency(form, "en") for form in sorted(forms - words.keys()))
    # The cap keeps "thi" from being credited with "this".
    uses: float = 1e9 * (own + min(inflected, 3 * own))
    # Most uses of "wearing" are those of "wear".
    return uses / 10 if is_participle(word, words) else uses


def is_participle(word: str, words: dict[str, list[str]]) -> bool:
    stem = re.sub("(ing|ed)$", "", word)
    bases = (stem, f"{stem}e", stem[:-1]) if stem != word else ()
    return any(kind.startswith("verb") for base in bases for kind in words.get(base, ()))


def is_homonym(supersenses: list[str]) -> bool:
    """Whether it names things of two kinds, as a crane is a bird and a machine."""
    things = THINGS.intersection(supersenses)
    is_food = "noun.food" in supersenses and not things & {"noun.animal", "noun.plant"}
    return len(things) + is_food > 1


def choose(words: dict[str, list[str]]) -> list[str]:
    """The words that score highest, and then the homonyms that do."""
    scores = {
        word: math.log10(uses) + SPREAD_WEIGHT * math.log2(spread(supersenses))
        for word, supersenses in words.items()
        if len(supersenses) > 1 and (uses := frequency(word, words)) >= RAREST
    }
    ranked = sorted(scores, key=lambda word: (-scores[word], word))
    homonyms = [word for word in ranked[WIDEST:] if is_homonym(words[word])]
    return ranked[:WIDEST] + homonyms[:HOMONYMS]


if __name__ == "__main__":
    print(*choose(supersenses_of_words(sys.argv[1])), sep="\n")
