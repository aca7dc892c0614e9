"""Uses: how many lines are in the right group, and what correcting five of them gains."""

import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import held_out
import numpy as np
from command import Json, Polyseme
from page import table

WORDS = 20
LEAST_USES = 30
CORRECTED = 5
SEEDS = 10
# A line is known by this many characters on each side.
SIDE = 20

Place = tuple[str, str, str, str]


@dataclass(frozen=True)
class Tag:
    place: Place
    keys: frozenset[str]


@dataclass(frozen=True)
class Line:
    id: str
    # Those of its group or, if it is doubtful, of its guess.
    keys: frozenset[str]
    doubtful: bool


def place(file: str, left: str, form: str, right: str) -> Place:
    return file, "".join(left.split())[-SIDE:], form, "".join(right.split())[:SIDE]


class Tagged:
    """Each document as one running text, and the tags of each one-word lemma."""

    def __init__(self, polyseme: Polyseme, sentences: list[Json], *options: object) -> None:
        self.polyseme, self.options = polyseme, options
        self.texts: dict[str, str] = defaultdict(str)
        spans = []
        for sentence in sentences:
            name, start = sentence["document"], len(self.texts[sentence["document"]])
            self.texts[name] += sentence["text"] + " "
            spans += [(name, start + it["start"], start + it["end"], it) for it in sentence["tags"]]
        self.tags: dict[str, list[Tag]] = defaultdict(list)
        for name, start, end, tag in spans:
            text, lemma = self.texts[name], tag["senses"][0].split("%")[0]
            if lemma.isalpha() and text[start:end].isalpha():
                left, right = text[max(0, start - 4 * SIDE) : start], text[end : end + 4 * SIDE]
                where = place(name, left, text[start:end], right)
                self.tags[lemma].append(Tag(where, frozenset(tag["senses"])))

    def meanings(self, words: list[str]) -> dict[str, list[frozenset[str]]]:
        """The keys of each meaning of each word, commonest first."""
        file = self.polyseme.work / "words.txt"
        file.write_text("".join(f"{word}\n" for word in words), "utf-8")
        answers = self.polyseme.run("meanings", "--each", file, *self.options).splitlines()
        return {
            word: [frozenset(it["keys"]) for it in json.loads(answer)["meanings"]]
            for word, answer in zip(words, answers, strict=True)
        }

    def sort(self, word: str, corrections: list[Json]) -> tuple[dict[Place, Line], list[str]]:
        """The word's lines, and the ids of its groups with those that have no line."""
        work = self.polyseme.work / "work.json"
        documents = [{"name": name, "text": text} for name, text in self.texts.items()]
        heading = {"format": "polyseme-uses", "version": 2, "model": "", "exact": False}
        saved = {"word": word, "corrections": corrections, "documents": documents}
        work.write_text(json.dumps(heading | saved), "utf-8")
        uses = self.polyseme.ask("uses", "--work", work, *self.options)
        keys = {group["id"]: frozenset(group["keys"]) for group in uses["groups"]}
        # A meaning without lines gives only its id, which is one of its keys.
        keys |= {it["id"]: frozenset([it["id"]]) for it in uses["unused"]}
        lines = {
            place(it["file"], it["left"], it["form"], it["right"]): Line(
                it["id"], keys[it.get("guess", group["id"])], group["doubtful"]
            )
            for group in uses["groups"]
            for it in group["uses"]
        }
        return lines, list(keys)


def is_likeliest(tag: Tag, lines: dict[Place, Line]) -> bool:
    """A use that was not found counts as wrong."""
    return tag.place in lines and bool(lines[tag.place].keys & tag.keys)


def is_placed(tag: Tag, lines: dict[Place, Line]) -> bool:
    return is_likeliest(tag, lines) and not lines[tag.place].doubtful


