"""Passes on to moto the S3 requests whose signatures are right. moto itself takes any.

Usage: signature_gate.py PORT MOTO-PORT
"""

import hashlib
import http.client
import http.server
import re
import sys
from contextlib import closing, suppress
from urllib.parse import parse_qsl, quote, unquote, urlencode

from botocore.auth import S3SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from servers import CREDENTIALS, HOST

AUTHORIZATION = re.compile(
    r"AWS4-HMAC-SHA256 Credential=(?P<key>[^/]+)/\d+/(?P<region>[^/]+)/s3/aws4_request, ?"
    r"SignedHeaders=(?P<names>[^,]+), ?Signature=(?P<signature>\w+)"
)
RELAYED_HEADERS = ["Content-Range", "Content-Type", "ETag"]


class Gate(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: object) -> None:
        """moto logs each request."""

    def canonical_url(self) -> str:
        """S3 decodes the target, and checks the signature against its own encoding of it."""
        path, _, query = self.path.partition("?")
        parameters = urlencode(parse_qsl(query, keep_blank_values=True), quote_via=quote)
        return f"http://{self.headers['Host']}{quote(unquote(path))}?{parameters}"

    def refusal(self, body: bytes) -> str | None:
        """S3's name for what is wrong with the request."""
        offered = AUTHORIZATION.fullmatch(self.headers.get("Authorization", ""))
        if offered is None:
            return "AccessDenied"
        if offered["key"] != CREDENTIALS["AWS_ACCESS_KEY_ID"]:
            return "InvalidAccessKeyId"

        headers = {name: self.headers[name] for name in offered["names"].split(";")}
        request = AWSRequest(self.command, self.canonical_url(), headers)
        request.context["timestamp"] = self.headers["x-amz-date"]
        signer = S3SigV4Auth(Credentials(*CREDENTIALS.values()), "s3", offered["region"])
        message = signer.string_to_sign(request, signer.canonical_request(request))
        if offered["signature"] != signer.signature(message, request):
            return "SignatureDoesNotMatch"
        if headers["x-amz-content-sha256"] not in ("UNSIGNED-PAYLOAD", hashlib.sha256(body).hexdigest()):
            return "XAmzContentSHA256Mismatch"
        return None

    def answer(self, status: int, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        # The tests kill clients.
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body)

    def relay(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if code := self.refusal(body):
            self.answer(403, {}, f"<Error><Code>{code}</Code></Error>".encode())
            return
        with closing(http.client.HTTPConnection(HOST, int(sys.argv[2]))) as moto:
            moto.request(self.command, self.path, body, dict(self.headers))
            response = moto.getresponse()
            headers = {name: response.headers[name] for name in RELAYED_HEADERS if name in response.headers}
            self.answer(response.status, headers, response.read())

    do_GET = do_HEAD = do_PUT = do_DELETE = relay


class GateServer(http.server.ThreadingHTTPServer):
    # With the default of 5, tests that connect at once would wait for each other's retries.
    request_queue_size = 128


if __name__ == "__main__":
    GateServer((HOST, int(sys.argv[1])), Gate).serve_forever()
