export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Whole sentences in a row, less those that do not apply. */
export function paragraph(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
