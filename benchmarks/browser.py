"""Pages in Chromium. The page's own clock times them, up to the frame that shows the result."""

from playwright.sync_api import Page, sync_playwright

from benchmarks.project import WorkedProject
from benchmarks.reads import EDITOR, PAGES
from benchmarks.report import Report
from tests.support.site import launch_chromium, signed_in

OPENINGS, KEY_PRESSES = 3, 7
# A page is open at its last change, once it has nothing more to fetch. The editor goes on to fetch ahead.
_WATCH = """
let fetching = 0, active = 0, drawn = 0, editable = 0;
const drawing = () => {
    active = performance.now();
    const words = document.querySelector("[data-word-id]");
    requestAnimationFrame(() => setTimeout(() => {
        drawn = performance.now();
        if (words) editable ||= drawn;
    }));
};
const plainFetch = window.fetch;
window.fetch = (...request) => {
    fetching++;
    return plainFetch(...request).finally(() => { fetching--; active = performance.now(); });
};
new MutationObserver(drawing).observe(document, { childList: true, subtree: true });
addEventListener("DOMContentLoaded", drawing);
window.opened = (kind) => kind === "editor" ? editable :
    document.readyState === "complete" && !fetching && drawn && performance.now() - active > 100 &&
    !document.querySelector(".loading, [aria-busy=true]") && drawn;
"""
_TIME_KEY = """([code, replaced]) => new Promise((resolve, reject) => {
    const status = document.querySelector("[role=status]");
    const shown = replaced && document.querySelector(replaced);
    const start = performance.now();
    setTimeout(() => reject(new Error(`${code} did nothing`)), 60000);
    new MutationObserver((_, observer) => {
        if (shown ? shown.isConnected : status.textContent !== "Saved") return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { childList: true, subtree: true });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
})"""


def time_pages(project: WorkedProject, report: Report) -> None:
    def open_page(page: Page, kind: str, path: str) -> float:
        page.goto(project.url(path))
        seconds = page.wait_for_function("kind => opened(kind)", arg=kind, polling=50).json_value() / 1000
        if failures:  # Or a broken page would pass for a quick one.
            raise RuntimeError(f"page {path}: {failures}")
        return seconds

    def press(page: Page, kind: str, name: str, code: str, replaced: str = "") -> None:
        report.add(kind, name, page.evaluate(_TIME_KEY, [code, replaced]) / 1000)

    failures = []
    with sync_playwright() as playwright:
        if not (browser := launch_chromium(playwright)):
            raise SystemExit("Timing pages needs Chromium on the PATH, or $CHROMIUM")
        reviewer, annotator = pages = [
            signed_in(browser, project.people[who]).new_page() for who in ("admin", "helper0")
        ]
        for page in pages:
            page.add_init_script(_WATCH)
            page.on("pageerror", failures.append)
            page.on("response", lambda response: response.status >= 400 and failures.append(response.url))

        report.add(
            "editor", "Open the editor, with an empty cache", open_page(annotator, "editor", EDITOR[0])
        )
        for _ in range(KEY_PRESSES):
            report.add("editor", "Open the editor", open_page(annotator, "editor", EDITOR[0]))
        for _ in range(KEY_PRESSES):
            annotator.wait_for_timeout(300)  # People read a sentence before they act.
            for word in (1, 2):
                annotator.click(f'[data-word-id="{word}"]')
            press(annotator, "save", "Key press to “Saved”", "Digit1")
            press(annotator, "editor", "Next sentence", "Enter", "[data-word-id]")
        annotator.close()
        project.finish_jobs()
        report.flush()

        for kind, path in [("editor", EDITOR[1]), *(("page", path) for path in PAGES)]:
            open_page(reviewer, kind, path)  # It fills the browser's cache.
            project.finish_jobs()
            for _ in range(OPENINGS):
                report.add(kind, f"Page {path or '(overview)'}", open_page(reviewer, kind, path))
            report.flush()

        open_page(reviewer, "page", "adjudicate/")
        for _ in range(OPENINGS):
            press(reviewer, "page", "A ruling, key press to next case", "Digit1", ".case")
        browser.close()
    project.finish_jobs()
    report.flush()
