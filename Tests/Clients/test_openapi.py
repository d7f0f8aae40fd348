"""Holds the service to its OpenAPI document, with requests that schemathesis makes up from it."""

import subprocess
import sys
from pathlib import Path

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
    "use_after_free",
]


def test_answers_match_the_document(serve, tmp_path):
    url = serve("--max-pixels", "1000000", "--max-frames", "10", CAUSTIC_TOKEN="token")
    program = Path(sys.executable).parent / "schemathesis"
    options = ["--checks", ",".join(CHECKS), "--seed", "1", "--max-examples", "20", "--suppress-health-check", "all"]
    command = [program, "run", f"{url}/openapi.json", "--header", "Authorization: Bearer token", *options]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
