import { parseArguments } from "../../parse-arguments.ts";
import type { Invocation } from "../invocation.ts";
import { printReport } from "./print-report.ts";

/** Quotes keep a value together, as in `--since "2026-03-01 18:00"`. */
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;

/** `/overseer:report`, which takes the options of `--report`. */
export function typedReport(invocation: Invocation, typed: string): void {
  const words = (typed.match(WORD) ?? []).map((word) => word.replace(/["']/g, ""));
  const request = parseArguments(["--report", ...words]);
  if (request.kind === "refuse") throw new Error(request.reason);
  if (request.kind === "show") invocation.terminal.print(request.text);
  else printReport(invocation, request.modifiers);
}
