"""Saved Yahtzee games: none is lost, and what the review and the history make of them."""

import csv
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.test_yahtzee_adviser import faults_in_both_themes
from tests.browser.yahtzee import ADVISER, GAME, PHONE, PLAY, Table, opening, record
from tests.support import ROOT

VERSION_1 = json.loads((ROOT / "tests/games/yahtzee/web/saved_games.json").read_text())
FULL = "() => { Storage.prototype.setItem = () => { throw new Error('full') } }"
#: Each is thrown at once, and fills its box well.
HANDS = ["11123", "22213", "33312", "44412", "55512", "66612", "66654", "55556", "11122"]
HANDS += ["12344", "23456", "33333", "66554"]


@pytest.fixture
def table(widget):
    page = widget(ADVISER).page
    page.set_viewport_size(PHONE)
    return Table(page)


def all_but_the_last_turn():
    """Ann throws well and always stops. Ben throws ones and twos. Cat's dice are not entered."""
    entries = ["players 012"]
    for box, dice in zip(BOXES, HANDS, strict=True):
        entries += [f"dice {dice}", f"score {box}", f"stopped 0 {box}"]
        entries += ["dice 11234", "keep 00000", "dice 12245", "keep 00000", "dice 11245"]
        entries += [f"score {box}", f"write 2 {box} 0"]
    return entries[:-1]


def finish(table, **about):
    table.resume(*all_but_the_last_turn(), way="scores", **about)
    table.write("chance", 20)
    table.press("See the review")
    expect(table.root.locator(".course")).to_be_visible(timeout=60_000)


def rows(table, which=0):
    cells = "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    return table.root.locator(".figures").nth(which).locator("tbody tr").evaluate_all(cells)


def downloaded(table, button):
    with table.page.expect_download() as download:
        table.press(button)
    return Path(download.value.path()).read_bytes()


def import_file(table, contents):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": contents}
    table.root.locator("[type=file]").set_input_files(file)
    return table.root.locator(".backup [role=status]")


def test_the_review_says_who_played_best_and_what_it_cannot_judge(table):
    finish(table)
    honours = table.root.locator(".honours")
    expect(honours).to_contain_text("with every die entered: Ann.")
    expect(honours).to_contain_text("Too few dice were entered for Cat.")
    ann, ben, cat = (row[:4] for row in rows(table))
    expect(honours).to_contain_text(
        f"Ann's dice were kind: they gave at least {int(ann[2])} points"
    )
    assert (ann[:2], ben[:2], cat) == (["Ann", "322"], ["Ben", "26"], ["Cat", "20", "–", "–"])
    table.press("Ben", exact=True)
    table.page.reload()
    expect(table.root.locator(".review li")).to_contain_text(["Better: "] * 3, timeout=60_000)
    figures = table.root.locator(".accounts td:last-child").all_text_contents()
    assert figures[1:3] == ben[2:]
    assert sum(int(text.replace("−", "-")) for text in figures[:-1]) == 26
    assert faults_in_both_themes(table) == []
    table.press("Cat", exact=True)
    expect(table.root).to_contain_text("None of Cat's dice were entered")
    expect(table.root.locator(".accounts")).to_have_count(0)

    table.press("Mend a slip")
    table.write("sixes", 18, seat=2)
    table.press("See the review")
    expect(table.root.locator(".figures")).to_contain_text("Cat38", timeout=60_000)


def test_with_every_die_entered_the_luckiest_need_not_have_played_best(table):
    last = (["chance"], 63, 100, 0)
    ann = ["dice 66666", "keep 11100", "dice 54"]
    ben = ["dice 11122", "keep 00000", "dice 11123", "keep 00000", "dice 11223"]
    table.resume(opening("10", last, last), *ben, "score chance", *ann, way="hidden")
    table.press(table.box("chance"))
    table.arrive_with({})
    table.press("See the review")
    honours = table.root.locator(".honours")
    expect(honours).to_have_text("Played best: Ben. Luckiest: Ann.", timeout=60_000)


def test_lasting_storage_and_a_backup_are_asked_for_once_there_is_a_game_to_lose(table):
    table.page.add_init_script(
        "Object(navigator.storage).persist = async () => (window.asked = true)"
    )
    table.resume(*all_but_the_last_turn(), way="scores")
    assert table.page.evaluate("window.asked") is None
    table.write("chance", 20)
    assert table.page.evaluate("window.asked") is True
    table.menu("New game")
    table.press("Add to home screen")
    expect(table.root.locator(".keep-safe")).to_contain_text("That copy starts empty")
    assert len(json.loads(downloaded(table, "Export a backup"))["games"]) == 1
    table.page.reload()
    expect(table.button("Start the game")).to_be_visible()
    expect(table.root.locator(".keep-safe")).to_have_count(0)


