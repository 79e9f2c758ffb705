"""The trained networks in memory. They need torch but not transformers, so they load in two seconds."""

from collections.abc import Sequence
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


class AdaptedNetwork:
    def __init__(self, tokenizer: JudgeTokenizer, network: JudgeNetwork) -> None:
        self._tokenizer, self._network = tokenizer, network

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
        super().__init__(JudgeTokenizer(folder), JudgeNetwork(folder))
        self._network.load_adapter(load_file(JUDGE_ADAPTER))
        self._network.merge_adapter()
        self.name = judge_name()
        with safe_open(JUDGE_ADAPTER, "pt") as adapter:
            self.calibration = msgspec.json.decode(adapter.metadata()["calibration"], type=Calibration)

    def with_adapter(self, adapter: Path) -> AdaptedNetwork:
        """Loading the model a second time would take another 900 MB."""
        return AdaptedNetwork(self._tokenizer, self._network.with_adapter(load_file(adapter)))
