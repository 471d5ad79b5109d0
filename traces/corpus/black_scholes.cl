// European option prices.
static float normal_cdf(float d) {
  float k = 1.0f / (1.0f + 0.2316419f * fabs(d));
  float tail = 0.39894228f * exp(-0.5f * d * d) * k *
               (0.31938153f + k * (-0.356563782f + k * (1.781477937f + k * (-1.821255978f + k * 1.330274429f))));
  return d > 0.0f ? 1.0f - tail : tail;
}

kernel void black_scholes(global float* restrict call, global float* restrict put, global const float* restrict price,
                          global const float* restrict strike, global const float* restrict years, float rate,
                          float volatility, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
    float s = 5.0f + fabs(price[i]), x = 5.0f + fabs(strike[i]), t = 0.25f + fabs(years[i]);
    float spread = volatility * sqrt(t);
    float d1 = (log(s / x) + (rate + 0.5f * volatility * volatility) * t) / spread;
    float n1 = normal_cdf(d1), n2 = normal_cdf(d1 - spread), discounted = x * exp(-rate * t);
    call[i] = s * n1 - discounted * n2;
    put[i] = discounted * (1.0f - n2) - s * (1.0f - n1);
  }
}
