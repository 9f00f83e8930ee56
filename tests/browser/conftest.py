import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium, serving
from tests.browser.offline import Host
from tests.support import ROOT, pages_of

# A test waits only when it is about to fail, so a busy machine may have long enough.
expect.set_options(timeout=15_000)

# The games' dice come from Math.random, which this replaces with a fixed stream.
FIXED_DICE = "{ let s = 7; Math.random = () => (s = (s * 48271) % 2147483647) / 2147483647 }"
# A service worker would outlast its test, and answer the requests that later ones intercept.
USUAL = {"has_touch": True, "service_workers": "block"}
BLANK = """<link rel="icon" href="data:,">
    <script>if (location.search) for (const each of [localStorage, sessionStorage]) each.clear()</script>"""


@pytest.fixture(scope="package")
def browser():
    # The console's engine would otherwise be checked, and compiled again, for each query or two.
    with chromium("--js-flags=--liftoff-only --wasm-lazy-validation") as running:
        yield running


def copy_but(source, folder, replaced):
    """Make `folder` a copy of `source` by links, but for the text of the files in `replaced`."""
    folder.mkdir(parents=True)
    for entry in source.iterdir():
        inside = {
            name.removeprefix(f"{entry.name}/"): text
            for name, text in replaced.items()
            if name.startswith(f"{entry.name}/")
        }
        if inside:
            copy_but(entry, folder / entry.name, inside)
        elif entry.name not in replaced:
            (folder / entry.name).symlink_to(entry)
    for name, text in replaced.items():
        if "/" not in name:
            (folder / name).write_text(text)


@pytest.fixture(scope="package")
def server_root(site, tmp_path_factory):
    """A folder with the site in `some/whole`, and two lighter copies that open much sooner.

    In `some/where` the search finds nothing. In `some/bare` the theme has no script either.
    """
    root = tmp_path_factory.mktemp("server")
    index = json.loads((site / "search/search_index.json").read_text())
    empty = json.dumps(index | {"docs": []})
    light = {
        "search/search_index.json": empty,
        "search/search_index.js": f"var __index = {empty}",
        "blank.html": BLANK,
    }
    (theme,) = site.glob("assets/javascripts/bundle.*.js")
    copy_but(site, root / "some/where", light)
    copy_but(site, root / "some/bare", light | {theme.relative_to(site).as_posix(): ""})
    (root / "some/whole").symlink_to(site)
    (root / "axe.js").symlink_to(ROOT / "node_modules/axe-core/axe.min.js")
    return root


@pytest.fixture(scope="package")
def served(server_root):
    """The site's address, under a sub-path of a server on this machine."""
    with serving(server_root) as address:
        yield f"{address}some/where/"


@pytest.fixture(scope="package")
def on_disk(server_root):
    """The address of that folder, with no server."""
    return f"{(server_root / 'some/where').as_uri()}/"


@pytest.fixture(scope="package")
def served_with_search(served):
    return served.replace("some/where", "some/whole")


@pytest.fixture(scope="package")
def bare(served):
    return served.replace("some/where", "some/bare")


@pytest.fixture
def host(site):
    """The whole site, on a server that the test may stop."""
    running = Host(site)
    yield running
    running.stop()


@pytest.fixture(scope="package")
def usual_context(browser):
    with browser.new_context(**USUAL) as context:
        yield context


@pytest.fixture
def tab(browser, usual_context, bare, monkeypatch):
    """Open a tab. Any error in it fails the test, and so does any request that finds nothing.

    A new tab costs as much as two pages, so a test's first is the last test's, wiped clean.
    """
    faults, opened = [], []

    def lend():
        page = usual_context.pages[0] if usual_context.pages else usual_context.new_page()
        add = page.add_init_script
        stack.callback(lambda: page.is_closed() or page.goto(f"{bare}blank.html?forget"))
        stack.callback(lambda: page.is_closed() or page.unroute_all(behavior="ignoreErrors"))
        monkeypatch.setattr(page, "add_init_script", lambda text: stack.enter_context(add(text)))
        return page

    def open_tab(width=1280, reduced_motion="no-preference", color_scheme="light", **options):
        fresh = options or opened
        page = stack.enter_context(browser.new_page(**USUAL | options)) if fresh else lend()
        opened.append(page)
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(media="null", reduced_motion=reduced_motion, color_scheme=color_scheme)
        for event, listener in {
            "console": lambda said: (
                said.type == "error" and faults.append(f"{said.location} {said}")
            ),
            "pageerror": lambda error: faults.append(f"{page.url}: {error}"),
        }.items():
            page.on(event, listener)
            stack.callback(page.remove_listener, event, listener)
        return page

    with ExitStack() as stack:
        yield open_tab
    assert faults == []


@pytest.fixture(scope="package")
def pages(site):
    return pages_of(site)


@pytest.fixture(scope="package")
def running_console(browser, bare):
    with browser.new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce") as page:
        page.goto(bare + "console.html")
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page.locator(".widget"), errors


@pytest.fixture
def console(running_console):
    """The console on a phone. Its engine takes seconds to start, so tests share one."""
    widget, errors = running_console
    yield widget
    assert errors == []


@pytest.fixture
def widget(tab, bare):
    """Go to a page on a phone with reduced motion, and return its first widget that is no stage.

    Each call is a new visit in the same tab, which has the options of the first.
    """
    tabs = []

    def open_widget(address, home=bare, **options):
        if not tabs:
            tabs.append(tab(**{"width": 360, "reduced_motion": "reduce"} | options))
            tabs[0].add_init_script(FIXED_DICE)
        (page,) = tabs
        if page.url.startswith(home) and "blank.html" not in page.url:
            # Going straight to the address that is already open would not load it afresh.
            page.goto(f"{bare}blank.html")
        page.goto(home + address.removeprefix(home))
        # A page with an experiment is visited for that.
        experiment = page.locator(".widget[id$=experiment]")
        return (experiment if experiment.count() else page.locator(":not(.stage) > .widget")).first

    return open_widget
