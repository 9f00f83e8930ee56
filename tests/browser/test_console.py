import re
from html import unescape
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.hands import Keyboard
from tests.browser.widgets import address_of, button, download_csv, run, says


def test_a_charts_query_waits_for_a_press_and_then_runs(tab, served):
    page, hands = tab(), Keyboard()
    page.goto(served + "index.html")
    page.get_by_role("switch", name="Show the working").press("Enter")
    chart = page.locator("#penney-best-replies")
    hands.press(chart.locator("summary"))
    hands.press(chart.get_by_role("link", name="Run this query"))
    console = page.locator(".widget")
    says(console, "Nothing runs until")
    assert page.evaluate("performance.getEntries().filter((e) => /duckdb\\./.test(e.name))") == []
    hands.press(button(console, "Run"))
    says(console, "Rows 1 to 8 of 8")
    assert console.locator("td").all_text_contents()[:4] == ["HHH", "THH", "7/8", "0.875"]


def test_paging_stopping_and_downloading(console):
    assert run(console, "SELECT penney_win('THH', 'HHH'), 1.50, [1, 2], NULL; -- ok", "of 1") == [
        *("0.875", "1.50", "[1, 2]", "NULL")
    ]
    run(console, "FROM range(0)", "No rows")
    run(console, "EXPLAIN SELECT 1", "Rows 1 to 1")

    run(console, "FROM range(1000000000000)", "Rows 1 to 50 of at least")
    button(console, "Next").click()
    says(console, "Rows 51 to 100")
    assert console.locator("td").first.text_content() == "50"

    run(console, "SELECT sum(hash(range)) FROM range(1000000000000000)", "Running")
    button(console, "Stop").click()
    says(console, "Stopped")

    run(console, """SELECT range AS n, 'a,"b"' AS t FROM range(5000)""", "Rows 1 to 50")
    assert download_csv(console) == [["n", "t"], *([str(n), 'a,"b"'] for n in range(5000))]


def test_markup_stays_text_and_the_next_link_clears_the_rows(console, bare):
    sql = "SELECT '</textarea><b id=bold>hello</b>' AS \"<i>name</i>\""
    console.page.goto(f"{bare}console.html#sql={quote(sql)}")
    expect(console.get_by_label("Query")).to_have_value(sql)
    assert run(console, sql, "of 1") == ["</textarea><b id=bold>hello</b>"]
    expect(console.locator("th")).to_have_text("<i>name</i>")
    expect(console.page.locator("#bold")).to_have_count(0)

    console.page.get_by_role("link", name="What is in this file?").click()
    expect(console.get_by_label("Query")).to_have_value("FROM about")
    expect(console.locator("td")).to_have_count(0)
    expect(button(console, "Download CSV")).to_be_disabled()


def test_rows_under_an_edited_query_are_marked_as_old(console):
    note = console.get_by_text("The query has changed")
    run(console, "SELECT 1", "of 1")
    expect(note).to_be_hidden()
    console.get_by_label("Query").fill("SELECT 2")
    expect(note).to_be_visible()
    run(console, "SELECT ‘HTH’", "curly quotes")
    expect(note).to_be_hidden()


def test_a_query_outlasts_a_reload_but_enters_the_address_only_on_request(widget):
    console = widget("console.html")
    console.get_by_label("Query").fill("FROM about")
    console.page.reload()
    expect(console.get_by_label("Query")).to_have_value("FROM about")
    assert "sql" not in address_of(console.page)
    button(console, "Copy link").click()
    assert address_of(console.page).endswith("console.html#sql=FROM+about")


def test_what_was_typed_comes_back_after_a_link_has_replaced_it(widget):
    console = widget("console.html")
    editor = console.get_by_label("Query")
    link = console.page.get_by_role("link", name="voting", exact=True)
    editor.fill("SELECT 'mine'")
    link.last.click()
    expect(editor).to_have_value("FROM voting LIMIT 100")
    console.page.go_back()
    expect(editor).to_have_value("SELECT 'mine'")
    link.last.click()
    console.page.reload()
    expect(editor).to_have_value("FROM voting LIMIT 100")
    button(console, "Back to what I typed").click()
    expect(editor).to_have_value("SELECT 'mine'")


def test_no_request_carries_a_query_even_one_from_a_released_link(widget):
    console, sent = widget("console.html?sql=SELECT+'linked'"), []
    console.page.context.on("request", lambda request: sent.append((request.url, request.headers)))
    expect(console.get_by_label("Query")).to_have_value("SELECT 'linked'")
    run(console, "SELECT 'typed'", "of 1")
    console.page.reload()
    expect(console.get_by_label("Query")).to_have_value("SELECT 'typed'")
    console.page.get_by_role("link", name="The dictionary").click()
    assert any("duckdb.wasm" in url for url, _ in sent)
    assert [request for request in sent if "sql=" in str(request)] == []


def test_every_query_on_the_site_runs_in_the_browser(widget, site, query):
    """The console's DuckDB is the oldest that the file is for, so every table is read whole too."""
    html = "".join(page.read_text() for page in site.rglob("*.html"))
    blocks = re.findall('<pre class="sql">(.*?)</pre>', html, re.S)
    queries = sorted({unescape(re.sub("<.*?>", "", block)) for block in blocks})
    tables = query("SELECT table_name FROM duckdb_tables()")
    queries += [f"SELECT max(hash(COLUMNS(*))) FROM {name}" for (name,) in tables]
    failures = widget("console.html").evaluate(
        """async (widget, queries) => {
            const editor = widget.querySelector("textarea");
            const run = widget.querySelector(".answer button");
            const failures = [];
            // Hundreds of layouts and addresses would take longer than the queries themselves.
            document.body.style.display = "none";
            history.replaceState = () => {};
            for (const sql of queries) {
                editor.value = sql;
                editor.dispatchEvent(new Event("input"));
                run.click();
                await new Promise((done, fail) => {
                    // Playwright would wait for ever.
                    setTimeout(() => fail(new Error(`no answer to ${sql}`)), 60_000);
                    new MutationObserver((_, observer) => {
                        if (run.ariaDisabled === "false") done(observer.disconnect());
                    }).observe(run, { attributes: true });
                });
                const said = widget.querySelector(".say").textContent;
                if (!said.startsWith("Rows 1 to")) failures.push(`${sql}: ${said}`);
            }
            return failures;
        }""",
        queries,
    )
    assert (len(queries) > 200, failures) == (True, [])


def test_from_disk_it_says_what_to_do_instead(widget, site):
    console = widget("console.html?sql=FROM+about", home=f"{site.as_uri()}/")
    says(console, "cannot run from a folder on disk")
    expect(console.get_by_label("Query")).to_have_value("FROM about")
    expect(console.page.locator("#without-console")).to_contain_text("duckdb -readonly")
