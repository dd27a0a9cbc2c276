import { get, send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatTime, isolated } from "../lib/i18n.js";
import { project } from "../lib/project.js";
import {
  attempt,
  button,
  confirmed,
  empty,
  load,
  notice,
  onSubmit,
  select,
  table,
  toast,
} from "../lib/widgets.js";

const ROLES = [...byId("invite").elements.role.options].map((option) => [option.value, option.text]);

function showMembers() {
  return load(byId("members"), async () => {
    const members = await get("members/");
    if (!members.length) return empty(_("Nobody yet"), _("Invite your first annotator above."));
    byId("next")?.removeAttribute("hidden");
    const actions = h("span.visually-hidden", _("Actions"));
    return table([_("Username"), _("Role"), _("Access"), actions], members.map(row));
  });
}

function row(member) {
  const name = isolated(member.username);
  const onchange = (event) => attempt(() => change(member, { role: event.target.value }));
  const label = _("Role of %(name)s", { name });
  const resetLabel = member.last_sign_in ? _("Reset the password") : _("New link");
  return [
    h("strong", { class: !member.active && "muted" }, h("bdi", member.username)),
    select(ROLES, { onchange, disabled: !member.active, "aria-label": label }, member.role),
    access(member),
    h(
      ".row.actions",
      member.active && member.resettable && button(resetLabel, () => reset(member)),
      member.active
        ? button(_("Deactivate"), () => deactivate(member), { kind: "danger" })
        : button(_("Reactivate"), () => change(member, { active: true })),
    ),
  ];
}

function access({ active, link_expires, last_sign_in }) {
  if (!active) return h("span.chip", _("Deactivated"));
  if (link_expires)
    return h("span.small", _("Link valid until %(time)s", { time: formatTime(link_expires) }));
  if (!last_sign_in) return h("span.chip.warn", _("Needs a new link"));
  return h("span.muted.small", _("Signed in %(time)s", { time: formatTime(last_sign_in) }));
}

async function change(member, changes) {
  try {
    await send("PATCH", `members/${member.id}/`, changes);
  } catch (error) {
    await showMembers();
    throw error;
  }
  // This page may no longer be theirs to see.
  if (member.username === project.user) return location.assign("/");
  await showMembers();
  toast(_("Saved"));
}

async function deactivate(member) {
  const title = _("Deactivate %(name)s?", { name: isolated(member.username) });
  const effect = _(
    "They can no longer open this project. All their work stays, and what they have not finished can be reassigned under Rounds.",
  );
  if (await confirmed(title, effect, _("Deactivate"))) await change(member, { active: false });
}

async function reset(member) {
  const title = _("Reset the password of %(name)s?", { name: isolated(member.username) });
  const effect = _(
    "Their password and API tokens stop working, and they are signed out. You get a link with which they set a new password.",
  );
  if (member.last_sign_in && !(await confirmed(title, effect, _("Reset the password")))) return;
  fill(byId("invitation"));
  await showInvitation(await send("POST", `members/${member.id}/reset/`));
}

function showInvitation({ username, link }) {
  const name = isolated(username);
  const added = _("%(name)s has an account already, and was added to the project.", { name });
  byId("invitation").prepend(notice("", link ? linkToCopy(name, link) : added));
  byId("invitation").scrollIntoView({ block: "nearest" });
  return showMembers();
}

function linkToCopy(name, value) {
  const label = _("Sign-in link of %(name)s", { name });
  const input = h("input.sign-in-link", { value, readonly: true, dir: "ltr", "aria-label": label });
  // The clipboard API is missing on pages served over plain HTTP.
  const copy = () => (input.select(), document.execCommand("copy") && toast(_("Copied")));
  return h(
    ".stack.tight",
    h("p", _("Send this link to %(name)s. It works once, within a week, and is not shown again.", { name })),
    h(".row", input, button(_("Copy"), copy)),
  );
}

onSubmit(byId("invite"), async (data) => {
  const invitation = await send("POST", "members/", Object.fromEntries(data));
  byId("invite").elements.username.value = "";
  await showInvitation(invitation);
});
showMembers();
