import { anyOf } from "../../base/text/any-of.ts";

/** The commands that hand work over, or look at how it was received. Each is tried on an invocation's `line`. */

export const OPENS_PULL_REQUEST = /^(?:gh pr|glab mr) create\b/;
export const MERGES_PULL_REQUEST = /^(?:gh pr|glab mr) merge\b/;
export const LOOKS_AT_CI = /^gh (?:pr checks|run (?:watch|view|list)(?!.* --log))\b/;
export const DEPLOYS = new RegExp(
  `^(?!.* --(?:dry-run|help))(?:${
    anyOf(
      /(?:(?:ba)?sh |node |python3? )?(?:\S*\/)?(?:deploy|publish|release)[\w-]*(?:\.\w+)?(?: |$)/,
      /(?!git |gh |echo |cat |ls |cd |[ef]?grep |rg |mkdir |rm |kubectl )[\w-]+ (?:run )?(?:deploy|publish)(?:[ :]|$)/,
      /gh release create|twine upload|gem push|(?:kubectl|terraform) apply|helm (?:upgrade|install)|vercel --prod/,
    ).source
  })`,
);
