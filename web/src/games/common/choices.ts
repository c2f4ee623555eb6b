/** The usual numbers of a select, and the present one, which another client may have set. */
export function numberChoices(
  usual: number[],
  present: number | undefined,
  describe: (value: number) => string = String,
): [number, string][] {
  const values = new Set(present === undefined ? usual : [...usual, present]);
  return [...values].sort((a, b) => a - b).map((value) => [value, describe(value)]);
}
