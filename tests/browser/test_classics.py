"""Classics built through the page alone, with no notation typed."""

from playwright.sync_api import expect

from tests.browser.building import Builder
from tests.browser.test_proving_and_playing import row_of


class Transcriber(Builder):
    def any_cards(self, number):
        field = self.page.get_by_label("Add any cards, mixed")
        field.fill(str(number))
        field.press("Enter")
        self.settle()
        self.page.get_by_role("button", name="On to the steps").click()

    def add(self, query):
        lines = self.page.locator("#lines .line-head")
        before = lines.count()
        self.type(query)
        self.page.keyboard.press("Enter")
        expect(lines).to_have_count(before + 1)
        self.settle()

    def edit(self, *fields):
        """Each field is its label and a value, after the legend of its group if it has one."""
        form = self.page.locator("#line-form")
        if not form.is_visible():
            self.page.get_by_role("button", name="Edit", exact=True).click()
        for *group, label, value in fields:
            within = form.get_by_role("group", name=group[0]) if group else form
            field = within.get_by_label(label).locator("visible=true").first
            is_list = field.evaluate("(field) => field.tagName") == "SELECT"
            field.select_option(label=value) if is_list else field.fill(value)
        form.get_by_role("button", name="Done").click()
        expect(form).to_be_hidden()
        self.settle()

    def after_the_block(self, query):
        self.add(query)
        self.page.get_by_role("button", name="Move down").click()
        self.settle()

    def verdict(self):
        self.page.get_by_role("button", name="Prove").click()
        return self.page.locator("#prove .notice")


def test_a_27_card_trick_is_built_proved_and_played(open_page, library):
    page = open_page()
    builder = Transcriber(page, library)
    builder.any_cards(27)
    for query in ("think", "repeat", "deal"):
        builder.add(query)
    builder.edit(
        ("dealt to", "Which cards", "Several piles in turn"),
    )
    builder.add("gather")
    builder.edit(("put in", "Which cards", "The pile that holds"), ("put in", "Pile or mark", "selection"))
    builder.after_the_block("expect")
    builder.edit(("This number", "14"))
    expect(builder.verdict()).to_have_text("Proved. The claim holds in all 27 performances.", timeout=30_000)

    page.keyboard.press("Escape")
    page.locator("#tools").get_by_role("button", name="Play").click()
    side = page.locator("#play-table .table-card").nth(25).get_attribute("data-side")
    page.get_by_role("button", name="I have one in mind").click()
    for _ in range(3):
        page.locator("#replies").get_by_role("button", name=row_of(page, side)).click()
    expect(page.locator("#play-table .table-card")).to_have_count(1)
    expect(page.locator("#play-table .table-card")).to_have_attribute("data-side", side)


def test_the_nine_card_problem_is_built(page, library):
    builder = Transcriber(page, library)
    builder.any_cards(9)
    builder.add("mark")
    builder.pick("packet", 3)
    builder.settle()
    for field in (("In place of a word", "value"), ("The word", "of"), ("In place of a word", "suit")):
        builder.add("spell and drop")
        builder.edit(field)
    builder.add("expect")
    assert builder.stored() == [
        "Mark [card 3 of packet]",
        "Spell and Drop part=value",
        'Spell and Drop word="of"',
        "Spell and Drop part=suit",
        "expect position[selection] is 5",
    ]


def test_hummers_ten_cards_are_built_and_proved(page, library):
    builder = Transcriber(page, library)
    builder.any_cards(10)
    for query in ("repeat at will", "cut and turn"):
        builder.add(query)
    builder.after_the_block("deal")
    builder.edit(("dealt to", "Which cards", "Several piles in turn"), ("dealt to", "New piles", "odd, even"))
    builder.add("turn over")
    page.locator(".builder-table").get_by_role("button", name="even", exact=True).click()
    builder.settle()
    builder.add("gather")
    builder.add("expect")
    builder.edit(
        ("About", "A count or a position"),
        ("What is counted", "the number of face-up cards in"),
        ("This number", "5"),
    )
    expect(builder.verdict()).to_contain_text("Proved. The claim holds in every performance", timeout=30_000)
