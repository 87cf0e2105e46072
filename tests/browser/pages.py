"""A visitor of the site's live pages."""

from playwright.sync_api import expect

from tests.browser import hosts

FOLLOW_LINK = """href => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
    link.click();
    link.remove();
}"""


class Visitor(hosts.Tab):
    def __init__(self, browser, address, **options):
        own = {"reduced_motion": "reduce"} if hasattr(browser, "new_context") else {}
        super().__init__(browser, **own, **options)
        self.address = address
        self.page.on("pageerror", lambda error: self.faults.append(error.message))

    def load(self, name):
        """Loads a notebook's page afresh, and waits for its Python."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.address}read/{name}.html")
        return self.wait_until_alive()

    def wait_until_alive(self, title=""):
        expect(self.page.locator(".brandeln-title")).to_contain_text(title)
        expect(self.page.locator("html")).to_have_attribute("data-python", "alive", timeout=90_000)
        return self

    def follow(self, link, title):
        self.page.get_by_role("link", name=link).first.click()
        return self.wait_until_alive(title)

    def jump(self, name):
        """Follows a link to any page, as if this page had one."""
        self.page.evaluate(FOLLOW_LINK, f"{self.address}read/{name}.html")
        self.page.wait_for_url(f"**/read/{name}.html")
        return self.wait_until_alive()

    def exercise(self, n):
        return self.page.locator(".brandeln-table", has_text=f"Exercise {n} of")

    def answer(self, n, card):
        hosts.press(self.exercise(n).locator(f"[data-pick='{card}']"))
        expect(self.exercise(n).get_by_role("status")).to_have_attribute("data-verdict", "right")

    def expect_solved(self, n):
        expect(self.page.locator(".brandeln-solved")).to_have_count(n)

    def play_the_first_trick(self):
        self.page.locator("[data-move=AC]").first.click()
        self.expect_the_first_trick_won()

    def expect_the_first_trick_won(self):
        expect(self.page.get_by_text("You win the trick")).to_be_visible(timeout=90_000)

    def wait_until_kept_for_offline(self):
        self.page.wait_for_function("navigator.serviceWorker.controller")
