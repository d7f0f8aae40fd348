"""Views in a warm process and over HTTP, beside Takumi."""

import json
import os
import statistics
import subprocess
import time
from pathlib import Path

from measure import (
    PEERS,
    PROGRAMS,
    ROOT,
    Command,
    milliseconds,
    photograph,
    print_table,
)
from service import Service


def takumi_seconds(avatar: Path) -> float:
    return float(subprocess.check_output([*PEERS, ROOT / "Benchmarks/takumi_card.py", avatar, "peer.png"]))


def card() -> None:
    avatar = photograph("FreshFlower", (400, 400))
    ours: Command = [PROGRAMS / "view-benchmark", "card", avatar, "ours.png"]
    rounds = [[takumi_seconds(avatar), *json.loads(subprocess.check_output(ours))] for _ in range(5)]
    times = [statistics.median(column) for column in zip(*rounds, strict=True)]
    files = {"Takumi": "peer.png", "Caustic, compiled": "ours.png", "Caustic, from a scene file": "ours.png"}
    sizes = [os.path.getsize(file) for file in files.values()]
    rows = [
        [name, milliseconds(seconds), f"{times[0] / seconds:.2f}", f"{size / 1e3:.0f} kB", f"{size / sizes[0]:.2f}"]
        for name, seconds, size in zip(files, times, sizes, strict=True)
    ]
    print_table("A card to PNG, warm", ["Renderer", "Time", "Ratio", "File", "Beside Takumi's"], rows)


def http() -> None:
    avatar = photograph("FreshFlower", (400, 400))
    with Service(Path("http"), "--templates", ROOT / "Benchmarks/Views") as service:
        service.wait().request("PUT", "/v1/assets/avatar", avatar.read_bytes())

        def load(connections: int, seconds: int) -> dict[str, float]:
            options = ["-t1", f"-c{connections}", f"-d{seconds}", "--timeout=60", f"-s{ROOT}/Benchmarks/cards.lua"]
            url = f"http://127.0.0.1:{service.port}/v1/templates/Card.png?avatar=avatar"
            run = subprocess.run(["wrk", *options, url], capture_output=True, check=True)
            while service.total("caustic_renders_waiting"):
                time.sleep(0.1)
            return dict(json.loads(run.stderr))

        turns = [(takumi_seconds(avatar), load(1, 2)["median"]) for _ in range(5)]
        peer, ours = (statistics.median(column) for column in zip(*turns, strict=True))
        row = [milliseconds(peer), milliseconds(ours), f"{peer / ours:.2f}"]
        print_table("A card over HTTP", ["Takumi, in process", "Caustic, over HTTP", "Ratio"], [row])
        rows = []
        for connections in (1, 4, 64, 400):
            run = load(connections, 10)
            times = [milliseconds(run[key]) for key in ("median", "tail")]
            rows.append([str(connections), f"{run['rate']:.0f}", *times, f"{run['refused']:.0f}", f"{run['lost']:.0f}"])
    heading = ["Connections", "Cards a second", "Median", "99th percentile", "Refusals a second", "Unanswered"]
    print_table("Cards under load", heading, rows)
