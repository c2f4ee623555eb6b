import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { LINK_PAGE, path, redirect } from "../browser/router";
import { t } from "../i18n";
import type { Welcome } from "../protocol/types";
import { destination, takeCodeFromAddress } from "./linkAddress";
import { LinkCodeForm } from "./LinkCodeForm";
import { SignInLayout } from "./SignInLayout";

function goOn(welcome: Welcome): void {
  if (path.peek() === LINK_PAGE) redirect(destination(welcome));
}

export function LinkPage() {
  const [linked, setLinked] = useState(takeCodeFromAddress);
  useEffect(() => {
    // A second link that is opened in this tab does not load the page again.
    const take = () => setLinked(takeCodeFromAddress());
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  return (
    <SignInLayout title={t("link.title")}>
      <p>{t("link.intro")}</p>
      <LinkCodeForm key={linked} linked={linked} onSignedIn={goOn} />
      <a href={addressOf("/")}>{t("page.toLobby")}</a>
    </SignInLayout>
  );
}
