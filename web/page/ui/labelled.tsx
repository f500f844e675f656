import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  help?: string;
  children(id: string): ComponentChildren;
}

/** A control under its label. */
export function Labelled({ label, help, children }: Props): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
      {help && <p class="quiet">{help}</p>}
    </div>
  );
}
