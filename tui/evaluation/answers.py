"""The report of `tui eval answers`, in each of its forms. Metrics and failures are not translated."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from msgspec.structs import asdict

from engine.files import write_whole
from eval import tables
from eval.answers.run import ANSWERS, LAYER_OF, AnswerRun, CaseResult
from eval.answers.summary import Metric, Summary
from eval.baselines import FORMAT
from eval.statistics import Estimate
from eval.tables import Cell, Table
from tui.evaluation.blocks import Block, difference, some_of, with_interval
from tui.printing import as_json
from tui.strings import t

_SAMPLE = 5
_SLICED = ("expected_check_pass_rate", "refusal_required_recall", "false_refusal_rate_on_answerable")


def _shown(name: str, metric: Metric) -> str:
    if metric.value is None:
        return "n/a"
    if name in ("latency_ms", "tokens"):
        return f"{metric.value:.0f} ({metric.low:.0f}-{metric.high:.0f})"
    if name == "regression_delta":
        return f"{metric.value:+.3f} ({metric.low:+.2f}, {metric.high:+.2f})"
    return metric.status or with_interval(Estimate(metric.value, metric.low, metric.high))


def _said(case: CaseResult) -> str:
    cited = (f"{claim} [{place}]" for claim, place in zip(case.claims, case.cited, strict=True))
    return " ".join(cited) or t("answers.refused")


@dataclass(frozen=True)
class AnswerReport:
    run: AnswerRun
    summary: Summary
    baseline: str

    def blocks(self, *, whole: bool) -> Iterator[Block]:
        run, summary = self.run, self.summary
        by = t("answers.by", author=run.author)
        yield t("eval.cases", title=run.title, n=summary.cases, notes=by, fingerprint=run.fingerprint)
        rows = [[name, _shown(name, m), str(m.n), m.method] for name, m in summary.metrics.items()]
        yield Table(t("eval.means"), ["", "", "n", t("answers.method")], rows)
        yield t("answers.latency", p50=summary.latency_ms.p50, p95=summary.latency_ms.p95)
        layers = [[layer, _shown(layer, metric), str(metric.n)] for layer, metric in summary.layers.items()]
        yield Table(t("answers.layers"), ["", "", "n"], layers)
        if whole and summary.slices:
            sliced = [[tag, *(_shown(n, part[n]) for n in _SLICED)] for tag, part in summary.slices.items()]
            yield Table(t("answers.by_tag"), ["", *_SLICED], sliced)
        yield from self._failures(whole)
        yield from self._checks(whole)
        if whole:
            yield self._sample()
        yield (
            t("answers.failed", gates=", ".join(summary.failed_gates))
            if summary.failed_gates
            else t("answers.passed")
        )

    def _failures(self, whole: bool) -> Iterator[Table]:
        if not (failed := [case for case in self.run.cases if case.cause]):
            return
        counts = Counter(case.cause for case in failed)
        rows = [
            [failure, str(counts[failure]), layer, t(f"answers.mend.{failure}")]
            for failure, layer in LAYER_OF.items()
            if counts[failure]
        ]
        yield Table(t("answers.causes"), ["", "n", t("answers.layer"), t("answers.change")], rows)
        if whole:
            listed = [
                [c.id, ", ".join(c.failures), c.question, c.failures[c.cause]] for c in failed if c.cause
            ]
            yield Table(
                t("answers.failures"), [t("eval.case"), t("eval.cause"), t("eval.question"), ""], listed
            )

    def _checks(self, whole: bool) -> Iterator[Block]:
        summary, probes = self.summary, self.run.probes
        if summary.high_risk:
            rows = [
                [risk, str(part.cases), some_of(part.failed, whole=whole) or "-"]
                for risk, part in summary.high_risk.items()
            ]
            yield Table(t("answers.high_risk"), ["", "n", t("answers.failing")], rows)
        for probe in probes:
            if probe.found != probe.expected:
                yield t("answers.probe_missed", fault=probe.fault, found=probe.found or "-")
        landed = sum(probe.found == probe.expected for probe in probes)
        yield (
            t("answers.self_check", landed=landed, total=len(probes))
            if probes
            else t("answers.no_self_check")
        )
        if summary.regression:
            yield t("answers.against", baseline=self.baseline, change=difference(summary.regression))
        if summary.newly_failing:
            yield t("answers.newly_failing", names=some_of(summary.newly_failing, whole=whole))

    def _sample(self) -> Table:
        """Drawn anew when anything changes, since the judge can drift where no figure shows it."""
        cases = Random(self.run.fingerprint).sample(self.run.cases, min(_SAMPLE, len(self.run.cases)))
        rows = [[case.id, case.question, _said(case), case.cause or "✓"] for case in cases]
        return Table(t("answers.sample"), [t("eval.case"), t("eval.question"), t("answers.answer"), ""], rows)

    def _failure_table(self) -> Table:
        rows: list[list[Cell]] = [
            [
                *(case.id, failure, LAYER_OF[failure], int(failure == case.cause), "|".join(case.risks)),
                *(case.question, " ".join(case.claims), "|".join(case.cited), "|".join(case.retrieved), seen),
            ]
            for case in self.run.cases
            for failure, seen in case.failures.items()
        ]
        header = "case_id failure_type layer is_cause risk_tags question answer citations retrieved detail"
        return Table("failures", header.split(), rows)

    def as_json(self) -> bytes:
        """It holds the whole run, so it also serves as a baseline."""
        about = {"passed": self.summary.passed, "format": FORMAT, "suite": ANSWERS, "run": self.run}
        return as_json(asdict(self.summary) | about)

    def write(self, folder: Path) -> None:
        write_whole(folder / "eval_report.json", self.as_json())
        write_whole(
            folder / "eval_report.md", tables.as_markdown(t("answers.title"), [*self.blocks(whole=True)])
        )
        write_whole(folder / "failure_cases.csv", tables.as_csv(self._failure_table()))
