import { query } from "../lib/address.js";

/** Set a form's controls as the page's address has them. A choice that no longer exists gives way to the first. */
export function restoreChoices(form) {
  const wanted = query();
  for (const control of form.elements) {
    control.value = wanted[control.name] ?? "";
    if (control.selectedIndex === -1) control.selectedIndex = 0;
  }
}
