const TENANT_PLACEHOLDER = "{tenantid}";

export const isSameIssuer = (a: string, b: string): boolean => a.replace(/\/$/, "") === b.replace(/\/$/, "");

/**
 * Microsoft Entra's metadata for several tenants has `{tenantid}` in its issuer.
 * It stands for one whole segment of the path, so the origin cannot vary.
 */
export function fitsTenantTemplate(template: string, issuer: string): boolean {
  const segmentsOf = (address: string): string[] => address.replace(/\/$/, "").split("/");
  const expected = segmentsOf(template);
  const actual = segmentsOf(issuer);
  const position = expected.indexOf(TENANT_PLACEHOLDER);
  const isInPath = position >= segmentsOf("https://host/path").length - 1;
  if (!isInPath || !/^\w[\w.-]*$/.test(actual[position] ?? "")) return false;
  expected.splice(position, 1);
  actual.splice(position, 1);
  return expected.join("/") === actual.join("/");
}

/** Entra has many domains, so it is told by the fields that only its metadata has. */
export function isEntraMetadata(document: Record<string, unknown>): boolean {
  const hasOwnField = "cloud_instance_name" in document || "tenant_region_scope" in document;
  return hasOwnField || String(document.issuer).includes(TENANT_PLACEHOLDER);
}
