"""What a leader does in the browser."""

from tests.support.site import Account


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def invite(page, site, name, role):
    """On the People page. Returns the account, signed in by its link."""
    page.get_by_label("Username").fill(name)
    page.locator("#invite select").select_option(role)
    button(page, "Invite").click()
    link = page.locator(".notice", has_text=name).get_by_role("textbox")
    account = Account(site, link.input_value())
    account.name = name
    return account
