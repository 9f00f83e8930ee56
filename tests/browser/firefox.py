"""Firefox, by Selenium: Playwright can drive only its own build of it."""

import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.conftest import FIXED_DICE
from tests.browser.essay import HURRY, PHONE
from tests.support import lacking

CENTRE = "(part) => part.scrollIntoView({ block: 'center' })"


class Firefox:
    """One tab, the size of a phone. `errors` holds whatever its scripts have thrown."""

    def __init__(self, driver):
        self.driver, self.errors = driver, []
        driver.script.add_javascript_error_handler(lambda error: self.errors.append(error.text))
        driver.script.add_preload_script(f"() => {{ {FIXED_DICE} {HURRY} }}")
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)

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
        self.find(f"{within} button:not([aria-disabled=true], :disabled)", words).click()


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("Firefox")
    service = webdriver.FirefoxService(shutil.which("geckodriver") or lacking("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, service) as driver:
        yield Firefox(driver)
