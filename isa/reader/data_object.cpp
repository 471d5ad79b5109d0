#include "isa/reader/data_object.hpp"

#include "isa/reader/image.hpp"

namespace gcnsim::isa {

Program read_data_object(const CodeObject& object, const std::string& path, const ReadOptions& options) {
  reader::Image image = reader::load_image(reader::parse_elf(object.bytes, path), options.load_address, path);
  Program program{.path = path, .target = parse_target(object.target_name), .segments = std::move(image.segments)};
  for (const reader::ImageSymbol& symbol : image.symbols) {
    if (symbol.kind != reader::ElfSymbol::Kind::data) continue;
    program.symbols.push_back({symbol.name, symbol.address, symbol.size, Symbol::Kind::data});
  }
  return program;
}

}  // namespace gcnsim::isa
