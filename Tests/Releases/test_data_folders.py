"""Each folder beside this file was written by the release that it is named for, and must open whole."""

import json
import shutil
from pathlib import Path

import pytest
from service import Service

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/queue.sqlite"))
JOB = {"size": [2, 1], "background": "#102030", "output": {"format": "rgba"}}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_data_folder_opens_whole(folder, tmp_path):
    shutil.copytree(folder, tmp_path / "data")
    with Service(tmp_path / "data", "--keep", "1e9", "--workers", "1") as service:
        listed = json.loads(service.wait().request("GET", "/v1/jobs")[1])["jobs"]
        queued, cancelled, failed, succeeded = (service.finished(job["id"]) for job in listed)

        assert service.request("GET", f"/v1/jobs/{succeeded['id']}/result") == (200, bytes([16, 32, 48, 255]) * 2)
        assert service.submit(JOB, Idempotency_Key="first") == succeeded["id"]
        assert (failed["state"], cancelled["state"]) == ("failed", "cancelled")
        assert "missing" in failed["error"]
        # It sends a red pixel through the asset, which swaps red and blue.
        assert service.request("GET", f"/v1/jobs/{queued['id']}/result") == (200, bytes([0, 0, 255, 255]))
        assert b".bgra" in service.request("GET", "/v1/assets/swap.glsl")[1]
