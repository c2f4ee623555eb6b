import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { LoadingPage, NoticePage } from "../ui/Notice";

type Pages = typeof import("./pages");

/** Most players never open a tournament, so its pages are not part of the first load. */
export function TournamentPages({ id }: { id?: string }) {
  const [pages, setPages] = useState<Pages | "failed">();
  useEffect(() => void import("./pages").then(setPages, () => setPages("failed")), []);
  if (pages === "failed") {
    return <NoticePage title={t("page.notLoaded")}>{t("page.notLoadedHelp")}</NoticePage>;
  }
  if (!pages) return <LoadingPage />;
  return id ? <pages.TournamentPage id={id} /> : <pages.TournamentsPage />;
}
