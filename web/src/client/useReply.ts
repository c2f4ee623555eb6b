import { useEffect, useState } from "preact/hooks";
import type { ReplyTo, Request } from "../protocol/types";
import { connection } from "./connection";

interface Result<R extends Request> {
  reply?: ReplyTo<R>;
  error?: Error;
}

/** The reply to a read-only request, which is sent again when it or the connection changes. */
export function useReply<R extends Request>(request: R): Result<R> {
  const json = JSON.stringify(request);
  const socket = connection.value;
  const [latest, setLatest] = useState<Result<R> & { json: string }>();
  useEffect(() => {
    socket?.request(JSON.parse(json) as R).then(
      (reply) => setLatest({ json, reply }),
      (error: unknown) => setLatest({ json, error: error as Error }),
    );
  }, [socket, json]);
  return latest?.json === json ? latest : {};
}
