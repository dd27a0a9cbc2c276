import { get, send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatTime } from "../lib/i18n.js";
import { button, load, notice, onSubmit } from "../lib/widgets.js";

function showTokens() {
  return load(byId("tokens"), async () => {
    const { results } = await get("/tokens/", { page_size: 200 });
    return results.length > 0 && h("ul.list", results.map(row));
  });
}

function row({ id, name, created }) {
  const revoke = () => send("DELETE", `/tokens/${id}/`).then(() => (fill(byId("new-token")), showTokens()));
  return h(
    "li.row",
    h("bdi", name),
    h("span.muted.small", formatTime(created)),
    button(_("Revoke"), revoke, { kind: "danger push" }),
  );
}

onSubmit(byId("token-form"), async (data) => {
  const { token } = await send("POST", "/tokens/", Object.fromEntries(data));
  fill(byId("new-token"), notice("", h("p", _("Copy it now: it is not shown again.")), h("code", token)));
  byId("token-form").reset();
  await showTokens();
});
showTokens();
