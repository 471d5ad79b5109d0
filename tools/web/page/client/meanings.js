// What each instruction does, in a sentence. A mnemonic is a unit, an operation and types, so each part has a table.

const TYPE = /_(b|u|i|f|bf|fp|xf|ubyte)\d+(?=_|$)/g;

/** @param {string} table Rows of a pattern, a colon and a sentence. @returns {[RegExp, string][]} */
const rows = (table) =>
  table
    .trim()
    .split("\n")
    .map((row) => [new RegExp(`^(?:${row.slice(0, row.indexOf(": "))})$`), row.slice(row.indexOf(": ") + 2)]);

// Of the scalar and vector ALUs and of atomics, with no prefix and no types.
const OPERATIONS = rows(`
mov|movk: Copies a value
cmovk?: Copies a value if SCC is set
cselect: Chooses one of two values by SCC
cndmask: Takes the second source where the mask is set, and the first elsewhere
movrel(s|d|sd): Copies a register whose number is offset by M0
swap|wrxchg(2|2st64)?: Exchanges two values
addk?: Adds
add_co: Adds, with a carry out
addc(_co)?: Adds with a carry in and out
add3: Adds three values
sub(_co)?: Subtracts the second source from the first
subrev(_co)?|rsub: Subtracts the first source from the second
subb(rev)?(_co)?: Subtracts with a borrow in and out
abs: Takes the absolute value
absdiff: Takes the absolute difference
mulk?|mul_lo: Multiplies
mul_hi: Multiplies, and keeps the high half
mullit: Multiplies by the rules for lighting
mad|madak|madmk: Multiplies and adds, a * b + c
mac: Multiplies, and adds to its destination
fma|fmaak|fmamk: Multiplies and adds, a * b + c, with one rounding
fmac: Multiplies, and adds to its destination with one rounding
(fma|mad)_mix(lo|hi)?: Multiplies and adds a mix of f16 and f32
dot(\\d)c?: Adds the dot product of $1 packed pairs to a sum
[fsu]?min: Takes the smaller value
[fsu]?max: Takes the larger value
min(imum)?3: Takes the smallest of three values
max(imum)?3: Takes the largest of three values
med3: Takes the middle one of three values
inc: Counts up, and wraps to 0 at a limit
dec: Counts down, and wraps to a limit at 0
f?cmpswap|cmpst|condxchg32: Replaces a value if it equals another
wrap: Subtracts, or adds if that would pass below 0
mskor: Clears the bits of a mask and sets those of a value
(and|or|xor|nand|nor|xnor|not): Takes the bitwise $1
(and|or)n[12]: Takes the bitwise $1, with one source inverted
or3: Takes the bitwise or of three values
and_or: Computes (a & b) | c
xad: Computes (a ^ b) + c
bitop3: Applies a truth table to the bits of three values
(\\w+)_saveexec: Saves EXEC, and combines it with a mask by $1
(\\w+)_wrexec: Combines EXEC with a mask by $1, and copies the result
lshl: Shifts left
lshr: Shifts right, filling with zeros
ashr: Shifts right, keeping the sign
lshlrev: Shifts the second source left by the first
lshrrev: Shifts the second source right by the first, filling with zeros
ashrrev: Shifts the second source right by the first, keeping the sign
ashr_pk: Shifts two values right, clamps them to bytes and packs them
lshl_add: Computes (a << b) + c
lshl(\\d)_add: Computes (a << $1) + b
lshl_or: Computes (a << b) | c
add_lshl: Computes (a + b) << c
align(bit|byte): Takes 32 bits from a pair of registers, starting at any $1
bfe: Extracts a field of bits
bfi: Takes bits from one source or the other, by a mask
bfm: Makes a mask from a width and an offset
bf?rev: Reverses the bits
bcnt1?: Counts the bits that are set
bcnt0: Counts the bits that are clear
mbcnt_(lo|hi): Counts a mask's bits for the lanes below this one, in its $1 half
ff[01]|ffbl: Finds the lowest such bit
flbit|ffbh: Counts the leading bits up to the first significant one
bitset([01]): Sets one bit to $1
bitcmp([01]): Tests whether one bit is $1
bitreplicate: Doubles each bit
sext: Extends the sign
wqm: Sets all four bits of each group that has one set
quadmask: Reduces each group of four bits to one
pack(_[lh][lh])?: Packs two halves into a register
perm: Picks four bytes out of two registers
sat(_pk)?: Clamps two values to bytes and packs them
lerp: Averages four pairs of bytes
m?q?sad(_hi|_pk)?: Sums absolute differences
cmpk?_(\\w+): Compares ($1), and writes the answer to SCC or to a mask of lanes
cmps_(\\w+): Compares ($1), signalling NaNs, into a mask of lanes
cmps?x_(\\w+): Compares ($1), and turns off the lanes where that fails
cvt_scale.*: Converts numbers to the first type from the second, with a scale
cvt.*: Converts to the first type from the second
floor: Rounds down
ceil: Rounds up
trunc: Rounds toward zero
rndne: Rounds to the nearest whole number, ties to even
fract: Takes the fractional part
frexp_exp: Takes the exponent
frexp_mant: Takes the mantissa
ldexp: Multiplies by a power of two
exp: Raises 2 to a power
log: Takes the logarithm to base 2
rcp(_iflag)?: Takes the reciprocal, to about one ulp
rsq: Takes the reciprocal of the square root
sqrt: Takes the square root
(sin|cos): Takes the $1 of an angle in whole turns
trig_preop: Looks up bits of 2/π, to reduce an angle
div_scale: Scales an operand, as the first step of an exact division
div_fmas: Multiplies, adds and scales back, as a step of an exact division
div_fixup: Handles the special cases, as the last step of an exact division
cube(id|ma|sc|tc): Works out a part of a cube map's coordinates
prng: Steps a pseudo-random number
screen_partition_4se: Says which shader engines a rectangle of the screen touches
`);

