"""Which files of a folder make up a bank."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engine.errors import UserError

BUNDLED_ROOT = Path(__file__).resolve().parents[2]
BUNDLED_ID = "bundled"

_YAML = (".yaml", ".yml")


def _files_under(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        # Hidden entries are editors' and operating systems' litter: .obsidian, ._note.md.
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if name[0] != "." and name.lower().endswith(suffixes)]
    return sorted(found)


def _eval_files(root: Path, name: str) -> list[Path]:
    """eval/NAME.yaml, and everything under eval/NAME/."""
    single = [path for suffix in _YAML if (path := root / "eval" / f"{name}{suffix}").exists()]
    return single + _files_under(root / "eval" / name, _YAML)


@dataclass(frozen=True)
class Layout:
    root: Path
    manifest: list[Path]
    notes: list[Path]
    questions: list[Path]
    cases: list[Path]

    @classmethod
    def scan(cls, root: Path) -> Self:
        if not root.is_dir():
            raise UserError(f"{root}: no such folder")
        root = root.resolve()
        return cls(
            root,
            manifest=[path for suffix in _YAML if (path := root / f"bank{suffix}").exists()][:1],
            notes=_files_under(root / "corpus", (".md",)),
            questions=_eval_files(root, "golden"),
            cases=_eval_files(root, "grader_cases"),
        )

    @property
    def answer_cases(self) -> list[Path]:
        return _eval_files(self.root, "answer_cases")

    def folders_of(self, question_file: Path) -> tuple[str, ...]:
        golden = self.root / "eval" / "golden"
        inside = question_file.is_relative_to(golden)
        return question_file.relative_to(golden).with_suffix("").parts if inside else ()
