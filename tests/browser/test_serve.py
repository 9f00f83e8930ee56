import os
import re
import signal

from playwright.sync_api import expect

from tests.pipeline.toy import PEARS
from tests.support import heed_ctrl_c


def test_serve_reloads_on_save_and_shows_an_error_over_the_last_good_page(browser, project):
    server = project.start("serve", "--port", "0", start_new_session=True, preexec_fn=heed_ctrl_c)
    try:
        address = re.search(r"http://127.0.0.1:\d+/", server.stdout.readline())[0]
        next(line for line in server.stdout if line.startswith("Up to date"))
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(address)
            expect(page.locator("article")).to_contain_text("Pears: 22")
            project.edit(PEARS, "22", "1 // 0")
            expect(page.locator("#build-error")).to_contain_text(
                "ZeroDivisionError", timeout=60_000
            )
            expect(page.locator("article")).to_contain_text("Pears: 22")
            project.edit(PEARS, "1 // 0", "33")
            expect(page.locator("article")).to_contain_text("Pears: 33", timeout=60_000)
            expect(page.locator("#build-error")).to_have_count(0)
    finally:
        os.killpg(server.pid, signal.SIGINT)
        assert server.wait(30) == 130
