// Finds the code objects in a file. The formats are those of clang's ClangOffloadBundler documentation. A HIP program
// or library keeps one bundle for each source file, back to back in its .hip_fatbin section.

#include "isa/reader/containers.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Error.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "isa/reader/disassembler.hpp"
#include "isa/reader/elf.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/target_choice.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa {
namespace reader {
namespace {

constexpr std::string_view kBundleMagic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view kCompressedMagic = "CCOB";
constexpr std::string_view kBitcodeMagic = "BC\xc0\xde";

[[noreturn]] void fail_on_bundle(const std::string& path, std::string_view cause) {
  throw InputError({path},
                   fmt::format("the offload bundle is truncated or damaged ({}); build or copy it again", cause));
}

// Calls back for each code object, whose `storage` is null or holds a whole decompressed bundle.
class BundleWalker {
 public:
  BundleWalker(const std::string& path, std::function<void(CodeObject)> visit)
      : path_(path), visit_(std::move(visit)) {}

  void walk_all(std::string_view bytes) {
    while (bytes.starts_with(kBundleMagic) || bytes.starts_with(kCompressedMagic)) {
      bytes.remove_prefix(bytes.starts_with(kBundleMagic) ? walk(bytes, nullptr) : walk_compressed(bytes));
      bytes.remove_prefix(std::min(bytes.find_first_not_of('\0'), bytes.size()));
    }
  }

 private:
  // These return the bundle's size.
  uint64_t walk(std::string_view bundle, const std::shared_ptr<const std::string>& storage) {
    constexpr uint64_t kEntryBytes = 24;
    uint64_t at = kBundleMagic.size() + 8;
    if (bundle.size() < at) fail_on_bundle(path_, "its header is cut short");
    uint64_t end = at;
    for (auto count = value_at<uint64_t>(bundle, kBundleMagic.size()); count != 0; --count) {
      const auto offset = value_at<uint64_t>(bundle, at);
      const auto size = value_at<uint64_t>(bundle, at + 8);
      const auto name_size = value_at<uint64_t>(bundle, at + 16);
      if (bundle.size() - at < kEntryBytes || name_size > bundle.size() - at - kEntryBytes)
        fail_on_bundle(path_, "its header is cut short");
      if (offset > bundle.size() || size > bundle.size() - offset) fail_on_bundle(path_, "an entry lies past its end");
      at += kEntryBytes + name_size;
      end = std::max({end, at, offset + size});
      const std::string_view entry = bundle.substr(offset, size);
      if (is_amdgpu_elf(entry)) visit_({elf_target_name(entry, path_), entry, storage});
    }
    return end;
  }

  uint64_t walk_compressed(std::string_view bundle) {
    const auto version = value_at<uint16_t>(bundle, 4);
    const auto method = value_at<uint16_t>(bundle, 6);
    const uint64_t header = version == 1 ? 20 : version == 2 ? 24 : 32;
    const uint64_t total = version == 1   ? bundle.size()
                           : version == 2 ? value_at<uint32_t>(bundle, 8)
                                          : value_at<uint64_t>(bundle, 8);
    const uint64_t size = version == 3 ? value_at<uint64_t>(bundle, 16) : value_at<uint32_t>(bundle, header - 12);
    if (version < 1 || version > 3 || method > 1) fail_on_bundle(path_, "its compression is of an unknown kind");
    if (total < header || total > bundle.size()) fail_on_bundle(path_, "its compressed data is cut short");
    if (size > kMaxStreamBytes) {
      throw InputError(
          {path_},
          fmt::format("a bundle decompresses to more than the limit of {} MiB; unpack it with clang-offload-bundler",
                      kMaxStreamBytes / kMiB));
    }
    llvm::SmallVector<uint8_t, 0> plain;
    const auto format = method == 0 ? llvm::compression::Format::Zlib : llvm::compression::Format::Zstd;
    if (llvm::Error problem = llvm::compression::decompress(
            format, llvm::arrayRefFromStringRef(bundle.substr(header, total - header)), plain, size)) {
      fail_on_bundle(path_, llvm::toString(std::move(problem)));
    }
    const auto storage = std::make_shared<const std::string>(plain.begin(), plain.end());
    if (!storage->starts_with(kBundleMagic)) fail_on_bundle(path_, "its compressed data is no bundle");
    walk(*storage, storage);
    return total;
  }

