"""What each layer of a pretrained transformer makes of a word in its text, in 32-bit floats."""

import hashlib
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from marked import Pair, Use

TEXTS_AT_ONCE = 16


@cache
def load(repository: str) -> tuple[Any, Any]:
    # Slow to import, and not needed once the vectors are kept.
    from transformers import AutoModel, AutoTokenizer

    model = AutoModel.from_pretrained(repository).requires_grad_(False)
    return AutoTokenizer.from_pretrained(repository), model


def encode(repository: str, uses: list[Use]) -> np.ndarray:
    """The mean of the target word's tokens, by use and layer. Layer 0 has seen no context."""
    tokenizer, model = load(repository)
    texts = list(dict.fromkeys(use.text for use in uses))
    batch = tokenizer(texts, padding=True, return_tensors="pt")
    layers = np.stack(model(**batch, output_hidden_states=True).hidden_states, axis=2)

    def target(use: Use) -> np.ndarray:
        row = texts.index(use.text)
        tokens = [use.start < end and start < use.end for start, end in batch[row].offsets]
        return np.asarray(layers[row, tokens].mean(axis=0))

    return np.stack(list(map(target, uses)))


def vectors(repository: str, pairs: list[Pair], folder: Path) -> np.ndarray:
    """By pair, side and layer. Each batch is kept in `folder`, so an interrupted run resumes."""
    # Texts of like length need little padding.
    uses = sorted(
        {use for a, b, _ in pairs for use in (a, b)}, key=lambda use: (len(use.text), use)
    )
    by_text = [list(group) for _, group in groupby(uses, key=lambda use: use.text)]
    folder.mkdir(parents=True, exist_ok=True)
    found: dict[Use, np.ndarray] = {}
    for first in range(0, len(by_text), TEXTS_AT_ONCE):
        batch = [use for group in by_text[first : first + TEXTS_AT_ONCE] for use in group]
        name = hashlib.sha256(repr((repository, batch)).encode()).hexdigest()
        saved, draft = folder / f"{name}.npy", folder / f"{name}.part.npy"
        if not saved.exists():
            np.save(draft, encode(repository, batch))
            draft.replace(saved)
        found.update(zip(batch, np.load(saved), strict=True))
    return np.array([[found[a], found[b]] for a, b, _ in pairs])
