import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeRecord } from "../../base/log/describe-record.ts";
import { loadConfiguration } from "../../base/settings/load.ts";
import { openStore } from "../../base/storage/store.ts";
import { titleOf } from "../../models/backend.ts";
import { whyNotReady } from "../../models/reviewers.ts";
import { openWorkspace } from "../../session/workspace.ts";
import { CLOSING, makeDemoProject, STORY } from "./demo-project.ts";
import type { Invocation } from "./invocation.ts";
import { reviewNow } from "./review-now.ts";

/** The real review, on a throwaway repository. It uses the owner's key and settings, and nothing else of theirs. */
export async function demo({ env, terminal }: Invocation): Promise<void> {
  const owners = loadConfiguration(env);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "overseer-demo-")));
  try {
    const root = join(scratch, "cart");
    const transcriptPath = await makeDemoProject(root);
    terminal.print(`This is a made-up turn in a throwaway repository.\n${STORY}\n`);
    const lack = whyNotReady({ key: owners.key?.value ?? null, settings: owners.settings });
    terminal.print(
      lack
        ? "No reviewer is set up, so only the checks that need no model run. Finding the stub takes a model.\n"
        : `${titleOf(owners)} is reviewing it ...\n`,
    );
    const configuration = { ...owners, places: { claudeDir: scratch, dataDir: scratch, cacheDir: scratch } };
    const workspace = openWorkspace({ root, cwd: root, env: {}, configuration, store: openStore(null) });
    terminal.print(describeRecord((await reviewNow(workspace, { transcriptPath, closing: CLOSING })).record));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
