import { sensitivityOf } from "./names.ts";
import { isSecretFile } from "./secret-files.ts";
import { maskSpans, type Span } from "./spans.ts";
import { isSecretLiteral, isToldSecret } from "./values.ts";

const PRINTS_A_FILE =
  /\b(cat|head|tail|less|more|bat|type|grep|rg|sed|awk|cut|sort|strings|base64|xxd|jq|diff|Get-Content)\b/;
const PRINTS_VARIABLES = /\b(?:echo|printf|printenv|print|Write-(?:Host|Output)|console\.log)\b/;
const VARIABLE = /(?:\$\{?(?:env:)?|%|\bprintenv |\benv\.|\b(?:environ(?:\.get)?|getenv)[[(]\\?["'])(\w+)/g;
const FETCHES_SECRET =
  /\b(?:auth token|print-(?:access|identity)-token|get-(?:login-password|secret-value|access-token)|find-(?:generic|internet)-password|op read|kv get|secrets? (?:get|show|versions access)|get secrets?)\b/;
/** As `grep -r` gives a line, after the path of its file. */
const LINE_OF_FILE = /^([^\s:]{1,300}):(?:\d+:)?(?:(?:export )?\w+=)?(.+)/dgm;

const partsOf = (command: string) => command.split(/[;&|\n]/);

/** Whether a command plainly prints a file of secrets, so that none of its output can be shown. */
export function printsSecretFile(command: string): boolean {
  const namesOne = (word: string) => word !== "" && isSecretFile(word.replace(/\{.*|[*?]+$/, "").replaceAll("*", "x"));
  return partsOf(command).some((part) => PRINTS_A_FILE.test(part) && part.split(/[\s"'<>()]+/).some(namesOne));
}

/**
 * Masks what only the command shows to be a secret, as in the output of `echo $API_TOKEN`. The rest stays readable,
 * because the same command may go on to run the tests.
 */
export function maskPrintedSecrets(command: string, output: string): string {
  const spans: Span[] = [];
  if (/\b(?:grep|rg)\b/.test(command)) {
    for (const { 1: path = "", indices } of output.matchAll(LINE_OF_FILE)) {
      if (isSecretFile(path) && indices?.[2]) spans.push(indices[2]);
    }
  }
  if (printsSecretValue(command)) {
    for (const { 0: word, index } of output.matchAll(/[^\s"'=:,]+=*(?!\S)|[^\s"'=:,]+/g)) {
      const isWholeOutput = word.length === output.trim().length && !command.includes(word);
      if (isWholeOutput ? isSecretLiteral("", "secret", word) : isToldSecret("", "secret", word))
        spans.push([index, index + word.length]);
    }
  }
  return maskSpans(output, spans);
}

function printsSecretValue(command: string): boolean {
  const namesSecret = (part: string) =>
    [...part.matchAll(VARIABLE)].some(
      ([, name = ""]) => name !== "PWD" && /secret|token/.test(sensitivityOf(name) ?? ""),
    );
  const printsOne = (part: string) => PRINTS_VARIABLES.test(part) && namesSecret(part);
  return FETCHES_SECRET.test(command) || partsOf(command).some(printsOne);
}
