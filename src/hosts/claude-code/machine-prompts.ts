/** The client submits a prompt of its own when background work ends, and when a teammate of the agent's writes. */
export const isMachineMade = (prompt: string): boolean => /^\s*<(?:task-notification>|teammate-message\b)/.test(prompt);

/** Whether such a prompt is about a task that was stopped from outside, by a signal or through the client. */
export const reportsKilledTask = (prompt: string): boolean =>
  /<status>(?:killed|stopped)<|\bexit code (?:130|137|143)\)?<\/summary>/.test(prompt);
