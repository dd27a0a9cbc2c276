import { h } from "../lib/dom.js";
import { sentenceUrl } from "../lib/project.js";

/** Where a sentence stands in the corpus. With a layer, it is a link to the editor there. */
export function sentencePlace({ id, file, number, label }, layer) {
  const attributes = { href: layer && sentenceUrl(id, layer), title: label || null };
  return h(layer ? "a.muted.small" : "span.muted.small", attributes, h("bdi", `${file} · ${number}`));
}
