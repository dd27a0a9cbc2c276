// What every page has: menus, and within a project the search box.

import { get } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { bindKeys } from "./keys.js";

/** Show how much is waiting on this page, beside its tab. */
export function showTabCount(count) {
  const tab = document.querySelector(".bar [aria-current=page]");
  const badge = tab?.querySelector(".count") ?? tab?.appendChild(h("span.count"));
  if (badge) fill(badge, String(count)).hidden = count === 0;
}

function closeMenus(except) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (menu !== except) menu.open = false;
  }
}

function enableSearch(box) {
  const focus = () => {
    const field = byId("query") ?? box; // The search page has a larger one.
    field.focus();
    field.select();
  };
  bindKeys({ Slash: focus, NumpadDivide: focus });
  box.addEventListener("keydown", (event) => event.key === "Escape" && box.blur());
  // The server loads its index while the first query is being typed. The search page reports any failure.
  box.addEventListener("focus", () => get("search/").catch(() => {}), { once: true });
}

document.addEventListener("click", (event) => closeMenus(event.target.closest("summary")?.parentElement));
document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenus());
// On a narrow screen the tabs scroll.
const currentTab = document.querySelector(".bar nav > [aria-current], .bar nav .current");
currentTab?.closest("nav").scrollBy(currentTab.getBoundingClientRect().x - innerWidth / 2, 0);
document.querySelectorAll(".search-box input").forEach(enableSearch);
