import { ApiError, get } from "./api.js";
import { fill, h } from "./dom.js";
import { _ } from "./i18n.js";
import { notice } from "./widgets.js";

export const noWorker = () =>
  notice("warn", _("No worker is running, so this waits. Start one with: tarkib worker"));

/** Show a job's progress in an element until it ends. Resolves to its result, or throws its error. */
export async function follow(job, element, label) {
  const bar = h("progress.wide", { max: 1, value: 0, "aria-label": label });
  const stalled = noWorker();
  fill(element, h(".stack.tight", h("span.muted", label), bar, stalled));
  try {
    while (job.state === "queued" || job.state === "running") {
      bar.value = job.progress;
      stalled.hidden = !job.stalled;
      await new Promise((resolve) => setTimeout(resolve, 250));
      // The job goes on while the server is briefly away.
      job = await get(`jobs/${job.id}/`).catch((error) => (error.status ? Promise.reject(error) : job));
    }
  } finally {
    fill(element);
  }
  if (job.state === "failed") throw new ApiError(400, job.error);
  return job.result;
}
