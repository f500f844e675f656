import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { sendFiles } from "../server/api.js";
import { lookForChanges, workspaceChanges } from "../server/changes.js";
import { Dialog } from "../ui/dialog.js";
import { Bullets, Button, counted } from "../ui/parts.js";
import { closeDialog, openDialog, openPanel, report, toast } from "../ui/screen.js";
import { turnTo } from "./listing.js";
import { showDataset, zoomTo } from "./show.js";

/** More than this are only listed. */
const MOST_SHOWN = 6;

export interface Picked {
  /** With the folders that it was dropped in. */
  path: string;
  file: File;
}

export const sending = signal<{ what: string; share: number; stop: AbortController } | undefined>(undefined);
let previous: Promise<void> = Promise.resolve();

function ReplaceQuestion({ paths, answer }: { paths: string[]; answer(yes: boolean): void }): VNode {
  // However the dialog goes, an answer that has not been given is no.
  useLayoutEffect(() => () => answer(false), []);
  const agree = (): void => {
    answer(true);
    closeDialog();
  };
  return (
    <Dialog title="Replace what is there?">
      <p>These are in the workspace already, and would be lost:</p>
      <Bullets items={paths} />
      <div class="chips">
        <Button onClick={closeDialog}>Keep them</Button>
        <Button look="primary" onClick={agree}>
          Replace
        </Button>
      </div>
    </Dialog>
  );
}

const mayReplace = (paths: string[]): Promise<boolean> =>
  new Promise((answer) => openDialog(<ReplaceQuestion paths={paths} answer={answer} />));

async function showAdded(files: string[], datasets: string[]): Promise<void> {
  turnTo("");
  openPanel("layers");
  workspaceChanges.value++;
  await lookForChanges();
  const [one, ...more] = datasets.length > 0 ? datasets : files;
  const what = more.length === 0 ? one : counted(more.length + 1, datasets.length > 0 ? "dataset" : "file");
  if (datasets.length === 0) return toast(`Added ${what}, in which there is no dataset that alidade reads.`, "warning");
  toast(`Added ${what}.`, "success");
  if (datasets.length <= MOST_SHOWN) Promise.all(datasets.map(showDataset)).then((shown) => zoomTo(shown.flat()));
}

async function send(picked: Picked[], replace?: string): Promise<void> {
  const form = new FormData();
  // A browser would send a quotation mark as %22.
  for (const { path, file } of picked) form.append("file", file, path.replaceAll('"', "_"));
  const what = picked.length === 1 ? (picked[0] as Picked).path : counted(picked.length, "file");
  const stop = new AbortController();
  const onProgress = (share: number): void => {
    sending.value = { what, share, stop };
  };
  onProgress(0);
  const reply = await sendFiles(form, { replace, stop: stop.signal, onProgress }).finally(() => {
    sending.value = undefined;
  });
  if (reply.status === "ok") return showAdded(reply.files, reply.datasets);
  if (await mayReplace(reply.at_stake)) await send(picked, reply.replace);
}

/** Uploads take turns, so that each question is about one of them. */
export function addFiles(picked: Picked[], limitMb: number): void {
  const megabytes = picked.reduce((sum, { file }) => sum + file.size / 1e6, 0);
  if (megabytes > limitMb) {
    const problem = `That is ${Math.ceil(megabytes)} MB, and at most ${limitMb} MB can be added at once.`;
    toast(`${problem} The limit is limits.input_mb, in the settings.`, "error");
  } else if (picked.length > 0) previous = previous.then(() => send(picked)).catch(report);
}

export function UploadProgress(): VNode | null {
  if (!sending.value) return null;
  const { what, share, stop } = sending.value;
  return (
    <div class="note info">
      <div class="grows">
        {share < 1 ? `Adding ${what}: ${Math.floor(share * 100)}%` : `Saving ${what}…`}
        <progress aria-label="Upload" value={share} />
      </div>
      <Button look="small" disabled={share === 1} onClick={() => stop.abort()}>
        Cancel
      </Button>
    </div>
  );
}
