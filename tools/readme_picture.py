"""Photograph three stages of the built essay for the README. Needs `make env-dev all` and Chromium."""

import base64
import shutil
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
#: Each stage, with the buttons to press in it.
SCENES = {
    "heads-or-tails-quiz-night": [],
    "penney-hustle": ["HHH", "Run 100"],
    "overview-rematch": ["Go last"],
}
UNDER_THE_BAR = "(stage) => scrollBy(0, stage.getBoundingClientRect().top - 70)"
ROW = "display: flex; gap: 24px; width: fit-content; margin: 0; padding: 24px; background: #e4dac6"


def photograph(page: Page, stage: str, buttons: list[str]) -> str:
    """The screen of `page` at its `stage`, after pressing `buttons`, as an HTML image."""
    for name in buttons:
        page.locator(f"#{stage}").get_by_role("button", name=name).click()
        page.wait_for_timeout(1500)
        page.locator(f"#{stage}").evaluate(UNDER_THE_BAR)
    png = base64.b64encode(page.screenshot()).decode()
    return f'<img src="data:image/png;base64,{png}" width="360" style="border-radius: 20px">'


def main() -> None:
    """Write `docs/assets/essay.png`."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page(
            viewport={"width": 360, "height": 640}, device_scale_factor=1.5, reduced_motion="reduce"
        )
        page.goto((ROOT / "build/site/index.html").as_uri(), wait_until="networkidle")
        screens = [photograph(page, stage, buttons) for stage, buttons in SCENES.items()]
        page.goto("about:blank")
        page.set_content(f'<body style="{ROW}">{"".join(screens)}</body>')
        page.locator("body").screenshot(path=ROOT / "docs/assets/essay.png")


if __name__ == "__main__":
    main()
