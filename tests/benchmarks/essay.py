"""The essay's weight, and its animations in a browser that is slowed like a phone."""

import gzip
from statistics import median

from lastmover.runtime.paths import site_dir
from tests.benchmarks.measuring import Figure, run
from tests.browser.chromium import chromium, serving
from tests.browser.figures import PHONE
from tests.support import ROOT

#: What is measured: its stage, the buttons that start it, and how many milliseconds it lasts.
ANIMATIONS = {
    "A round in the pub": ("heads-or-tails-quiz-night", ["Heads"], 1600),
    "A hundred games of the hustle": ("penney-hustle", ["HTH", "Run 100"], 3000),
    "A throw of the die": ("reroll-duel", ["Throw again"], 1100),
    "A race by hand": ("pig-race", ["After you"], 1200),
    "A night in the dark": ("heads-or-tails-lights-out", ["Lights out"], 4000),
}
FRAME_RATE = """async (button, lasts) => {
    button.click();
    const began = performance.now();
    let frames = 0;
    for (; performance.now() - began < lasts; frames++) await new Promise(requestAnimationFrame);
    return (1000 * frames) / (performance.now() - began);
}"""


def visit(browser, home):
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page, fetched = context.new_page(), set()
        context.on("request", lambda request: fetched.add(request.url))
        page.goto(home + "index.html", wait_until="networkidle")
        files = [site_dir() / url.removeprefix(home) for url in fetched if url.startswith(home)]
        weight = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        rates = {}
        for name, (stage, buttons, lasts) in ANIMATIONS.items():
            *earlier, last = (
                page.locator(f"#{stage}").get_by_role("button", name=n) for n in buttons
            )
            for button in earlier:
                button.tap()
            last.tap(trial=True)
            page.wait_for_timeout(700)
            rates[name] = last.evaluate(FRAME_RATE, lasts)
        return weight, rates


def figures():
    run("make", cwd=ROOT)
    with chromium() as browser, serving(site_dir()) as home:
        visits = [visit(browser, home) for _ in range(5)]
    yield Figure("Weight", visits[0][0] / 1000, "KB", at_most=414)
    for name in ANIMATIONS:
        yield Figure(name, median(rates[name] for _, rates in visits), "frames/s", at_least=50)
