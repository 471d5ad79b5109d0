// The simulator's messages are written for a terminal, and name a way out by its flag.

const FLAG = /(?<![\w-])(--[a-z][a-z-]*|-[DI]\b)/g;
const CONTROLS = new Map(Object.entries({ "--gpu": "the GPU menu", "--waves": "the Waves box" }));
const OF_EXPLORE = /^(--(arg|block|cflag|compiler|defsym|grid|iterations|kernel|launch|max-cycles|set|warm)|-[DI])$/;

/**
 * Names the page's control for a flag, or else says that it is one to restart with. Advice that cannot be followed
 * goes.
 * @param {string} message @param {boolean} hasFile A lesson takes no flags.
 */
export function inPageWords(message, hasFile) {
  const [first, ...advice] = message.replace(FLAG, (flag) => CONTROLS.get(flag) ?? flag).split(/(?=; )|(?<=\.)(?= )/);
  /** @param {string} clause */
  const canBeFollowed = (clause) => (clause.match(FLAG) ?? []).every((flag) => hasFile && OF_EXPLORE.test(flag));
  const kept = first + advice.filter(canBeFollowed).join("");
  return hasFile ? kept.replace(FLAG, "$& (when you start `gcnsim explore`)") : kept;
}
