from playwright.sync_api import expect

from tests.browser.hands import Keyboard


def test_a_chart_answers_to_pointer_and_keyboard(tab, served):
    page = tab()
    page.goto(served + "penney/index.html")
    chart = page.locator("#penney-matchups")
    chart.locator('.wide [data-tip^="THH against HHH"]').hover(force=True)
    expect(chart.locator(".tooltip")).to_contain_text("7/8")
    chart.locator(".picture").press("ArrowRight")
    expect(chart.locator(".tooltip")).to_contain_text("3/4")


def test_a_number_shows_its_query(tab, served, query):
    page = tab(360)
    page.goto(served + "reroll/index.html")
    page.get_by_role("switch", name="Show the working").click()
    page.locator(".lead .value").first.click()
    assert query(page.locator(".check pre").inner_text()) == [(63,)]


def test_a_number_shows_its_query_to_a_keyboard(tab, served, query):
    page, hands = tab(), Keyboard()
    page.goto(served + "reroll/index.html")
    number = page.locator(".lead .value").first
    expect(number).not_to_have_attribute("tabindex", "0")
    hands.press(page.get_by_role("switch", name="Show the working"))
    hands.press(number)
    assert query(page.locator(".check pre").inner_text()) == [(63,)]
    page.keyboard.press("Escape")
    expect(page.locator(".check")).to_have_count(0)
    expect(number).to_be_focused()


def test_a_notebook_is_saved_even_from_disk(tab, site):
    page = tab()
    page.goto((site / "notebooks/explore.html").as_uri())
    with page.expect_download() as download:
        page.get_by_role("link", name="Download this notebook").click()
    assert download.value.suggested_filename == "explore.ipynb"
    text = download.value.path().read_text()
    assert text == (site / "notebooks/explore.ipynb").read_text()
    assert "](../" not in text
