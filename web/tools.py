"""What every step of the build shares: its error, its files, and running pip, npm and Node."""

import shutil
import subprocess
from pathlib import Path

WEB = Path(__file__).resolve().parent
CHECKOUT = WEB.parent

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


class BuildError(Exception):
    """Why the site cannot be built, in words for whoever builds it."""


def run(program: str, *arguments: str | Path, folder: Path | None = None) -> str:
    """Runs a program and returns what it printed."""
    path = shutil.which(program)
    if not path:
        raise BuildError(f"{program} is not installed. Install Node.js, with npm.")
    done = subprocess.run(
        [path, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{Path(program).name} failed:\n{done.stderr.strip()}")
    return done.stdout


def read_folder(folder: Path, prefix: str = "") -> Files:
    """Every file under the folder, but for hidden ones and Python's caches."""
    found = {path.relative_to(folder): path for path in sorted(folder.rglob("*"))}
    return {
        prefix + name.as_posix(): path.read_bytes()
        for name, path in found.items()
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
