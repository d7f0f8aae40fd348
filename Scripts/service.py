"""Caustic's own daemons on loopback, for tests and benchmarks. The variable CAUSTIC may name the program."""

import http.client
import json
import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from servers import HOST, ROOT, Server, free_port, until

CAUSTIC = Path(os.environ.get("CAUSTIC", ROOT / ".build/release/caustic")).resolve()
BOUNDARY = "a-boundary-between-parts"

Job = dict[str, object]


class Service(Server):
    """`launcher` is a command that runs it, such as taskset."""

    def __init__(
        self,
        folder: Path,
        *options: str | Path,
        role: str = "serve",
        environment: dict[str, str] | None = None,
        launcher: Sequence[str] = (),
    ) -> None:
        self.folder = folder
        self.port = free_port()
        place = ["--listen", str(self.port), "--data-dir", str(folder), "--backend", "cpu"]
        super().__init__([*launcher, CAUSTIC, role, *place, *options], folder.with_suffix(".log"), environment)

    def wait(self) -> "Service":
        def is_ready() -> bool:
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text())
            return self.request("GET", "/readyz")[0] == 200

        until(is_ready, f"{self.folder.name} to be ready")
        return self

    def request(self, method: str, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection(HOST, self.port, timeout=120)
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

    def submit(self, job: Job, files: dict[str, bytes] | None = None, **headers: str) -> str:
        status, body = self.post("/v1/jobs", job, files or {}, **headers)
        if status != 202:
            raise RuntimeError(body)
        return str(json.loads(body)["id"])

    def job(self, job_id: str) -> dict[str, Any]:
        """It has no state while the queue is away."""
        return {"state": None, **json.loads(self.request("GET", f"/v1/jobs/{job_id}")[1])}

    def finished(self, job_id: str, pause: float = 0.01) -> dict[str, Any]:
        end = time.monotonic() + 180
        while (job := self.job(job_id))["state"] not in ("succeeded", "failed", "cancelled"):
            if job.get("status") == 404 or time.monotonic() > end:
                raise RuntimeError(job)
            time.sleep(pause)
        return job

    def total(self, metric: str) -> float:
        lines = self.request("GET", "/metrics")[1].decode().splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(metric))

    def workers(self) -> list[int]:
        found = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True, check=False)
        return [int(word) for word in found.stdout.split()]
