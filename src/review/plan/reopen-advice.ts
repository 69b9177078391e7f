import { UNTICK } from "../../obligations/plans/plan-source.ts";
import { plansOf, type Turn } from "../turn.ts";

/** What the agent is to do about false ticks, in the terms of the plans that hold them. */
export function reopenAdvice(turn: Turn, ticks: readonly string[]): string {
  const holders = plansOf(turn).filter(({ newTicks }) => newTicks.some(({ text }) => ticks.includes(text)));
  const ways = [...new Set(holders.map(({ source }) => source.advice.reopen))].join(" or ") || UNTICK;
  const notes = new Set(holders.flatMap(({ source }) => source.advice.afterReopening ?? []));
  return [`Do the work, or ${ways} and tell the owner that it is not done.`, ...notes].join(" ");
}
