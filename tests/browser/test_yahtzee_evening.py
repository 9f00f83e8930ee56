"""A whole game for four with no network, kept in every way and with slips, beside a paper card."""

import random

import pytest

from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.offline import STORED
from tests.browser.other_browsers import webkit
from tests.browser.yahtzee import ADVISER, NAMES
from tests.games.yahtzee import slow

FAMILY = NAMES[:4]
WAYS = {0: "Scores only", 4: "Dice, no advice", 7: "Dice, with advice", 9: "Scores only"}
#: By round and seat: the turns that are set to end on five of a kind. All other dice are thrown.
FIVE_ALIKE = {(0, 0): 4, (2, 0): 4, (3, 0): 4, (5, 0): 2, (1, 2): 6, (8, 2): 3}
FIND = """(selector, words) => [...document.querySelectorAll(`.yahtzee ${selector}`)].find((part) =>
    part.getClientRects().length && !part.closest("[inert]") && part.textContent.match(words))"""
TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((part) => part.textContent)"


class InChromium:
    def __init__(self, page):
        self.page, self.go, self.run, self.reload = page, page.goto, page.evaluate, page.reload

    def find(self, selector, words=""):
        found = self.page.wait_for_function(f"(given) => ({FIND})(...given)", arg=[selector, words])
        return found.as_element()

    def type(self, selector, text):
        self.find(selector).fill(text)

    def choose(self, selector, value):
        self.find(selector).select_option(value)


class InWebKit:
    def __init__(self, tab):
        self.tab, self.go, self.run, self.reload = tab, tab.driver.get, tab.run, tab.driver.refresh

    def find(self, selector, words=""):
        part = self.tab.until(lambda: self.run(FIND, selector, words))
        self.run("(part) => part.scrollIntoView({ block: 'center' })", part)
        return part

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def choose(self, selector, value):
        pick = "(menu, value) => Object.assign(menu, { value }).dispatchEvent(new Event('input'))"
        self.run(pick, self.find(selector), value)


@pytest.fixture(params=["chromium", "webkit"])
def browser_tab(request, tmp_path):
    if request.param == "webkit":
        with webkit(tmp_path) as running:
            yield InWebKit(running)
    else:
        page = request.getfixturevalue("tab")(360, "reduce", service_workers="allow")
        yield InChromium(page)


class Paper:
    """One player's card, added up by the slow solver's rules."""

    def __init__(self):
        self.sheet, self.total, self.boxes = (frozenset(BOXES), 0, False), 0, {}

    def score(self, dice):
        """Take the box that pays most, and give it with its points and whether they were a joker."""
        open_boxes, upper, fifty = self.sheet
        placed = slow.placements(self.sheet, tuple(sorted(dice)), "forced")
        self.sheet, gain = max(placed, key=lambda each: (each[1], sorted(each[0][0])))
        (box,) = open_boxes - self.sheet[0]
        joker = fifty and len(set(dice)) == 1
        self.total += gain
        self.boxes[box] = gain - 100 * joker - 35 * (upper < 63 == self.sheet[1])
        self.boxes["yahtzee" if joker else box] += 100 * joker
        return box, self.boxes[box], joker


class Keeper:
    """Whoever holds the phone."""

    def __init__(self, tab):
        self.tab = tab

    def press(self, selector, words=""):
        # A click elsewhere keeps this from being the second half of a double click.
        self.tab.run("() => document.documentElement.click()")
        self.tab.find(selector, words).click()

    def cell(self, seat, box):
        place = BOXES.index(box) * len(FAMILY) + seat + 1
        self.press(f".scorecard button:nth-of-type({place})")

    def write(self, seat, box, points, joker=False):
        self.cell(seat, box)
        self.press(".scores button", f"^{points}★$" if joker else f"^{points}$")

    def dice(self, faces):
        for face in faces:
            self.press(f".keypad [aria-label='{face}']")

    def move(self, wrong, right):
        self.cell(*wrong)
        self.press(".pad button", "Move it")
        self.cell(*right)


