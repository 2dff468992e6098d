import pytest
from playwright.sync_api import expect

from playing import button


@pytest.mark.transport("worker")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_chapter_draws_its_boards_and_fits_a_phone(
    new_page, base_url, serious_violations, scheme
):
    page = new_page(viewport={"width": 360, "height": 640}, color_scheme=scheme)
    page.goto(f"{base_url}guide/index.html")
    cells = page.locator("figure").nth(2).get_by_role("gridcell")
    expect(cells).to_have_text(["", "0%?", "1", "1", "", ""])
    expect(cells.nth(1)).to_have_accessible_name(
        "Row 1, column 2: covered, 0%, safe if the flag is right"
    )
    for name in ("How to play", "How it works", "Strategy"):
        page.get_by_role("navigation", name="Guide").get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        expect(page.locator("figure .board")).to_have_count(page.locator("figure").count())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        if name == "Strategy":
            button(page, "Next step").first.click()
            expect(page.locator(".cell.as-number")).to_have_text("1")
            for step_on in button(page, "Next step").all()[3::3]:
                step_on.click()
        assert serious_violations(page) == []
