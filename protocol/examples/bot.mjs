// A Parlor bot that plays any game at random: node bot.mjs HOST PORT TABLE
import { connect } from "node:net";
import process from "node:process";
import { createInterface } from "node:readline";

/**
 * Your strategy goes here. `state.view` is the game as your seat sees it.
 * @param {{ view: object, legal: object[] }} state
 */
function choose(state) {
  return state.legal[Math.floor(Math.random() * state.legal.length)];
}

/** @param {string} reason */
function fail(reason) {
  console.error(reason);
  process.exit(1);
}

const [host, port, table] = process.argv.slice(2);
if (!table) fail("usage: node bot.mjs HOST PORT TABLE");
const server = connect({ host, port: Number(port), noDelay: true });
server.on("error", (error) => fail(`${host}:${port}: ${error.code}`));
/** @param {object} request */
const send = (request) => server.write(JSON.stringify(request) + "\n");

const join_code = process.env.PARLOR_JOIN_CODE; // for a members-only server
send({ type: "hello", id: "setup", name: "JavaScript bot", join_code });
send({ type: "join", id: "setup", table });
for await (const line of createInterface({ input: server })) {
  const message = line.startsWith("{") ? JSON.parse(line) : {};
  if (message.result) {
    console.log("Game over:", JSON.stringify(message.result));
    process.exit(0);
  }
  if (message.legal?.length) {
    send({ type: "act", table, seq: message.seq, action: choose(message) });
  } else if (message.type === "removed") {
    fail("the host took the seat away");
  } else if (message.type === "error") {
    (message.id === "setup" ? fail : console.error)(message.message);
  }
}
fail("the server closed the connection");
