// The lower bound of each key in a sorted array.
kernel void binary_search(global const uint* sorted, global const uint* keys, global uint* positions, uint n) {
  uint key = keys[get_global_id(0)] % n, low = 0, high = n;
  while (low < high) {
    uint middle = (low + high) / 2;
    if (sorted[middle] < key) low = middle + 1;
    else high = middle;
  }
  positions[get_global_id(0)] = low;
}
