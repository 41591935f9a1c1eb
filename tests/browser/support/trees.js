// Bookmark trees to seed a profile with, and ways to look at the tree that a browser reports.
//
// A seed is `{ toolbar, other, menu, mobile }`, each a list of nodes: `{ title, url }`, `{ title, children }` or
// `{ separator: true }`, with an optional `added` in milliseconds.

import { readFileSync } from "node:fs";

/**
 * A seed from a literal: `literal({ other: ["rye", "Bagels <https://b.example/>", "---", { Bread: ["focaccia"] }] })`.
 * Nodes that are already in a seed's form pass through.
 */
export function literal(roots) {
  const nodes = (items) => items.flatMap((item) => (typeof item === "string" ? leaf(item) : branches(item)));
  const branches = (item) =>
    typeof item.title === "string" || item.separator === true
      ? item
      : Object.entries(item).map(([title, items]) => ({ title, children: nodes(items) }));
  return Object.fromEntries(Object.entries(roots).map(([root, items]) => [root, nodes(items)]));
}

function leaf(text) {
  if (text === "---") return { separator: true };
  const [, title, url] = text.match(/^(.*?) ?<([a-z-]+:[^<]*)>$/s) ?? [];
  return url ? { title, url } : { title: text, url: `https://example.com/${encodeURIComponent(text)}` };
}

/** The project's sample of everyday bookmarks. */
export function sample() {
  return fromHtml(readFileSync(new URL("../../../sample/bookmarks.html", import.meta.url), "utf8"));
}

/** A seed from the path of a Chromium `Bookmarks` file. */
export function fromChromiumFile(path) {
  const { roots } = JSON.parse(readFileSync(path, "utf8"));
  const nodes = (folder) =>
    (folder?.children ?? []).map((node) =>
      node.type === "url" ? { title: node.name, url: node.url } : { title: node.name, children: nodes(node) },
    );
  return { toolbar: nodes(roots.bookmark_bar), other: nodes(roots.other), mobile: nodes(roots.synced) };
}

/** A seed from bookmark HTML as `reshelve` writes it. The command line turns any other file into that. */
export function fromHtml(html) {
  const seed = { toolbar: [], other: [] };
  const open = [seed.other];
  for (const [token, tag, attributes, text] of html.matchAll(/<(A|H3)\b([^>]*)>(.*?)<\/\1>|<\/DL>|<HR>/gs)) {
    const attribute = (name) => attributes.match(new RegExp(`\\b${name}="([^"]*)"`))?.[1];
    const siblings = open.at(-1);
    if (token === "</DL>") open.pop();
    else if (token === "<HR>") siblings.push({ separator: true });
    else if (attribute("PERSONAL_TOOLBAR_FOLDER")) open.push(seed.toolbar);
    else if (attribute("UNFILED_BOOKMARKS_FOLDER")) open.push(seed.other);
    else {
      const node = { title: unescape(text), added: attribute("ADD_DATE") * 1000 || undefined };
      siblings.push(Object.assign(node, tag === "A" ? { url: unescape(attribute("HREF")) } : { children: [] }));
      if (node.children) open.push(node.children);
    }
  }
  return seed;
}

function unescape(text) {
  const named = { amp: "&", lt: "<", gt: ">", quot: '"' };
  return text.replace(/&(?:#(x?[\da-f]+)|(amp|lt|gt|quot));/gi, (_, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : named[name],
  );
}

/** Every node of a list of nodes, parents first, each with the titles above it as `path`. */
export function flatten(nodes, path = []) {
  return nodes.flatMap((node) => [{ ...node, path }, ...flatten(node.children ?? [], [...path, node.title])]);
}

/** The first node with this title. */
export function find(nodes, title) {
  const node = flatten(nodes).find((node) => node.title === title);
  if (!node) throw new Error(`No node is titled "${title}".`);
  return node;
}

/** The bookmarks of `after` that had another parent in `before`. */
export function moved(before, after) {
  const parents = new Map(flatten(before).map((node) => [node.id, node.parentId]));
  return flatten(after).filter((node) => node.url && parents.has(node.id) && parents.get(node.id) !== node.parentId);
}

/** Titles and nesting on one line, such as "Bread[rye, bagels], ---". */
export function sketch(nodes) {
  const one = (node) => (node.children ? `${node.title}[${sketch(node.children)}]` : node.title);
  return nodes.map((node) => (node.separator ? "---" : one(node))).join(", ");
}
