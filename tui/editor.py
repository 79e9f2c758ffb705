"""Write an answer in the user's own editor."""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from engine.errors import UserError
from engine.files import read_named
from tui.strings import t


def edited(draft: str) -> str:
    """The draft as the editor saved it. An editor that fails leaves it as it was."""
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if os.name == "nt" else "vi")
    # Windows cannot delete a file that the editor still holds, which must not cost the answer.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "answer.md")
        try:
            path.write_text(draft, encoding="utf-8")
            program, *words = (word.strip('"') for word in shlex.split(command, posix=os.name != "nt"))
            # On Windows only `which` finds a script such as code.cmd.
            subprocess.run([shutil.which(program) or program, *words, str(path)], check=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise UserError(t("answer.editor_failed", editor=command, cause=error)) from error
        return read_named(path).rstrip("\n")
