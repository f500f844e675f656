import jsep from "jsep";
import { AlidadeError, messageOf, quoted, suggest } from "../core/errors.js";

export type FormulaDialect = "numpy_formula" | "mapcalc_formula" | "raster_formula";

export interface Formula {
  /** What to hand to the engine. */
  text: string;
  /** Letters, or `name@band` for QGIS's calculator. */
  variables: string[];
  /** It does bit arithmetic, so its inputs must stay integers. */
  usesBits: boolean;
}

interface Grammar {
  characters: RegExp;
  functions: string[];
  constants: string[];
  operators: string[];
  /** Rewrites the dialect's own operators into ones that the parser knows; only the check sees the result. */
  forParser(text: string): string;
}

const words = (text: string): string[] => text.split(" ");
const COMMON = "+ - * / < <= > >= == !=";
const RASTER_REFERENCE = /"([^"@]+@\d+)"|([\p{L}\p{N}_.]+@\d+)/gu;
const MAX_LENGTH = 4000;

const GRAMMARS: Record<FormulaDialect, Grammar> = {
  numpy_formula: {
    characters: /[^\w .+\-*/%()<>=!&|^~,]/,
    functions: words(
      "abs absolute fabs sqrt cbrt square exp expm1 log log10 log2 log1p sin cos tan arcsin arccos arctan arctan2 sinh " +
        "cosh tanh hypot degrees radians deg2rad rad2deg floor ceil round around rint trunc sign power mod minimum " +
        "maximum fmin fmax clip where isnan isinf isfinite isclose nan_to_num logical_and logical_or logical_not " +
        "logical_xor bitwise_and bitwise_or bitwise_xor left_shift right_shift add subtract multiply divide " +
        "true_divide floor_divide float32 float64 int32 int64",
    ),
    constants: words("pi e nan inf True False"),
    operators: words(`${COMMON} % ** & | ^ ~ << >>`),
    forParser: (text) =>
      text.replaceAll("//", "/").replace(/\.astype\( *(float|int|float32|float64|int32|int64) *\)/g, ""),
  },
  mapcalc_formula: {
    characters: /[^\w .+\-*/%()<>=!&|^~,?:[\]]/,
    functions: words(
      "abs acos asin atan ceil cos double exp float floor graph if int isnull log max median min mod mode nmax nmedian " +
        "nmin nmode not null pow round sin sqrt tan xor row col nrows ncols x y ewres nsres area",
    ),
    constants: [],
    operators: words(`${COMMON} % ^ & | ~ << >> && || ! ?`),
    forParser: (text) => text.replace(/([&|])\1\1/g, "$1$1").replace(/(?<=[A-F])\[ *-?\d+ *, *-?\d+ *\]/g, ""),
  },
  raster_formula: {
    characters: /[^\w .+\-*/()<>=!^,]/,
    functions: words("sqrt sin cos tan asin acos atan ln log10 abs min max if"),
    constants: [],
    operators: words(`${COMMON} ^ && ||`),
    forParser: (text) =>
      text
        .toLowerCase()
        .replace(/\band\b/g, "&&")
        .replace(/\bor\b/g, "||")
        .replace(/(?<![<>!=])=(?!=)/g, "=="),
  },
};

const BIT_OPERATORS = words("& | ^ ~ << >>");
const isOperand = (node: jsep.CoreExpression): boolean => node.type === "Identifier" || node.type === "Literal";

/** Holds a formula to an allow-list: gdal_calc hands it to Python's eval, and GRASS to a shell. */
export function parseFormula(given: string, dialect: FormulaDialect): Formula {
  const refuse = (problem: string): never => {
    throw new AlidadeError("INVALID_FORMULA", `The formula ${quoted(given)} is not allowed: ${problem}`);
  };
  if (given.length > MAX_LENGTH) refuse(`it is over ${MAX_LENGTH} characters. Split it into steps.`);
  const grammar = GRAMMARS[dialect];
  const variables = new Set<string>();
  const spaced = given.replace(/\s/g, " ").trim();
  const text = dialect === "numpy_formula" ? spaced.replace(/(?<![\w.])(np|numpy)\./g, "") : spaced;
  const names = dialect === "raster_formula" ? ["_"] : words("A B C D E F");
  const bare = text.replace(RASTER_REFERENCE, (whole, inQuotes, plain) => {
    if (dialect !== "raster_formula") return whole;
    variables.add(inQuotes ?? plain);
    return "_";
  });
  const stray = grammar.characters.exec(bare);
  if (stray) refuse(`it holds ${quoted(stray[0])}.`);
  let usesBits = false;

  const operator = (symbol: string, ...operands: jsep.Expression[]): void => {
    if (!grammar.operators.includes(symbol)) refuse(`${symbol} is not one of ${grammar.operators.join(" ")}.`);
    const isPower = symbol === "^" && dialect !== "numpy_formula";
    if (symbol === "^" && !isPower && operands[1]?.type === "Literal") refuse("^ is not a power here. Write **.");
    usesBits ||= BIT_OPERATORS.includes(symbol) && !isPower && (operands as jsep.CoreExpression[]).some(isOperand);
    operands.forEach(visit);
  };

  function visit(expression: jsep.Expression): void {
    const node = expression as jsep.CoreExpression;
    if (node.type === "Literal" && typeof node.value === "number") return;
    if (node.type === "UnaryExpression") operator(node.operator, node.argument);
    else if (node.type === "BinaryExpression") operator(node.operator, node.left, node.right);
    else if (node.type === "ConditionalExpression") operator("?", node.test, node.consequent, node.alternate);
    else if (node.type === "Identifier") {
      if (names.includes(node.name) && dialect !== "raster_formula") variables.add(node.name);
      else if (![...names, ...grammar.constants].includes(node.name)) {
        const how = dialect === "raster_formula" ? '"file stem@band", such as "dem@1"' : "by the letters A to F";
        refuse(`${node.name} is not defined. Rasters are named ${how}.`);
      }
    } else if (node.type === "CallExpression") {
      const name = node.callee.type === "Identifier" ? String(node.callee.name) : "a method";
      if (!grammar.functions.includes(name)) refuse(`it calls ${name}. ${suggest(name, grammar.functions)}`);
      usesBits ||= /^bitwise_|_shift$/.test(name);
      node.arguments.forEach(visit);
    } else refuse("it must be one expression of numbers, rasters, operators and functions.");
  }

  // The parser reads a neutral name where mapcalc's null() would be a keyword to it.
  const prepared = grammar.forParser(bare).replace(/\bnull *\( *\)/g, dialect === "mapcalc_formula" ? "0" : "$&");
  let tree: jsep.Expression;
  try {
    tree = jsep(prepared);
  } catch (error) {
    return refuse(`${messageOf(error)}.`);
  }
  visit(tree);
  // QGIS reads some references only in quotes.
  const inQuotes = text.replace(RASTER_REFERENCE, (_, already, plain) => `"${already ?? plain}"`);
  return { text: inQuotes, variables: [...variables], usesBits };
}
