// Uses a page in any language, and checks what it shows.
import { expect, type Locator, type Page } from "@playwright/test";
import { compileLanguage } from "../../../scripts/messages";
import type { PlainKey } from "../../../src/i18n";
import type { Message } from "../../../src/i18n/format";
import { button } from "./page";

function textsIn(message: Message): string[] {
  return [message].flat().flatMap((part) => {
    if (typeof part === "string") return part;
    return part[1] === "tag" ? textsIn(part[2]) : Object.values(part[2] ?? {}).flatMap(textsIn);
  });
}

function wordsIn(texts: string[]): string[] {
  return texts.flatMap((text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? []);
}

/** Runs in the page. All that is read or read out, less commands, codes and the languages' names. */
function readTexts(): string[] {
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *:not(code, output, option[lang])")) {
    for (const name of ["aria-label", "title", "placeholder", "data-covered"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts;
}

/** Runs in the page. The texts that reach out of their control, a box that clips, or the screen, and broken words. */
function findCutTexts(): string[] {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isHidden = (element: Element | null): boolean =>
    !!element &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isHidden(element.parentElement));

  function isCut(node: Text): boolean {
    const range = document.createRange();
    range.selectNode(node);
    const { left, right, width } = range.getBoundingClientRect();
    if (width === 0) return false;
    if (/^[\p{L}’]+$/u.test(node.data) && range.getClientRects().length > 1) return true;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX, display } = getComputedStyle(box);
      // These scroll sideways, or show only a part of a picture.
      if (box.matches(".offers, .zoomed, :is(.cover, .thumbnail) > svg")) return false;
      const bounds =
        overflowX !== "visible" ||
        box.matches("html, .button, .tag, .panel, .card, .segmented span");
      const frame = box.getBoundingClientRect();
      if (bounds && display !== "contents" && (left < frame.left - 1 || right > frame.right + 1))
        return true;
    }
    return false;
  }

  const ruler = document.createElement("canvas").getContext("2d");
  function isTooNarrow(field: Element, text: string): boolean {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    if (!ruler) return false;
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return ruler.measureText(text).width > room + 1;
  }

  return [...root.querySelectorAll("*")]
    .filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !isHidden(element),
    )
    .flatMap((element) => {
      if (element instanceof HTMLSelectElement) {
        return [...element.options]
          .map(({ text }) => text)
          .filter((text) => isTooNarrow(element, text));
      }
      if (element instanceof HTMLInputElement) {
        return [element.placeholder].filter((text) => text && isTooNarrow(element, text));
      }
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      return texts.filter((node) => node.data.trim() && isCut(node)).map(({ data }) => data);
    });
}

export class Reader {
  private readonly messages: Record<string, Message>;
  /** The words of the English messages that the language's own do not have. */
  private readonly englishWords: Set<string>;

  constructor(
    readonly page: Page,
    code: string,
  ) {
    this.messages = compileLanguage(code);
    const wordsOf = (all: Record<string, Message>) => wordsIn(Object.values(all).flatMap(textsIn));
    this.englishWords = new Set([...wordsOf(compileLanguage("en")), "undefined", "nan", "object"]);
    for (const word of wordsOf(this.messages)) this.englishWords.delete(word);
  }

  text(key: PlainKey): string {
    return textsIn(this.messages[key] ?? "").join("");
  }

  button(key: PlainKey, within: Page | Locator = this.page): Locator {
    return button(within, this.text(key));
  }

  async englishShown(): Promise<string[]> {
    const texts = await this.page.evaluate(readTexts);
    return texts.filter((text) => wordsIn([text]).some((word) => this.englishWords.has(word)));
  }

  cutTexts(): Promise<string[]> {
    return this.page.evaluate(findCutTexts);
  }

  async check(what: string): Promise<void> {
    await this.page.evaluate(() => document.fonts.ready);
    expect.soft(await this.englishShown(), `English in ${what}`).toEqual([]);
    expect.soft(await this.cutTexts(), `cut off in ${what}`).toEqual([]);
  }

  /** Opens a dialog, checks it with all its parts unfolded, and closes it. */
  async checkDialog(opener: Locator, what: string): Promise<void> {
    await opener.click();
    const dialog = this.page.getByRole("dialog");
    await expect(dialog).toBeVisible();
    for (const summary of await dialog.locator("summary").all()) await summary.click();
    await this.check(what);
    await this.page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }
}
