import { playerName } from "../client/identity";
import { startAsNewPlayer } from "../client/signIn";
import { useTask } from "../errors/useTask";
import { rich, t } from "../i18n";
import { Button } from "../ui/Button";
import { LinkCodeForm } from "./LinkCodeForm";
import { SignInLayout } from "./SignInLayout";

/** A device that was offline when it was signed out learns only that its token is unknown. */
export function SignedOutPage({ certain }: { certain: boolean }) {
  const run = useTask();
  const name = <bdi>{playerName.value}</bdi>;
  return (
    <SignInLayout title={t("signedOut.title")}>
      <p>{rich(certain ? "signedOut.byOther" : "signedOut.unknown", { name })}</p>
      <p>{rich("signedOut.help", { name })}</p>
      <LinkCodeForm />
      <Button onClick={() => run(startAsNewPlayer)}>{t("signedOut.newPlayer")}</Button>
    </SignInLayout>
  );
}
