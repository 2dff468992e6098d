"""A page in Firefox or WebKit: real input, and waits that stop at its first fault."""

import json
import posixpath

from webdriver import until

LEFT, RIGHT = 0, 2
RETURN, HOME = "\ue006", "\ue011"  # WebDriver's codes for keys.
# It runs before the page's own scripts. What it notes outlives a move to another page.
WATCHER = """{
    const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
    addEventListener("error", ({ message, filename, lineno, target }) => note(
        message ? `${message} (${filename}:${lineno})` : `Not loaded: ${target.src ?? target.href}`
    ), true);
    addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
    addEventListener("securitypolicyviolation", (event) =>
        note(`${event.violatedDirective} forbids ${event.blockedURI}`));
    window.isWatched = true;
}"""
# The page turns the errors that it catches into a notice, so that is a fault too.
FAULTS = """return !window.isWatched ? document.readyState === "complete" && "No watcher"
    : sessionStorage.faults ?? document.querySelector("#notice:not([hidden])")?.innerText"""
SHOWN = """const shown = [...document.querySelectorAll(arguments[0])]
    .filter((each) => each.getClientRects().length > 0);"""
TEXTS = SHOWN + "return shown.map((each) => each.value || each.innerText);"
# The middle of the first match, if it is enabled and nothing covers it.
AIM = f"""{SHOWN}
    const name = arguments[1];
    const target = shown.find((each) => !name || (each.ariaLabel ?? each.innerText) === name);
    if (!target || target.disabled) return null;
    target.scrollIntoView({{block: "nearest", inline: "nearest", behavior: "instant"}});
    const box = target.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return target.contains(document.elementFromPoint(x, y)) ? {{x, y}} : null;"""


def add_watcher(folder):
    """Puts the watcher in each page of a copy of the site. WebKit's driver reports no errors."""
    (folder / "watcher.js").write_text(WATCHER)
    for page in folder.rglob("*.html"):
        address = posixpath.relpath(folder / "watcher.js", page.parent)
        script = f'<script src="{address}"></script></head>'.encode()
        page.write_bytes(page.read_bytes().replace(b"</head>", script))


class Tab:
    def __init__(self, send, address):
        self.send = send
        self.address = address

    def run(self, script, *args):
        return self.send("ExecuteScript", script=script, args=args)

    def go(self, path):
        """Within one page, only the hash changes, and so the engine need not start again."""
        if self.run("return location.href") != self.address + path:  # WebKit would reload.
            self.send("Navigate", url=self.address + path)

    def faults(self):
        return self.run(FAULTS)

    def check(self):
        faults = self.faults()
        assert not faults, faults

    def wait(self, script, *args):
        return until(lambda: self.check() or self.run(script, *args), json.dumps(args))

    def texts(self, selector):
        return self.run(TEXTS, selector)

    def see(self, selector, text=""):
        """Waits until a match is on show, with this in its text."""
        found = "return shown.some((each) => each.textContent.includes(arguments[1]));"
        self.wait(SHOWN + found, selector, text)

    def see_no(self, selector):
        self.wait(SHOWN + "return shown.length === 0;", selector)

    def click(self, selector, name="", button=LEFT):
        moves = [{"type": "pointerMove", "duration": 0, **self.wait(AIM, selector, name)}]
        moves += [{"type": kind, "button": button} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", moves, parameters={"pointerType": "mouse"})

    def press(self, name):
        self.click("button, a", name)

    def fill(self, selector, text):
        self.click(selector)
        self.run("document.activeElement.select()")
        self.type(text)

    def type(self, text):
        keys = text.replace("\n", RETURN)
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform("key", strokes)

    def _perform(self, device, actions, **options):
        source = {"type": device, "id": device, "actions": actions, **options}
        self.send("PerformActions", actions=[source])
