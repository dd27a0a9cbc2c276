// A page's choices live in its address, so that they can be linked to and survive a reload.

export const query = () => Object.fromEntries(new URLSearchParams(location.search));

/** The part of an address from its "?". Empty values are left out. */
export const search = (values) =>
  `?${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;

export const currentPage = () => Number(query().page) || 1;

/** Change some of the choices. With `asStep`, Back returns to the present ones. */
export function remember(values, { asStep } = {}) {
  const address = search({ ...query(), ...values }).replace(/^\?$/, location.pathname);
  history[asStep ? "pushState" : "replaceState"](null, "", address);
}

/** Calls `show` now and at each step through the history. Returns a function that changes some choices. */
export function navigation(show) {
  addEventListener("popstate", () => show());
  queueMicrotask(show);
  return (changes, { replace } = {}) => {
    remember({ page: "", ...changes }, { asStep: !replace });
    if (changes.page) scrollTo({ top: 0 });
    return show();
  };
}
