// The server's HTTP routes. A server for members only wants the player's token with each request.
import { addressOf } from "../browser/basePath";
import { PageError } from "../i18n/PageError";
import type { Failure } from "../protocol/types";
import { connected, me } from "./connection";
import { noPlayer } from "./identity";
import { RequestError } from "./socket";

export async function fetchApi(path: string, signal?: AbortSignal): Promise<Response> {
  await connected();
  if (noPlayer.peek() !== null) throw new PageError("error.notSignedIn");
  const player = me.peek();
  const headers = player?.members_only ? { Authorization: `Bearer ${player.token}` } : undefined;
  const response = await fetch(addressOf(path), { headers, signal }).catch(() => null);
  if (response?.ok) return response;
  const failure = (await response?.json().catch(() => null)) as Failure | null | undefined;
  if (!failure) throw new PageError("error.unreachable");
  throw new RequestError(failure);
}
