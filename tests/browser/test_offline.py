"""Yahtzee's two pages with no network, and from one release to the next."""

import json
import time

import pytest

from lastmover.pipeline import serve
from lastmover.runtime.paths import PACKAGE
from lastmover.site.app import release
from tests.browser.chromium import serving
from tests.browser.offline import STORED
from tests.browser.other_browsers import KEEP_ERRORS, firefox, webkit

ADVISER, PLAY = PAGES = ["yahtzee/adviser.html", "yahtzee/play.html"]
WORKER, SCRIPT, STYLES = "yahtzee/app-worker.js", "assets/js/page.js", "assets/site.css"
INDEX = "search/search_index.json"
SAVE_GAMES = """() => {
    const save = (name, entries) =>
        localStorage.setItem(`lastmover.yahtzee.${name}`, JSON.stringify({ version: 1, entries }));
    save("adviser", ["first"]);
    save("play", ["first", "seed 1"]);
}"""
HAS_STRATEGY = "() => document.querySelector('.yahtzee .caption')?.getClientRects().length > 0"
# The release of the page itself, of its script and of its styles.
RELEASES = """() => [window.pageOf, window.scriptOf,
    Number(getComputedStyle(document.documentElement).getPropertyValue("--styles-of"))]"""
FETCH = "(path) => fetch(`../${path}`).then((answer) => answer.ok && answer.text(), () => false)"
# Looks for a release, and says whether it was taken.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state !== "redundant";
}"""
SETTLED = "async () => !(await navigator.serviceWorker.ready).waiting"
AGE_THE_PINS = """async () => {
    for (const name of (await caches.keys()).filter((name) => name.includes("pins"))) {
        const pins = await caches.open(name);
        for (const key of await pins.keys())
            await pins.put(key, Response.json({ ...(await (await pins.match(key)).json()), made: 0 }));
    }
}"""
IN_STORE = """async () => {
    const names = (await caches.keys()).filter((name) => name.includes("files"));
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map((key) => key.url);
}"""
SEARCHES = """() => {
    const box = document.querySelector(".md-search__input");
    box.focus();
    box.value = "yahtzee";
    box.dispatchEvent(new KeyboardEvent("keyup"));
    return document.querySelectorAll(".md-search-result__item").length > 0;
}"""
#: Gives the page the module's functions as `kit`, with none of the calls that a widget makes.
KIT = f"""async () => {{
    const code = {json.dumps((PACKAGE / "site/web/installing.js").read_text())};
    window.kit = await import(URL.createObjectURL(new Blob([code], {{ type: "text/javascript" }})));
}}"""


class Reader:
    """The little that these tests ask of a tab, in any browser."""

    def __init__(self, go, reload, run):
        self.go, self.reload, self.run = go, reload, run

    def until(self, function):
        deadline = time.monotonic() + 30
        while not self.run(function):
            assert time.monotonic() < deadline, function
            time.sleep(0.05)

    def install(self, home):
        self.go(home + ADVISER)
        self.run(SAVE_GAMES)
        self.reload()
        self.until(HAS_STRATEGY)
        self.run(STORED)

    def call(self, name):
        """What one of the functions of `installing.js` gives."""
        if not self.run("() => 'kit' in window"):
            self.run(KIT)
        return self.run("(name) => kit[name]()", name)


def reader_of(page):
    return Reader(page.goto, page.reload, page.evaluate)


def numbered(host, number):
    """The site's files as release `number`, in which a page, a script and a style sheet say so."""

    def text(name):
        return (host.site / name).read_text()

    mark = f"<head><script>window.pageOf = {number}; {KEEP_ERRORS}</script>"
    files = host.files | {
        name: text(name).replace("<head>", mark, 1)
        for name in (*PAGES, "yahtzee/index.html", "voting.html")
    }
    files[SCRIPT] = f"{text(SCRIPT)}; window.scriptOf = {number};"
    files[STYLES] = f"{text(STYLES)} :root {{ --styles-of: {number} }}"
    return files | {WORKER: release.worker(PAGES, files)}


@pytest.fixture
def host(host):
    host.files = numbered(host, 1)
    return host


@pytest.fixture
def page(tab):
    return tab(service_workers="allow")


