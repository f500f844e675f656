import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Close } from "./parts.js";
import { closeDialog } from "./screen.js";

/** Moves the focus into an element while it is shown, and gives it back to where it came from. */
export function useFocusWithin<Kind extends HTMLElement>(enter: (element: Kind) => void): RefObject<Kind | null> {
  const ref = useRef<Kind>(null);
  useLayoutEffect(() => {
    const [element, opener] = [ref.current as Kind, document.activeElement as HTMLElement | null];
    enter(element);
    return () => {
      const wasWithin = element.contains(document.activeElement) || document.activeElement === document.body;
      if (element instanceof HTMLDialogElement) element.close();
      if (wasWithin) opener?.focus({ preventScroll: true });
    };
  }, []);
  return ref;
}

export const onEscape =
  (handle: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    handle();
  };

interface Props {
  title: string;
  /** `aside` leaves the map in sight. */
  look?: "aside" | "wide";
  onClose?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, look, onClose = closeDialog, children }: Props): VNode {
  const ref = useFocusWithin<HTMLDialogElement>((element) => {
    element.showModal();
    element.querySelector<HTMLElement>(".content :is(input, select, button)")?.focus();
  });
  return (
    <dialog ref={ref} class={look} aria-label={title} onCancel={onClose}>
      <div class="row">
        <h2>{title}</h2>
        <Close label="Close" onClick={onClose} />
      </div>
      <div class="content stack">{children}</div>
    </dialog>
  );
}
