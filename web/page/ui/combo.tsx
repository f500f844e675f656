import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

export interface Choice {
  value: string;
  /** Default: the value. */
  face?: string;
  aside?: string;
}

/** What ties a control to its label, its help and its fault. */
export interface Wiring {
  id?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
  "aria-required"?: boolean;
}

export interface ComboProps extends Wiring {
  value: string;
  choices: Choice[];
  onChange(value: string): void;
  /** A choice was picked, or what was typed is complete. */
  onSettle?(value: string): void;
  /** With what is being typed while the list is open; undefined once it closes. */
  onSeek?(typed: string | undefined): void;
  placeholder?: string;
  footnote?: string;
}

/** A text box that offers choices, and takes anything else too. */
export function Combo({ value, choices, onChange, onSettle, onSeek, footnote, ...input }: ComboProps): VNode {
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState<string>();
  const [list, listId] = [useRef<HTMLDivElement>(null), useId()];
  const matches = ({ value, face }: Choice): boolean =>
    `${value} ${face ?? ""}`.toLowerCase().includes(typed?.toLowerCase() ?? "");
  const shown = typed === undefined ? [] : choices.filter(matches);
  const at = shown.findIndex((one) => one.value === active);
  useEffect(() => void list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at]);

  const seek = (text: string | undefined): void => {
    setTyped(text);
    setActive(undefined);
    onSeek?.(text);
  };
  const settle = (chosen: string): void => {
    seek(undefined);
    if (chosen !== value) onChange(chosen);
    onSettle?.(chosen);
  };
  // In a dialog the list takes room, and closing it would move a pressed button from under the pointer.
  function leave({ relatedTarget }: FocusEvent): void {
    const isPressed = relatedTarget instanceof Element && relatedTarget.matches("dialog :active");
    if (isPressed) addEventListener("pointerup", () => setTimeout(seek, 0, undefined), { once: true });
    else seek(undefined);
    onSettle?.(value);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && typed === undefined) seek("");
    else if (step) setActive(shown.at((at < 0 ? Math.min(0, step) : at + step) % shown.length)?.value);
    else if (event.key === "Escape" && shown.length > 0) seek(undefined);
    else if (event.key === "Enter" && (at >= 0 || (onSettle && value))) settle(shown[at]?.value ?? value);
    else return void (event.key === "Enter" && seek(undefined));
    event.preventDefault();
  }
  return (
    <div class={choices.length > 0 || onSeek ? "combo offers" : "combo"}>
      <input
        {...input}
        type="text"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        aria-expanded={shown.length > 0}
        aria-controls={listId}
        aria-activedescendant={at >= 0 ? `${listId}-${at}` : undefined}
        value={value}
        onClick={() => seek(typed === undefined ? "" : undefined)}
        onBlur={leave}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          seek(currentTarget.value);
          onChange(currentTarget.value);
        }}
      />
      <div
        ref={list}
        id={listId}
        role="listbox"
        tabIndex={-1}
        hidden={typed === undefined || (shown.length === 0 && !footnote)}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map((one, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys go to the text box, which keeps the focus
          <div
            key={one.value}
            id={`${listId}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === at}
            onClick={() => settle(one.value)}
          >
            <span>{one.face ?? one.value}</span> <span class="quiet">{one.aside}</span>
          </div>
        ))}
        {footnote && <p class="quiet">{footnote}</p>}
      </div>
    </div>
  );
}

export const USUAL_CRSS: Choice[] = [
  { value: "EPSG:4326", aside: "longitude and latitude, as from GPS" },
  { value: "EPSG:3857", aside: "web maps" },
];
