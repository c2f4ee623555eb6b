import { t } from "../../i18n";

/** "2 d 23 h", "5 h 12 min", and in the last hour "59:07". */
export function describeTimeLeft(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return t("clock.daysHours", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 1) return t("clock.hoursMinutes", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
