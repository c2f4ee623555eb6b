/** The language of a tag such as "de-AT". */
function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, "");
}

/** The one of `codes` that suits the browser's languages best, which come in order of preference. */
export function bestLanguage(codes: string[], preferred: readonly string[]): string {
  const suited = preferred.map(
    (tag) =>
      codes.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
      codes.find((code) => code === baseOf(tag)) ??
      codes.find((code) => baseOf(code) === baseOf(tag)),
  );
  return suited.find((code) => code !== undefined) ?? "en";
}

/** The browser's variety of a language, if it has one that `Intl` accepts. */
export function localeFor(code: string, preferred: readonly string[]): string {
  const tag = preferred.find((one) => baseOf(one) === baseOf(code)) ?? code;
  try {
    return new Intl.Locale(tag).toString();
  } catch {
    return code;
  }
}
