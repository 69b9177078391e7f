import { anyOf } from "../../../../base/text/any-of.ts";
import { COMPILES, type Runner } from "../runner.ts";

const GRADLE_DID_NOT_COMPILE = /^Execution failed for task '[\w:-]*:compile\w*'/;
const JVM_BUILD = {
  passed: /BUILD SUCCESS(?:FUL)?\b/,
  failed: anyOf(/COMPILATION ERROR|\.java:\d+: error|BUILD FAIL(?:URE|ED)/, GRADLE_DID_NOT_COMPILE),
};
const SBT_DID_NOT_COMPILE = /^\([^()]*compileIncremental\) Compilation failed/;

export const JVM: Runner[] = [
  {
    calls: "mvnw?(?=.* -D(?:skipTests|maven\\.test\\.skip)(?!=false))|gradlew?(?=.* -x \\S*test)",
    kinds: COMPILES,
    touches: ["lint"],
    ...JVM_BUILD,
  },
  {
    calls: "(?:mvnw?|gradlew?)(?=.* (?:verify|package|install|build|check)(?: |$))",
    kinds: ["tests", ...COMPILES],
    touches: ["lint"],
    ...JVM_BUILD,
  },
  {
    calls: "mvnw?(?=.*[ :]test(?: |$))",
    kinds: ["tests"],
    compiles: true,
    passed: JVM_BUILD.passed,
    // Surefire also prints a line for each class, which ends in its time.
    total: /^(?:\[\w+\] )?Tests run: (\d+), Failures(?!.*Time elapsed)/,
    failed: /^(?:\[ERROR\] )?COMPILATION ERROR|^\[ERROR\] .*There are test failures/,
    nothing: /^(?:\[\w+\] )?(?:No tests to run|Tests are skipped|No tests were executed)/,
  },
  {
    calls: "gradlew?(?=.*[ :](?:test|\\w*Test)(?: |$))",
    kinds: ["tests"],
    compiles: true,
    passed: JVM_BUILD.passed,
    total: /^(\d+) tests? completed, \d+ fail/,
    failed: anyOf(/^> There were failing tests|^.*Execution failed for task '[\w:-]*test'/, GRADLE_DID_NOT_COMPILE),
    nothing: /^> No tests found for given includes/,
  },
  {
    calls: "(?:mvnw?|gradlew?)(?=.*[ :](?:checkstyle|spotless:?[cC]heck|spotbugs|pmd|ktlint|detekt|lint))",
    kinds: ["lint"],
    touches: COMPILES,
    ...JVM_BUILD,
  },
  {
    calls: "(?:mvnw?|gradlew?)(?=.*[ :](?:(?:test-)?compile|assemble|classes|jar|bootJar))",
    kinds: COMPILES,
    ...JVM_BUILD,
  },
  // sbt's `[success]` and `[error]` are taken off as task labels, which leaves its last line the same either way.
  {
    calls: "sbt(?=.*[ :/](?:\\w*Test|test(?:Only|Quick)?)(?: |$))",
    kinds: ["tests"],
    compiles: true,
    passed: /^Passed: Total [1-9]\d*, Failed 0, |^Tests: succeeded [1-9]\d*, failed 0, /,
    failed: anyOf(/^(?:Failed|Error): Total \d+, Failed \d|^\([^()]+\) sbt\.TestsFailedException/, SBT_DID_NOT_COMPILE),
  },
  // Unlike Maven's, sbt's `package` runs no test.
  { calls: "sbt(?=.*[ :/](?:compile|package)(?: |$))", kinds: COMPILES, failed: SBT_DID_NOT_COMPILE },
  { calls: "javac|kotlinc", kinds: COMPILES, silent: true, failed: /\.(?:java|kt):\d+(?::\d+)?: error/ },
  {
    calls: "ktlint",
    kinds: ["lint"],
    silent: true,
    failed: /^\S+\.kts?:\d+:\d+: .* \(standard:[\w-]+\)$|^Summary error count \(descending\) by rule:$/,
  },
  { calls: "detekt", kinds: ["lint"], silent: true, failed: /^Analysis failed with [1-9]\d* weighted issues\.$/ },
  // The audit is "done" after a failure too, and the count of errors then follows.
  {
    calls: "checkstyle",
    kinds: ["lint"],
    passed: /^Audit done\.$/,
    failed: /^Checkstyle ends with [1-9]\d* errors?|^\[ERROR\] \S+\.java:\d+(?::\d+)?: .* \[\w+\]$/,
  },
];

export const DOTNET: Runner[] = [
  {
    calls: "dotnet (?:test|vstest)",
    kinds: ["tests"],
    touches: ["lint"],
    compiles: true,
    counts: /^(?:Passed|Failed|Skipped)! - Failed:|^Test summary: total:|^(?:Passed|Failed|Skipped): \d+$/,
    passed: /^Test Run Successful\.$|^Test run summary: Passed!/,
    // When the test host crashes, the run is aborted and no test is counted as failed.
    failed: /^.*\berror CS\d+|^Test Run (?:Failed|Aborted)\.$|^Test run summary: Failed!/,
    nothing: /^No test (?:matches the given|is available)/,
  },
  {
    calls: "dotnet (?:build|publish|pack|msbuild)|msbuild",
    kinds: COMPILES,
    touches: ["lint"],
    passed: /^Build succeeded|^0 Error\(s\)$/,
    failed: /\berror CS\d+|^Build FAILED|^[1-9]\d* Error\(s\)$/,
  },
  {
    calls: "dotnet format(?=.* --verify-no-changes)",
    kinds: ["lint"],
    checksLayout: true,
    silent: true,
    failed: /\(\d+,\d+\): error (?:WHITESPACE|ENDOFLINE|FINALNEWLINE|CHARSET|IMPORTS): /,
  },
];
