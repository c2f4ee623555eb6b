import type { PlainKey } from ".";

/** An error that the page finds itself. It is worded when it is shown. */
export class PageError extends Error {
  constructor(readonly key: PlainKey) {
    super(key);
  }
}
