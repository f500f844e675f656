import type { ComponentChildren, VNode } from "preact";

export const words = (name: string): string => name.replaceAll("_", " ");
export const figure = (count: number): string => count.toLocaleString("en");
export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

interface Parent {
  children?: ComponentChildren;
}

export const Note = ({ level = "info", children }: Parent & { level?: string }): VNode => (
  <div class={`note ${level}`} role={level === "error" ? "alert" : undefined}>
    {children}
  </div>
);

export const Badge = ({ tone = "", children }: Parent & { tone?: string }): VNode => (
  <span class={`badge ${tone}`}>{children}</span>
);

/** How an output stands against its manifest. Source data has none, which is no news. */
export const Status = ({ status }: { status: string }): VNode | null =>
  status === "no_manifest" ? null : <Badge tone={status}>{status}</Badge>;

export const Fold = ({ title, children }: Parent & { title: string }): VNode => (
  <details>
    <summary>{title}</summary>
    {children}
  </details>
);

export const Bullets = ({ items }: { items: ComponentChildren[] }): VNode => (
  <ul>
    {items.map((item, at) => (
      <li key={at}>{item}</li>
    ))}
  </ul>
);

interface ButtonProps extends Parent {
  onClick(): unknown;
  look?: "primary" | "link" | "small" | "icon";
  /** For a screen reader, where the face alone does not say what it acts on. */
  label?: string;
  disabled?: boolean;
}

export const Button = ({ onClick, look, label, disabled, children }: ButtonProps): VNode => (
  <button type="button" class={look} aria-label={label} title={label} disabled={disabled} onClick={() => onClick()}>
    {children}
  </button>
);

export const Close = ({ label, onClick }: { label: string; onClick(): unknown }): VNode => (
  <Button look="icon" label={label} onClick={onClick}>
    ×
  </Button>
);

interface SelectProps {
  value: string;
  options: (readonly [value: string, face: string])[];
  onChange(value: string): void;
  id?: string;
  label?: string;
}

export const Select = ({ value, options, onChange, id, label }: SelectProps): VNode => (
  <select id={id} aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
    {options.map(([option, face]) => (
      <option key={option} value={option}>
        {face}
      </option>
    ))}
  </select>
);

export const same = (values: readonly string[]): [string, string][] => values.map((value) => [value, value]);

/** A form's handler, without the browser's own submission. */
export const submitted =
  (handle: () => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    handle();
  };
