from playwright.sync_api import expect


def test_without_node_the_site_has_no_scripts_and_reads_whole(tab, project):
    project.edit("generators/lastmover/games/pears/game.py", "import Game", "import Game, Widget")
    project.declare("pears", 'widgets=[Widget("pears.play", "Play", "web/play.js")]')
    project.write("generators/lastmover/games/pears/web/play.js", "")
    project.edit("docs/index.md", "# Toy\n", '# Toy\n\n[= widget("pears.play") =]\n')
    about_node = [line for line in project.build().splitlines() if "npm" in line]
    assert len(about_node) == 1
    assert "the site has no scripts" in about_node[0]

    page = tab()
    page.goto((project.site / "index.html").as_uri())
    expect(page.locator("script[src]")).to_have_count(0)
    expect(page.locator("article")).to_contain_text("Apples: 11")
    expect(page.locator(".widget")).to_contain_text("This part needs JavaScript")
    expect(page.locator(".md-search")).to_be_hidden()
    page.get_by_text("Check every number on this page").click()
    expect(page.locator("#check-1")).to_contain_text("SELECT answer FROM apples")