// Whole mnemonics, with no types.
const INSTRUCTIONS = rows(`
s_waitcnt: Holds the wave until at most so many accesses of each kind are in flight
s_nop: Idles for one wait state more than its number
(v|ds)_nop: Does nothing for a turn
s_barrier: Holds the wave until all waves of its workgroup arrive. It does not wait for memory
s_setprio: Sets the wave's priority against the others of its SIMD, from 0 to 3
s_sleep: Idles for about 64 cycles times its number
s_wakeup: Wakes the sleeping waves of its workgroup
s_endpgm.*: Ends the wave
s_branch: Jumps to a label
s_cbranch_scc([01]): Jumps if SCC is $1
s_cbranch_(vcc|exec)z: Jumps if no bit of $1 is set
s_cbranch_(vcc|exec)nz: Jumps if any bit of $1 is set
s_cbranch_cdbg.*: Jumps if a debugger's flag is set
s_cbranch_([gi]_fork|join): Splits or rejoins the lanes through a stack of masks
s_getpc: Reads the address of the next instruction
s_setpc: Jumps to an address in registers
s_swappc|s_call: Calls a function, and keeps the return address
s_memtime: Reads the shader clock
s_memrealtime: Reads a clock of constant rate
s_getreg: Reads a field of a hardware register
s_setreg.*: Writes a field of a hardware register
s_set_gpr_idx_.*: Controls the indexing of vector registers through M0
s_setvskip: Makes the wave skip its vector instructions, or stop doing so
s_sendmsg.*|s_ttracedata: Sends a message out of the compute unit
s_trap: Enters the trap handler
s_rfe.*: Returns from the trap handler
s_set(halt|kill): Halts or ends the wave, for a debugger
s_(inc|dec)perflevel: Changes a level for performance counters
s_atc_probe.*: Asks for an address to be translated ahead of time
s_icache_inv: Empties the instruction cache
s_dcache_.*: Writes back or drops lines of the scalar cache
buffer_(inv.*|wb.*): Writes back or drops lines of the vector caches
s_(buffer_|scratch_)?load.*: Loads scalar registers from one address, through the scalar cache
s_(buffer_|scratch_)?store.*: Stores scalar registers to one address
(global|scratch)_load_lds.*: Loads for each lane from $1 memory straight into the LDS, at M0
(global|scratch)_load.*: Loads for each lane from $1 memory
(global|scratch)_store.*: Stores for each lane to $1 memory
flat_load.*: Loads for each lane from an address in global memory, scratch or the LDS
flat_store.*: Stores for each lane to an address in global memory, scratch or the LDS
t?buffer_load.*: Loads for each lane through a descriptor; lanes out of its range get 0
t?buffer_store.*: Stores for each lane through a descriptor; lanes out of its range store nothing
image_.*: Reads, samples or writes an image through the texture unit
ds_read2.*: Reads two places of the LDS for each lane
ds_read_tr: Reads the LDS, and transposes the elements across lanes
ds_read.*: Reads the LDS for each lane
ds_write2.*: Writes two places of the LDS for each lane
ds_write.*: Writes the LDS for each lane
ds_bpermute: Lets each lane fetch another lane's value, through the LDS's crossbar
ds_permute: Lets each lane send its value to another lane, through the LDS's crossbar
ds_swizzle: Exchanges values between lanes in a fixed pattern
ds_(append|consume): Adds the number of active lanes to a counter in the LDS, or takes it away
ds_gws_.*|ds_ordered_count: Synchronises waves across the whole GPU
v_mfma.*: Multiplies two matrices that are spread over the lanes, and adds a third, on the matrix unit
v_smfmac.*: Multiplies a sparse matrix by a dense one, and adds to its destination, on the matrix unit
v_accvgpr_(read|write|mov): Copies to or from an accumulator register
v_readlane: Copies one lane's value to a scalar register
v_readfirstlane: Copies the first active lane's value to a scalar register
v_writelane: Copies a scalar value into one lane
v_permlane(\\d+)_swap: Exchanges rows of $1 lanes between two registers
v_interp_.*: Interpolates an attribute of a pixel
v_clrexcp: Clears the wave's exception flags
exp: Exports a position, a parameter or a colour to the graphics pipeline
`);

