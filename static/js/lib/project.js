import { _ } from "./i18n.js";

/** The current project and member: {name, language, direction, categories, user, role}. */
export const project = JSON.parse(document.getElementById("project-context").textContent);

/** pageUrl("files/") is this project's page of that name. */
export const pageUrl = (path) => `/projects/${encodeURIComponent(project.name)}/${path}`;

export const isArabic = () => project.language.split("-")[0] === "ar";

export const layerLabel = (name) => (name === "final" ? _("Final layer") : name);

/** The editor at a sentence, in one's own layer unless another is named. */
export function sentenceUrl(id, layer = project.user) {
  return pageUrl(`annotate/${id}/${layer === project.user ? "" : `?layer=${encodeURIComponent(layer)}`}`);
}
