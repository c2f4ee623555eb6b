import { signal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { addressOf } from "../browser/basePath";
import { storedSignal } from "../browser/storage";
import { t } from "../i18n";
import { Button } from "./Button";
import { LanguageSwitch } from "./LanguageSwitch";
import { playSound, soundOn } from "./sound";

const chosenTheme = storedSignal<"light" | "dark" | "system">("theme", "system");
chosenTheme.subscribe((theme) => (document.documentElement.dataset.theme = theme));

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => (systemIsDark.value = darkQuery.matches));

function toggleSound(): void {
  soundOn.value = !soundOn.value;
  playSound("turn");
}

/** Further tools for the header of every page. */
export const HeaderTools = createContext<ComponentChildren>(null);

export function Header({ children }: { children?: ComponentChildren }) {
  const tools = useContext(HeaderTools);
  const dark = chosenTheme.value === "system" ? systemIsDark.value : chosenTheme.value === "dark";
  return (
    <header class="header">
      <a class="brand" href={addressOf("/")} aria-label={t("header.home")}>
        <img src={addressOf("/icon.svg")} alt="" width="30" height="30" />
        <span>Parlor</span>
      </a>
      {children}
      <div class="header-tools">
        <LanguageSwitch place="header" />
        {tools}
        <Button
          class="quiet"
          icon={soundOn.value ? "sound" : "silent"}
          label={t("header.sound")}
          pressed={soundOn.value}
          onClick={toggleSound}
        />
        <Button
          class="quiet"
          icon={dark ? "sun" : "moon"}
          label={dark ? t("header.light") : t("header.dark")}
          onClick={() => (chosenTheme.value = dark ? "light" : "dark")}
        />
      </div>
    </header>
  );
}