def take_turn(keeper, papers, turn, seat, dice):
    """Enter a turn. Some go in wrongly, and are mended."""
    way = WAYS[max(start for start in WAYS if start <= turn)]
    box, points, joker = papers[seat].score(dice)
    if way != "Scores only":
        # The first die is kept, and on one turn a wrong last die is entered.
        keeper.dice([dice[0], 1, 2, 3, 5])
        held = keeper.tab.run(
            "() => [...document.querySelectorAll('.tray button')].map((die) => die.ariaPressed)"
        )
        for place, state in enumerate(held):
            if (state == "true") != (place == 0):
                keeper.press(f".tray button:nth-child({place + 1})")
        keeper.press("button", "Rethrow 4")
        slip = (turn, seat) == (6, 1)
        keeper.dice([*dice[1:4], dice[4] % 6 + 1 if slip else dice[4]])
        keeper.cell(seat, box)
        if slip:
            keeper.press("button", "See all the cards")
            keeper.cell(seat, box)
            keeper.tab.choose("[aria-label='Second throw, die 5']", str(dice[4]))
            keeper.press(".pad button", "Close")
            keeper.press("button", "Back to the dice")
    elif (turn, seat) == (0, 2):  # on the next player's card
        keeper.write(3, box, points)
        keeper.move((3, box), (seat, box))
    elif (turn, seat) == (1, 1):  # in the wrong box
        keeper.write(seat, "four_of_a_kind", 5)
        keeper.move((seat, "four_of_a_kind"), (seat, box))
        keeper.press(".scores button", f"^{points}$")
    elif (turn, seat) == (10, 3):  # and taken back
        keeper.write(seat, box, points)
        keeper.press(".buttons button", "Undo")
        keeper.write(seat, box, points)
    else:
        keeper.write(seat, box, points, joker)


def test_a_whole_game_for_four_with_the_network_off(browser_tab, host):
    tab, keeper, generator = browser_tab, Keeper(browser_tab), random.Random(29)
    tab.go(host.address + ADVISER)
    for seat, name in enumerate(FAMILY, 1):
        tab.type(f"[aria-label='Player {seat}']", name)
    keeper.press("button", "Start the game")
    tab.find(".caption")
    tab.run(STORED)
    host.stop()

    papers = [Paper() for _ in FAMILY]
    for turn in range(len(BOXES)):
        if turn in WAYS:
            tab.reload()
            tab.find(".caption")
            keeper.press("button", "^Menu")
            keeper.press(".pad button", WAYS[turn])
        for seat in range(len(FAMILY)):
            dice = [FIVE_ALIKE.get((turn, seat)) or generator.randint(1, 6) for _ in range(5)]
            take_turn(keeper, papers, turn, seat, dice)
        assert tab.run(TEXTS, ".total b") == [str(paper.total) for paper in papers], turn

    keeper.write(1, "sixes", 30 if papers[1].boxes["sixes"] < 30 else 0)
    assert tab.run(TEXTS, ".total b")[1] != str(papers[1].total)
    keeper.write(1, "sixes", papers[1].boxes["sixes"])
    tab.reload()
    keeper.press("button", "See the review")
    tab.find(".course")
    on_paper = [str(paper.boxes[box]) for box in BOXES for paper in papers]
    cells = [text.removesuffix("★") for text in tab.run(TEXTS, ".cell")]
    assert (cells, papers[0].boxes["yahtzee"]) == (on_paper, 350)
    top, second, *_ = sorted((paper.total for paper in papers), reverse=True)
    assert tab.run(TEXTS, ".verdict-line") == [f"Ann won, {top} to {second}."]
    tab.find(".review p", "No dice were entered for 8 of Ann's 13 turns")
    keeper.press("button", "^History")
    tab.find(".figures", f"Ann1 of 1{top}")
