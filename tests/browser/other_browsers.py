"""Firefox and WebKit, by Selenium: Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.chromium import Handler
from tests.browser.conftest import FIXED_DICE
from tests.browser.figures import PHONE
from tests.support import lacking

CENTRE = "(part) => part.scrollIntoView({ block: 'center' })"
# WebKit rejects the theme's reading of its search index, if the page is left in the middle of that.
KEEP_ERRORS = """{
    const keep = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
    addEventListener("error", (event) => keep(event.message));
    addEventListener("unhandledrejection",
        ({ reason }) => reason?.name === "NotReadableError" || keep(reason));
}"""


class Preparing(Handler):
    """Puts a script at the top of every page, since WebKit's driver cannot."""

    def do_GET(self):  # noqa: N802 (the server's name)
        file = Path(self.translate_path(self.path))
        if file.suffix != ".html":
            return super().do_GET()
        script = f"<script>{KEEP_ERRORS} {FIXED_DICE}</script>"
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(file.read_bytes().replace(b"<head>", f"<head>{script}".encode(), 1))
        return None


class Tab:
    """One tab, about the size of a phone, with reduced motion."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, test):
        wait = WebDriverWait(self.driver, 60, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: test())

    def run(self, function, *arguments):
        """What a JavaScript function returns."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, words=""):
        """Wait for the first part with these words in its label or its text, and scroll to it."""
        first = """(selector, words) => [...document.querySelectorAll(selector)].find((part) =>
            (part.ariaLabel ?? part.textContent).includes(words) && part.getClientRects().length)"""
        part = self.until(lambda: self.run(first, selector, words))
        self.run(CENTRE, part)
        return part

    def press(self, within, words=""):
        # A click elsewhere keeps this from being the second half of a double click.
        self.run("() => document.documentElement.click()")
        self.find(f"{within} button:not([aria-disabled=true], :disabled)", words).click()


@contextmanager
def firefox(_folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("Firefox")
    service = webdriver.FirefoxService(shutil.which("geckodriver") or lacking("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # Optimising the console's engine would take far longer than one query.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options, service) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        yield Tab(driver)


@contextmanager
def _screen():
    """The name of a display that nobody sees. WebKit has no headless mode."""
    command = [shutil.which("Xvfb") or lacking("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    program = shutil.which("WebKitWebDriver") or lacking("WebKitWebDriver")
    for toolkit in ("gtk-3.0", "gtk-4.0"):
        (folder / toolkit).mkdir()
        (folder / toolkit / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with _screen() as display:
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CONFIG_HOME": str(folder)}
        # With no graphics card, compositing is most of the work. The engine is left unoptimised too.
        settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
        service = webdriver.WebKitGTKService(program, env=os.environ | settings)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            # The window has a toolbar, and will not be made quite as narrow as a phone.
            driver.set_window_size(PHONE["width"], PHONE["height"] + 60)
            yield Tab(driver)
