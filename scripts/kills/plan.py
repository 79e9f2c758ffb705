"""Whom to kill, and when."""

from random import Random
from typing import NamedTuple


class Kill(NamedTuple):
    mode: str
    victim: str  # "tui" or "worker"
    moment: str  # "first start", "resuming", "typing", "submitting", "grading" or "moving on"
    with_model: bool = False


def random_kill(rng: Random, is_first: bool, model_share: float) -> Kill:
    mode = rng.choice(["app", "plain"])
    if is_first:
        return Kill(mode, "tui", "first start")
    if rng.random() < model_share:
        return Kill(mode, rng.choice(["worker", "worker", "tui"]), "grading", with_model=True)
    if rng.random() < 0.2:
        return Kill(mode, "worker", "submitting")
    return Kill(mode, "tui", rng.choice(["resuming", "typing", "moving on", "grading", *["submitting"] * 5]))
