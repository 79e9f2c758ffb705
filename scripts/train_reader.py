#!/usr/bin/env python3
"""Train the reader's adapter, starting from the judge's. docs/asking.md has the method."""

import logging
from pathlib import Path
from random import Random

import click
import torch
from judge_training import fitting
from reader_training import passages
from safetensors.torch import load_file, save_file
from sklearn.metrics import roc_auc_score

from engine.models.catalog import JUDGE, JUDGE_ADAPTER, READER_ADAPTER
from engine.models.download import download
from engine.models.judge_input import JudgeTokenizer
from engine.models.judge_network import HIT, JudgeNetwork
from eval.cases.lines import json_objects
from eval.leakage import READER_RECORD, Record

EPOCHS = [(8e-4, 5e-4), (5e-4, 0.0)]  # the learning rate at each one's start and end


@click.command(help=__doc__)
@click.option(
    "--work", type=click.Path(path_type=Path), required=True, help="For checkpoints; a rerun resumes."
)
@click.option("--fp32", is_flag=True, help="Quicker on a CPU that has no bfloat16 instructions.")
def main(work: Path, fp32: bool) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    work.mkdir(parents=True, exist_ok=True)
    sections, interviews = passages.sections(), passages.from_interviews()
    training = [section for section in sections if not section.is_held_out]
    held_out = [
        passages.example(section, section.sentences, {question: needed})
        for section in sections
        for question, needed in section.questions.items()
        if section.is_held_out
    ]
    torch.manual_seed(0)
    folder = JUDGE.find("") or download(JUDGE, "", lambda done, total: None)
    tokenizer, network = JudgeTokenizer(folder), JudgeNetwork(folder)
    network.load_adapter(load_file(JUDGE_ADAPTER))
    network.compute_in(torch.float32 if fp32 else torch.bfloat16)
    for number, rates in enumerate(EPOCHS, 1):
        rng = Random(number)
        examples = [*passages.from_notes(training, rng), *interviews[number - 1 :: len(EPOCHS)]]
        fitting.fit(network, fitting.encode(examples, tokenizer), rates, work / f"epoch-{number}.pt", rng)
        logits = fitting.predict(network, fitting.encode(held_out, tokenizer))
        chances = [float(rows.softmax(-1)[0, HIT]) for rows in logits]
        auc = roc_auc_score([example.claims[0].label == HIT for example in held_out], chances)
        logging.info("epoch %d: AUC %.3f on %d questions about other notes", number, auc, len(held_out))

    save_file({name: weights.detach().half() for name, weights in network.adapter().items()}, READER_ADAPTER)
    READER_ADAPTER.chmod(0o644)  # safetensors makes it readable by its owner alone
    seen = [(question, " ".join(section.sentences)) for section in sections for question in section.questions]
    seen += [
        (row["question"], "") for path in passages.TUNING_CASES.values() for row, _ in json_objects(path)
    ]
    Record.of(seen + [(example.claims[0].text, example.answer) for example in interviews]).save(READER_RECORD)


if __name__ == "__main__":
    main()
