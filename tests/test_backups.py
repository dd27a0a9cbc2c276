import hashlib
import json
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.support.site import TARKIB, Site, SiteProject, installation

STORED = Path(__file__).with_name("fixtures") / "installation-0.1.zip"


def tarkib(environment, *arguments):
    return subprocess.run([*TARKIB, *arguments], env=environment, capture_output=True, text=True)


def tables(path):
    """As values, since PostgreSQL reorders the keys of JSON."""
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.startswith("tables/")]
        return {Path(name).stem: [json.loads(line) for line in archive.open(name)] for name in names}


@pytest.fixture
def empty(tmp_path):
    with installation(tmp_path / "restored") as environment:
        yield environment


def test_a_running_installation_on_sqlite_comes_back_whole_on_this_database(tmp_path, empty):
    first, second, damaged = (tmp_path / name for name in ("first.zip", "second.zip", "damaged.zip"))
    source = {**empty, "TARKIB_HOME": str(tmp_path / "source"), "DATABASE_URL": "", "REDIS_URL": ""}
    with Site(source, "--demo") as site:
        demo = SiteProject(site, "demo")
        demo.wait(demo.call("POST", "releases/", json={"version": "1.0"}))
        assert tarkib(source, "backup", first).returncode == 0
        assert "stop it first" in tarkib(source, "restore", first, "--overwrite").stderr
    assert "no projects to back up" in tarkib(empty, "backup", first).stderr
    assert first.stat().st_mode & 0o077 == 0
    assert tarkib(empty, "restore", first).stdout == "Restored: demo\n"
    assert "--overwrite" in tarkib(empty, "restore", first).stderr

    with zipfile.ZipFile(first) as whole, zipfile.ZipFile(damaged, "w") as part:
        for name in set(whole.namelist()) - {"tables/annotator.sheet.jsonl"}:
            part.writestr(name, whole.read(name))
    assert "nothing was changed" in tarkib(empty, "restore", damaged, "--overwrite").stderr

    tarkib(empty, "backup", second)
    assert tables(second) == tables(first)
    assert tables(first)["releases.archivepiece"]


def test_an_installation_of_the_first_release_opens_and_takes_new_work(empty):
    assert tarkib(empty, "restore", STORED).returncode == 0
    with Site(empty, "--no-workers") as site:
        demo = SiteProject(site, "demo")
        assert demo.call("GET", "layers/annotator-a/export/").count(b":LVC.full") == 32
        [release] = demo.call("GET", "releases/")["results"]
        assert (
            hashlib.sha256(demo.call("GET", f"releases/{release['id']}/download/")).hexdigest()
            == release["sha256"]
        )
        assert [demo.call("GET", f"{path}/")["count"] for path in ("threads", "operations")] == [1, 3]
        assert demo.call("PATCH", "layers/admin/sentences/1/", json={"version": None, "done": True})["done"]


def test_a_database_is_backed_up_before_it_is_migrated(empty):
    tarkib(empty, "manage", "migrate", "annotator")
    assert "A backup is in" in tarkib(empty, "manage", "check").stderr
    [copy] = Path(empty["TARKIB_HOME"], "backups").iterdir()
    assert tarkib(empty, "restore", copy).stdout == "Restored: no projects\n"
