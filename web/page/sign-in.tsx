import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { keepToken } from "./server/api.js";
import { submitted } from "./ui/parts.js";

export function SignIn({ problem }: { problem?: string }): VNode {
  const token = useRef<HTMLInputElement>(null);
  useEffect(() => token.current?.focus(), []);
  const connect = (): void => {
    keepToken(token.current?.value.trim() ?? "");
    location.reload();
  };
  return (
    <form id="sign-in" class="stack" onSubmit={submitted(connect)}>
      <h1>alidade</h1>
      <div class="field">
        <label for="token">Token</label>
        <input id="token" ref={token} type="password" autocomplete="off" required pattern="\s*[!-~]+\s*" />
        <p class="quiet">
          It is ALIDADE_API_TOKEN, or the one that <code>alidade serve</code> printed when it started.
        </p>
      </div>
      <p class="fault" role="alert">
        {problem}
      </p>
      <button type="submit" class="primary">
        Connect
      </button>
    </form>
  );
}
