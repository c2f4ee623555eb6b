export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const conjunction = new Intl.ListFormat("en-GB");

export function joinWithAnd(items: string[]): string {
  return conjunction.format(items);
}

const disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function joinWithOr(items: string[]): string {
  return disjunction.format(items);
}
