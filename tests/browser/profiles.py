"""Browser profiles that are wiped and lent again, so that each test need not fetch every script anew."""

from collections import defaultdict

REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""


class Profiles:
    """Only the cache outlasts a test. It is kept by address, so every test's server takes the same `port`."""

    def __init__(self, browser):
        self.port, self._browser, self._spare, self._lent = 0, browser, defaultdict(list), []

    def new_context(self, clock=False, **options):
        """A test that sets the `clock` says so, since there is no putting it back."""
        spare = [] if clock else self._spare[repr(sorted(options.items()))]
        if spare:
            context = spare.pop()
        else:
            context = self._browser.new_context(**options)
            context.set_default_timeout(15_000)
            context.add_init_script(REPORT_VIOLATIONS)
            # This page stays open, to wipe the profile from.
            context.new_page().goto("/static/css/base.css")
        self._lent.append((context, options["base_url"], None if clock else spare))
        return context

    def take_back(self):
        while self._lent:
            context, origin, spare = self._lent.pop()
            if spare is None:
                context.close()
            else:
                wipe(context, origin)
                spare.append(context)


def wipe(context, origin):
    context.unroute_all(behavior="ignoreErrors")
    page, *used = context.pages
    for each in used:
        each.close()
    context.set_offline(False)
    context.clear_cookies()
    stores = {"origin": origin, "storageTypes": "local_storage,indexeddb"}
    session = context.new_cdp_session(page)
    session.send("Storage.clearDataForOrigin", stores)
    session.detach()
