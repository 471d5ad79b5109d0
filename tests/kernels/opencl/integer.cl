#include "kernel.h"

KERNEL(collatz, uint) {
  ulong value = words[get_global_id(0)] % 5000 + 1;
  uint steps = 0;
  for (; value != 1; ++steps) value = value % 2 == 0 ? value / 2 : 3 * value + 1;
  out[get_global_id(0)] = steps;
}

KERNEL(integer_division, long4) {
  const int i = get_global_id(0);
  const long wide = (long)words[i] << 32 | words[n + i];
  const int divisor = (int)words[2 * n + i] >> words[i] % 30 | 1;
  out[i] = (long4)(wide / divisor, (ulong)wide % (uint)divisor, (int)words[i] / divisor, words[i] % (uint)n);
}

KERNEL(hash64, ulong) {
  ulong state = get_global_id(0) * 0x9e3779b97f4a7c15UL;
  for (int k = 0; k < n / 30; ++k) {
    state = (state ^ state >> 31 ^ words[k]) * 0xbf58476d1ce4e5b9UL;
    state += mul_hi(state, 0x94d049bb133111ebUL) + popcount(state) + clz(state) + rotate((uint)state, (uint)k);
  }
  out[get_global_id(0)] = state;
}

KERNEL(bytes_and_shorts, uchar) {
  const int i = get_global_id(0);
  global const char* bytes = (global const char*)words;
  global const short* shorts = (global const short*)words;
  out[3 * i] = min(max(bytes[i] * 3 + (uchar)bytes[5 * i + 1], 0), 255);
  ((global short*)out)[1024 + i] = shorts[i] / 7 + ((ushort)shorts[3 * i] >> (bytes[i] & 7));
}

constant uchar kSubstitution[16] = {12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2};

KERNEL(table_and_switch, uint) {
  uint state = words[get_global_id(0)];
  for (int k = 0; k < n / 20; ++k) {
    switch (kSubstitution[state & 15] % 5) {
      case 0: state = state * 33 + k; break;
      case 1: state ^= state >> 7; continue;
      case 2: state = ~state << 3 | kSubstitution[k]; break;
      case 3: if (state % 11 == 0) k += 2;
      default: state -= words[state % n];
    }
    state = rotate(state, 5u);
  }
  out[get_global_id(0)] = state;
}

KERNEL(private_sort, uint) {
  const int i = get_global_id(0);
  uint values[80];
  for (int k = 0; k < n / 20; ++k) {
    const uint value = words[15 * i + k];
    int place = k;
    for (; place > 0 && values[5 * place - 5] > value; --place) values[5 * place] = values[5 * place - 5];
    values[5 * place] = value;
  }
  out[i] = values[5 * (words[i] % (n / 20))];
}

typedef struct {
  uint common;
  uint steps[3];
} Divisor;

__attribute__((noinline)) Divisor greatest_common_divisor(uint a, uint b) {
  Divisor found = {0};
  for (uint rest; b != 0; a = b, b = rest) ++found.steps[(rest = a % b) % 3];
  found.common = a;
  return found;
}

KERNEL(calls, uint2) {
  const int i = get_global_id(0);
  const Divisor found = greatest_common_divisor(words[i] >> 12, words[n + i] >> 14);
  out[i] = (uint2)(found.common, i % 3 == 0 ? greatest_common_divisor(i, n).common : found.steps[i % 3]);
}
