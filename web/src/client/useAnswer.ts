import { useEffect, useState } from "preact/hooks";
import type { ReplyTo, Request } from "../protocol";
import { explain } from "../ui/toasts";
import { connection } from "./client";

/** The reply to a request that only reads, asked again when it or the connection changes. */
export function useAnswer<R extends Request>(request: R): { reply?: ReplyTo<R>; error?: string } {
  const question = JSON.stringify(request);
  const socket = connection.value;
  const [answer, setAnswer] = useState<{ question: string; reply?: ReplyTo<R>; error?: string }>();
  useEffect(() => {
    socket?.request(JSON.parse(question) as R).then(
      (reply) => setAnswer({ question, reply }),
      (error: unknown) => setAnswer({ question, error: explain(error) }),
    );
  }, [socket, question]);
  return answer?.question === question ? answer : {};
}
