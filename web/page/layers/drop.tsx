import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/parts.js";
import { report } from "../ui/screen.js";
import { addFiles, type Picked } from "./upload.js";

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found;
    for (const inner of some) found.push(...(await filesUnder(inner)));
  }
}

const loose = (file: File): Picked => ({ path: file.name, file });

async function dropped({ items }: DataTransfer): Promise<Picked[]> {
  const each = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [loose(file)] : [];
  });
  return (await Promise.all(each)).flat();
}

/** The button that picks files, and the whole page as a place to drop them. */
export function AddData({ limitMb }: { limitMb: number }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const withFiles = (handle: (files: DataTransfer) => void) => (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle(event.dataTransfer);
    };
    window.ondragover = withFiles(() => setHovering(true));
    window.ondragleave = ({ relatedTarget }) => relatedTarget || setHovering(false);
    window.ondrop = withFiles((files) => {
      setHovering(false);
      dropped(files).then((picked) => addFiles(picked, limitMb), report);
    });
  }, []);
  const onChange = (): void => {
    const input = picker.current as HTMLInputElement;
    addFiles([...(input.files ?? [])].map(loose), limitMb);
    input.value = "";
  };
  return (
    <>
      <input ref={picker} type="file" multiple hidden onChange={onChange} />
      <Button look="primary" onClick={() => picker.current?.click()}>
        Add data
      </Button>
      {hovering && <div id="drop">Drop to add to the workspace</div>}
    </>
  );
}
