"""Make one page, with every file that goes with it."""

import re
from typing import Any, TypedDict

from markupsafe import Markup

from lastmover.runtime.paths import PROJECT
from lastmover.site import markup
from lastmover.site.cache import reads
from lastmover.site.charts import png
from lastmover.site.downloads import notebook_copies
from lastmover.site.pages import links, maths, notebooks, previews, search
from lastmover.site.pages.template import Template
from lastmover.site.pages.theme import Theme
from lastmover.site.scripts import bundles, licences


class Page(TypedDict):
    url: str
    #: By path in the site: the text of the page and its other files, and the piece for each PNG.
    texts: dict[str, str]
    pictures: dict[str, str]
    #: The module of each of its widgets, by slug.
    scripts: dict[str, str]
    links: list[str]
    anchors: list[str]
    search: list[Any]
    #: The `app` in its front matter, if any.
    app: Any


def _heading(body: str) -> str:
    heading = re.search(r"<h1.*?(?=<a class=.headerlink|</h1>)", body, re.DOTALL)
    return Markup(heading[0] if heading else "").striptags()


def make(theme: Theme, name: str) -> Page:
    """The page or notebook `name`, a path under `docs/`, in `theme`."""
    reads("file", f"docs/{name}")
    source = (PROJECT / "docs" / name).read_text("utf-8-sig")
    page, template = theme.page(name), Template(name, theme.address)
    if name.endswith(".ipynb"):
        body, meta, contents = notebooks.rendered(name)
        theme.describe(page, meta, contents)
        copy = template.files[name] = notebook_copies.standalone(name, source, theme.address)
        body = notebook_copies.with_button(maths.typeset(body, name, source), name, copy)
    else:
        served = sorted(licences.site_files())
        body = theme.convert(page, lambda *text: template.fill(*text, third_party=served))
        body = template.finish(maths.typeset(body, name, source))
    body = markup.with_whole_flags(markup.with_coins_and_dice(markup.with_fold_ids(body)))

    url, series, meta = page.file.dest_uri, theme.series_of(page), dict(page.meta)
    preview = previews.draw(name, _heading(body), series, meta.get("preview"))
    pictures = {previews.path_for(url): png.from_svg(preview, scale=1)}
    for path, text in template.files.items():
        if re.fullmatch(r"charts/.*\.svg", path):
            pictures[f"{path.removesuffix('.svg')}.png"] = png.from_svg(text, scale=2)
    scripts, styles = bundles.loaded_by(name, template.scripts)
    html = theme.whole(
        page,
        body,
        preview=previews.path_for(url),
        series=series,
        bundles=scripts,
        widget_styles=styles,
    )
    tags = [str(tag) for tag in meta.get("tags") or []]
    return Page(
        url=url,
        texts={url: html} | template.files,
        pictures=pictures,
        scripts=template.scripts,
        links=links.links_in(body),
        anchors=links.anchors_in(html),
        search=search.entries(url, body, meta.get("description") or "", tags),
        app=meta.get("app"),
    )
