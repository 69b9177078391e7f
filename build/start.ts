import { LOCAL_BINARY } from "./compile.ts";

process.exit(Bun.spawnSync([LOCAL_BINARY, "--demo"], { stdio: ["inherit", "inherit", "inherit"] }).exitCode);
