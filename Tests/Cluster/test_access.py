"""Credentials and TLS, and signatures beside those of Amazon's own library."""

import hashlib
import http.client
import http.server
import json
import subprocess
import threading
from contextlib import contextmanager, suppress
from urllib.parse import quote

import pytest
from botocore.auth import S3SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from samples import inversion
from servers import CREDENTIALS, HOST, NATS, until

REGION, SESSION = "eu-west-1", "a/session+token=="


def signed_by_amazon(method, url, headers, token=None):
    """The header that botocore makes for the same request at the same time."""
    signer = S3SigV4Auth(Credentials(*CREDENTIALS.values(), token), "s3", REGION)
    request = AWSRequest(method, url, headers)
    request.context["timestamp"] = headers["x-amz-date"]
    signature = signer.signature(signer.string_to_sign(request, signer.canonical_request(request)), request)
    names = signer.signed_headers(signer.headers_to_sign(request))
    return f"AWS4-HMAC-SHA256 Credential={signer.scope(request)}, SignedHeaders={names}, Signature={signature}"


@contextmanager
def strict_store(upstream):
    """Checks more than a store does, and fails every third request, by turns with a status and with a hang-up."""
    faults, seen = [], []

    class Handler(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def log_message(self, *_):
            pass

        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            offered = self.headers["Authorization"]
            names = offered.split("SignedHeaders=")[1].split(",")[0].split(";")
            headers = {name: self.headers[name] for name in names}
            path, mark, query = self.path.partition("?")
            checks = {
                "signature": offered == signed_by_amazon(self.command, f"http://{headers['host']}{self.path}", headers),
                "payload": headers["x-amz-content-sha256"] == hashlib.sha256(body).hexdigest(),
                "session": headers.pop("x-amz-security-token") == SESSION,
                "path": path == quote(http.server.urllib.parse.unquote(path)),
            }
            faults.extend((name, self.path) for name, holds in checks.items() if not holds)
            seen.append((self.command, bool(query)))
            if self.path not in failed and not path.endswith("/format"):
                failed.add(self.path)
                return self.send_error(503) if len(failed) % 2 else self.connection.shutdown(2)
            failed.discard(self.path)
            headers["host"] = upstream.removeprefix("http://")
            headers["authorization"] = signed_by_amazon(self.command, upstream + self.path, headers)
            store = http.client.HTTPConnection(headers["host"])
            store.request(self.command, self.path, body, headers)
            answer = store.getresponse()
            content = answer.read()
            self.send_response(answer.status)
            for name in {"ETag", "Content-Range"} & {name.replace("Etag", "ETag") for name in answer.headers}:
                self.send_header(name, answer.headers[name])
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(content)

        do_GET = do_PUT = do_DELETE = relay

    failed = set()
    with http.server.ThreadingHTTPServer((HOST, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}", faults, seen
        server.shutdown()


def test_signatures_are_amazons_and_failures_are_tried_again(cluster):
    with strict_store(cluster.environment["AWS_ENDPOINT_URL"]) as (url, faults, seen):
        cluster.environment["CAUSTIC_STORE"] += "/a prefix+é"
        front = cluster.front("--workers", "1", AWS_ENDPOINT_URL=url, AWS_REGION=REGION, AWS_SESSION_TOKEN=SESSION)
        names = sorted(["a b", "a+b", "100%", "é=&?#", "<it's>(*)!~", "日本", "a..b", "a%2Bb"])
        for name in names:
            content = name.encode() * 400_000
            assert front.request("PUT", f"/v1/assets/{quote(name)}", content)[0] == 201
            assert front.request("GET", f"/v1/assets/{quote(name)}") == (200, content)
        assert [asset["name"] for asset in json.loads(front.request("GET", "/v1/assets")[1])["assets"]] == names
        job, files, result = inversion(3)
        front.finished(queued := front.submit(job, files))
        assert front.request("GET", f"/v1/jobs/{queued}/result") == (200, result)
        front.kill()
    assert faults == []
    assert set(seen) == {("GET", True), ("GET", False), ("PUT", False), ("DELETE", False)}


def refusal(front):
    """The reason that /readyz gives."""
    status, body = until(lambda: front.request("GET", "/readyz"), "the front to listen")
    assert status == 503
    return json.loads(body)["detail"]


def test_a_wrong_secret_for_the_store_is_named(cluster):
    assert "SignatureDoesNotMatch" in refusal(cluster.start("serve", "--workers", "0", AWS_SECRET_ACCESS_KEY="wrong"))


@pytest.fixture
def certificates(tmp_path):
    def make(name, *options):
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", f"{name}.key"]
        command = ["openssl", "req", "-x509", *key, "-out", f"{name}.pem", "-subj", f"/CN={name}", *options]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    make("authority")
    for name in ("localhost", "client"):
        make(name, "-CA", "authority.pem", "-CAkey", "authority.key", "-addext", f"subjectAltName=DNS:{name}")
    return tmp_path


def test_nats_takes_tls_a_certificate_and_a_password(cluster, certificates):
    server = ["--tlsverify", "--tlscacert", certificates / "authority.pem", "--user", "ada", "--pass", "p@ss:word"]
    server += ["--tlscert", certificates / "localhost.pem", "--tlskey", certificates / "localhost.key"]
    client = [
        "--workers",
        "0",
        "--queue-cert-file",
        certificates / "client.pem",
        "--queue-key-file",
        certificates / "client.key",
    ]
    trust = ["--queue-ca-file", certificates / "authority.pem"]
    with NATS(certificates, 1, server) as nats:
        nats.wait()
        port = nats.addresses[0].split(":")[1]
        url = f"tls://ada:p%40ss%3Aword@localhost:{port}"
        cluster.front(*client, *trust, CAUSTIC_QUEUE=url)
        cluster.front(*client, *trust, CAUSTIC_QUEUE=f"tls://ada@localhost:{port}", CAUSTIC_QUEUE_PASSWORD="p@ss:word")
        assert "Authorization" in refusal(
            cluster.start("serve", *client, *trust, CAUSTIC_QUEUE=url, CAUSTIC_QUEUE_PASSWORD="wrong")
        )
        assert "SSL" in refusal(cluster.start("serve", *client, CAUSTIC_QUEUE=url))
        assert "SSL" in refusal(cluster.start("serve", *client, *trust, CAUSTIC_QUEUE=url.replace("localhost", HOST)))
        assert nats.streams(0)["caustic-jobs"]["config"]["num_replicas"] == 1


def test_the_number_of_replicas_is_three_unless_it_is_chosen(cluster, servers):
    def replicas():
        streams = {name: stream for index in range(3) for name, stream in servers[0].streams(index).items()}
        return [stream["config"]["num_replicas"] for name, stream in streams.items() if cluster.name in name]

    cluster.front("--queue-replicas", "1").kill()
    assert replicas() == [1, 1, 1]
    cluster.front("--queue-replicas", "3")
    until(lambda: replicas() == [3, 3, 3], "three replicas")
