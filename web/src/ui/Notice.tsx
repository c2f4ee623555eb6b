import type { ComponentChildren } from "preact";
import { addressOf } from "../browser/basePath";
import { t } from "../i18n";
import { Header } from "./Header";
import { useTitle } from "./useTitle";

/** A page that only says why the wanted page cannot be shown. */
export function NoticePage({ title, children }: { title: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <>
      <Header />
      <main class="notice">
        <img src={addressOf("/icon.svg")} alt="" width="72" height="72" />
        <h1>{title}</h1>
        <p>{children}</p>
        <a class="button primary" href={addressOf("/")}>
          {t("page.toLobby")}
        </a>
      </main>
    </>
  );
}

export function LoadingPage() {
  return (
    <>
      <Header />
      <main class="notice">
        <Spinner label={t("page.loading")} />
      </main>
    </>
  );
}

export function Spinner({ label }: { label: string }) {
  return (
    <div class="spinner" role="status" aria-label={label}>
      <i />
      <i />
      <i />
    </div>
  );
}
