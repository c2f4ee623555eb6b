import "./language-switch.css";
import { t } from "../i18n";
import { chosenLanguage, languages } from "../i18n/choice";
import { currentLanguage } from "../i18n/current";
import { Icon } from "./Icon";

/** A globe with the browser's own menu over it. Only one place shows, by the screen's width. */
export function LanguageSwitch({ place }: { place: "header" | "footer" }) {
  const shown = languages.find(({ code }) => code === currentLanguage().code);
  const chosen = languages.find(({ code }) => code === chosenLanguage.value);
  return (
    <div class={`button quiet language-switch in-${place}`}>
      <Icon name="globe" />
      {place === "footer" && <span aria-hidden="true">{shown?.name}</span>}
      <select
        aria-label={t("language.label")}
        title={t("language.label")}
        value={chosen?.code ?? ""}
        onChange={(event) => (chosenLanguage.value = event.currentTarget.value || null)}
      >
        <option value="">{t("language.automatic")}</option>
        {languages.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
