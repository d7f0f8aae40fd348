"""The evaluator of scenes beside that of release 0.1.0, and a view from a large project."""

import os
from pathlib import Path

from measure import CAUSTIC, ROOT, Command, compare, milliseconds, print_table

PROJECT_FILES = 1000


def render(program: Path, scene: Path, *options: str) -> Command:
    return [program, "render", scene, *options, "-o", "scene.png"]


def evaluation() -> None:
    """Whole commands are timed, less what each takes for a scene that does nothing."""
    programs = [Path(os.environ["PREVIOUS"]), CAUSTIC]
    empty = Path("empty.swift")
    empty.write_text("Color.red")
    rows = []
    for scene in sorted((ROOT / "Benchmarks/Scenes").iterdir()):
        commands = [render(program, file) for program in programs for file in (scene, empty)]
        old, old_start, new, new_start = (usage.seconds for usage in compare(commands, rounds=9))
        old, new = old - old_start, new - new_start
        rows.append([scene.stem, milliseconds(old), milliseconds(new), f"{old / new:.1f}"])
    for name, scene in {"An empty scene": empty, "A card": ROOT / "Examples/Scenes/ArticleCard.swift"}.items():
        old, new = (usage.seconds for usage in compare([render(program, scene) for program in programs], rounds=31))
        rows.append([f"{name}, the whole command", milliseconds(old), milliseconds(new), f"{old / new:.1f}"])
    print_table("Scenes", ["Scene", "0.1.0", "Caustic", "Ratio"], rows)


def project() -> None:
    """Each file has a view of 100 lines. The one that is drawn uses twenty others."""
    folder = Path("project")
    folder.mkdir()
    for number in range(PROJECT_FILES):
        inner = f"Row{number + 1}()" if number < 20 else "EmptyView()"
        parts = "".join(
            f'    var part{part}: some View {{ Text("Part {part}").padding({part}) }}\n' for part in range(96)
        )
        body = f"    var body: some View {{ VStack {{ part1; {inner} }} }}"
        (folder / f"Row{number}.swift").write_text(f"import SwiftUI\nstruct Row{number}: View {{\n{parts}{body}\n}}\n")
    (usage,) = compare([render(CAUSTIC, folder / "Row0.swift", "--project", str(folder))], rounds=5)
    print_table("One view from a project", ["Files", "Time"], [[f"{PROJECT_FILES:,}", milliseconds(usage.seconds)]])
