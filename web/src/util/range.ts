export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}
