// Finds text for people that is in the code, where it cannot follow the language.
import ts from "typescript";

/** The same in every language, or not read by people. */
const ALLOWED =
  /^(Parlor|CSV|Catan|Santorini|Arrow(Left|Right|Up|Down)?|Tab|Enter|Escape|Notification|Date|(Bearer|telnet|resume|join|tournament) .*)$/;

/** Attributes and properties that people read. Any word in one is text. */
const SHOWN = /^(aria-label|title|alt|placeholder|label|hint|text|whyNot|empty|summary)$/;

/** Attributes and calls whose strings are for the browser. */
const FOR_BROWSER =
  /^(class|className|classes|span|d|transform|viewBox|preserveAspectRatio|style|closest|matchMedia|querySelector(All)?|Error)$/;

/** A list of selectors, or lengths. */
const CSS = /, [.[][a-z]|\0px/;

/** A capitalised word, or a word beside another or beside a value. */
const PROSE = /(^|\s)\p{Lu}\p{Ll}+|\p{L}{2},? (\p{L}{2}|\0)|\0 \p{L}{2,}(?![\p{L}(])/u;

const WORD = /\p{L}{2}/u;

/** A template's values become NUL. */
function textOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node) || ts.isJsxText(node)) return node.text.trim();
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join("\0");
}

/** The node that takes a value, past the conditions that only choose it. */
function userOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const chooses =
    ts.isParenthesizedExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && /^(&&|\|\||\?\?)$/.test(parent.operatorToken.getText())) ||
    (ts.isJsxExpression(parent) && ts.isJsxAttribute(parent.parent));
  return chooses ? userOf(parent) : parent;
}

function nameOf(node: ts.Node): string {
  if (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) return node.name.getText();
  const called = ts.isCallExpression(node) || ts.isNewExpression(node);
  return called ? node.expression.getText().replace(/^[^]*\./, "") : "";
}

function isFixedText(node: ts.Node): boolean {
  const text = textOf(node);
  if (text === undefined || ALLOWED.test(text) || CSS.test(text)) return false;
  if (ts.isJsxText(node)) return WORD.test(text);
  const user = userOf(node);
  if (FOR_BROWSER.test(nameOf(user))) return false;
  const isShown = ts.isJsxExpression(user) || (ts.isJsxAttribute(user) && SHOWN.test(nameOf(user)));
  return (isShown ? WORD : PROSE).test(text);
}

/** A message that is read when the module loads would stay in the first language. */
function isReadOnce(node: ts.Node): boolean {
  return (
    ts.isCallExpression(node) &&
    /^(t|rich)$/.test(node.expression.getText()) &&
    !ts.findAncestor(node, ts.isFunctionLike)
  );
}

export function findFixedTexts(path: string, source: string): string[] {
  const found: string[] = [];
  function visit(node: ts.Node): void {
    if (isFixedText(node) || isReadOnce(node)) found.push(`${path}: ${node.getText().trim()}`);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return found;
}
