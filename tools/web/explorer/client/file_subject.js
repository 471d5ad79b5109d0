/** @import { OpenedFile } from "gcnsim/api.js" */
/** @import { Work } from "gcnsim/saved_work.js" */
/** @import { Rival } from "gcnsim/summary.js" */
import { Refused, ask } from "gcnsim/api.js";
import { button, el, fill } from "gcnsim/dom.js";
import { asSpelt, download } from "gcnsim/download.js";
import { Session } from "gcnsim/session.js";

const FOLLOW_MILLISECONDS = 700;

/** The user's file: it follows the disk, and holds edits against it. */
export class FileSubject {
  element = el("div", "notices");
  isPredicting = false;
  /** Why the file as last saved cannot be read. */
  #problem = "";

  /** @param {OpenedFile} file @param {Work} work @param {(session: Session) => void} changed */
  constructor(file, work, changed) {
    this.file = file;
    this.gpu = file.gpu;
    this.stamp = file.stamp;
    this.session = new Session(file.file, { text: file.text, gpu: "", waves: file.waves, lesson: -1 }, changed);
    const isOfThisFile = work.digest === file.digest;
    /** Edits of a version that the file no longer is. */
    this.earlier = (isOfThisFile ? undefined : work.text) ?? work.earlier;
    if (isOfThisFile && work.text !== undefined) {
      this.session.resume(work.text);
      this.session.message = {
        text: "Your edits from last time are back. Reset returns to the file.",
        isProblem: false,
      };
    }
    this.#showNotices();
    this.#follow();
  }

  /** @returns {Work} */
  get work() {
    const { draft, original } = this.session;
    return { text: draft.text === original ? undefined : draft.text, digest: this.file.digest, earlier: this.earlier };
  }

  /** Why its gain over the file may not be real. @returns {Omit<Rival, "data">} */
  get standing() {
    const { verdict, outcome, original } = this.session;
    if (outcome?.text === original) return {};
    if (!verdict) return { doubt: "Checking that it still does what the file does…" };
    if (verdict instanceof Refused) return { doubt: `Not checked against the file: ${verdict.message}` };
    if (verdict.differences.length > 0)
      return { warning: `The results differ from the file's: ${verdict.differences[0]}.` };
    return verdict.proved
      ? { proof: verdict.proof }
      : { doubt: `Not proved to do what the file does. ${verdict.proof}` };
  }

  update() {}

  /** @param {string} name */
  download(name) {
    download(name, asSpelt(this.session.draft.text, this.file.spellings));
  }

  async #follow() {
    await new Promise((resume) => setTimeout(resume, FOLLOW_MILLISECONDS));
    const news = await ask("follow", { stamp: this.stamp }).catch(() => ({}));
    if (news.stamp !== undefined) {
      this.stamp = news.stamp;
      this.#problem = news.problem ?? "";
      if (!news.problem) this.#take(news);
      this.#showNotices();
    }
    this.#follow();
  }

  /** @param {OpenedFile} file */
  #take(file) {
    const { session } = this;
    const isSameText = file.digest === this.file.digest;
    if (!isSameText) this.earlier = this.work.text ?? this.earlier;
    this.file = file;
    session.rebase(file.text, isSameText ? session.draft.text : file.text);
    session.say("The file was saved, and the page has followed.");
  }

  #showNotices() {
    /** @param {boolean} isWanted */
    const settle = (isWanted) => {
      const text = this.earlier ?? "";
      this.earlier = undefined;
      this.#showNotices();
      if (isWanted) this.session.edit(text);
      else this.session.changed();
    };
    fill(
      this.element,
      this.#problem &&
        el(
          "pre",
          { class: "warning", role: "alert" },
          `The page shows the last version that could be read.\n${this.#problem}`,
        ),
      this.earlier !== undefined &&
        el(
          "p",
          "",
          "The file has changed since you edited it here. ",
          button("Bring my edits back", "Replace the text with your edited one", () => settle(true)),
          " ",
          button("Discard them", "Forget your edited text", () => settle(false)),
        ),
    );
  }
}
