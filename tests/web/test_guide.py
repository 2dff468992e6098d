import pytest
from playwright.sync_api import expect

from playing import button


@pytest.mark.transport("server")
@pytest.mark.parametrize("name", ["How to use it", "Strategy", "How it works"])
def test_a_guide_page_draws_its_boards_and_fits_a_phone(
    new_page, base_url, serious_violations, name
):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{base_url}guide/index.html")
    page.get_by_role("navigation", name="Guide").get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.locator("figure .board")).to_have_count(page.locator("figure").count())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_violations(page) == []


@pytest.mark.transport("worker")
def test_the_static_site_draws_a_board_from_its_link(page, base_url):
    page.goto(f"{base_url}guide/index.html")
    cells = page.locator("figure").nth(2).get_by_role("gridcell")
    expect(cells).to_have_text(["", "0%?", "1", "1", "", ""])
    expect(cells.nth(1)).to_have_accessible_name(
        "Row 1, column 2: covered, 0%, safe if the flag is right"
    )
    page.goto(f"{base_url}guide/strategy.html")
    button(page, "Next step").first.click()
    expect(page.locator(".cell.as-number")).to_have_text("1")
