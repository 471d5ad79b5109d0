#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gcnsim/error.hpp"
#include "tools/api/session_state.hpp"

// The files that this process reads and writes for the user, so that no output replaces an input, whichever is named
// first and through whatever links. A command's Session notes all that it reads, and write_file refuses those.
// The checks throw an InputError, and may be called from any thread.

namespace gcnsim::tools {

// An output that is also an input, or another output.
class OutputClash : public InputError {
 public:
  using InputError::InputError;
};

// "-" is standard input. Anything but a regular file is passed over.
void note_input(const std::string& path);

// The argument of --gpu, which may name a file.
void note_gpu_input(const std::string& gpu);

FrontEnd command_front_end(bool lists = false);
// A Session that notes its inputs, and whose messages name flags.
Session open_for_command(const std::string& path, Options options, bool lists = false);

// Call it once for each output, before long work. It fails if `path` cannot be made, or is another output, a noted
// input or one of `inputs`. An input that is noted later fails in its turn.
void check_output_path(const std::string& path, const std::vector<std::string>& inputs = {});

void refuse_if_input(const std::string& path);

// Where symbolic links lead, though nothing may be there yet. It stops at a descriptor of this process.
std::filesystem::path link_target(std::filesystem::path path);

// Whether it leads to a descriptor of this process, as /dev/stdout does.
bool names_stream(const std::string& path);

}  // namespace gcnsim::tools
