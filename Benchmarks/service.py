"""A service on loopback, and what it takes of the machine."""

import http.client
import json
import subprocess
import time
from pathlib import Path
from typing import Any

from measure import PROGRAMS

Job = dict[str, object]
BOUNDARY = "benchmark-boundary"


class Service:
    def __init__(self, folder: Path, *options: str | Path) -> None:
        self.folder = folder
        self.options = options
        self.port = 0
        self.start()

    def __enter__(self) -> "Service":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Takes the port that it had before, if any."""
        log = self.folder.with_suffix(".log")
        address = ["--listen", str(self.port), "--data-dir", str(self.folder), "--backend", "cpu"]
        with log.open("w") as stream:
            self.process = subprocess.Popen([PROGRAMS / "caustic", "serve", *address, *self.options], stderr=stream)
        while not (lines := [line for line in log.read_text().splitlines() if '"listening"' in line]):
            if self.process.poll() is not None:
                raise RuntimeError(log.read_text())
            time.sleep(0.01)
        self.port = int(json.loads(lines[0])["url"].split(":")[-1])
        while self.request("GET", "/readyz")[0] != 200:
            time.sleep(0.01)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def request(self, method: str, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, {name.replace("_", "-"): text for name, text in headers.items()})
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def post(self, path: str, job: Job, files: dict[str, bytes], **headers: str) -> tuple[int, bytes]:
        heading = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="%s"\r\n\r\n'.encode()
        parts = [heading % name.encode() + data for name, data in {"job": json.dumps(job).encode(), **files}.items()]
        parts.append(f"--{BOUNDARY}--".encode())
        form = f"multipart/form-data; boundary={BOUNDARY}"
        return self.request("POST", path, b"\r\n".join(parts), Content_Type=form, **headers)

    def finished(self, job_id: str) -> dict[str, Any]:
        while True:
            job: dict[str, Any] = json.loads(self.request("GET", f"/v1/jobs/{job_id}")[1])
            if job["state"] not in ("queued", "running"):
                return job
            time.sleep(0.01)

    def total(self, metric: str) -> float:
        lines = self.request("GET", "/metrics")[1].decode().splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(metric))

    def workers(self) -> list[int]:
        found = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True, check=False)
        return [int(word) for word in found.stdout.split()]


def megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * 4096 / 1e6


def descriptors(process: int) -> int:
    return len(list(Path(f"/proc/{process}/fd").iterdir()))


def disk_megabytes(folder: Path) -> float:
    return int(subprocess.run(["du", "-sk", folder], capture_output=True, check=False).stdout.split()[0]) * 1024 / 1e6
