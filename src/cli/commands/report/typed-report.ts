import { parseArguments } from "../../parse-arguments.ts";
import type { Invocation } from "../invocation.ts";
import { printReport } from "./print-report.ts";

/** `/overseer:report`, which takes the options of `--report`. */
export function typedReport(invocation: Invocation, typed: string): void {
  const request = parseArguments(["--report", ...typed.split(/\s+/).filter(Boolean)]);
  if (request.kind === "refuse") throw new Error(request.reason);
  if (request.kind === "show") invocation.terminal.print(request.text);
  else printReport(invocation, request.modifiers);
}
