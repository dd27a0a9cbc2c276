// `_` and `ngettext` are the names that `makemessages` looks for.

// Django's catalogue defines `django`. English pages do without it, which saves them a request.
const catalogue = globalThis.django ?? {
  gettext: (text) => text,
  ngettext: (singular, plural, count) => (count === 1 ? singular : plural),
};
const language = document.documentElement.lang;
// PARSEME's own figures and labels use these digits, in Arabic too.
const locale = `${language}-u-nu-latn`;

/** _("Sentence %(number)s", {number}) */
export function _(text, values = {}) {
  return withValues(catalogue.gettext(text), values);
}

/** ngettext("%(count)s word", "%(count)s words", count) */
export function ngettext(singular, plural, count, values = {}) {
  return withValues(catalogue.ngettext(singular, plural, count), { count, ...values });
}

export const formatNumber = (value, options) => value.toLocaleString(locale, options);

export const formatPercent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

export function formatTime(iso) {
  return new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** Text between the marks that keep its direction from reordering what is around it. */
export const isolated = (text) => `\u2068${text}\u2069`;

function withValues(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_match, name) =>
    typeof values[name] === "number" ? formatNumber(values[name]) : values[name],
  );
}
