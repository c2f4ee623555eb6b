import { me } from "../client/connection";
import { publicAddress, telnetCommand } from "../client/publicAddress";
import { rich, t } from "../i18n";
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
    <section class="panel panel-body" aria-label={t("invite.label")}>
      <h2>{t("invite.title")}</h2>
      <p>{children}</p>
      <CopyField label={t("invite.link")} text={publicAddress(path)} />
      {me.value?.members_only && <p>{t("invite.members")}</p>}
      {telnet !== null && (
        <>
          <p>{rich("invite.telnet", { command: <code>{command}</code> })}</p>
          <CopyField label={t("invite.command")} text={telnet} />
        </>
      )}
    </section>
  );
}
