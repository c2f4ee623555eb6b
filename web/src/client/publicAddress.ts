// How other people and devices reach this server.
import { addressOf } from "../browser/basePath";
import { me } from "./identity";

export function publicAddress(path: string): string {
  const root = me.value?.public_url ?? location.origin + addressOf("");
  return root.replace(/\/$/, "") + path;
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** Null if whoever can open a link could not reach the port. */
export function telnetCommand(): string | null {
  const { hostname } = new URL(publicAddress("/"));
  const server = me.value;
  if (!server?.tcp_port || (server.tcp_is_local && !isLoopback(hostname))) return null;
  return `telnet ${hostname.replace(/^\[|\]$/g, "")} ${server.tcp_port}`;
}
