/** Files that are shaped like real code, in which many lines repeat, at several depths. They are what gets reformatted. */

export const LONG_SOURCES = 500;
export const TEST_FILES = 1200;

type File = [path: string, text: string];

const repeat = (count: number, make: (nth: number) => string) =>
  Array.from({ length: count }, (_, nth) => make(nth)).join("\n");

/** About 300 lines. */
export function longSource(index: number): File {
  const step = (nth: number) => `/** Settles the orders of step ${nth}, and gives those that are still open. */
export async function settle${index}x${nth}(orders: Order[], options: Options): Promise<Order[]> {
  const open: Order[] = [];
  for (const order of orders) {
    if (order.total > ${index + nth}) {
      try {
        await options.client.post("/orders/${nth}/settle", {
          id: order.id,
          key: order.cacheKey,
        });
      } catch (error) {
        open.push(order);
      }
    }
${"    if (order.isLate) {\n      continue;\n    }\n".repeat(nth % 3)}  }
  return open;
}
`;
  const text = `import type { Options, Order } from "../types.ts";\n\n${repeat(14, step)}`;
  return [`app/area-${index % 40}/settle-${index}.ts`, text];
}

/** About 200 lines. */
export function testFile(index: number): File {
  const test = (nth: number) => `  test("order ${index}-${nth} is settled", async () => {
    const order = makeOrder({ id: "order-${nth}", currency: "EUR" });
    const result = await settle(order);
    expect(result.status).toBe("settled");
    expect(result.lines).toEqual(["net", "tax-${nth}"]);
    expect(result.total).toBe(${index + nth});
  });
`;
  const head = `import { describe, expect, test } from "vitest";\nimport { makeOrder, settle } from "../orders.ts";\n`;
  return [
    `tests/area-${index % 100}/orders-${index}.test.ts`,
    `${head}\ndescribe("orders", () => {\n${repeat(25, test)}});\n`,
  ];
}

const rewritten = (count: number, file: (index: number) => File, rewrite: (text: string) => string) =>
  Array.from({ length: count }, (_, nth) => file(nth)).map(([path, text]): File => [path, rewrite(text)]);

export const reindented = () => rewritten(LONG_SOURCES, longSource, (text) => text.replace(/^(?: {2})+/gm, "$&$&"));
export const requoted = () => rewritten(TEST_FILES, testFile, (text) => text.replaceAll('"', "'"));
