import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fetchFile } from "../server/api.js";
import { useVersion } from "../server/changes.js";
import { Dialog } from "../ui/dialog.js";
import { Button } from "../ui/parts.js";
import { openDialog, report } from "../ui/screen.js";
import { useLoaded } from "../ui/use-loaded.js";
import { saveFile } from "./download.js";

function Image({ path }: { path: string }): VNode | null {
  const version = useVersion(path);
  const { value: url } = useLoaded(
    async () => (version ? URL.createObjectURL(await fetchFile(path)) : undefined),
    [path, version],
  );
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url ? <img src={url} alt={path} /> : null;
}

/** A map or a chart, which a click enlarges. */
export function Picture({ path }: { path: string }): VNode {
  const enlarge = (): void =>
    openDialog(
      <Dialog key={path} title={path} look="wide">
        <Image path={path} />
        <Button look="primary" onClick={() => saveFile(path).catch(report)}>
          Download
        </Button>
      </Dialog>,
    );
  return (
    <button type="button" class="picture" aria-label={`Enlarge ${path}`} onClick={enlarge}>
      <Image path={path} />
    </button>
  );
}
