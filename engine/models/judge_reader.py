"""The trained networks in memory. They need torch but not transformers, so they load in two seconds."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
import torch
from safetensors import safe_open
from safetensors.torch import load_file

from engine.grading.calibration import Calibration
from engine.grading.local_judge import Reading
from engine.models.catalog import JUDGE_ADAPTER, judge_name
from engine.models.judge_input import JudgeTokenizer, collate
from engine.models.judge_network import JudgeNetwork

_tokenizer = cache(JudgeTokenizer)  # the judge and the reader share it, since it takes 300 MB


class AdaptedNetwork:
    def __init__(self, folder: Path, adapter: Path) -> None:
        self._tokenizer = _tokenizer(folder)
        self._network = JudgeNetwork(folder)
        self._network.load_adapter(load_file(adapter))
        self._network.merge_adapter()

    def count_tokens(self, text: str) -> int:
        return len(self._tokenizer.ids(text))

    def read(self, question: str, answer: str, points: Sequence[str]) -> Reading:
        # Never batched with other answers: padding would change the last digits, and so some grade.
        encoded = self._tokenizer.encode(question, answer, points)
        with torch.inference_mode():
            logits, evidence = self._network(collate([encoded]))
        said = slice(encoded.answer_start, encoded.answer_start + len(encoded.answer_spans))
        return Reading(logits[0].tolist(), evidence[0, :, said].tolist(), encoded.answer_spans)


class JudgeReader(AdaptedNetwork):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, JUDGE_ADAPTER)
        self.name = judge_name()
        with safe_open(JUDGE_ADAPTER, "pt") as adapter:
            self.calibration = msgspec.json.decode(adapter.metadata()["calibration"], type=Calibration)
