import { me } from "../client/connection";
import { publicAddress, telnetCommand } from "../client/publicAddress";
import { CopyField } from "../ui/copy";

interface Props {
  path: string;
  /** What to type in telnet. */
  command: string;
  /** What the link does. */
  children: string;
}

export function Invitation({ path, command, children }: Props) {
  const telnet = telnetCommand();
  return (
    <section class="panel panel-body" aria-label="Invitation">
      <h2>Invite friends</h2>
      <p>{children}</p>
      <CopyField label="Invitation link" text={publicAddress(path)} />
      {me.value?.members_only && (
        <p>This server is for members, so a newcomer also needs its join code. Send that too.</p>
      )}
      {telnet !== null && (
        <>
          <p>
            In a terminal, run this, give a name and type <code>{command}</code>.
          </p>
          <CopyField label="Telnet command" text={telnet} />
        </>
      )}
    </section>
  );
}
