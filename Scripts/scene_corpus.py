"""Renders public SwiftUI projects, and ranks what stops them.

Usage: scene_corpus.py CAUSTIC FOLDER [--list]

Each folder in FOLDER is a project. Its first 60 files by path that have a preview are tried, unfiltered.
With --list, each failure is printed too.
"""

import collections
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FILES_OF_A_PROJECT = 60
PREVIEW = re.compile(r"^\s*#Preview\b|:\s*PreviewProvider\b", re.MULTILINE)
# The first pattern that a message matches gives its kind. What matches none counts against the language.
KINDS = [
    ("a missing file", r"there is no (picture|font|symbol|file)|has no file|is not a colou?r|PDF"),
    ("the language", r"^'(@|FileManager'|NotificationCenter'|ProcessInfo'|Thread'|NS(?!View))"),
    ("a missing view or framework", r"^'[\w.]+' is unsupported in a scene"),
]


@dataclass
class Outcome:
    file: Path
    # Empty if it rendered.
    message: str

    @property
    def kind(self) -> str:
        if not self.message:
            return "nothing"
        return next((kind for kind, pattern in KINDS if re.search(pattern, self.message)), "the language")


def previews(project: Path) -> list[Path]:
    sources = sorted(path for path in project.rglob("*.swift") if path.is_file())
    return [path for path in sources if PREVIEW.search(path.read_text(errors="replace"))][:FILES_OF_A_PROJECT]


def render(caustic: str, file: Path, project: Path) -> Outcome:
    options = ["--project", str(project), "--size", "393x852", "--format", "png", "--timeout", "20", "-o", os.devnull]
    result = subprocess.run([caustic, "render", str(file), *options], capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return Outcome(file, "")
    lines = [line for line in result.stderr.splitlines() if "warning:" not in line] or ["it crashed"]
    return Outcome(file, re.sub(r"^(caustic: )?(.*?:\d+:\d+: )?", "", lines[0]))


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    caustic, folder = sys.argv[1], Path(sys.argv[2])
    projects = sorted(path for path in folder.iterdir() if path.is_dir())
    outcomes: list[Outcome] = []
    print("| Project | Files | Rendered |\n| --- | --- | --- |")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for project in projects:
            runs = [pool.submit(render, caustic, file, project) for file in previews(project)]
            own = [run.result() for run in runs]
            print(f"| {project.name} | {len(own)} | {sum(not outcome.message for outcome in own)} |", flush=True)
            outcomes += own

    print("\n| Stopped by | Files | Share |\n| --- | --- | --- |")
    for kind, count in collections.Counter(outcome.kind for outcome in outcomes).most_common():
        print(f"| {kind} | {count} | {count / len(outcomes):.0%} |")
    print("\n| Cause | Files |\n| --- | --- |")
    causes = collections.Counter(outcome.message.split(";")[0] for outcome in outcomes if outcome.message)
    for cause, count in causes.most_common(25):
        print(f"| {cause} | {count} |")
    if "--list" in sys.argv:
        print(*(f"{outcome.file}: {outcome.message}" for outcome in outcomes if outcome.message), sep="\n")


if __name__ == "__main__":
    main()
