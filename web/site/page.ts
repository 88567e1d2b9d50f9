// Small things that every part of the page needs. Whatever is said is set as text, never as HTML.

/** The site's own folder. What the browser keeps is named by it, since other sites share the origin. */
export const SITE = new URL(document.documentElement.dataset.site ?? ".", location.href).pathname;

const NOTICE_MS = 10_000;
let noticeTimer: number | undefined;

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export function say(id: string, text: string, tone: "plain" | "fault" = "plain"): void {
  const line = element(id, HTMLElement);
  line.textContent = text;
  line.classList.toggle("fault", tone === "fault");
}

/** Over whatever is up, for a while. */
export function notify(text: string): void {
  const notice = element("notice", HTMLElement);
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isStorageFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** So that a message shows before work that holds the page still. */
export function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