def test_the_history_has_each_ones_record_and_worst_positions(table):
    finish(table)
    luck, choices = rows(table)[0][2:4]
    table.press("History")
    ann, _, cat = rows(table)
    assert (ann, cat) == (
        ["Ann", "1 of 1", "322", luck, choices],
        ["Cat", "0 of 1", "20", "–", "–"],
    )
    expect(table.root).to_contain_text("Commonest mistake: stopping when another throw was better")
    assert faults_in_both_themes(table) == []
    table.press("Ben", exact=True)
    table.press("Try Ben's worst positions")
    expect(table.say).to_contain_text("What is best?")
    assert table.out_of_view() == []
    saved = table.saved()
    table.press(table.root.locator(".offer").last)
    table.page.reload()
    expect(table.say).to_contain_text(re.compile("Better: |At the time Ben"), timeout=60_000)
    assert faults_in_both_themes(table) == []
    table.press("Next")
    expect(table.root.locator(".corner")).to_have_text("2 of 10")
    assert table.saved() == saved

    table.press("History")
    table.press("Delete this game")
    table.press("Keep", exact=True)
    assert table.saved() == saved
    table.press("Delete this game")
    table.press("Delete", exact=True)
    table.page.go_back()
    expect(table.root).to_contain_text("Once a game is finished")
    assert table.saved() == []


def test_an_unfinished_game_of_the_other_page_is_opened_there(table):
    games = [
        record("players 0", f"seed {n}", f"target {n}") | {"id": f"{n}", "began": n, "changed": n}
        for n in (200, 300)
    ]
    table.arrive_with({GAME + game["id"]: json.dumps(game) for game in games})
    table.press("History of 2 games")
    table.root.get_by_role("link", name="Carry on there").last.click()
    expect(table.root.locator(".total")).to_contain_text("to beat 200")


def test_a_name_stays_text_in_the_page_and_in_every_export(table):
    names = ["<img src=x>", "=1+1", 'Zoë "Z", 李']
    finish(table, names=names)
    expect(table.root.locator(".verdict-line")).to_have_text("<img src=x> won, 322 to 26.")
    table.press("History")
    assert [row[0] for row in rows(table)] == names
    assert table.root.locator("img").count() == 0
    assert json.loads(downloaded(table, "Export everything"))["games"][0]["names"] == names
    cards = list(csv.DictReader(downloaded(table, "CSV").decode("utf-8-sig").splitlines()))
    assert [card["player"] for card in cards] == [names[0], "'=1+1", names[2]]
    for card in cards:
        parts = [*BOXES, "ticked_boxes", "upper_bonus", "yahtzee_bonus"]
        assert sum(int(card[part]) for part in parts) == int(card["total"])


def test_a_backup_brings_everything_back_and_a_bad_one_changes_nothing(table, bare):
    finish(table)
    table.press("History")
    history, saved, backup = rows(table), table.saved(), downloaded(table, "Export everything")
    table.page.goto(bare + "blank.html?forget")
    table.page.goto(bare + PLAY)
    table.press("Go first")
    table.press("History")
    own = table.saved()
    for contents, cause in [
        (backup[:-40], "damaged, or was cut short"),
        (backup.replace(b'"version":2', b'"version":3', 1), "newer version"),
        (b"\x89PNG\r\n", "not a backup"),
        (b" " * 20_000_001, "over 20 MB"),
    ]:
        expect(import_file(table, contents)).to_contain_text(cause)
        assert table.saved() == own
    as_windows_saves_it = b"\xef\xbb\xbf" + backup.replace(b"\n", b"\r\n")
    expect(import_file(table, as_windows_saves_it)).to_have_text("Imported 1 game.")
    expect(import_file(table, backup)).to_contain_text("already")
    assert sorted(table.saved(), key=lambda game: game["began"]) == [*saved, *own]
    expect(table.root.locator(".figures").first).to_contain_text(
        "".join(history[0]), timeout=60_000
    )


