import { _ } from "./i18n.js";
import { pageUrl } from "./project.js";

/** `status` is 0 when the server could not be reached. `fields` has the faults of a bad request, by field. */
export class ApiError extends Error {
  constructor(status, message, fields = {}) {
    super(message);
    Object.assign(this, { status, fields });
  }
}

/** A path with no leading slash is within the current project. An array in `query` repeats its key. */
export function apiUrl(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  const search = String(new URLSearchParams(pairs.filter(([, value]) => (value ?? "") !== "")));
  return `/api${path.startsWith("/") ? path : pageUrl(path)}${search && `?${search}`}`;
}

export const get = (path, query) => request("GET", apiUrl(path, query));

/** The body is JSON, or a FormData. */
export const send = (method, path, body) => request(method, apiUrl(path), body);

/** Read each time, since signing in again in another tab changes it. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/** A random UUID. `crypto.randomUUID` is missing on pages served over plain HTTP. */
export function newId() {
  const hex = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return hex.join("").replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
}

async function request(method, url, body) {
  const isUpload = body instanceof FormData;
  let response, answer;
  try {
    response = await fetch(url, {
      method,
      body: isUpload ? body : JSON.stringify(body),
      headers: { "X-CSRFToken": csrfToken(), ...(isUpload ? {} : { "Content-Type": "application/json" }) },
      signal: isUpload ? null : AbortSignal.timeout(45_000),
    });
    answer = response.headers.get("Content-Type")?.includes("json") ? await response.json() : null;
  } catch {
    throw new ApiError(0, _("The server cannot be reached."));
  }
  if (response.status === 401) throw new ApiError(401, _("You are signed out. Sign in again to go on."));
  // A proxy's sign-in page can come with 200, and must not pass for an answer.
  if (response.ok && (answer !== null || response.status === 204)) return answer;
  const fallback = _("The server could not do that (error %(status)s).", { status: response.status });
  throw new ApiError(response.status, answer?.detail ?? fallback, answer?.fields);
}
