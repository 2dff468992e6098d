"""Drives the Analyse screen, and brings boards to the page as a user would."""

from playwright.sync_api import expect

from skins import SKINS, draw_window, saved

TRANSFER = """([type, text, file]) => {
    const transfer = new DataTransfer();
    if (text !== null) transfer.setData("text/plain", text);
    if (file) transfer.items.add(new File([new Uint8Array(file.bytes)], "file", {type: file.type}));
    const options = {bubbles: true, cancelable: true};
    const event = type === "paste"
        ? new ClipboardEvent(type, {...options, clipboardData: transfer})
        : new DragEvent(type, {...options, dataTransfer: transfer});
    return !document.activeElement.dispatchEvent(event);
}"""


def paste(page, text):
    """Whether the page took the text, rather than leave it to the focused field."""
    return page.evaluate(TRANSFER, ["paste", text, None])


def drop(page, content, media_type=""):
    page.evaluate(TRANSFER, ["drop", None, {"bytes": list(content), "type": media_type}])


def window(rows, **options):
    """A screenshot of another program."""
    return saved(draw_window(rows, SKINS["classic"], **options))


def editor(page):
    return page.get_by_role("grid", name="Position to analyse")


def field(page, name):
    return page.get_by_role("spinbutton", name=name, exact=True)


def expect_position(page, text):
    """The editor comes to hold these rows, which are parted by spaces."""
    expect(editor(page)).to_be_visible()
    page.wait_for_function(
        """rows => rows === [...document.querySelectorAll("#analyse-screen [role=row]")]
            .map(row => [...row.children].map(({ariaLabel: label}) =>
                label.match(/: open, (.)/)?.[1] ?? (label.includes(": flagged") ? "F" : "H")
            ).join("")).join(" ")""",
        arg=text,
    )


def open_editor(page, base_url, board="3x2x2-HHH-HHH"):
    page.goto(f"{base_url}#analyse?v=1&board={board}")
    expect_position(page, " ".join(board.partition("&")[0].split("-")[1:]))
    return page


def size_button(page):
    """It opens the fields for the size, the total and the density."""
    return page.get_by_role("button", name="Size and mines")


def open_text_box(page):
    page.get_by_role("button", name="Open a board").click()
    return page.get_by_role("textbox", name="Board text or link")


def edge(page, side):
    return page.get_by_role("button", name=f"Open edge at the {side}")


def expect_open_edges(page, *sides):
    for side in ("top", "bottom", "left", "right"):
        expect(edge(page, side)).to_have_attribute("aria-pressed", str(side in sides).lower())
