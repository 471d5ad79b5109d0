// What tools/web/page/run_data.cpp writes, and what the views make of it.

/**
 * @typedef {object} RunData
 * @property {string} title
 * @property {string} setup What sets it apart from the version beside it.
 * @property {string} warning To be read before any figure.
 * @property {string} kernel Empty for a snippet.
 * @property {string} gpu
 * @property {string} target
 * @property {number} scalarWriteCycles From a vector write of an SGPR to the wave's next scalar instruction.
 * @property {number} cycles
 * @property {number} clockMhz
 * @property {string} basis "simulated", "extrapolated" or "measured".
 * @property {boolean} traced It is the hardware's or the model's side of a thread trace.
 * @property {number} waves
 * @property {number} instructions
 * @property {number} units
 * @property {number} occupancy
 * @property {string} limiter
 * @property {string} bottleneck
 * @property {Loop[]} loops
 * @property {number} startup Wave-cycles before the loops' steady state.
 * @property {{place: string, text: string, cycles: number, cause: number, costliest: number}[]} sourceLines
 * @property {{path: string, text: string}[]} sourceFiles
 * @property {Rates | null} rates
 * @property {string[]} assumptions
 * @property {{severity: string, instruction: number, message: string}[]} findings
 * @property {Cause[]} causes
 * @property {Instruction[]} code
 * @property {{costs: Fact[], rules: Fact[]}[]} cards
 * @property {TraceData} trace
 */

/** @typedef {{text: string, basis: "measured"|"documented"|"fitted"|"assumed", source: string}} Fact */

/**
 * @typedef {{header: number, place: string, trips: number, share: number, cyclesPerTrip: number, floor: number,
 * limiter: string}} Loop
 */

/** @typedef {{bytes: number, bytes_per_second: number, peak_bytes_per_second: number, share: number}} Traffic */

/**
 * @typedef {object} Rates As in the JSON of `gcnsim run`.
 * @property {number} flops
 * @property {number} flops_per_second
 * @property {number} peak_flops_per_second
 * @property {number} flops_share
 * @property {string | null} arithmetic
 * @property {Record<string, Traffic>} [traffic]
 */

/** @typedef {{name: string, explanation: string, remedy: string, cycles: number}} Cause */

/**
 * @typedef {object} Instruction
 * @property {number} index In the whole program. Events and culprits name instructions by it.
 * @property {number} line
 * @property {string} text
 * @property {string} [source] The whole line, if it has a comment.
 * @property {string} [place] The source line that it was compiled from: "app.hip:12".
 * @property {[file: number, line: number][]} [frames] That line in RunData.sourceFiles, and the calls that inlined it.
 * @property {number} card An index in RunData.cards.
 * @property {number} [origin] In a schedule: the index that it had before.
 * @property {string[]} [notes] Labels and comments above it.
 * @property {number} blockOffset Within its 32-byte block of code.
 * @property {number} size
 * @property {"valu"|"matrix"|"salu"|"smem"|"lds"|"vmem"|"export"|"branch"|"internal"} unit
 * @property {number} executed
 * @property {[cause: number, cycles: number, culprit: number][]} stalls
 * @property {number[]} [counts] What it adds to vmcnt, lgkmcnt and expcnt.
 * @property {boolean} [writesScalar] A vector instruction that writes an SGPR, VCC or EXEC.
 * @property {MemoryTotals} [memory]
 */

/**
 * @typedef {object} MemoryTotals
 * @property {number} lines
 * @property {number} hits
 * @property {number} conflictCycles
 * @property {number} latency The mean.
 */

/**
 * @typedef {object} TraceData
 * @property {number} unit
 * @property {number} begin
 * @property {number} end
 * @property {number} instructions
 * @property {string[]} masks Values of EXEC, in hexadecimal.
 * @property {Access[]} accesses
 * @property {WaveData[]} waves
 */

/**
 * @typedef {object} WaveData
 * @property {number} number
 * @property {number} group
 * @property {number} simd
 * @property {number} begin
 * @property {number} end
 * @property {number[]} issues Rows of instruction, cycle, busy cycles, cycles until done, mask, counters, access.
 * @property {number[]} stalls Rows of instruction, cycle, length, cause, culprit.
 */

/**
 * @typedef {object} Access One execution of a memory instruction. It has `phases` if it goes to the LDS.
 * @property {string} base The lowest address, in hexadecimal.
 * @property {string} offsets Each lane's distance from it, with commas between; empty for an idle lane.
 * @property {number} bytes For each lane.
 * @property {number} [cycles] Of the banks, or of the address unit.
 * @property {number} [banks]
 * @property {string[]} [phases] Masks of the lanes that the banks serve together.
 * @property {number} [addressCount]
 * @property {boolean} [broadcasts] Whether lanes with one address are served at once.
 * @property {number} [lineBytes]
 * @property {number} [dwordStride]
 */

/**
 * @typedef {object} Span A stretch of a wave's life: the turn in which it issued an instruction, or a stall.
 * @property {Wave} wave
 * @property {Instruction} instruction
 * @property {number} begin
 * @property {number} end
 * @property {number} family An index in FAMILIES.
 * @property {number} cause An index in RunData.causes, or -1 for an issue.
 * @property {number} culprit Of a stall.
 * @property {number} busy Of an issue, as are the rest.
 * @property {number} done
 * @property {number} mask
 * @property {number} counters A byte for each.
 * @property {number} access An index in TraceData.accesses, or -1.
 */

/**
 * @typedef {object} Wave
 * @property {number} number
 * @property {number} group
 * @property {number} simd
 * @property {number} begin
 * @property {number} end
 * @property {Span[]} issues
 * @property {Span[]} spans Issues and stalls, in order.
 */

/** @typedef {{simd: number, waves: Wave[], spans: Span[]}} Slot Waves that follow each other on one SIMD. */

/**
 * @typedef {object} Choice What the user has selected.
 * @property {import("gcnsim/run.js").Run} run
 * @property {Instruction} instruction
 * @property {number} cause Or -1.
 * @property {Instruction} [culprit]
 * @property {Span} [span] One occurrence of it in the window.
 */

export {};
