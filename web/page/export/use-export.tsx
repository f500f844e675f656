import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RunCard } from "../runs/card.js";
import { whenEnded } from "../runs/runs.js";
import { freePath } from "../server/changes.js";
import { Problem } from "../ui/plain-words.js";
import { saveFile } from "./download.js";

interface Export {
  busy: boolean;
  outcome: VNode;
  /** Has `begin` start a run that writes a new file under exports/, and downloads that file. */
  run(stem: string, extension: string, begin: (output: string) => Promise<string>): Promise<void>;
}

/** An export is a run like any other, with its checks and its manifest. */
export function useExport(): Export {
  const [state, setState] = useState<{ busy?: boolean; id?: string; error?: unknown }>({});
  const { busy = false, id, error } = state;
  return {
    busy,
    outcome: id ? <RunCard id={id} /> : <Problem error={error} />,
    async run(stem, extension, begin) {
      if (busy) return;
      setState({ busy: true });
      try {
        const output = await freePath(`exports/${stem}`, extension);
        const id = await begin(output);
        setState({ busy: true, id });
        if ((await whenEnded(id)).status === "ok") await saveFile(output);
        setState({ id });
      } catch (error) {
        setState({ error });
      }
    },
  };
}
