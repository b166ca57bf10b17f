/** Draws the OpenAPI document as a page. */

/** @import { Child } from "./ui/dom.js" */
import { get } from "./api.js";
import { html } from "./ui/dom.js";

/** @typedef {Record<string, any>} Part Any part of the document. */

/** @param {string | undefined} text */
const prose = (text = "") => text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));

/**
 * @param {string} name
 * @param {Part} schema
 * @param {boolean} isRequired
 * @param {string} [description]
 */
function field(name, schema, isRequired, description = schema.description) {
  const optional = isRequired ? "" : " (optional)";
  return html(
    "li",
    {},
    html("code", {}, name),
    `${optional}: `,
    ...shape(schema),
    description && " — ",
    ...prose(description),
  );
}

/**
 * @param {Part} schema
 * @returns {Child[]}
 */
function shape(schema) {
  const name = schema.$ref?.split("/").pop();
  if (name) return [html("a", { href: `#${name}` }, name)];
  if (schema.allOf) return schema.allOf.flatMap(shape);
  if (schema.oneOf)
    return schema.oneOf.flatMap((/** @type {Part} */ one, /** @type {number} */ at) => [
      at > 0 && " or ",
      ...shape(one),
    ]);
  if (schema.enum) return [schema.enum.map((/** @type {string} */ value) => JSON.stringify(value)).join(" or ")];
  if (schema.items) return ["a list of ", ...shape(schema.items)];
  if (!schema.properties) return [[schema.type].flat().join(" or ")];
  const fields = Object.entries(schema.properties).map(([key, part]) =>
    field(key, part, schema.required?.includes(key)),
  );
  return [html("ul", {}, ...fields)];
}

/** @param {Part | undefined} content */
const body = (content = {}) =>
  Object.entries(content).flatMap(([type, { schema }]) => [` (${type}) `, ...shape(schema)]);

/**
 * @param {string} route
 * @param {Part} operation
 */
function describe(route, { summary, description, security, parameters = [], requestBody, responses }) {
  const parameter = (/** @type {Part} */ part) => field(part.name, part.schema, part.required, part.description);
  const reply = (/** @type {[string, Part]} */ [status, part]) =>
    html("li", {}, html("b", {}, `${status}: `), ...prose(part.description), ...body(part.content));
  return html(
    "details",
    { class: "card" },
    html("summary", {}, html("code", {}, route), ` — ${summary}`),
    html("p", {}, ...prose(description), ...prose(security && " Needs `Authorization: Bearer TOKEN`.")),
    parameters.length > 0 &&
      html("div", {}, html("h3", {}, "Parameters"), html("ul", {}, ...parameters.map(parameter))),
    requestBody && html("div", {}, html("h3", {}, "Body"), ...body(requestBody.content)),
    html("div", {}, html("h3", {}, "Replies"), html("ul", {}, ...Object.entries(responses).map(reply))),
  );
}

const api = await get("openapi.json");
const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    route: `${method.toUpperCase()} ${api.servers[0].url}${path}`,
    operation,
  })),
);
const tags = new Set(operations.map(({ operation }) => operation.tags[0]));
const groups = [...tags].map((tag) => ({
  tag,
  group: operations.filter(({ operation }) => operation.tags[0] === tag),
}));
document
  .querySelector("main")
  ?.append(
    html("p", {}, api.info.description),
    ...groups.flatMap(({ tag, group }) => [
      html("h2", {}, tag),
      ...group.map(({ route, operation }) => describe(route, operation)),
    ]),
    html("h2", {}, "Types"),
    ...Object.entries(api.components.schemas).map(([name, schema]) =>
      html(
        "section",
        { id: name },
        html("h3", {}, name),
        html("p", {}, ...prose(schema.description)),
        ...shape(schema),
      ),
    ),
  );
