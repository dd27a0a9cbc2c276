import { query, search } from "../lib/address.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, isolated } from "../lib/i18n.js";
import { pageUrl } from "../lib/project.js";
import { countTitle } from "./counts.js";
import { examples } from "./examples.js";

const { round, first = "", second = "", count = "different" } = query();
const back = _("Agreement of %(first)s and %(second)s", { first: isolated(first), second: isolated(second) });

fill(
  byId("page"),
  h(
    ".stack.tight",
    h("p", h("a", { href: pageUrl(`agreement/${search({ round, first, second })}`) }, back)),
    h("h1", countTitle(count, [first, second])),
  ),
  h(".card", examples("agreement/sentences/", { round, first, second, count }, [first, second], "final")),
);