@pytest.fixture(
    scope="module", params=[None, firefox, webkit], ids=["chromium", "firefox", "webkit"]
)
def running(request, tmp_path_factory):
    if not request.param:
        yield None
        return
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def reader(request, running, host):
    if not running:
        yield reader_of(request.getfixturevalue("page"))
        return

    def reload():
        # Firefox's driver would force it, which goes round a service worker.
        running.run("() => { window.leaving = true; setTimeout(() => location.reload()) }")
        running.until(
            lambda: running.run("() => !window.leaving && document.readyState") == "complete"
        )

    yield Reader(running.driver.get, reload, running.run)
    assert running.run("() => sessionStorage.errors") is None
    running.driver.get("about:blank")


def test_both_pages_work_with_the_server_stopped(reader, host):
    reader.install(host.address)
    host.stop()
    reader.reload()
    reader.until(HAS_STRATEGY)
    for address in (f"{PLAY}#top", f"{ADVISER}?x=1", "yahtzee/play"):
        reader.go(host.address + address)
        reader.until(HAS_STRATEGY)
        assert reader.run(RELEASES) == [1, 1, 1]
    assert reader.call("keepOffline") is True
    reader.until(SEARCHES)


def test_a_release_arrives_unasked_and_only_what_changed_is_downloaded(reader, host):
    host.caching = "max-age=600"
    reader.install(host.address)
    host.files = numbered(host, 2)
    host.asked.clear()
    reader.reload()
    reader.until(HAS_STRATEGY)
    reader.until(f"async () => (await ({IN_STORE})()).filter((key) => /site.css/.test(key))[1]")
    assert reader.run(UPDATE)
    assert set(host.asked) == {WORKER, *PAGES, SCRIPT, STYLES}
    host.stop()
    reader.reload()
    assert reader.run(RELEASES) == [2, 2, 2]
    reader.until(HAS_STRATEGY)


def test_an_open_page_keeps_its_own_release(reader, host):
    reader.install(host.address)
    reader.reload()
    reader.until(HAS_STRATEGY)
    assert reader.call("keepOffline")
    reader.run("() => { window.notReloaded = true }")
    for number in (2, 3):
        host.files = numbered(host, number)
        assert reader.run(UPDATE)
        reader.until(SETTLED)
    host.stop()
    assert reader.run(FETCH, SCRIPT).endswith("scriptOf = 1;")
    assert reader.run("() => window.notReloaded")


def test_half_a_release_is_refused_until_the_rest_is_there(reader, host):
    reader.install(host.address)
    whole = numbered(host, 2)
    host.files = whole | {SCRIPT: host.files[SCRIPT]}
    assert not reader.run(UPDATE)
    reader.reload()
    assert reader.run(RELEASES) == [1, 1, 1]
    host.files = whole
    reader.until(UPDATE)
    reader.reload()
    assert reader.run(RELEASES) == [2, 2, 2]


def test_other_pages_and_the_app_never_get_each_others_files(reader, host):
    reader.install(host.address)
    host.caching = "max-age=600"
    host.files = numbered(host, 2) | {WORKER: host.files[WORKER]}
    host.files[INDEX] = f"{host.files[INDEX].read_text()} "
    for name in ("voting.html", "yahtzee/index.html"):
        reader.go(host.address + name)
        assert reader.run(RELEASES) == [2, 2, 2]
    assert reader.run(FETCH, INDEX).endswith(" ")
    reader.go(host.address + ADVISER)
    assert reader.run(RELEASES) == [1, 1, 1]


def test_a_host_that_drops_html_from_addresses(reader, host):
    host.drops_html = True
    reader.install(host.address)
    host.stop()
    for name in ("yahtzee/adviser", PLAY):
        reader.go(host.address + name)
        reader.until(HAS_STRATEGY)


def test_a_first_release_that_is_not_whole_is_reported_and_tried_again(reader, host):
    whole, host.files = host.files, host.files | {"yahtzee/app-icon-512.png": None}
    reader.go(host.address + ADVISER)
    assert reader.call("keepOffline") is False
    host.files = whole
    reader.run("() => dispatchEvent(new Event('online'))")
    assert reader.call("keepOffline") is True


