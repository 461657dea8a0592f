// Drafts that the server has not acknowledged, kept in this browser: {body, draft, title, url, at}.
// Each page writes under a key of its own, and any page may send any of them.
const PREFIX = "sleightline:draft:";

export const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("-");
export const OWN_KEY = PREFIX + PAGE;
export const DRAFTS = "/drafts";

/** Gives null if storage is off or full. */
function storage(act) {
  try {
    return act(localStorage) ?? true;
  } catch {
    return null;
  }
}

export const keep = (record) => storage((all) => all.setItem(OWN_KEY, JSON.stringify(record)));

/** With `stored`, only if its page has not written it again since. */
export function forget({ key, stored } = { key: OWN_KEY }) {
  storage((all) => (!stored || all.getItem(key) === stored) && all.removeItem(key));
}

/** Those of other pages, the oldest first. */
export function keptByOthers() {
  const read = (all) =>
    Object.entries(all)
      .filter(([key]) => key.startsWith(PREFIX) && key !== OWN_KEY)
      .map(([key, stored]) => ({ ...JSON.parse(stored), key, stored }));
  return (storage(read) ?? []).sort((one, other) => one.at - other.at);
}
