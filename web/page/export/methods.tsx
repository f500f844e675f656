import type { VNode } from "preact";
import { Dialog } from "../ui/dialog.js";
import { Button } from "../ui/parts.js";
import { Problem } from "../ui/plain-words.js";
import { openDialog } from "../ui/screen.js";
import { useLoaded } from "../ui/use-loaded.js";
import { save } from "./download.js";

interface Props {
  /** Gives the report, as Markdown. */
  write(): Promise<string>;
}

function Methods({ write }: Props): VNode {
  const { value, error } = useLoaded(write, []);
  return (
    <Dialog title="Methods report" look="wide">
      <Problem error={error} />
      {value && <pre class="prose">{value}</pre>}
      <Button look="primary" onClick={() => value && save(new File([value], "methods.md"))}>
        Download as Markdown
      </Button>
    </Dialog>
  );
}

export const MethodsButton = ({ write }: Props): VNode => (
  <Button look="small" onClick={() => openDialog(<Methods write={write} />)}>
    Methods report
  </Button>
);
