import { fuzzParsers } from "./fuzz.ts";

fuzzParsers({ seed: 1, numRuns: 150 });
