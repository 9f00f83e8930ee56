"""Scripts that look for faults in a page."""

OVERFLOW = """() => {
    document.querySelectorAll("details").forEach((fold) => (fold.open = true));
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}"""
# For each chart: how many pictures show, its smallest text in pixels, and how far text spills out.
CHARTS = """() => [...document.querySelectorAll(".picture")].map((picture) => {
    const shown = [...picture.querySelectorAll("svg")].filter((s) => s.getBoundingClientRect().height > 50);
    const texts = shown.flatMap((svg) => [...svg.querySelectorAll("text")]).filter((t) => t.textContent);
    const scale = shown[0].getBoundingClientRect().width / shown[0].viewBox.baseVal.width;
    const sizes = texts.map((text) => scale * parseFloat(getComputedStyle(text).fontSize));
    const boxes = texts.map((text) => text.getBoundingClientRect());
    const spill = Math.max(...boxes.map((box) => Math.max(-box.left, box.right - innerWidth)));
    return [picture.parentElement.id, shown.length, Math.min(...sizes), spill];
})"""
# Open the folds and press a button of each figure, so that what they show is checked too.
# Of parts that one template makes many of, a few will do.
UNFOLD_AND_PLAY = """async () => {
    const drop = (selector, kept) => [...document.querySelectorAll(selector)].slice(kept)
        .forEach((part) => part.remove());
    drop(".source:not(.checks)", 2);
    drop(".checks li", 2);
    drop("table.result tr:nth-child(n + 4), pre code > :nth-child(n + 12), .picture svg > *", 0);
    document.querySelectorAll("details").forEach((fold) => (fold.open = !fold.matches(".checks")));
    for (const figure of document.querySelectorAll(".widget:not(#overview-console)")) {
        reader.all(figure, ":is(.row, .controls) button").find(reader.isLive)?.click();
        await reader.idle(figure);
    }
}"""
# axe measures the whole page, whatever part it is asked about. The theme needs each sidebar's frame.
EMPTY_SURROUNDINGS = """() => document
    .querySelectorAll(".md-header, .md-sidebar__inner, .md-footer, body > svg")
    .forEach((part) => part.replaceChildren())"""
ACCESS_FAULTS = """async ([part, rules]) => {
    const { violations } = await axe.run(
        { include: [part], exclude: [".picture svg"] },
        { resultTypes: ["violations"], preload: false, runOnly: rules ?? undefined },
    );
    return violations
        .filter((fault) => ["serious", "critical"].includes(fault.impact))
        .map((fault) => `${fault.id}: ${fault.nodes[0].target} ${fault.nodes[0].failureSummary}`);
}"""
BLURRED = """() => [...document.querySelectorAll("article :not(svg *)")]
    .filter((part) => getComputedStyle(part).filter.includes("blur"))
    .map((part) => [part.tagName, part.offsetHeight])"""
UNFOLD = """() => {
    document.documentElement.classList.remove("no-working");
    document.querySelectorAll("details:not(.source)").forEach((fold) => (fold.open = true));
    document.body.offsetHeight;
    return document.fonts.ready.then(() => null);
}"""
CUT_OFF = """() => [...document.querySelectorAll(".equation, .rows")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => `${each.scrollWidth} wide: ${each.textContent.trim().slice(0, 40)}`)"""
# A label and its halo are the same words in the same place, and do not count.
COLLISIONS = """() => [...document.querySelectorAll(".chart .narrow svg")].flatMap((svg) => {
    const labels = [...svg.querySelectorAll("tspan, text:not(:has(tspan))")]
        .filter((text) => text.textContent.trim() && getComputedStyle(text.closest("text")).opacity > 0)
        .map((text) => ({ words: text.textContent, box: text.getBoundingClientRect() }));
    const meet = ({ box: a }, { box: b }) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3.5;
    return labels.flatMap((one, place) => labels.slice(place + 1)
        .filter((other) => one.words !== other.words && meet(one, other))
        .map((other) => `${svg.closest(".chart").id}: ${one.words} / ${other.words}`));
})"""
# The name of a line, with a line or a dashed level running through it.
STRUCK_OUT = """() => [...document.querySelectorAll(".chart .narrow svg")].flatMap((svg) => {
    const lines = svg.querySelectorAll('path[stroke-width="2.5"], line[stroke-dasharray][y2="0"]');
    const points = [...lines].flatMap((line) => Array.from({ length: 150 }, (_, step) =>
        line.getPointAtLength(line.getTotalLength() * step / 149).matrixTransform(line.getScreenCTM())));
    return [...svg.querySelectorAll('text[font-weight="bold"][stroke]')].filter((text) => {
        const { left, right, top, bottom } = text.getBoundingClientRect();
        return points.some(({ x, y }) => x > left + 2 && x < right - 2 && y > top + 4 && y < bottom - 4);
    }).map((text) => `${svg.closest(".chart").id}: a line runs through ${text.textContent}`);
})"""
# A hand of dice or a flag that could be split between two lines.
BREAKABLE = r"""() => {
    const texts = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
        const { data, parentElement } = texts.currentNode;
        if (parentElement.closest("svg, script, button, textarea, .source, .output, .highlight")) continue;
        const pattern = parentElement.closest("code") ? /--[a-z]+/ : /(?<![\w.,])[1-6]( [1-6]){2,}/;
        const whole = getComputedStyle(parentElement).whiteSpace === "nowrap";
        if (!whole && pattern.test(data)) found.push(data.match(pattern)[0]);
    }
    return found;
}"""


def access_faults(page, part, rules=None):
    """The serious faults that axe finds in a `part` of a page: by these `rules`, or by all."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(url="/axe.js")
    return page.evaluate(ACCESS_FAULTS, [part, rules])
