import { pathOf } from "../browser/basePath";
import { saveFile } from "../browser/saveFile";
import { fetchApi } from "../client/api";
import { me } from "../client/connection";
import { toastOnError } from "../errors/toastOnError";

/** A plain link cannot carry the token that a server for members only wants. */
export function onDownloadClick(event: MouseEvent): void {
  const target = event.target instanceof Element ? event.target : null;
  const link = target?.closest<HTMLAnchorElement>("a[download]");
  const path = link && pathOf(link);
  if (!link || !path?.startsWith("/api/") || !me.peek()?.members_only) return;
  event.preventDefault();
  const file = fetchApi(path).then((response) => response.blob());
  toastOnError(file.then((content) => saveFile(link.download, content)));
}
