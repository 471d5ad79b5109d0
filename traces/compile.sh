#!/usr/bin/env bash
# Regenerates the committed assembly of traces/hardware and traces/questions, so that gcnsim needs no compiler.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"

# compile SOURCE OUTPUT TARGET [FLAG..]
compile() {
  local source=$1 output=$2 target=$3 language
  shift 3
  if [[ $source == *.cl ]]; then
    language=(-x cl -cl-std=CL1.2 -target amdgcn-amd-amdhsa -mcpu="$target")
  else
    language=(-x hip -std=c++17 --cuda-device-only --offload-arch="$target" -nogpuinc -I. -fuse-cuid=none)
  fi
  clang-19 "${language[@]}" -nogpulib -O2 -fno-ident -fno-verbose-asm -S "$@" "$source" -o "$output"
}

# experiment SOURCE TARGET..
experiment() {
  local source=$1 target
  shift
  for target in "$@"; do
    compile "hardware/kernels/$source" "hardware/compiled/${source%.*}.$target.s" "$target"
  done
}

# question NAME VARIANT [FLAG..]
question() {
  compile "questions/$1/$1.hip" "questions/$1/$2.s" gfx906 "${@:3}"
}

experiment mgpusim.hip gfx803 gfx942
experiment vega.hip gfx900
experiment gpu_benches.hip gfx908 gfx90a gfx942
experiment laplacian.hip gfx90a
experiment vector_copy.hip gfx908 gfx90a gfx942
experiment babelstream.cl gfx600 gfx702 gfx803
experiment clpeak.cl gfx600 gfx803 gfx906 gfx908

question matrix_add along_rows -DALONG_ROWS
question matrix_add along_columns
question neighbours in_place -DIN_PLACE
question neighbours through_l1
question neighbours without_l1 -DWITHOUT_L1
question neighbours through_lds -DTHROUGH_LDS
question pagerank chunks -DCHUNKS
question pagerank wide_chunks -DWIDE_CHUNKS
question pagerank consecutive
question pagerank merged -DMERGED
for kib in 8 16 64; do
  question tiles "single_$kib" -DKIB=$kib
  question tiles "double_$kib" -DKIB=$kib -DDOUBLE
done
