import { openCommands } from "../../../../src/evidence/commands/runs.ts";
import { factsOf } from "../../../helpers/run-facts.ts";

/** The steps are those of `factsOf`, ten seconds apart. */
export function actionFacts(closing, steps, more = {}) {
  const { root, turnStartedAt, commands, scripts } = factsOf(steps);
  const editTimes = steps.flatMap(({ path }, index) => (path ? (index + 1) * 10_000 : []));
  const record = openCommands(commands, scripts);
  return { root, turnStartedAt, record, editTimes, closing, isWhole: true, otherText: "", ...more };
}
