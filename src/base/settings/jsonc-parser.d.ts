declare module "jsonc-parser/lib/esm/impl/parser.js" {
  export { getNodeValue, parseTree } from "jsonc-parser";
}
