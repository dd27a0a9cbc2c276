import { csrfToken } from "../lib/api.js";
import { byId } from "../lib/dom.js";

const domNode = byId("reference");
SwaggerUIBundle({
  domNode,
  defaultModelsExpandDepth: -1, // Each operation shows its own.
  url: domNode.dataset.schema,
  requestInterceptor: (request) => ({
    ...request,
    headers: { ...request.headers, "X-CSRFToken": csrfToken() },
  }),
});
