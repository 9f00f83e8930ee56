import hashlib
import json
import re

import pytest
from PIL import Image

from lastmover.core.errors import BuildError
from lastmover.site.app import release
from lastmover.site.app.files import site_files
from tests.support import lacking

PAGE = """<link rel="stylesheet" href="../a.css"><link rel="next" href="other.html">
    <a href="other.html"><img alt="" src="b%20c.png?1"></a> {"parts": [["assets/bulk/d.js", 0]]}"""
SITE = dict.fromkeys(
    ["app/b c.png", "app/other.html", "e.woff2", "assets/bulk/d.js", "assets/bulk/unused.js"], ""
) | {
    "app/page.html": PAGE,
    "a.css": f"""url(e.woff2) url("{release.MATHS_FONT}") url('data:,url(%23f)') url(#g)""",
    release.MATHS_FONT: "",
    release.SEARCH_INDEX: "",
}
SETTINGS = {"name": "A", "short_name": "A", "icon": "a.svg", "colour": "red"}


@pytest.fixture
def folder(site):
    if not (site / "vendor").exists():
        lacking("npm")
    return site / "yahtzee"


def test_a_release_is_what_its_pages_load_and_not_what_they_link_to():
    assert release.needed_by(["app/page.html"], SITE) == [
        "a.css",
        "app/b c.png",
        "app/page.html",
        "assets/bulk/d.js",
        "e.woff2",
        release.SEARCH_INDEX,
    ]
    with_maths = SITE | {"app/page.html": f"{PAGE}<math>"}
    assert release.MATHS_FONT in release.needed_by(["app/page.html"], with_maths)


def test_the_worker_changes_with_its_own_files_and_no_others():
    def worker(changed):
        return release.worker(["app/page.html"], SITE | {changed: "new"})

    assert worker("nothing") == worker("app/other.html") != worker("e.woff2")


def test_a_missing_file_stops_the_build():
    with pytest.raises(BuildError, match=r"a\.css loads gone\.png"):
        release.needed_by(["app/page.html"], SITE | {"a.css": "url(gone.png)"})


@pytest.mark.parametrize(
    ("marks", "fault"),
    [
        ([True], "one page's app must give name"),
        ([SETTINGS, SETTINGS], "one page's app must give name"),
        ([{"name": "A"}], "one page's app must give name"),
        ([SETTINGS, True], "icon must be an SVG"),
    ],
)
def test_faulty_front_matter_stops_the_build(marks, fault):
    with pytest.raises(BuildError, match=fault):
        site_files({f"app/{number}.html": mark for number, mark in enumerate(marks)}, SITE)


def test_the_built_worker_lists_the_built_files(folder):
    listed = re.search(r"RELEASE = (\{.*?\})", (folder / release.WORKER).read_text(), re.S)[1]
    hashes = json.loads(listed)
    contents = {path: (folder / path).read_bytes() for path in hashes}
    assert hashes == {path: hashlib.sha256(each).hexdigest() for path, each in contents.items()}
    assert [path for path in hashes if path.endswith(".html")] == ["adviser.html", "play.html"]
    assert sum(map(len, contents.values())) < 6e6


def test_the_manifest_and_its_icons(folder, pages):
    manifest = json.loads((folder / "app.webmanifest").read_text())
    assert (manifest["name"], manifest["display"]) == ("Yahtzee score pad", "standalone")
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        picture = Image.open(folder / icon["src"])
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert picture.getpixel((picture.width - 1, picture.height - 1)) == (0x14, 0x59, 0x4A)
    linking = [name for name, page in pages.items() if page.select("link[rel=manifest]")]
    assert linking == ["yahtzee/adviser.html", "yahtzee/play.html"]