def test_a_visit_stores_nothing_and_a_game_asks_only_the_host_and_once(page, host):
    host.caching, reader, asked = "max-age=600", reader_of(page), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(host.address + ADVISER, wait_until="networkidle")
    assert WORKER not in host.asked
    reader.install(host.address)
    assert host.address + PLAY in asked, "the worker's own requests are among them"
    assert [url for url in asked if not url.startswith((host.address, "data:"))] == []
    parts = [name for name in host.asked if name.startswith("assets/bulk/")]
    assert len(parts) == len(set(parts)) > 0


def test_chromium_can_read_the_manifest(page, host):
    page.goto(host.address + PLAY)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], host.address + ADVISER)


def test_an_app_that_is_brought_back_looks_for_a_release(page, host):
    reader_of(page).install(host.address)
    host.files = numbered(host, 2)
    with page.context.expect_event("serviceworker"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_old_files_last_as_long_as_their_page_and_other_copies_keep_theirs(browser, host):
    host.homes.append("/else/where/")
    elsewhere = host.address.replace("/some/", "/else/")
    part = next(name for name in host.files if name.startswith("assets/bulk/"))
    with browser.new_context() as context:
        old, new = reader_of(context.new_page()), reader_of(context.new_page())
        old.install(elsewhere)
        old.install(host.address)
        old.reload()
        old.until(HAS_STRATEGY)
        assert old.call("keepOffline")
        before = old.run(IN_STORE)

        renamed = "assets/bulk/renamed.js"
        host.files = numbered(host, 2) | {renamed: host.files[part], part: None}
        host.files |= {name: host.files[name].replace(part, renamed) for name in PAGES}
        host.files[WORKER] = release.worker(PAGES, host.files)
        assert old.run(UPDATE)
        old.until(SETTLED)
        old.run(AGE_THE_PINS)
        host.stop()

        new.go(host.address + ADVISER)
        new.until(HAS_STRATEGY)
        assert new.run(RELEASES) == [2, 2, 2]
        assert old.run(FETCH, part) == (host.site / part).read_text()
        old.go(elsewhere + ADVISER)
        new.reload()
        new.until(f"async () => (await ({IN_STORE})()).length === {len(before)}")
        old.reload()
        old.until(HAS_STRATEGY)


def test_files_that_were_cleared_are_stored_again(page, host):
    reader = reader_of(page)
    reader.install(host.address)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    assert reader.call("keepOffline") is True
    host.stop()
    reader.go(host.address + PLAY)
    reader.until(HAS_STRATEGY)


def test_from_disk_nothing_is_registered_or_reported(page, site):
    page.goto((site / ADVISER).as_uri())
    assert page.locator("link[rel=manifest]").count() == 0
    assert reader_of(page).call("keepOffline") is False


def test_an_insecure_origin_is_refused_quietly(page, host):
    def relay(route):
        route.fulfill(path=host.site / route.request.url.removeprefix("http://insecure.test/"))

    page.route("http://insecure.test/**", relay)
    page.goto(f"http://insecure.test/{ADVISER}")
    reader = reader_of(page)
    assert [reader.call("keepOffline"), reader.call("askToLast")] == [False, False]


def test_the_server_for_editing_stores_nothing(page):
    def handler(*arguments, directory):
        return serve._Handler(serve.Status(), *arguments)

    with serving("", handler) as address:
        page.goto(address + ADVISER)
        assert reader_of(page).call("keepOffline") is False
        page.reload()
        assert page.locator("script[data-build]").count() == 1
        assert page.evaluate("caches.keys()") == []
        page.goto("about:blank")


def test_the_browsers_offer_to_install_is_kept_and_shown_once(page, host):
    page.goto(host.address + ADVISER)
    reader = reader_of(page)
    assert [reader.call("canInstall"), reader.call("isInstalled")] == [False, False]
    page.evaluate("""() => {
        window.shown = 0;
        const prompt = async () => window.shown++;
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
        navigator.standalone = true;
    }""")
    assert [reader.call("canInstall"), reader.call("isInstalled")] == [True, True]
    reader.call("install")
    reader.call("install")
    assert [page.evaluate("shown"), reader.call("canInstall")] == [1, False]