def grouping(polyseme: Polyseme, name: str) -> list[str | float]:
    file = polyseme.sets / name / f"{name}.jsonl"
    tagged = Tagged(polyseme, [json.loads(line) for line in file.read_text("utf-8").splitlines()])
    forms = {tag.place[2].lower() for tags in tagged.tags.values() for tag in tags}
    meanings = tagged.meanings(sorted(forms | set(tagged.tags)))
    rows = []
    for word in (word for word in tagged.tags if len(meanings[word]) > 1):
        lines, _ = tagged.sort(word, [])
        for tag in tagged.tags[word]:
            commonest = any(keys & tag.keys for keys in meanings[tag.place[2].lower()][:1])
            doubtful = tag.place in lines and lines[tag.place].doubtful
            rows.append([commonest, is_likeliest(tag, lines), doubtful, is_placed(tag, lines)])
    baseline, likeliest, doubt, placed = map(float, 100 * np.mean(rows, axis=0))
    return [f"{len(rows):,}", baseline, likeliest, doubt, placed, 100 * placed / (100 - doubt)]


def most_ambiguous(tagged: Tagged) -> dict[str, list[frozenset[str]]]:
    """The frequent words whose tagged meanings have the highest entropy, with their meanings."""
    meanings = tagged.meanings([word for word, it in tagged.tags.items() if len(it) >= LEAST_USES])

    def entropy(word: str) -> float:
        tags = tagged.tags[word]
        counts = Counter(next((it for it in meanings[word] if it & tag.keys), None) for tag in tags)
        return -sum(count / len(tags) * math.log(count / len(tags)) for count in counts.values())

    return {word: meanings[word] for word in sorted(meanings, key=entropy)[-WORDS:]}


def correcting(tagged: Tagged) -> str:
    """A reader moves five lines whose likeliest group is wrong, drawn at random."""
    # For each seed: the other lines, and those right before and after in either sense.
    counts, words = np.zeros((SEEDS, 5)), most_ambiguous(tagged)
    for word, meanings in words.items():
        before, ids = tagged.sort(word, [])
        tags = tagged.tags[word]
        homes = {
            tag: next((id for id in ids for it in meanings if id in it and it & tag.keys), None)
            for tag in tags
        }
        wrong = [it for it in tags if it.place in before and homes[it]]
        wrong = [it for it in wrong if not is_likeliest(it, before)]
        for seed in range(SEEDS):
            moved = random.Random(seed).sample(wrong, min(CORRECTED, len(wrong)))
            moves = [
                {"kind": "move", "lines": [before[it.place].id], "to": homes[it]} for it in moved
            ]
            after, _ = tagged.sort(word, moves)
            for tag in (tag for tag in tags if tag not in moved):
                right = [
                    is_right(tag, it)
                    for is_right in (is_likeliest, is_placed)
                    for it in (before, after)
                ]
                counts[seed] += [1, *right]

    def row(name: str, column: int) -> list[str | float]:
        total, before, after = counts[:, 0], counts[:, column], counts[:, column + 1]
        gone = 100 * (after - before) / (total - before)
        shares = (float(100 * it.sum() / total.sum()) for it in (before, after))
        return [name, *shares, f"{gone.mean():.1f} ± {gone.std(ddof=1) / math.sqrt(SEEDS):.1f}"]

    header = [f"the other {counts[0, 0]:,.0f} lines", "before, %", "after, %", "errors gone, %"]
    rows = [row("the likeliest group is right", 1), row("it is right, and not doubtful", 3)]
    return f"{table(header, rows)}\n\nThe words are {', '.join(sorted(words))}."


def tables(
    polyseme: Polyseme, sources: Path, corpus: Path, report: bool
) -> Iterator[tuple[str, str]]:
    """Unless `report` is set, only the sets that settings were chosen on are scored."""
    sets = {"senseval2": "Senseval-2"} | (
        {"senseval3": "Senseval-3 (report only)"} if report else {}
    )
    header = ["", "lines", "always the commonest, %", "the likeliest group is right, %"]
    header += ["doubtful, %", "in the right group, %", "right, of those not doubtful, %"]
    yield (
        "uses",
        table(header, [[title, *grouping(polyseme, name)] for name, title in sets.items()]),
    )

    sentences = held_out.documents(sources, "report" if report else "tuning")
    dictionary = held_out.dictionary(polyseme, sources, corpus)
    yield "uses-corrections", correcting(Tagged(polyseme, sentences, "--dictionary", dictionary))
