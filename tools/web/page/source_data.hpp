#pragma once

#include <string>
#include <vector>

#include "tools/api/source_profile.hpp"
#include "tools/report/json.hpp"
#include "tools/web/page/recording.hpp"

namespace gcnsim::tools {

// What a page shows of the source that a run was compiled from.
class SourceData {
 public:
  explicit SourceData(const Recording& recording);

  // The costliest lines, and the whole of the costliest files.
  Json lines() const;
  Json files() const;
  // [file, line] for each frame of the instruction that is in those files, innermost first.
  Json frames(const isa::Origin& origin) const;

 private:
  const Recording& recording_;
  SourceProfile profile_;
  std::vector<std::string> files_;
};

}  // namespace gcnsim::tools
