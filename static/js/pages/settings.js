import { send } from "../lib/api.js";
import { colourOf } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { attempt, confirmed, onSubmit, toast } from "../lib/widgets.js";

const form = byId("settings");
const editions = JSON.parse(byId("editions").textContent);
const { categories, edition, require_guide: requireGuide } = form.elements;
const chosen = () => categories.value.split(/[\s,،]+/).filter(Boolean);

function drawLabels() {
  const box = (label) => {
    const onchange = ({ target }) => {
      categories.value = [
        ...chosen().filter((other) => other !== label),
        ...(target.checked ? [label] : []),
      ].join(" ");
    };
    return h(
      "label.check",
      h("input", { type: "checkbox", checked: chosen().includes(label), onchange }),
      h("span.chip", { style: { "--colour": colourOf(label) } }, label),
    );
  };
  fill(byId("labels"), editions[edition.value].map(box));
}

categories.addEventListener("input", drawLabels);
edition.addEventListener("change", drawLabels);
drawLabels();
onSubmit(form, async (data) => {
  const { title, name } = await send("PATCH", "", {
    ...Object.fromEntries(data),
    categories: chosen(),
    require_guide: requireGuide.checked,
  });
  fill(byId("project-title"), title || name);
  toast(_("The settings are saved."));
});

byId("delete").addEventListener("click", () =>
  attempt(async () => {
    if (!(await confirmed(_("Delete the project"), byId("contents").textContent, _("Delete")))) return;
    await send("DELETE", "");
    location.assign("/?all");
  }),
);
