"""Where a user's settings, progress and caches live."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs


@dataclass(frozen=True)
class Home:
    config: Path
    data: Path
    cache: Path

    @classmethod
    def find(cls) -> Self:
        if override := os.environ.get("INTERVIEW_TUI_HOME"):
            root = Path(override).expanduser().resolve()
            return cls(root, root, root / "cache")
        dirs = PlatformDirs("interview-tui", appauthor=False)
        return cls(dirs.user_config_path, dirs.user_data_path, dirs.user_cache_path)

    @property
    def settings_file(self) -> Path:
        return self.config / "settings.toml"

    @property
    def keys_file(self) -> Path:
        return self.config / "keys.json"

    @property
    def database(self) -> Path:
        return self.data / "progress.db"

    @property
    def evaluations(self) -> Path:
        return self.data / "evaluations.db"

    @property
    def answer_reports(self) -> Path:
        return self.data / "answer-report"

    @property
    def bundled_edits(self) -> Path:
        return self.data / "bundled-edits.json"

    @property
    def banks(self) -> Path:
        return self.data / "banks"

    @property
    def locks(self) -> Path:
        return self.data / "locks"

    @property
    def worker_log(self) -> Path:
        return self.cache / "worker.log"
