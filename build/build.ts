/** With `--bytecode` it builds the form that most systems get, which also takes far less time to build. */
import { parseArgs } from "node:util";
import { compile, LOCAL_BINARY } from "./compile.ts";

const { values } = parseArgs({ options: { bytecode: { type: "boolean" } } });
compile(LOCAL_BINARY, { form: values.bytecode ? "bytecode" : undefined });
console.log(`Built ${LOCAL_BINARY}`);
