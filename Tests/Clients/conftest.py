"""Starts the program that the variable CAUSTIC names, as a service on a port of its own."""

import json
import os
import subprocess
from pathlib import Path

import pytest

CAUSTIC = Path(os.environ.get("CAUSTIC", ".build/release/caustic")).resolve()
CARD = """struct Card: View {
    var width = 40.0
    var body: some View { Color.red.frame(width: width, height: 20) }
}
"""


@pytest.fixture
def serve(tmp_path):
    processes = []

    def start(*options, **variables):
        (tmp_path / "card.swift").write_text(CARD)
        log = tmp_path / ".log"
        command = [CAUSTIC, "serve", "--listen", "0", "--data-dir", tmp_path / ".state", "--templates", tmp_path]
        environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / ".cache"), **variables}
        with log.open("w") as stream:
            processes.append(subprocess.Popen([*command, *options], env=environment, stderr=stream))
        while "\n" not in log.read_text():
            with pytest.raises(subprocess.TimeoutExpired):
                processes[-1].wait(0.05)
        return json.loads(log.read_text().splitlines()[0])["url"]

    yield start
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def shell(tmp_path):
    def run(script, **variables):
        environment = {**os.environ, "PATH": f"{CAUSTIC.parent}:{os.environ['PATH']}", **variables}
        subprocess.run(["bash", "-c", script], cwd=tmp_path, env=environment, check=True)

    return run
