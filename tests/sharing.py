"""Stands in for the window that a player shares: a real video stream, of pictures that we show."""

from base64 import b64encode

SHARE_A_CANVAS = """() => {
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d");
    let picture;
    const draw = () => picture && pen.drawImage(picture, 0, 0);
    setInterval(draw, 100);
    window.showInWindow = async (text) => {
        const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        picture = await createImageBitmap(new Blob([bytes]));
        Object.assign(canvas, { width: picture.width, height: picture.height });
        draw();
    };
    navigator.mediaDevices.getDisplayMedia = async () => (window.shared = canvas.captureStream());
}"""


def share_a_window(page, content):
    page.evaluate(SHARE_A_CANVAS)
    show_in_window(page, content)
    page.get_by_role("button", name="Open a board").click()
    page.get_by_role("button", name="Follow a window").click()


def show_in_window(page, content):
    page.evaluate("text => showInWindow(text)", b64encode(content).decode())
