"""A block that runs in the page, as a reader works it."""

from playwright.sync_api import expect

from bookbuild.contents import interface

PATIENCE = 120_000  # ms; the first run downloads Python and starts it
# Each block's code, what Run shows for it, and the book's output. From the last block to the first,
# so that none can lean on what an earlier press left behind.
RUN_ALL = """async (patience) => {
    const found = [];
    for (const block of [...document.querySelectorAll(".runnable")].reverse()) {
        const [run, , , stop] = block.querySelectorAll(".actions button");
        const code = block.querySelector("code").textContent;
        const deadline = Date.now() + patience;
        run.click();
        while (!stop.hidden) {
            if (Date.now() > deadline) throw new Error(`This block does not finish: ${code}`);
            await new Promise((done) => setTimeout(done, 5));
        }
        const live = block.querySelector(".result") ?? block.querySelector(".live");
        const output = block.nextElementSibling?.closest(".output");
        found.unshift([code, live.textContent, output?.querySelector("code").textContent ?? ""]);
    }
    return found;
}"""
FORGET = """async () => {
    const store = await import("/book/assets/site/store.js");
    for (const reset of document.querySelectorAll(".actions .apart")) reset.click();
    for (const hint of document.querySelectorAll("details.hint")) hint.open = false;
    store.eraseAll();
    dispatchEvent(new StorageEvent("storage"));  // to tell the page's own copy of the store
}"""


def run_all(page):
    return page.evaluate(RUN_ALL, PATIENCE)


def start_again(tab, path):
    """Gives a shared tab no edits or results. If it is on the page, its Python keeps running."""
    tab.emulate_media(media="screen", color_scheme="light")
    if not tab.url.endswith(f"/book/{path}"):
        tab.goto(path)
    tab.evaluate(FORGET)
    return tab


class Block:
    def __init__(self, page, number=0):
        self.page = page
        self.words = interface(page.get_attribute("html", "lang"))
        self.node = page.locator(".runnable").nth(number)
        self.live = self.node.locator(".live")
        self.result = self.node.locator(".result")
        self.editor = self.node.get_by_role("textbox")

    def button(self, word):
        return self.node.get_by_role("button", name=self.words[word], exact=True)

    def write(self, code):
        self.button("edit").click()
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        return self

    def code(self):
        self.editor.wait_for()
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def run(self):
        """Press Run and wait. Returns the output, or None if there is no place for one."""
        self.button("run").click()
        return self.finished()

    def finished(self):
        expect(self.button("stop")).to_be_hidden(timeout=PATIENCE)
        return self.result.text_content() if self.result.count() else None

    def versions(self):
        return self.node.locator(".versions samp").all_text_contents()

    def links(self):
        """Where the links under the output lead."""
        return [link.get_attribute("href") for link in self.live.get_by_role("link").all()]

    def address(self):
        return f"#{self.node.get_attribute('id')}"

    def says(self, word):
        return self.words[word] in self.live.text_content()
