import { RequestError } from "../client/socket";
import type { Game } from "../games/common/game";
import { t } from "../i18n";
import { PageError } from "../i18n/PageError";
import { findSentence } from "../protocol/sentences";
import { capitalize } from "../util/text";
import { SERVER_ERRORS } from "./serverErrors";

/** An error as a sentence for people. An error of an action needs its game, for the refusals. */
export function describeError(error: unknown, game?: Game): string {
  if (error instanceof PageError) return t(error.key);
  if (error instanceof RequestError) {
    if (error.code === "offline") return t("error.offline");
    const refusal = error.code === "illegal_action" && game && findSentence(game.refusals, error);
    const sentence = refusal || findSentence(SERVER_ERRORS, error);
    if (sentence) return sentence;
  }
  const message = capitalize(error instanceof Error ? error.message : String(error));
  return /[.!?]$/.test(message) ? message : `${message}.`;
}
