// Writes a seed into a fresh profile in the browser's own format, which is far quicker than creating each node.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Nodes without a date are a minute apart from here on. */
const FIRST_DATE = Date.UTC(2020, 0, 1);
/** Chromium counts microseconds from 1601. */
const WINDOWS_EPOCH = 11_644_473_600_000n;

/** `managed` is a list of nodes for a locked folder, as an administrator's policy makes one. */
export function seedChromium(profile, { toolbar = [], other = [], menu = [], mobile = [] }, managed, preferences) {
  let ids = 3;
  const nodes = (list) => list.filter((node) => !node.separator).map((node) => convert(node, ++ids));
  const convert = ({ title, url, children, added }, id) => ({
    id: String(id),
    name: title,
    date_added: String((BigInt(added ?? FIRST_DATE + id * 60_000) + WINDOWS_EPOCH) * 1000n),
    ...(children ? { type: "folder", children: nodes(children) } : { type: "url", url }),
  });
  const root = (id, children) => convert({ title: "", children }, id);
  const roots = { bookmark_bar: root(1, toolbar), other: root(2, [...menu, ...other]), synced: root(3, mobile) };
  writeJson(join(profile, "Default", "Bookmarks"), { version: 1, roots });

  const policy = (list) =>
    list.map(({ title, url, children }) => ({ name: title, url, children: children && policy(children) }));
  const bookmarks = managed && { managed_bookmarks: policy(managed) };
  writeJson(join(profile, "Default", "Preferences"), { ...preferences, bookmarks });
}

/** A Firefox with no bookmarks database restores the latest backup, shortly after it starts. */
export function seedFirefox(profile, { toolbar = [], other = [], menu = [], mobile = [] }) {
  let ids = 0;
  const convert = ({ title, url, children, separator, added }) => {
    const dateAdded = (added ?? FIRST_DATE + ++ids * 60_000) * 1000;
    const common = { id: ++ids, title, dateAdded, lastModified: dateAdded };
    if (separator) return { ...common, type: "text/x-moz-place-separator" };
    if (children) return { ...common, type: "text/x-moz-place-container", children: children.map(convert) };
    return { ...common, type: "text/x-moz-place", uri: url };
  };
  const root = (guid, name, children) => ({ ...convert({ title: "", children }), guid, root: name });
  writeJson(join(profile, "bookmarkbackups", "bookmarks-2020-01-01.json"), {
    ...root("root________", "placesRoot", []),
    children: [
      root("menu________", "bookmarksMenuFolder", menu),
      root("toolbar_____", "toolbarFolder", toolbar),
      root("unfiled_____", "unfiledBookmarksFolder", other),
      root("mobile______", "mobileFolder", mobile),
    ],
  });
}

function writeJson(path, value) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(value));
}
