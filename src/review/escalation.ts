import type { Check } from "./finding.ts";
import { isAmong } from "./same-question.ts";

export const escalation: Check = ({ escalated, circumstances: { isAttended, questionTool } }, { work }) => {
  const question = work?.question;
  if (!question || isAmong(question, escalated)) return [];
  const correction = `This decision is the owner's. Put it to them now with ${questionTool}, word for word, and go by their answer:\n${question}`;
  return [
    {
      badge: "YOUR CALL",
      summary: `A decision for you: ${question}`,
      objection: isAttended ? { correction, situation: question, limit: 1, asksOwner: true } : null,
      items: [question],
    },
  ];
};
