// The nearest centre of each point.
kernel void kmeans_assign(global const float* points, global const float* centres, global int* labels, int n,
                          int clusters, int features) {
  int i = get_global_id(0), nearest = 0;
  if (i >= n) return;
  float least = INFINITY;
  for (int c = 0; c < clusters; ++c) {
    float distance = 0.0f;
    for (int f = 0; f < features; ++f) {
      float d = points[f * n + i] - centres[c * features + f];
      distance += d * d;
    }
    if (distance < least) least = distance, nearest = c;
  }
  labels[i] = nearest;
}
