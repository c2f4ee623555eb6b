import type { Failure } from "./types";

/** A sentence for each reason of a union in the schema, or a function that makes it from params. */
export type Sentences<Union extends { reason: string }> = {
  [Reason in Union["reason"]]: string | ((params: Extract<Union, { reason: Reason }>) => string);
};

export function findSentence<Union extends { reason: string }>(
  sentences: Sentences<Union>,
  { reason, params }: Pick<Failure, "reason" | "params">,
): string | undefined {
  if (!Object.hasOwn(sentences, reason)) return undefined;
  const sentence = sentences[reason as Union["reason"]];
  // The schema promises that a reason comes with its own params.
  return typeof sentence === "string" ? sentence : sentence(params as never);
}