def test_a_backup_that_does_not_fit_is_left_out_whole(table):
    games = [record("players 01", *["rethrows 2"] * 2000) | {"id": name} for name in "abc"]
    backup = {"format": "lastmover-yahtzee", "version": 2, "games": games}
    table.press("History and backups")
    table.page.evaluate("""() => {
        localStorage.room = "x".repeat(40_000);
        for (let size = 2 ** 22, count = 0; size; ) {
            try { localStorage[`filler ${count++}`] = "x".repeat(size) } catch { size >>= 1 }
        }
        delete localStorage.room;
    }""")
    expect(import_file(table, json.dumps(backup).encode())).to_contain_text("no room")
    assert table.saved() == []


@pytest.mark.parametrize("address", [PLAY, ADVISER])
def test_with_full_storage_play_goes_on_under_a_warning_and_can_be_exported(table, bare, address):
    table.page.goto(bare + address)
    table.page.evaluate("() => { window.setItem = Storage.prototype.setItem }")
    table.page.evaluate(FULL)
    if address == ADVISER:
        table.name("Ann")
        table.root.get_by_label("with advice").check()
    for words in {PLAY: ("Go first", "Roll"), ADVISER: ("Start the game", "6")}[address]:
        table.press(words, exact=words != "Go first")
    assert table.dice()[0]
    expect(table.root).to_contain_text("Not saved")
    assert table.out_of_view() == []
    table.page.evaluate("scrollBy(0, 60)")
    assert "warning saving" not in table.out_of_view()
    table.menu("History") if address == ADVISER else table.press("History")
    (game,) = json.loads(downloaded(table, "Export everything"))["games"]
    assert game["entries"][-1].startswith("dice")

    table.page.evaluate("() => { Storage.prototype.setItem = setItem }")
    table.press("Carry on")
    table.press("Die 1")
    expect(table.root).not_to_contain_text("Not saved")
    assert table.entries()[:-1] == game["entries"]


def test_two_tabs_share_a_game_and_leave_each_others_alone(table):
    table.resume("players 01", way="scores")
    other = Table(table.page.context.new_page())
    other.page.goto(table.page.url)
    table.write("ones", 3)
    expect(other.say).to_contain_text("Ben's turn")
    other.write("twos", 4)
    expect(table.say).to_contain_text("Ben scored 4")
    other.menu("New game")
    other.press("Start the game")
    other.write("sixes", 30)
    table.write("threes", 9)
    table.page.reload()
    assert (table.totals(), other.totals()) == ([12, 4], [30, 0])
    other.page.close()

    # A tab may be tapped before it has heard of another's change.
    news = json.dumps(record(*table.entries(), "write 1 fours 16", way="scores"))
    table.ready()
    table.page.evaluate("(text) => localStorage.setItem(...text)", [f"{GAME}resumed", news])
    table.press("Undo")
    expect(table.say).to_contain_text("Another tab has just changed this game")
    assert table.totals() == [12, 20]


def test_games_of_version_1_open_whole_on_both_pages(table, bare):
    kept, played = (
        next(game for game in VERSION_1 if game["about"].startswith(words))
        for words in ("A Yahtzee corrected from 0", "A game against the page")
    )
    old = {"lastmover.yahtzee.adviser": kept["saved"], "lastmover.yahtzee.play": played["saved"]}
    table.arrive_with(old)
    assert (table.totals(), table.dice()) == (kept["totals"], [1, 2, 6, 0, 0])
    table.enter("34")
    table.arrive_with(old)  # as a tab that is still open on the old release would
    assert (len(table.saved()), table.dice()) == (2, [1, 2, 6, 3, 4])
    table.page.goto(bare + PLAY)
    assert table.totals() == played["totals"][::-1]
    assert (
        table.page.evaluate("(old) => Object.keys(old).filter((key) => localStorage[key])", old)
        == []
    )


def test_a_game_that_cannot_be_opened_is_said_so_and_kept(table):
    stored = {
        "lastmover.yahtzee.adviser": '{"version":1,"entr',
        f"{GAME}newer": '{"version":3}',
        f"{GAME}resumed": json.dumps(record("players 01", "write 0 ones 9")),
    }
    table.arrive_with(stored)
    expect(table.root).to_contain_text("That game cannot be opened. It is damaged.")
    expect(table.root).to_contain_text(re.compile("2 saved games cannot be opened.*newer version"))
    table.press("Start the game")
    table.menu("History")
    backup = downloaded(table, "Export everything")
    assert len(json.loads(backup)["unreadable"]) == 3
    expect(import_file(table, backup)).to_contain_text("already")
    assert table.page.evaluate("({ ...localStorage })").items() >= stored.items()
