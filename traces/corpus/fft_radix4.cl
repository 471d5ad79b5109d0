// One pass of a Stockham transform.
static float2 turn(float2 value, float angle) {
  float c = native_cos(angle), s = native_sin(angle);
  return (float2)(value.x * c - value.y * s, value.x * s + value.y * c);
}

kernel void fft_radix4(global const float2* restrict in, global float2* restrict out, int span) {
  int i = get_global_id(0), quarter = get_global_size(0), k = i & (span - 1), j = (i - k) * 4 + k;
  float angle = -M_PI_F * k / (2 * span);
  float2 a = in[i], b = turn(in[i + quarter], angle);
  float2 c = turn(in[i + 2 * quarter], 2 * angle), d = turn(in[i + 3 * quarter], 3 * angle);
  float2 odd = (float2)(b.y - d.y, d.x - b.x);
  out[j] = a + c + b + d;
  out[j + span] = a - c + odd;
  out[j + 2 * span] = a + c - b - d;
  out[j + 3 * span] = a - c - odd;
}
