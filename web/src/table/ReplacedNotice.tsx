import { toastOnError } from "../errors/toastOnError";
import { Button } from "../ui/Button";
import type { TableSession } from "./session";

export function ReplacedNotice({ session }: { session: TableSession }) {
  if (!session.replaced.value) return null;
  return (
    <div class="callout" role="status">
      Your seat is open in another window.
      <Button class="primary small" onClick={() => toastOnError(session.sit())}>
        Play here
      </Button>
    </div>
  );
}
