/**
 * Builds the executable, and beside it what `npm pack` takes. The package holds the executable for the system that built
 * it, and so needs neither dependencies nor an install script.
 */
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bin } from "../package.json";
import { compile, LOCAL_BINARY, PROJECT_ROOT } from "./compile.ts";
import { LICENCES_FILE, thirdPartyLicences } from "./licences.ts";

const sources = compile(LOCAL_BINARY);
// `bin` names one path for every system, and only Windows minds the extension.
const packaged = join(PROJECT_ROOT, bin.overseer);
// macOS kills a signed executable that was overwritten in place.
rmSync(dirname(packaged), { recursive: true, force: true });
mkdirSync(dirname(packaged), { recursive: true });
copyFileSync(LOCAL_BINARY, packaged);
writeFileSync(join(dirname(packaged), LICENCES_FILE), thirdPartyLicences(sources));
