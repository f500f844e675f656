export interface Node {
  id: string;
  status: string;
  operation?: string;
  reused?: boolean;
  needs?: string[];
  inputs?: string[];
  outputs?: Record<string, { path: string }>;
}

/** Names come from users, so anything that Mermaid or HTML could read as markup is written as an entity. */
const label = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{N} ._:/,-]/gu, (one) => `#${one.codePointAt(0)};`)}"`;

/** Steps and the files between them, as a Mermaid flowchart. */
export function mermaidOf(steps: Node[]): string {
  const lines = ["flowchart LR"];
  const files = new Map<string, string>();
  const file = (path: string): string => {
    if (!files.has(path)) lines.push(`  f${files.size}[(${label(path)})]`);
    files.set(path, files.get(path) ?? `f${files.size}`);
    return files.get(path) as string;
  };
  for (const [index, { id, status, operation, reused, needs = [], inputs = [], outputs = {} }] of steps.entries()) {
    const state = reused ? ", reused" : status === "ok" ? "" : `, ${status}`;
    lines.push(`  s${index}[${label(`${id}: ${operation ?? "question"}${state}`)}]`);
    const edges = [...new Set(inputs)].map((path) => `  ${file(path)} --> s${index}`);
    for (const [from, earlier] of steps.entries()) {
      const byFile = Object.values(earlier.outputs ?? {}).some(({ path }) => inputs.includes(path));
      if (needs.includes(earlier.id) && !byFile) edges.push(`  s${from} -.-> s${index}`);
    }
    edges.push(...Object.values(outputs).map(({ path }) => `  s${index} --> ${file(path)}`));
    lines.push(...edges);
  }
  return lines.join("\n");
}
