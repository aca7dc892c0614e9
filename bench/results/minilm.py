"""all-MiniLM-L6-v2 (int8), for scale: a transformer trained on pairs of like sentences."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import onnxruntime
from command import Scores
from huggingface_hub import hf_hub_download
from marked import lines
from scipy.stats import spearmanr
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
Embed = Callable[[str], np.ndarray]


def load() -> Embed:
    """Embeds a text as the mean of its tokens, or of those between `<b>` and `</b>`."""
    tokenizer = Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)
    session = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, "onnx/model_quantized.onnx"))

    def embed(text: str) -> np.ndarray:
        pieces = re.split("</?b>", text)
        encoding = tokenizer.encode("".join(pieces))
        ids = np.array([encoding.ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        tokens = session.run(None, inputs)[0][0]
        if len(pieces) == 3:
            start, end = len(pieces[0]), len(pieces[0] + pieces[1])
            tokens = tokens[[start <= a < b <= end for a, b in encoding.offsets]]
        vector = tokens.mean(axis=0)
        return np.asarray(vector / np.linalg.norm(vector))

    return embed


def scores(sets: Path) -> Scores:
    embed = load()

    def score(rows: Iterable[list[str]]) -> float:
        pairs = [(embed(a) @ embed(b), float(gold)) for a, b, gold in rows if gold.strip()]
        return 100 * float(spearmanr(*zip(*pairs, strict=True)).statistic)

    def subset(inputs: Path) -> float:
        gold = lines(inputs.with_name(inputs.name.replace("input", "gs")))
        return score(
            [*line.split("\t")[:2], rating]
            for line, rating in zip(lines(inputs), gold, strict=True)
        )

    def sts(year: str) -> float:
        return float(np.mean([subset(file) for file in (sets / year).glob("STS.input.*.txt")]))

    return {
        "sts2014": sts("sts2014"),
        "sts2015": sts("sts2015"),
        "scws": score(line.split("\t")[5:8] for line in lines(sets / "scws/ratings.txt")),
    }