  const std::string& path_;
  std::function<void(CodeObject)> visit_;
};

// The bundles in a file; empty if it is text.
std::string_view bundles_in(std::string_view content, const std::string& path) {
  if (content.starts_with(kBundleMagic) || content.starts_with(kCompressedMagic)) return content;
  if (content.starts_with(kBitcodeMagic)) {
    throw InputError(
        {path}, "this is LLVM bitcode, not machine code; compile it with `llc -mcpu=gfx...` and pass the assembly");
  }
  if (content.starts_with("!<arch>\n"))
    throw InputError({path}, "this is an archive; unpack it with `ar x` and pass one member");
  if (!is_elf(content)) return {};
  const ElfFile file = parse_elf_sections(content, path);
  const ElfSection* section = file.find_section(".hip_fatbin");
  if (section != nullptr && !section->bytes.empty()) return section->bytes;
  throw InputError(
      {path},
      "this ELF file is not for an AMD GPU and embeds no HIP code; pass a code object, or a program built by hipcc");
}

// Lower is better. With no request, the newest supported target wins: it is the likeliest to be in use.
std::optional<int> rank(const std::string& name, const std::optional<Target>& requested) {
  const std::optional<Target> own = find_target(name);
  if (!own) return std::nullopt;
  const int xnack_cost = own->xnack == Feature::on ? 1 : 0;
  if (!requested)
    return xnack_cost + (contains(name, "generic") ? 2 : 0) -
           4 * static_cast<int>(std::ranges::find(targets(), own->processor, &Target::processor) - targets().begin());
  const auto conflicts = [](Feature a, Feature b) { return a != Feature::any && b != Feature::any && a != b; };
  if (own->generation != requested->generation && !covers(name, *requested)) return std::nullopt;
  return xnack_cost + (conflicts(own->xnack, requested->xnack) || conflicts(own->sramecc, requested->sramecc) ? 2 : 0) +
         (contains(name, "generic")                ? 4
          : own->processor != requested->processor ? 8
                                                   : 0);
}

}  // namespace

const CodeObject& choose_code_object(const std::vector<CodeObject>& objects, const std::string& path,
                                     const ReadOptions& options) {
  if (objects.size() == 1) return objects.front();
  std::map<std::string, const CodeObject*> holders;
  Program index{.path = path};
  for (const CodeObject& object : objects) {
    for (std::string& name : kernel_names(object, path)) {
      if (name == options.kernel) return object;
      if (holders.emplace(name, &object).second) index.kernels.push_back({.name = std::move(name)});
    }
  }
  if (holders.empty()) return objects.front();
  if (std::ranges::all_of(holders, [&](const auto& holder) { return holder.second == holders.begin()->second; }))
    return *holders.begin()->second;
  for (Kernel& kernel : index.kernels) kernel.demangled_name = demangled(kernel.name);
  return *holders.at(index.find_kernel(options.kernel).name);
}

}  // namespace reader

std::vector<CodeObject> find_code_objects(std::string_view content, const std::string& path,
                                          const ReadOptions& options) {
  if (reader::is_amdgpu_elf(content)) return {{reader::elf_target_name(content, path), content}};
  const std::string_view bundles = reader::bundles_in(content, path);
  if (bundles.empty()) return {};
  std::set<std::string> names;
  std::vector<CodeObject> chosen;
  std::optional<int> best;
  reader::BundleWalker(path, [&](CodeObject object) {
    names.insert(object.target_name);
    const std::optional<int> rank = reader::rank(object.target_name, options.target);
    if (!rank || (best && *rank > *best)) return;
    if (std::exchange(best, rank) != rank) chosen.clear();
    if (object.storage) {
      object.storage = std::make_shared<const std::string>(object.bytes);  // let go of the other targets' code
      object.bytes = *object.storage;
    }
    chosen.push_back(std::move(object));
  }).walk_all(bundles);
  if (!chosen.empty()) return chosen;
  if (names.empty())
    throw InputError(
        {path}, "the file's offload bundles hold no AMD GPU code object; link it first, or build it without -fgpu-rdc");
  if (names.size() == 1) reader::parse_target_at(*names.begin(), {path});
  throw InputError({path},
                   fmt::format("the file has no code for {}, only for {}; {}build it with another --offload-arch",
                               options.target ? options.target->processor : "a GCN or CDNA target that gcnsim supports",
                               fmt::join(names, ", "), options.target ? "choose one of these with --gpu, or " : ""));
}

std::vector<std::string> kernel_names(const CodeObject& object, const std::string& path) {
  std::vector<std::string> names;
  for (const reader::ElfSymbol& symbol : reader::parse_elf(object.bytes, path).symbols) {
    if (symbol.home != reader::ElfSymbol::Home::section) continue;
    if (symbol.name.ends_with(".kd")) names.emplace_back(symbol.name.substr(0, symbol.name.size() - 3));
    if (symbol.kind == reader::ElfSymbol::Kind::v2_kernel) names.emplace_back(symbol.name);
  }
  return names;
}

}  // namespace gcnsim::isa
