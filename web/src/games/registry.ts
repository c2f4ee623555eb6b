// One line for each game. It is exported under its name in the protocol.
export { catan } from "./catan";
export { santorini } from "./santorini";
