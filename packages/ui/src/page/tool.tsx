import type { JsonObject, Tool } from "@mcp-rollcall/core";
import { dereference, isRecord, type Parameter, parametersOf, preview } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { Effect, Raw, textOf } from "./parts.js";

const MAX_DEPTH = 3;
const MAX_ROWS = 300;

/** Nested properties get dotted names. */
function rowsOf(root: JsonObject): (Parameter & { depth: number })[] {
  const rows: (Parameter & { depth: number })[] = [];
  const visit = (schema: unknown, prefix: string, depth: number): void => {
    for (const parameter of parametersOf(schema, root)) {
      if (rows.length >= MAX_ROWS) return;
      const { items } = parameter.schema;
      rows.push({ ...parameter, name: prefix + parameter.name, depth });
      if (depth < MAX_DEPTH)
        visit(
          items ? dereference(items, root) : parameter.schema,
          `${prefix}${parameter.name}${items ? "[]" : ""}.`,
          depth + 1,
        );
    }
  };
  visit(root, "", 1);
  return rows;
}

function SchemaTable({ title, schema }: { title: string; schema: JsonObject }): VNode {
  const rows = rowsOf(schema);
  if (rows.length === 0) return <p class="quiet">{title}: no named properties.</p>;
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          <th>Name</th>
          <th>Type</th>
          <th>Description</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, type, isRequired, schema: { description, default: fallback } }) => (
          <tr>
            <th scope="row">
              <code>{textOf(name)}</code>
              {isRequired && <small>required</small>}
            </th>
            <td>
              <code>{textOf(type)}</code>
            </td>
            <td>
              {textOf(description)}
              {fallback !== undefined && <small>default {textOf(preview(fallback))}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ToolDetails({ tool }: { tool: Tool }): VNode {
  const annotations = Object.entries(isRecord(tool.annotations) ? tool.annotations : {});
  return (
    <section class="card padded stack" aria-label="Tool">
      <h2>
        <code>{textOf(tool.name)}</code> <Effect tool={tool} />
      </h2>
      <p class="prose">{textOf(tool.description) || "No description."}</p>
      {annotations.length > 0 && (
        <p class="line">
          {annotations.map(([name, value]) => (
            <span class="badge">{textOf(`${name}: ${preview(value)}`)}</span>
          ))}
        </p>
      )}
      <SchemaTable title="Input" schema={tool.inputSchema} />
      {isRecord(tool.outputSchema) && <SchemaTable title="Output" schema={tool.outputSchema} />}
      <Raw value={tool} />
    </section>
  );
}
