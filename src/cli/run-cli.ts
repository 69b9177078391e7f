import { version } from "../../package.json";

export async function runCli(args: string[]): Promise<number> {
  const { default: yargs } = await import("yargs");
  await yargs(args).scriptName("overseer").version(version).strict().parse();
  return 0;
}
