/** @import { Instruction, RunData } from "gcnsim/types.js" */

/**
 * @typedef {object} Draft What the server needs for any answer.
 * @property {string} text
 * @property {string} gpu Empty for the one that the explorer was started with.
 * @property {number} waves 0 for the launch that it was started with.
 * @property {number} lesson -1 for the user's file.
 */

/**
 * @typedef {object} Outcome A text and how it runs.
 * @property {string} text
 * @property {RunData} run
 * @property {string} [note] What the scheduler has to say.
 * @property {{cycles: number, problem: string}} [grade]
 */

/**
 * @typedef {object} LegalRange The places that an instruction may take, and what stops it at either end.
 * @property {Instruction["index"]} first
 * @property {Instruction["index"]} last
 * @property {string} above
 * @property {string} below
 */

/**
 * @typedef {object} Lesson
 * @property {string} file
 * @property {string} title
 * @property {string} question
 * @property {string} predict
 * @property {string} exercise
 * @property {string} answer
 * @property {string} code
 * @property {string} solution
 * @property {string} gpu
 * @property {number} waves
 * @property {string[]} results
 * @property {number} par
 */

/** @typedef {{file: string, text: string, gpu: string, waves: number, gpus: string[], lessons: Lesson[]}} Start */

/** Why the server would not do something. */
export class Refused extends Error {
  /** @param {string} message @param {number} line In the text, or 0. */
  constructor(message, line = 0) {
    super(message);
    this.line = line;
  }
}

/** @param {string} action @param {Draft} draft @param {object} [details] @returns {Promise<any>} */
export async function ask(action, draft, details) {
  const response = await fetch(`api/${action}${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...draft, ...details }),
  }).catch(() => {
    throw new Refused("`gcnsim explore` no longer answers. Your text is still here: download it before you leave.");
  });
  if (response.status === 413) throw new Refused("The text is larger than the explorer accepts.");
  if (!response.headers.get("Content-Type")?.includes("json")) throw new Refused(await response.text());
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer.error, answer.line);
  return answer;
}
