"""NATS and an S3 store on loopback, for tests and benchmarks.

As a program it starts three of the one and one of the other, prints where they are as a line of JSON, and stops them
when its standard input ends. The store is moto, unless the variable WEED names SeaweedFS's program.
"""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

ROOT = Path(__file__).resolve().parent.parent
HOST = "127.0.0.1"
NATS_SERVER = os.environ.get("NATS_SERVER", "/usr/sbin/nats-server")
BUCKET = "pictures"
CREDENTIALS = {"AWS_ACCESS_KEY_ID": "tester", "AWS_SECRET_ACCESS_KEY": "a secret/for+tests"}
# Below the ports that the system hands out, so that none is taken while its server is down.
PORTS = iter(random.sample(range(10_000, 32_000), 22_000))

Found = TypeVar("Found")


def free_port() -> int:
    for port in PORTS:
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port
    raise RuntimeError("no port is free")


def until(condition: Callable[[], Found | None], what: str, seconds: float = 90) -> Found:
    """Gives the first true value. A server that does not answer counts as false."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        with suppress(OSError):
            if value := condition():
                return value
        time.sleep(0.05)
    raise TimeoutError(f"waited in vain for {what}")


def fetch(url: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=5) as response:
        return bytes(response.read())


class Server:
    """A process that can be killed, frozen and started again. Its output goes to a log."""

    def __init__(self, command: Sequence[str | Path], log: Path, environment: dict[str, str] | None = None) -> None:
        self.command = command
        self.log = log
        self.environment = {**os.environ, "no_proxy": "*", **(environment or {})}
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.log.open("a") as stream:
            self.process = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=stream, stderr=stream, env=self.environment
            )

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def freeze(self) -> None:
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self.process.send_signal(signal.SIGCONT)


class NATS:
    def __init__(self, folder: Path, count: int = 3, options: Sequence[str | Path] = ()) -> None:
        ports, routes, self.monitors = ([free_port() for _ in range(count)] for _ in range(3))
        self.addresses = [f"{HOST}:{port}" for port in ports]
        self.url = "nats://" + ",".join(self.addresses)
        self.servers = []
        for index in range(count):
            name = f"nats-{ports[index]}"
            command = [NATS_SERVER, "--addr", HOST, "--port", str(ports[index]), "--name", name, *options]
            command += ["--jetstream", "--store_dir", folder / name, "--http_port", str(self.monitors[index])]
            if count > 1:
                command += ["--cluster_name", "test", "--cluster", f"nats://{HOST}:{routes[index]}"]
                command += ["--routes", ",".join(f"nats://{HOST}:{port}" for port in routes)]
            self.servers.append(Server(command, folder / f"{name}.log"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for server in self.servers:
            server.kill()

    def wait(self) -> None:
        """A restarted NATS 2.9 may call an idle consumer unhealthy for good, so only the servers are asked about."""
        for port in self.monitors:
            until(partial(fetch, f"http://{HOST}:{port}/healthz?js-server-only=true"), "NATS")

    def streams(self, index: int) -> dict[str, Any]:
        """As one server sees them."""
        report = json.loads(fetch(f"http://{HOST}:{self.monitors[index]}/jsz?streams=true&config=true"))
        accounts = report.get("account_details", [])
        return {stream["name"]: stream for account in accounts for stream in account.get("stream_detail", [])}

    def ask(self, subject: str, message: object = None) -> dict[str, Any]:
        """A request and its answer, both in JSON."""
        host, port = self.addresses[0].split(":")
        body = "" if message is None else json.dumps(message)
        with socket.create_connection((host, int(port)), timeout=10) as connection, connection.makefile() as lines:
            request = f"SUB answer 1\r\nPUB {subject} answer {len(body)}\r\n{body}\r\n"
            connection.sendall(f'CONNECT {{"verbose": false}}\r\n{request}'.encode())
            return dict(json.loads(next(line for line in lines if line.startswith("{"))))

    def leader(self, stream: str) -> Server:
        name: str = until(lambda: self.streams(0)[stream]["cluster"].get("leader"), "a leader")
        return next(server for server in self.servers if name in server.command)


class Store(Server):
    """An S3 server that checks signatures, and still has its files after `kill` and `start`."""

    def __init__(self, command: Sequence[str | Path], folder: Path, port: int) -> None:
        self.variables = {**CREDENTIALS, "AWS_ENDPOINT_URL": f"http://{HOST}:{port}"}
        super().__init__(command, folder / "store.log")

    def wait(self) -> None:
        """Makes the bucket too."""
        until(lambda: self.curl(BUCKET, "--head") or self.curl(BUCKET, "-X", "PUT"), "the bucket")
        until(lambda: self.curl(f"{BUCKET}/trial", "-X", "PUT", "--data-binary", "trial"), "the store")

    def curl(self, path: str, *options: str) -> bool:
        signing = ["--aws-sigv4", "aws:amz:us-east-1:s3", "--user", ":".join(CREDENTIALS.values())]
        fixed = ["--silent", "--fail", "--noproxy", "*", "--max-time", "10"]
        header = ["-H", "x-amz-content-sha256: UNSIGNED-PAYLOAD"]
        command = ["curl", *fixed, *signing, *header, *options, f"{self.variables['AWS_ENDPOINT_URL']}/{path}"]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0


class Moto(Store):
    """moto keeps its files in memory, so the process that can be killed is the gate in front of it."""

    def __init__(self, folder: Path) -> None:
        python = ROOT / ".build/tools/bin/python"
        port, moto_port = free_port(), free_port()
        command: list[str | Path] = [python, "-m", "moto.server", "--host", HOST, "--port", str(moto_port)]
        self.moto = Server(command, folder / "moto.log")
        super().__init__([python, "-B", ROOT / "Scripts/signature_gate.py", str(port), str(moto_port)], folder, port)

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.moto.kill()


class SeaweedFS(Store):
    def __init__(self, folder: Path, weed: Path) -> None:
        user = {"accessKey": CREDENTIALS["AWS_ACCESS_KEY_ID"], "secretKey": CREDENTIALS["AWS_SECRET_ACCESS_KEY"]}
        identities = folder / "identities.json"
        identities.write_text(json.dumps({"identities": [{"name": "a", "credentials": [user], "actions": ["Admin"]}]}))
        (folder / "store").mkdir()
        parts = ["master", "volume", "filer", "s3"]
        ports = {f"{part}.port{kind}": free_port() for part in parts for kind in ("", ".grpc")}
        options = {
            **ports,
            "dir": folder / "store",
            "ip": HOST,
            "ip.bind": HOST,
            "master.telemetry": "false",
            "master.peers": "none",
            "master.volumeSizeLimitMB": 256,
            "volume.max": 64,
            "s3": "true",
            "s3.config": identities,
            "s3.port.iceberg": 0,
            "s3.localSocket": folder / "s3.socket",
            "filer.localSocket": folder / "filer.socket",
        }
        flags = [f"-{name}={value}" for name, value in options.items()]
        super().__init__([weed, "-logtostderr", "server", *flags], folder, ports["s3.port"])


def start_store(folder: Path) -> Store:
    weed = os.environ.get("WEED")
    return SeaweedFS(folder, Path(weed)) if weed else Moto(folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, NATS(Path(folder)) as nats, start_store(Path(folder)) as store:
        nats.wait()
        store.wait()
        print(json.dumps({"queue": nats.url, "store": f"s3://{BUCKET}", **store.variables}), flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    main()
