import { anyOf } from "../../base/text/any-of.ts";

/** The commands that hand work over, or look at how it was received. Each is tried on an invocation's `line`. */

export const OPENS_PULL_REQUEST = /^(?:gh pr|glab mr) create\b/;
export const MERGES_PULL_REQUEST = /^(?:gh pr|glab mr) merge\b/;
export const LOOKS_AT_CI = /^gh (?:pr checks|run (?:watch|view|list)(?!.* --log))\b/;
export const SETS_UP =
  /^(?:npm|pnpm|yarn|bun|pip3?|uv|poetry|bundle|composer|cargo) (?:install|i|ci|add|sync|require)\b|^(?!git )(?:\S+ ){1,2}(?:\w+[:.])?migrate\b(?! status)|^alembic upgrade/;
export const DEPLOYS = new RegExp(
  `^(?!.* --(?:dry-run|help))(?:${
    anyOf(
      /(?:(?:ba)?sh |node |python3? )?(?:\S*\/)?(?:deploy|publish|release)[\w-]*(?:\.\w+)?(?: |$)/,
      /(?!git |gh |echo |cat |ls |cd |[ef]?grep |rg |mkdir |rm |kubectl )[\w-]+ (?:run )?(?:deploy|publish)(?:[ :]|$)/,
      /gh release create|twine upload|gem push|kubectl (?:-\S+ \S+ )?(?:apply|rollout status)|terraform apply|helm (?:upgrade|install)|vercel --prod/,
    ).source
  })`,
);
