export type Child = Node | string | false | undefined;

const present = (children: Child[]): (Node | string)[] =>
  children.filter((child) => child !== false && child !== undefined);

/** Builds an element. Strings become text nodes, so nothing from a file or an agent is ever read as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

export const fill = (element: Element, ...children: Child[]): void => element.replaceChildren(...present(children));
export const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
export const words = (name: string): string => name.replaceAll("_", " ");
export const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const button = (label: string, onclick: () => unknown, className = ""): HTMLButtonElement =>
  h("button", { type: "button", onclick, className }, label);
export const quiet = (...children: Child[]): HTMLElement => h("p", { className: "quiet" }, ...children);
export const note = (level: string, ...children: Child[]): HTMLElement =>
  h("div", { className: `note ${level}` }, ...children);
export const badge = (text: string, kind = ""): HTMLElement => h("span", { className: `badge ${kind}` }, text);
export const bullets = (items: Child[]): HTMLElement => h("ul", {}, ...items.map((item) => h("li", {}, item)));
export const folded = (summary: string, ...children: Child[]): HTMLDetailsElement =>
  h("details", {}, h("summary", {}, summary), ...children);

export const facts = (record: Record<string, unknown>): HTMLElement =>
  h("dl", {}, ...Object.entries(record).flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, asText(value))]));

export function swatch(colour: string): HTMLElement {
  const element = h("span", { className: "swatch" });
  element.style.background = colour;
  return element;
}

export function toast(message: string, level = "info"): void {
  const element = note(
    level,
    h("span", {}, message),
    button("Dismiss", () => element.remove()),
  );
  const toasts = byId("toasts");
  toasts.append(element);
  if (toasts.children.length > 5) toasts.firstElementChild?.remove();
  if (level !== "error") setTimeout(() => element.remove(), 8000 + 50 * message.length);
}

export const report = (error: unknown): void => toast(messageOf(error), "error");
