import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { canServeAs, type DataKind } from "../../../src/core/facets.js";
import { drawnFrom } from "../layers/show.js";
import { call } from "../server/api.js";
import { type ListedFile, useEntries, useHeader } from "../server/headers.js";
import { nameOf } from "../server/paths.js";
import { Combo, type ComboProps } from "../ui/combo.js";
import { Button } from "../ui/parts.js";
import { useLoaded, usePaused } from "../ui/use-loaded.js";

const MOST_OFFERED = 60;
/** What a file of each format may turn out to hold. Any other may hold anything. */
const MAY_HOLD: Record<string, string[]> = {
  vector: ["vector", "table"],
  delimited: ["vector", "table"],
  sheet: ["vector", "table"],
  raster: ["raster", "mesh"],
  pointcloud: ["pointcloud"],
  mesh: ["mesh"],
};

export type PickerProps = Omit<ComboProps, "choices">;

/** Offers the workspace's datasets of the kinds that fit, with those on the map first. */
export function DatasetPicker({ kinds, ...props }: PickerProps & { kinds?: DataKind[] }): VNode {
  const [typed, setTyped] = useState<string>();
  const name = usePaused((typed ?? "").split("|")[0] as string);
  const isOpen = typed !== undefined;
  const { value } = useLoaded(
    async () => (isOpen ? call<{ files: ListedFile[] }>("describe_dataset", { name, limit: 10_000 }) : undefined),
    [name, isOpen],
  );
  const fits = (kind: string): boolean => !kinds || kinds.some((wanted) => canServeAs(kind, wanted));
  const possible = useMemo(() => {
    const files = value?.files.filter(({ format }) => MAY_HOLD[format]?.some(fits) ?? true) ?? [];
    files.sort((a, b) => drawnFrom(b.path).length - drawnFrom(a.path).length);
    return { files: files.slice(0, MOST_OFFERED), isCut: files.length > MOST_OFFERED };
  }, [value]);
  const choices = useEntries(possible.files)
    .filter(
      ({ kind, problem, path }) =>
        !problem && (!kind || fits(kind) || (kinds?.includes("mesh") && /\.nc$/i.test(path))),
    )
    .map(({ path, kind }) => ({ value: path, face: nameOf(path), aside: kind }));
  const none =
    value && choices.length === 0 && !typed ? `The workspace has no ${kinds?.join(" or ") ?? ""} data.` : undefined;
  return (
    <Combo
      placeholder={`Choose ${kinds?.map((kind) => (kind === "table" ? "a table or a layer" : `${kind} data`)).join(" or ") ?? "a dataset"}`}
      {...props}
      choices={choices}
      onSeek={setTyped}
      footnote={possible.isCut ? "Type part of a name to find others." : none}
    />
  );
}

interface ColumnProps extends PickerProps {
  dataset: string;
  numeric?: boolean;
  /** How a chosen name is written. */
  write?(name: string): string;
}

export function ColumnPicker({ dataset, numeric, write = String, ...props }: ColumnProps): VNode {
  const columns = useHeader(dataset)?.columns.filter((column) => column.numeric || !numeric) ?? [];
  const choices = columns.map((column) => ({
    value: write(column.name),
    face: column.name,
    aside: column.numeric ? "number" : column.type.replace("String", "text").toLowerCase(),
  }));
  return <Combo {...props} choices={choices} />;
}

interface SeveralProps {
  values: string[];
  onChange(values: string[]): void;
  children(props: Pick<ComboProps, "value" | "onChange" | "onSettle">): VNode;
}

/** Makes a list with a picker of one. */
export function Several({ values, onChange, children }: SeveralProps): VNode {
  const [text, setText] = useState("");
  const add = (chosen: string): void => {
    if (chosen.trim()) onChange([...values, chosen]);
    setText("");
  };
  return (
    <>
      {children({ value: text, onChange: setText, onSettle: add })}
      <div class="chips">
        {values.map((one, at) => (
          <Button key={at} look="small" label={`Remove ${one}`} onClick={() => onChange(values.toSpliced(at, 1))}>
            {one} ×
          </Button>
        ))}
      </div>
    </>
  );
}
