import { compile, LOCAL_BINARY } from "./compile.ts";

compile(LOCAL_BINARY);
console.log(`Built ${LOCAL_BINARY}`);
