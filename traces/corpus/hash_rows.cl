// A 64-bit multiplicative hash of each row of a column-major table.
kernel void hash_rows(global const ulong* table, global ulong* hashes, int rows, int columns) {
  int row = get_global_id(0);
  ulong hash = 0x9e3779b97f4a7c15;
  for (int column = 0; column < columns; ++column) {
    ulong word = table[column * rows + row] * 0xc6a4a7935bd1e995;
    hash = (hash ^ (word ^ word >> 47) * 0xc6a4a7935bd1e995) * 0xc6a4a7935bd1e995;
  }
  hashes[row] = hash ^ hash >> 47;
}
