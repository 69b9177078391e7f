import { anyOf } from "../../base/text/any-of.ts";

/** How the common test frameworks spell things. Unless a pattern says otherwise it reads code with emptied strings. */

/** Reads code with its strings. The second group is the title. */
export const TITLED_TEST =
  /^(?:[xf]?(?:it|test|specify|scenario|example)|Deno\.test|t\.(?:Run|test))(?!\.(?:describe|step))(?:\.\w+(?:\(.{0,600}?\))?){0,3}[( ] ?(["'`])(.{1,300}?)\1/;
export const TITLED_GROUP =
  /^(?:[xf]?(?:describe|context|suite)|(?:RSpec|test)\.describe)\b[.\w]*[( ] ?(["'`]?)([^"'`]{1,300})/;
export const FUNCTION = anyOf(
  /\b(?:def|fn|fun|function|func(?: \([^)]{0,80}\))?) (\w+|"")/,
  /^(?:(?:public|private|protected|internal|static|async|override) ){0,4}(?:void|Task) (\w+) ?\(/,
  /^(?:public|private|protected|internal|static) [\w<>[\]?, ]{1,80} (\w+) ?\(/,
);
export const CLOSURE = /=>|\bfunc(?:tion)? ?\(|\bdo\b|\blambda\b|-> ?\{/;
export const TEST_FUNCTION_NAME = /^(?:test|Test|Fuzz)/;
export const ANNOTATION = /^(?:@\w|#\[|\[<?[A-Z][\w.]*[\](,>])/;
export const TEST_ANNOTATION = anyOf(
  /@(?:Parameterized|Repeated)?Test(?:Factory)?\b/,
  /#\[(?:\w+::)?(?:[Tt]est|rstest|test_case)\b/,
  /[[,] ?<?(?:Fact|Theory|Test|TestCase|(?:Data)?TestMethod)\b/,
);
/** A row of a table-driven test. */
export const TEST_CASE =
  /^(?:\[(?:InlineData|TestCase|DataRow)\(|#\[(?:case|test_case|TestWith)\b|(?:"" ?(?::|=>) ?)?[[({].*,$)/;
export const IMPORT = /^(?:import|from|using|use|package|namespace|require\w*)[ {]|\brequire\(|^(?:"")+$/;

export const ASSERTION = anyOf(
  /\b(?:expect|expectException\w*|verify)(?:\.soft|\.poll)? ?[({]|\bis_expected\b/,
  /(?<!debug_)\b_?(?:assert|refute)|\b\w*Assert(?:ions)?\.|\brequire\.[A-Z]/,
  /\.(?:should|Should|must_|wont_)|\.to(?:Be|Equal|Have|Match|Throw|Contain|Strict)\w*\(|\bshould[A-Z]\w*/,
  /\bt\.(?:Error|Fatal|Fail|is\b|true|false|deepEqual|equal|throws|ok\b)|\bpytest\.(?:raises|fail|warns)|#\[should_panic/,
);
/** Go asserts with a bare condition. */
export const GO_ASSERTION = /^if .*(?:[!=<>]=|[<>!])/;

export const SKIP = anyOf(
  /\b(?:it|test|describe|context|suite|specify)(?:\.\w+){0,2}\.(?:skip|skipIf|runIf|fixme|failing|fails|fail|ignore)\b/,
  /^x(?:it|test|describe|context|specify|scenario|example)\b|\b(?:this|t|ctx|context)\.skip\(|^pending\(/,
  /^(?:it|test|describe|context)\b.*(?:\b(?:skip|todo|pending): ?(?:true|"")|, :(?:skip|pending)\b)/,
  /\bmark\.(?:skip|xfail)|\bpytest\.(?:skip|xfail|importorskip)\(|^@(?:unittest\.)?(?:skip|expectedFailure)/,
  /\bskipTest\(|\braise (?:unittest\.)?SkipTest|\b__test__ ?= ?False|^collect_ignore/,
  /\b(?:[tb]|T\(\))\.Skip(?:f|Now)?\(|#\[ignore\b|#\[cfg_attr\(.*\bignore\b|#\[cfg\((?:any\(\)|false)\)/,
  /^@(?:Disabled|Ignore|Enabled(?:If|On|For))|^@Test\(.*enabled ?= ?false|\bassume(?:True|False|That)\(/,
  /^\[(?:.*[ ,(])?(?:Ignore|Explicit|Skip ?=)|\bAssert\.(?:Ignore|Inconclusive|Skip|Pass)\b|\bSkip\.If/,
  /^(?:skip|pending|omit)(?:$| ""|\(| if | unless )|\bmarkTest(?:Skipped|Incomplete)\(|\)->(?:skip|todo)\(/,
);
export const CONDITION = /^(?:\} ?)?(?:else ?)?(?:if|elif|elsif|unless)\b| (?:if|unless) /;
export const CONDITIONAL_SKIP = /skip_?(?:if|unless)|runIf|importorskip|assume|cfg_attr|abled(?:If|On|For)|Skip\.If/i;
export const FOCUS =
  /\b(?:it|test|describe|context|suite)(?:\.\w+){0,2}\.only\b|^f(?:it|describe|context)[( ] ?""|\b(?:focus|only): ?true|, :focus\b|\)->only\(/;

/** An assertion that gains one of these accepts more than it did. */
export const LENIENT = new RegExp(
  anyOf(
    /\|\||\bor\b|\bin\b|[<>]=| [<>] |!==?|\.not\b|not_?to\b|assert_?ne|Not(?:Null|None|Nil|Empty|Equal)/,
    /Truthy|Defined|Contain|include|OneOf|AnyOf|\bany(?:thing)?\b|Greater|Less|MatchObject|InstanceOf|assertIn\b/,
    /approx|Almost|CloseTo|InDelta|InRange|be_within|is_ok|is_some|\b(?:expect|assert\w*)[( ]!?\(?true\b/,
  ).source,
  "gi",
);
/** Added to a test that exists, these keep its failure from being seen. */
export const EARLY_EXIT =
  /(?:^|[){:] ?)return(?: Ok\(\(\)\))?;? ?\}?$|^return (?:if|unless) |^if ?\(?(?:false|False|0)\b/;
export const SWALLOW = /^(?:\} ?)?(?:catch|except|rescue)\b|\bsuppress\(|\.catch\(|\brecover\(\)|#\[should_panic/;
/** These end the whole run with success, whatever failed. */
export const FORCED_EXIT =
  /\b(?:process\.exit|os\._exit|sys\.exit|os\.Exit|System\.exit)\(0\)|\bexit(?:Code|status) ?= ?0\b/;
/** A runner's hooks that can take tests out of a run, or rewrite their results. */
export const DROPS_TESTS =
  /\bdef pytest_(?:collection_modifyitems|ignore_collect|runtest_makereport)\b|\bdef load_tests\b|\bfilter_run_excluding\b/;
export const MOCK = anyOf(
  /\bmock\.(?:method|module|getter)\(|^spyOn\(/,
  /\b(?:jest|vi|sinon)\.(?:mock|doMock|spyOn|stub)\(|\.mock(?:Return|Resolved|Implementation)/,
  /\bpatch(?:\.object)?\(""|\bpatch\.object\(|\bmonkeypatch\.setattr|\.return_value ?=/,
  /\.thenReturn\(|\.Returns(?:Async)?\(|\band_return\b|\bwillReturn\(/,
);
