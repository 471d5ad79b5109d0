#include "isa/semantics/host.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <string>

#include "gcnsim/error.hpp"

namespace gcnsim::isa {
namespace {

HostVectors requested_host_vectors() {
  constexpr std::array<std::string_view, 3> kNames = {"portable", "avx2", "avx512"};
  const HostVectors widest = widest_host_vectors();
  const char* request = std::getenv("GCNSIM_HOST_VECTORS");
  if (request == nullptr || *request == '\0') return widest;
  std::string choices;
  for (int host = 0; host <= static_cast<int>(widest); ++host) {
    if (kNames[host] == request) return static_cast<HostVectors>(host);
    choices.append(host == 0 ? "" : ", ").append(kNames[host]);
  }
  throw InputError("GCNSIM_HOST_VECTORS is '" + std::string(request) +
                   "'; unset it, or choose from what this machine can run: " + choices);
}

std::atomic<HostVectors>& chosen_host_vectors() {
  static std::atomic<HostVectors> chosen = requested_host_vectors();
  return chosen;
}

}  // namespace

HostVectors widest_host_vectors() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2")) {
    const bool avx512 =
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
    return avx512 ? HostVectors::avx512 : HostVectors::avx2;
  }
#endif
  return HostVectors::portable;
}

HostVectors host_vectors() { return chosen_host_vectors(); }

void use_host_vectors(HostVectors host) { chosen_host_vectors() = std::min(host, widest_host_vectors()); }

}  // namespace gcnsim::isa
