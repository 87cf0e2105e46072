from playwright.sync_api import expect


def test_a_hand_is_changed_by_pressing_cards_and_counted_on_request(lab):
    builder = lab.show('Lesson("hand-worth").explore("hand-worth")')
    builder.get_by_label("Put back the nine of spades").click()
    expect(builder.get_by_role("status")).to_contain_text("Choose 1 more card")
    builder.get_by_role("button", name="seven of hearts", exact=True).click()
    expect(lab.page.get_by_alt_text("from 100 deals")).to_be_visible()
    builder.get_by_role("button", name="Try 400 deals").click()
    expect(builder.get_by_role("status")).to_contain_text("400 deals")
    builder.get_by_role("button", name="Empty the hand").click()
    expect(lab.page.get_by_alt_text("Expected tokens")).to_have_count(0)
