import { join } from "node:path";
import ts from "typescript";
import { sources } from "./sources";

const WEB = join(import.meta.dirname, "../../..");

/** Every string in `src` that could be a message's key, with all the values of a template's type. */
export function findUsedKeys(): Set<string> {
  const paths = sources
    .filter(({ path }) => /\.tsx?$/.test(path))
    .map(({ path }) => join(WEB, "src", path));
  const file = ts.readConfigFile(join(WEB, "tsconfig.json"), (path) => ts.sys.readFile(path));
  const { options } = ts.parseJsonConfigFileContent(file.config, ts.sys, WEB);
  const program = ts.createProgram(paths, { ...options, types: [] });
  const checker = program.getTypeChecker();

  function valuesOf(node: ts.Node): string[] {
    const type = checker.getTypeAtLocation(node);
    return (type.isUnion() ? type.types : [type]).flatMap((one) =>
      one.isStringLiteral() ? one.value : [],
    );
  }

  function expand({ head, templateSpans }: ts.TemplateExpression): string[] {
    return templateSpans.reduce(
      (starts, { expression, literal }) =>
        starts.flatMap((start) =>
          valuesOf(expression).map((value) => start + value + literal.text),
        ),
      [head.text],
    );
  }

  const used = new Set<string>();
  function visit(node: ts.Node): void {
    if (ts.isStringLiteral(node)) used.add(node.text);
    if (ts.isTemplateExpression(node) && /^\w+\./.test(node.head.text)) {
      for (const key of expand(node)) used.add(key);
    }
    ts.forEachChild(node, visit);
  }
  for (const path of paths) program.getSourceFile(path)?.forEachChild(visit);
  return used;
}
