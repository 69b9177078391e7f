import { expect, test } from "bun:test";
import { mayInstruct } from "../../../../src/obligations/rulebook/may-instruct.ts";
import { passagesOf } from "../../../../src/obligations/rulebook/passages.ts";

const tree = (note, title = "Project structure") =>
  `## ${title}\n\n\`\`\`\nsrc/\n├── rules/  # ${note}\n│   └── use-cart.ts\n└── main.ts\n\`\`\`\n`;

test.each([
  tree("Price logic"),
  tree("Price logic").replaceAll("\n", "\r\n"),
  "## Files\n\n- `src/cart.ts` - The cart\n* `docs/`: Manuals\n",
])("%j holds no instruction", (text) => expect(mayInstruct(passagesOf(text))).toBe(false));

test.each([
  tree("never edit"),
  tree("Price logic goes here"),
  tree("編集禁止"),
  tree("Price logic", "Read-only files"),
  tree("Preise", "Nicht anfassen"),
  `${tree("Price logic")}\nTabs for indentation.\n`,
  "## Files\n\n- Semicolons: mandatory\n",
  "## Layout\n\n```sh\nnpm run lint\n```\n",
  "# Tabs over spaces\n",
])("%j may hold one", (text) => expect(mayInstruct(passagesOf(text))).toBe(true));
