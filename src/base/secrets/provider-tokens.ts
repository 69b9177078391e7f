import type { Span } from "./spans.ts";
import { isPlaceholder, looksRandom } from "./values.ts";

/** Credentials that are known by their own shape, wherever they stand. As strings, they are compiled at build time. */
const SHAPES = {
  google: String.raw`AIza[\w-]{30,}|AQ\.[\w-]{20,}(?:\.[\w-]{8,}){0,4}|ya29\.[\w.-]{20,}[\w-]|GOCSPX-[\w-]{20,}|1\/\/0[\w-]{40,}`,
  anthropicAndOpenAi: String.raw`sk-[\w-]{20,}`,
  otherModelHosts: String.raw`(?:hf_|gsk_|r8_|xai-|pplx-|pcsk_|nvapi-|lsv2_|tvly-)[\w-]{30,}`,
  aws: String.raw`(?:AKIA|ASIA|ABIA|ACCA|A3T[A-Z0-9])[A-Z0-9]{16}\b`,
  github: String.raw`ghs_\d{1,20}_[\w-]+(?:\.[\w-]+){2}|gh[pousr]_\w{30,}|github_pat_\w{30,}`,
  gitlab: String.raw`gl(?:pat|dt|rt|ptt|cbt|oas)-[\w.-]{19,}[\w-]`,
  slack: String.raw`(?:xox[abeoprs]|xapp)-[\w-]{10,}`,
  payments: String.raw`(?:[sr]k_(?:live|test)_|whsec_|sq0(?:atp|csp)-|shp(?:at|ca|pa|ss)_)[\w-]{16,}`,
  registries: String.raw`(?:npm_|pypi-AgE|rubygems_|dckr_pat_)[\w-]{24,}`,
  mail: String.raw`SG\.[\w-]{16,64}\.[\w-]{16,}|xkeysib-[\w-]{40,}|(?:key-|SK)[0-9a-f]{32}\b`,
  hosting: String.raw`(?:do[opr]_v1_|sbp_|sb_secret_|nfp_|pscale_(?:tkn|pw)_|dapi|tskey-|cf(?:k|ut|at)_)[\w-]{28,}|vc[piark]_[A-Za-z0-9]{20,}`,
  vaults: String.raw`(?:hv[sbr]\.|dp\.(?:pt|st|sa)\.|AGE-SECRET-KEY-1)[\w.-]{24,}[\w-]|ops_ey[\w+/=-]{24,}`,
  services: String.raw`(?:lin_api_|ntn_|figd_|PMAK-|ATATT|sntry[su]_|glsa_|NRAK-)[\w=-]{24,}|glc_[\w+/=-]{24,}`,
  telegram: String.raw`AA[\w-]{33}(?![\w+/=-])`,
  // The signature is optional, since output is often cut.
  jwt: String.raw`eyJ[\w-]{10,}(?:\.[\w-]+){0,4}`,
};

const LEAD = String.raw`\b|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{0,12}m`;
const TOKEN = new RegExp(`(?:${LEAD})(${Object.values(SHAPES).join("|")})`, "g");

export function findProviderTokens(text: string): Span[] {
  return [...text.matchAll(TOKEN)].flatMap((match): Span[] => {
    const token = match[1] ?? "";
    const end = match.index + match[0].length;
    const start = end - token.length;
    return isCredential(token, text.slice(Math.max(0, start - 9), start)) ? [[start, end]] : [];
  });
}

function isCredential(token: string, before: string): boolean {
  // Any JSON in base64 starts like a JWT, an inline source map for one.
  if (token.startsWith("eyJ")) return token.includes(".");
  if (token.startsWith("AA")) return /\d{8}:$/.test(before);
  // A CSS class such as sk-folding-cube-child, or npm_config_registry, is made of words.
  if (
    /^(?:sk-|hf_|npm_|dapi|vc[piark]_|rubygems_|xai-|AQ\.)/.test(token) &&
    /^(?:[A-Za-z]{1,16}\d{0,3}(?:[_.-]+|$))+$/.test(token.slice(0, 200))
  ) {
    return false;
  }
  return looksRandom(token) || !isPlaceholder(token);
}