// A prefix, and where its operation happens.
const UNITS = rows(`
(?:s_buffer|s|buffer|flat|global)_atomic_(?:pk_)?(.*?)(?:_x2)?: in memory, atomically
ds_(?:pk_)?(.*?)(?:_rtn|_src2)?: in the LDS, atomically
v_pk_(.*): on two packed values in each lane
v_(.*?)(?:_legacy|_clamp)?: in each active lane
s_(.*): once for the whole wave
`);

// What a reader is likely to be looking for.
const RELATIVES = rows(`
v_mul_(lo|hi)_[iu]32: For factors below 2^24, v_mul_u32_u24 and v_mul_i32_i24 run at full rate on every GPU.
v_mul_f32: v_mad_f32 or v_fma_f32 does an add with it in the same time.
.*_load_dword: The forms x2, x3 and x4 load neighbouring dwords at once.
`);

/** @param {[RegExp, string][]} table @param {string} name */
function lookUp(table, name) {
  const row = table.find(([pattern]) => pattern.test(name));
  return row && name.replace(...row);
}

/** Empty if it is not known. @param {string} mnemonic */
export function meaningOf(mnemonic) {
  const name = mnemonic.toLowerCase().replace(/_(e32|e64|sdwa|dpp)$/, "");
  const bare = name.replace(TYPE, "");
  const [unit, place] = UNITS.find(([pattern]) => pattern.test(bare)) ?? [];
  const operation = unit && lookUp(OPERATIONS, bare.replace(unit, "$1"));
  const types = name.match(TYPE)?.map((type) => type.slice(1));
  const sentence = lookUp(INSTRUCTIONS, bare) ?? (operation && `${operation}, ${place}`);
  if (!sentence) return "";
  return `${sentence}${types ? ` (${types.join(", ")})` : ""}. ${lookUp(RELATIVES, name) ?? ""}`.trim();
}
