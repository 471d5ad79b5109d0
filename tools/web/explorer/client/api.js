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
 * @property {number} [line] Where a moved instruction now is.
 * @property {{cycles: number, problem: string}} [grade]
 */

/**
 * @typedef {object} LegalRange
 * @property {Instruction["index"][]} places All that an instruction may take, without the waits and nops between them.
 */

/** @typedef {{differences: string[], proved: boolean, proof: string}} Verdict On an edited text, against the file. */

/**
 * @typedef {object} OpenedFile
 * @property {string} file
 * @property {string} text
 * @property {string} gpu
 * @property {number} waves
 * @property {string} stamp It changes when the file is saved.
 * @property {string} digest Of the text.
 * @property {[text: string, bytes: number[]][]} spellings Of the lines that are not plain ASCII.
 */

/**
 * @typedef {object} Lesson
 * @property {string} file
 * @property {string} title
 * @property {string} question
 * @property {string} predict
 * @property {string} exercise
 * @property {string[]} hints
 * @property {string} answer
 * @property {string} code
 * @property {string} solution
 * @property {string} gpu
 * @property {number} waves
 * @property {string[]} results
 * @property {number} par
 */

/** @typedef {OpenedFile & {gpus: string[], lessons: Lesson[]}} Start */

/** Why the server would not do something. */
export class Refused extends Error {
  /** @param {string} message @param {number} line In the text, or 0. */
  constructor(message, line = 0) {
    super(message);
    this.line = line;
  }
}

/** @param {string} action @param {object} request @returns {Promise<any>} */
export async function ask(action, request) {
  const response = await fetch(`api/${action}${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Refused("`gcnsim explore` no longer answers. Your text is still here: download it before you leave.");
  });
  if (response.status === 413) throw new Refused("The text is larger than the explorer accepts.");
  if (!response.headers.get("Content-Type")?.includes("json")) throw new Refused(await response.text());
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer.error, answer.line);
  return answer;
}

/** A request that may be long, and so can be watched and cancelled. */
export class Call {
  id = crypto.randomUUID();
  isCancelled = false;

  /** @param {string} action @param {object} request @param {string} label What it is doing, for the user. */
  constructor(action, request, label = "") {
    this.label = label;
    /** @type {Promise<any>} The answer, or a Refused. */
    this.answer = ask(action, { ...request, id: this.id }).catch((refused) => refused);
  }

  cancel() {
    this.isCancelled = true;
    ask("cancel", { id: this.id }).catch(() => {});
  }

  /** @returns {Promise<string>} */
  progress() {
    return ask("progress", { id: this.id }).then(
      ({ step }) => step,
      () => "",
    );
  }
}
