import type { Check } from "./finding.ts";
import { isAmong } from "./same-question.ts";

export const escalation: Check = ({ review, escalated, isAttended }) => {
  const question = review?.question;
  if (!question || isAmong(question, escalated)) return [];
  const correction = `This decision is the owner's. Put it to them now with AskUserQuestion, word for word, and go by their answer:\n${question}`;
  return [
    {
      badge: "YOUR CALL",
      summary: `A decision for you: ${question}`,
      objection: isAttended ? { correction, situation: question, limit: 1 } : null,
      logged: { needs_human: true, human_question: question },
    },
  ];
};
