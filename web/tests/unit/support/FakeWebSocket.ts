import { vi } from "vitest";

/** Replaces the browser's WebSocket, so that a test decides what arrives and in which order. */
export class FakeWebSocket {
  static readonly OPEN = 1;
  static latest: FakeWebSocket;

  readyState = 0;
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  readonly sent: { type: string; id: number }[] = [];

  constructor() {
    FakeWebSocket.latest = this;
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text) as { type: string; id: number });
  }

  close(): void {
    this.readyState = 3;
    this.onclose?.();
  }

  open(): void {
    this.readyState = FakeWebSocket.OPEN;
    this.onopen?.();
  }

  /** Delivers a message, and lets the app's promises settle. */
  async push(message: object): Promise<void> {
    this.onmessage?.({ data: JSON.stringify(message) });
    await vi.advanceTimersByTimeAsync(0);
  }

  /** Answers the latest request. */
  async reply(message: object = { type: "ok" }): Promise<void> {
    await vi.advanceTimersByTimeAsync(0);
    await this.push({ ...message, id: this.sent.at(-1)?.id });
  }

  async refuse(code: string): Promise<void> {
    await this.reply({ type: "error", code, reason: code, params: {}, message: "refused" });
  }

  sentTypes(): string[] {
    return this.sent.map(({ type }) => type);
  }
}
