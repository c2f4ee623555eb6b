import { useTask } from "../errors/useTask";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { notificationsOn, turnNotificationsOff, turnNotificationsOn } from "./notifications";

export function NotificationButton() {
  const run = useTask();
  const on = notificationsOn.value;
  return (
    <Button
      class="small"
      icon="bell"
      pressed={on}
      onClick={() => (on ? turnNotificationsOff() : run(turnNotificationsOn))}
    >
      {on ? t("notify.on") : t("notify.ask")}
    </Button>
  );
}
