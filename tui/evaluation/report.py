"""One run's report, in each of its forms."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import asdict

from engine.files import write_whole
from eval import tables
from eval.baselines import FORMAT
from eval.retrieval import export
from eval.retrieval.gate import Gate
from eval.retrieval.run import Run
from eval.retrieval.summary import Summary, misses
from eval.statistics import Difference
from tui.evaluation.blocks import Block, difference
from tui.evaluation.retrieval import gate_blocks, run_blocks
from tui.printing import as_json
from tui.strings import t


@dataclass(frozen=True)
class Report:
    run: Run
    summary: Summary
    gate: Gate | None
    chunking_loss: dict[str, Difference]

    def blocks(self, *, whole: bool) -> Iterator[Block]:
        k = max(self.summary.cutoffs)
        yield from run_blocks(self.run, self.summary, whole=whole)
        if self.chunking_loss:
            rows = [[mode, difference(change)] for mode, change in self.chunking_loss.items()]
            yield tables.Table(t("eval.chunking_loss", k=k), ["", ""], rows)
        if self.gate:
            yield from gate_blocks(self.gate, k, whole=whole)

    def as_json(self) -> bytes:
        """It holds the whole run, so it also serves as a baseline."""
        missed = misses(self.run, min(self.summary.cutoffs))
        return as_json(
            asdict(self.summary)
            | {
                "misses": [{"id": miss.case.id, "mode": miss.mode, "cause": miss.cause} for miss in missed],
                "chunking_loss": self.chunking_loss,
                "gate": self.gate,
                "format": FORMAT,
                "run": self.run,
            }
        )

    def write(self, folder: Path) -> None:
        cutoffs = self.summary.cutoffs
        cases = export.case_table(self.run, cutoffs)
        failures = export.failure_table(self.run, min(cutoffs), self.gate)
        files = {
            "eval_report.json": self.as_json(),
            "eval_report.md": tables.as_markdown(t("eval.title"), list(self.blocks(whole=True))),
            "eval_report.csv": tables.as_csv(cases),
            "eval_report.xlsx": tables.as_xlsx([export.figure_table(self.summary), cases, failures]),
            "failure_cases.csv": tables.as_csv(failures),
            **dict(export.trec_files(self.run)),
        }
        for name, data in files.items():
            write_whole(folder / name, data)
