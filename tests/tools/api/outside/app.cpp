#include <filesystem>
#include <gcnsim/gcnsim.hpp>
#include <iostream>

int main() try {
  // The library must find its assembler from any folder.
  std::filesystem::current_path("/");
  const gcnsim::Session session =
      gcnsim::Session::from_text("v_add_co_u32 v1, vcc, 1, v0\ns_mov_b32 s0, 1", {.gpu = "vega64"});
  std::cout << session.run().cycles << " -> " << session.schedule().kernels.front().cycles_after << '\n';
  gcnsim::Session::from_text("v_nop\nv_nothing");
} catch (const gcnsim::InputError& error) {
  std::cout << gcnsim::to_string(error.location()) << '\n';
}
