"""Layout and painting beside release 0.1.0, documents beside Chromium, and charts beside matplotlib."""

import json
import os
import statistics
import subprocess
from pathlib import Path

from measure import CAUSTIC, PEERS, PROGRAMS, ROOT, Command, compare, milliseconds, print_table

SHAPES = """Grid(horizontalSpacing: 2, verticalSpacing: 2) {
    ForEach(0..<100) { row in
        GridRow {
            ForEach(0..<100) { column in
                let color = Color(hue: Double(row + column) / 200, saturation: 0.7, brightness: 0.9)
                if (row + column).isMultiple(of: 2) {
                    Circle().fill(color).frame(width: 10, height: 10)
                } else {
                    RoundedRectangle(cornerRadius: 3).fill(color).frame(width: 10, height: 10)
                }
            }
        }
    }
}"""
CIRCLES = """VStack(spacing: 0) {
    ForEach(0..<250) { _ in
        HStack(spacing: 0) { ForEach(0..<400) { _ in Circle().fill(.blue).frame(width: 4, height: 4) } }
    }
}"""
PARTICLES = """TimelineView(.animation) { timeline in
    Canvas { context, size in
        let time = timeline.date.timeIntervalSinceReferenceDate
        context.blendMode = .plusLighter
        for index in 0..<400 {
            let number = Double(index)
            let x = size.width * (0.5 + 0.45 * sin(number * 1.7 + time))
            let y = size.height * (0.5 + 0.45 * cos(number * 2.3 + time * 1.3))
            let radius = 24 + 10 * sin(number)
            let color = Color(hue: number / 400, saturation: 0.8, brightness: 1)
            context.fill(
                Path(ellipseIn: CGRect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius)),
                with: .radialGradient(
                    Gradient(colors: [color, color.opacity(0)]), center: CGPoint(x: x, y: y), startRadius: 0,
                    endRadius: radius))
        }
    }
}.background(.black)"""


def previous(program: str) -> Path:
    """One of the programs of release 0.1.0."""
    return Path(os.environ["PREVIOUS"]).with_name(program)


def layout() -> None:
    """The two releases take turns, and the best of each one's medians counts."""
    programs = [previous("view-benchmark"), PROGRAMS / "view-benchmark"]
    turns = [[json.loads(subprocess.check_output([program, "layout"])) for program in programs] for _ in range(3)]
    rows = []
    for name in turns[0][1]:
        old, new = (min(turn[side][name][0] for turn in turns) for side in (0, 1))
        many = min(turn[1][name][1] for turn in turns)
        rows.append([name, milliseconds(old), milliseconds(new), f"{old / new:.1f}", milliseconds(many)])
    print_table("Layout", ["Views", "0.1.0", "Caustic", "Ratio", "Ten times as many"], rows)


def crowds() -> None:
    Path("shapes.swift").write_text(SHAPES)
    Path("particles.swift").write_text(PARTICLES)
    Path("circles.swift").write_text(CIRCLES)
    raw = ["--format", "rgba", "-o", "/dev/null"]
    jobs: dict[str, Command] = {
        "10,000 shapes, to PNG": ["shapes.swift", "-o", "shapes.png"],
        "400 particles, 60 raw frames at 720p": ["particles.swift", "--size", "1280x720", "--duration", "2", *raw],
        "100,000 framed circles, raw": ["circles.swift", *raw],
    }
    rows = []
    for name, job in jobs.items():
        old, new = compare([[program, "render", *job] for program in (previous("caustic"), CAUSTIC)], rounds=7)
        times = [milliseconds(old.seconds), milliseconds(new.seconds), f"{old.seconds / new.seconds:.1f}"]
        rows.append([name, *times, f"{old.megabytes:.0f} MB", f"{new.megabytes:.0f} MB"])
    print_table("Many shapes", ["Scene", "0.1.0", "Caustic", "Ratio", "0.1.0's peak", "Caustic's peak"], rows)


def certificates() -> None:
    """Chromium's start is not counted, and Caustic's is."""

    def render(count: int) -> Command:
        data = Path(f"people-{count}.csv")
        data.write_text("name\n" + "".join(f"Recipient Number {number}\n" for number in range(count)))
        return [CAUSTIC, "render", ROOT / "Examples/Scenes/Certificate.swift", "--data", data, "-o", f"{count}.pdf"]

    counts = [100, 1000, 10_000]
    runs = compare([render(count) for count in counts], rounds=3)
    peer = float(subprocess.check_output([*PEERS, ROOT / "Benchmarks/chromium_pages.py", "1000", "chromium.pdf"]))

    def size(path: str) -> str:
        return f"{Path(path).stat().st_size / 1e6:.1f} MB"

    rows = [["Chromium", "1,000", milliseconds(peer), "1.0", size("chromium.pdf"), ""]]
    for count, run in zip(counts, runs, strict=True):
        ratio = f"{peer / run.seconds:.1f}" if count == 1000 else ""
        figures = [milliseconds(run.seconds), ratio, size(f"{count}.pdf"), f"{run.megabytes:.0f} MB"]
        rows.append(["Caustic", f"{count:,}", *figures])
    print_table("Certificates in one PDF", ["Program", "Pages", "Time", "Ratio", "File", "Peak memory"], rows)


def charts() -> None:
    """The two take turns. Debian's Python is the one that has its matplotlib."""
    commands: list[Command] = [
        ["/usr/bin/python3", "-B", ROOT / "Benchmarks/matplotlib_charts.py"],
        [PROGRAMS / "view-benchmark", "charts"],
    ]
    turns = [[json.loads(subprocess.check_output(command)) for command in commands] for _ in range(3)]
    rows = []
    for name in turns[0][0]:
        peer = statistics.median(turn[0][name] for turn in turns)
        row = [name, milliseconds(peer)]
        for side in (0, 1):
            own = statistics.median(turn[1][name][side] for turn in turns)
            row += [milliseconds(own), f"{peer / own:.1f}"]
        rows.append(row)
    print_table("Charts to PNG, warm", ["Chart", "matplotlib", "Compiled", "Ratio", "As a scene", "Ratio"], rows)
