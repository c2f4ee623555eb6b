// The ways in which a person chooses who this browser is.
import { storedSignal } from "../browser/storage";
import type { Hello, Welcome } from "../protocol/types";
import { connected, reconnect } from "./connection";
import { explainedPlayer, me, noPlayer } from "./identity";
import { myTables } from "./myTables";
import { hasErrorCode, RequestError, Socket } from "./socket";
import { changePlayer, keepToken, playerName, type StoredPlayer } from "./tokens";

/** A longer code is a recovery code, which stays secret after its use. */
const SHORT_CODE_LENGTH = 8;

/** The latest short code that was used here, so that opening its link again is no error. */
const spentCode = storedSignal<{ code: string; token: string } | null>("spentCode", null);

/** Has a connection of its own, so that a refusal leaves the present player as it is. */
function sayHello(hello: Hello): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    const socket: Socket = new Socket({
      onOpen() {
        const reply = socket.request({ type: "hello", ...hello });
        void reply.then(resolve, reject).then(() => socket.close());
      },
      onPush: () => undefined,
      onSlow: () => undefined,
      onClose: () => reject(RequestError.offline()),
    });
  });
}

/** The player that the code gave this browser before, if it still is that player. */
export async function playerFromSpentCode(code: string): Promise<Welcome | null> {
  await connected();
  const [spent, player] = [spentCode.peek(), me.peek()];
  return spent?.code === code && spent.token === player?.token ? player : null;
}

export async function hasGames(): Promise<boolean> {
  const socket = await connected();
  if (noPlayer.peek() !== null) return false;
  if (!socket) throw RequestError.offline();
  if ((myTables.peek() ?? me.peek()?.tables ?? []).length > 0) return true;
  const { games, running } = await socket.request({ type: "history" });
  return games.length > 0 || !!running?.length;
}

/** Takes a short code or a recovery code. The player from before is kept. */
export async function signInWithCode(code: string): Promise<Welcome> {
  const welcome = await sayHello({ link_code: code });
  const { player, name, token } = welcome;
  changePlayer({ player, name, tokens: [token] });
  if (code.length <= SHORT_CODE_LENGTH) spentCode.value = { code, token };
  await reconnect();
  return welcome;
}

export async function goBackTo(player: StoredPlayer): Promise<void> {
  changePlayer(player);
  await reconnect();
}

export async function startAsNewPlayer(joinCode?: string): Promise<void> {
  try {
    const { player, token } = await sayHello({ name: playerName.peek(), join_code: joinCode });
    explainedPlayer.value = player;
    keepToken(token);
  } catch (error) {
    if (joinCode !== undefined || !hasErrorCode(error, "forbidden")) throw error;
    noPlayer.value = "join_code_needed";
    return;
  }
  await reconnect();
}
