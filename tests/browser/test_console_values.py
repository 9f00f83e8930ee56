"""The console shows each value as it is, and each failure as a failure."""

from playwright.sync_api import expect

from tests.browser.widgets import button, download_csv, run, says

SHOWN = {
    "SELECT round(penney_win('THH', 'HHH', p_heads := 0.7), 9)": ["0.657"],
    "CREATE TEMP TABLE t AS SELECT 0.75 AS p; FROM t": ["0.75"],
    "SELECT 1; SELECT DATE '2020-01-02'": ["2020-01-02"],
    "PIVOT (VALUES ('a', 0.75), ('b', 0.25)) v(k, p) ON k USING sum(p)": ["0.75", "0.25"],
    "PREPARE half AS SELECT ? * 0.5; EXECUTE half(3)": ["1.5"],
    "SELECT 2::HUGEINT << 70, 'inf'::DOUBLE": ["2361183241434822606848", "inf"],
    "SELECT TIME '01:02', INTERVAL 3 DAY, {'p': 0.5}": ["01:02:00", "3 days", "{'p': 0.5}"],
    "SELECT ';' /* ; */, $$a;b$$ -- ;": [";", "a;b"],
    "FROM (SELECT 8 AS mean) a, (SELECT 14 AS mean) b": ["8", "14"],
}
ERRORS = {
    "SELECT 1;\nSELEC 2": 'syntax error at or near "SELEC" Line 2: SELEC 2 ^',
    "SELECT nope FROM about": 'Referenced column "nope" not found',
    "DROP TABLE about": "use CREATE TEMP TABLE",
    "FROM read_csv('about.csv')": "opens no other file",
    "SELECT current_date": "no time zones",
    "SELECT to_json(1)": "no JSON",
    "LOAD icu": "This console",
    "SET memory_limit = '1MB'": "settings are fixed",
}


def test_values_and_errors(console):
    for sql, cells in SHOWN.items():
        assert run(console, sql, "Rows 1 to 1 of 1.") == cells
    assert download_csv(console)[1:] == [cells]
    assert console.locator("th").all_text_contents() == ["mean", "mean"]

    for sql, message in ERRORS.items():
        assert run(console, sql, message) == []
        for unusable in ("exception_type", "INSTALL icu;", "LOAD", "temp_directory"):
            assert unusable not in console.locator(".say").text_content()

    downloads = []
    console.page.on("download", lambda download: downloads.append(download))
    run(
        console,
        "SELECT i, CASE WHEN i = 300000 THEN error('late') END FROM range(400000) t(i)",
        "Rows 1",
    )
    for _ in range(2):
        console.locator(".say").evaluate("(said) => said.replaceChildren()")
        button(console, "Download CSV").click()
        says(console, "error: late")
    assert downloads == []


def test_long_cells_and_long_results_on_a_phone(console):
    assert "monospace" in console.get_by_label("Query").evaluate(
        "(editor) => getComputedStyle(editor).fontFamily"
    )
    run(console, "FROM range(256)", "Rows 1 to 50 of 256.")
    expect(console.locator("td").first).to_be_in_viewport()
    rows = console.locator(".rows")
    rows.evaluate("(rows) => rows.scrollTo(0, 9999)")
    expect(console.locator("th")).to_be_in_viewport()
    button(console, "Next").click()
    says(console, "Rows 51 to 100")
    assert rows.evaluate("(rows) => rows.scrollTop") == 0

    for sql in ("FROM about", "EXPLAIN FROM voting ORDER BY upset"):
        assert max(map(len, run(console, sql, "Rows 1 to"))) > 300
        expect(button(console, "Show all")).to_have_count(0)
    run(console, "SELECT repeat('x', 1000) FROM range(50)", "of 50.")
    button(console, "Show all 1,000 characters").click()
    expect(console.locator("td").first).to_have_text("x" * 1000)

    console.page.get_by_role("link", name="What beats HTTH?").click()
    button(console, "Run").click()
    expect(console.locator("td").first).to_have_text("HHTT")


def test_each_way_that_the_download_fails_leaves_run_working(browser, served):
    # The usual tab would take the browser's own reports of these failures for faults.
    with browser.new_context() as context:
        page, held = context.new_page(), []
        page.goto(served + "console.html")
        console = page.locator(".widget")
        page.route("**/duckdb.wasm", lambda route: held.append(route))

        def press_run():
            count = len(held)
            button(console, "Run").click()
            for _ in range(1000):
                if len(held) > count:
                    return held[-1]
                page.wait_for_timeout(10)
            raise AssertionError(f"no new download: {console.locator('.say').text_content()}")

        first = press_run()
        with page.expect_event("requestfailed", lambda request: request == first.request):
            button(console, "Stop").click()
        second = press_run()
        first.abort()
        second.abort()
        says(console, "Could not download vendor/duckdb.wasm: the connection failed")
        press_run().fulfill(content_type="text/html", body="<h1>Log in</h1>")
        says(console, "a web page came in its place")
        press_run().fulfill(content_type="application/wasm", body="<h1>Log in</h1>")
        says(console, "could not start")
        press_run().continue_()
        says(console, "Rows 1 to")
