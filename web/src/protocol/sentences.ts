import { t, type PlainKey } from "../i18n";
import type { Failure } from "./types";

/** A message for each reason of a union in the schema, or a function that words its params. */
export type Sentences<Union extends { reason: string }> = {
  [Reason in Union["reason"]]: PlainKey | ((params: Extract<Union, { reason: Reason }>) => string);
};

export function findSentence<Union extends { reason: string }>(
  sentences: Sentences<Union>,
  { reason, params }: Pick<Failure, "reason" | "params">,
): string | undefined {
  if (!Object.hasOwn(sentences, reason)) return undefined;
  const sentence: PlainKey | ((params: never) => string) = sentences[reason as Union["reason"]];
  // The schema promises that a reason comes with its own params.
  return typeof sentence === "string" ? t(sentence) : sentence(params as never);
}
