import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isHandlingPress } from "../browser/repeatedPresses";
import { t } from "../i18n";
import { Button } from "./Button";
import { classes } from "./classes";

/** For this long, a press on a dialog that came unasked was meant for what lay under it. */
const APPEARING_MS = 500;

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  class?: string;
}

export function Dialog({ title, onClose, children, ...rest }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [appearing, setAppearing] = useState(() => !isHandlingPress());
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.scrollTo(0, 0);
    const timer = setTimeout(() => setAppearing(false), APPEARING_MS);
    return () => {
      clearTimeout(timer);
      dialog?.close();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", rest.class)}
      aria-labelledby={titleId}
      data-appearing={appearing ? "" : undefined}
      onCancel={onClose}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <Button class="quiet dialog-close" icon="close" label={t("common.close")} onClick={onClose} />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function ConfirmDialog({ title, verb, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="dialog-actions">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button class="danger" onClick={confirm}>
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}
