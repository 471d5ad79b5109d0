// gcnsim._native.core. Its stub, core.pyi, says what the package may rely on.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <bit>
#include <cstring>

#include "isa/reader/assembler_process.hpp"
#include "tools/python/native/calls.hpp"

namespace gcnsim::python {
namespace {

namespace py = pybind11;

using Pairs = std::vector<std::pair<std::string, std::string>>;
using Size = std::optional<std::array<uint32_t, 3>>;

// A class of its own, since pybind11 would turn a vector into a list.
struct SharedSnapshot {
  std::shared_ptr<const sim::Snapshot> bytes;
};

uint8_t* at_address(uintptr_t address) { return std::bit_cast<uint8_t*>(address); }

sim::ElementType type_named(const std::string& name) {
  if (const auto type = sim::find_element_type(name)) return *type;
  throw py::value_error("no element type is named " + name);
}

std::optional<Dimensions> dimensions_of(const Size& size) {
  return size ? std::optional(Dimensions{(*size)[0], (*size)[1], (*size)[2]}) : std::nullopt;
}

Options options_of(const py::kwargs& given) {
  const auto read = [&]<class Field>(const char* name, Field& field) {
    if (given.contains(name)) field = given[name].cast<Field>();
  };
  Options options;
  Pairs figures;
  Pairs arguments;
  Size grid;
  Size block;
  read("gpu", options.gpu);
  read("figures", figures);
  read("kernel", options.kernel);
  read("include_dirs", options.include_directories);
  read("symbols", options.symbols);
  read("launch", options.launch_file);
  read("grid", grid);
  read("block", block);
  read("args", arguments);
  read("waves", options.waves);
  read("iterations", options.iterations);
  read("max_cycles", options.max_cycles);
  read("warm", options.warm);
  read("defines", options.defines);
  read("cflags", options.compiler_flags);
  read("compiler", options.compiler);
  options.figures.assign(figures.begin(), figures.end());
  options.arguments.assign(arguments.begin(), arguments.end());
  options.grid = dimensions_of(grid);
  options.block = dimensions_of(block);
  return options;
}

void bind_arguments(py::module_& core) {
  py::class_<SharedSnapshot>(core, "Snapshot", py::buffer_protocol())
      .def(py::init([](uintptr_t address, size_t size) {
        return SharedSnapshot{std::make_shared<sim::Snapshot>(at_address(address), at_address(address) + size)};
      }))
      .def_buffer([](SharedSnapshot& own) { return py::buffer_info(own.bytes->data(), std::ssize(*own.bytes)); })
      .def("equals", [](const SharedSnapshot& own, uintptr_t address) {
        return std::equal(own.bytes->begin(), own.bytes->end(), at_address(address));
      });
  using sim::Argument;
  py::class_<Argument>(core, "Argument")
      .def(py::init())
      .def_static("value",
                  [](std::string name, const std::string& type, const std::string& bytes) {
                    return Argument{.kind = Argument::Kind::value,
                                    .name = std::move(name),
                                    .type = type_named(type),
                                    .bytes = {bytes.begin(), bytes.end()}};
                  })
      .def_static("buffer", [](std::string name, const std::string& type, const SharedSnapshot& snapshot,
                               std::optional<uint64_t> address) {
        return Argument{.kind = Argument::Kind::buffer,
                        .name = std::move(name),
                        .type = type_named(type),
                        .count = snapshot.bytes->size() / size_of(type_named(type)),
                        .address = address,
                        .fill = Argument::Fill::snapshot,
                        .snapshot = snapshot.bytes};
      });
  py::class_<Given>(core, "Given")
      .def(py::init([](std::string key, Argument argument, const std::string& pointee, std::string number) {
        return Given{std::move(key), std::move(argument),
                     pointee.empty() ? std::nullopt : std::optional(type_named(pointee)), std::move(number)};
      }));
  py::class_<GivenLaunch>(core, "Launch")
      .def(py::init<std::vector<Given>, bool, std::vector<Argument>, std::optional<uint32_t>>());
  py::class_<Options>(core, "Options").def(py::init(&options_of));
  py::class_<Source>(core, "Source").def(py::init<std::string, std::optional<std::string>, Options, GivenLaunch>());
}

void bind_outcomes(py::module_& core) {
  py::class_<Task>(core, "Task").def("fileno", &Task::descriptor).def("cancel", &Task::cancel).def("take", &Task::take);
  py::class_<Outcome>(core, "Outcome")
      .def_readonly("failure", &Outcome::failure)
      .def("take_json", [](Outcome& own) { return py::bytes(std::exchange(own.json, {})); })
      .def("take_text", [](Outcome& own) { return py::bytes(std::exchange(own.text, {})); })
      .def("assembly", [](const Outcome& own) { return py::bytes(own.assembly); })
      .def("page", [](const Outcome& own) { return Task(own.page); })
      .def("code_object", [](const Outcome& own) { return Task(own.code_object); })
      .def("forget_memory", [](Outcome& own) { own.run = nullptr; })
      .def("buffers",
           [](const Outcome& own) {
             std::vector<std::tuple<py::bytes, uint32_t, std::string_view>> all;
             if (!own.run) return all;
             for (const sim::Buffer& one : own.run->launch.buffers)
               all.emplace_back(one.name, one.argument, name(one.type));
             return all;
           })
      .def("buffer",
           [](const Outcome& own, size_t index) {
             const sim::Buffer& found = own.run->launch.buffers.at(index);
             const uint8_t* bytes = own.run->memory.regions().at(found.address).bytes;
             return py::bytes(reinterpret_cast<const char*>(bytes), found.size);
           })
      .def("changes",
           [](const Outcome& own, const SharedSnapshot& snapshot) {
             const std::span after = own.run ? bytes_after(*own.run, *snapshot.bytes) : std::span<const uint8_t>();
             return !std::equal(after.begin(), after.end(), snapshot.bytes->begin());
           })
      .def("write_back", [](const Outcome& own, const SharedSnapshot& snapshot, uintptr_t address) {
        if (own.run) write_changes(*snapshot.bytes, bytes_after(*own.run, *snapshot.bytes), at_address(address));
      });
}

void bind_calls(py::module_& core) {
  using Kind = SweepAxis::Kind;
  py::enum_<Kind>(core, "Axis")
      .value("gpu", Kind::gpu)
      .value("figures", Kind::figure)
      .value("symbols", Kind::symbol)
      .value("defines", Kind::define)
      .value("args", Kind::argument)
      .value("grid", Kind::grid)
      .value("block", Kind::block)
      .value("iterations", Kind::iterations)
      .value("waves", Kind::waves);
  core.def("run", [](Source source, bool timed, bool sample) { return Task(run(std::move(source), timed, sample)); });
  core.def("check", [](Source source, bool notes, bool races, std::vector<std::string> disabled) {
    return Task(check(std::move(source), {notes, races, std::move(disabled)}));
  });
  core.def("compare", [](Source a, Source b, bool trust_rules, double tolerance) {
    return Task(compare(std::move(a), std::move(b), {.trust_rules = trust_rules, .tolerance = tolerance}));
  });
  core.def("schedule", [](Source source, int effort, bool rename, bool pipeline, bool no_alias, bool trust_rules,
                          std::string range, bool all_passes) {
    return Task(schedule(std::move(source),
                         {effort, rename, pipeline, no_alias, trust_rules, std::move(range), true, {}, all_passes}));
  });
  core.def("sweep", [](Source source, const std::vector<std::tuple<Kind, std::string, std::vector<std::string>>>& axes,
                       uint32_t shard, uint32_t shards) {
    SweepOptions options{.shard = shard, .shards = shards};
    for (const auto& [kind, name, values] : axes) options.axes.push_back({kind, name, {values.begin(), values.end()}});
    return Task(sweep(std::move(source), std::move(options)));
  });
  core.def("trace", [](Source folder) { return Task(trace(std::move(folder))); });
  core.def("glimpse", [](Source source) { return Task(glimpse(std::move(source))); });
  core.def("listing", [](Source source) { return Task(listing(std::move(source))); });
  core.def("describe_kernel", [](Source source) { return Task(describe_kernel(std::move(source))); });
  core.def("describe_gpu", [](Options options) { return Task(describe_gpu(std::move(options))); });
}

}  // namespace
}  // namespace gcnsim::python

PYBIND11_MODULE(core, core) {  // NOLINT: the macro's own code
  gcnsim::isa::keep_assemblers_running();
  core.attr("version") = GCNSIM_VERSION;
  gcnsim::python::bind_arguments(core);
  gcnsim::python::bind_outcomes(core);
  gcnsim::python::bind_calls(core);
}
