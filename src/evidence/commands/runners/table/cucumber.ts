/** The summary of Cucumber, in Ruby and in JavaScript, and of Behat. */
export const SCENARIOS = /^\d+ scenarios? \(\d+ [a-z]+(?:, \d+ [a-z]+){0,6}\)$/;
