#include <fmt/format.h>
#include <fmt/ranges.h>
#include <memory>

#include "gcnsim/error.hpp"
#include "sim/gpu.hpp"
#include "tools/api/process.hpp"
#include "tools/cli/command.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

bool takes_gpu(const OptionHelp& option) { return option.names.front().starts_with("--gpu"); }

std::string bash_words(const CommandHelp& command) {
  std::vector<std::string> words;
  for (const OptionHelp& option : command.options) {
    if (!option.is_positional()) words.insert(words.end(), option.names.begin(), option.names.end());
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string bash_script(const std::vector<CommandHelp>& commands) {
  std::string cases;
  std::string names;
  for (const CommandHelp& command : commands) {
    cases += fmt::format("    '{}') words='{}' ;;\n", command.name, bash_words(command));
    names += " " + command.name;
  }
  return fmt::format(R"script(# bash completion for gcnsim. With nothing to offer, bash completes file names.
_gcnsim() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} command='' words='' word
  COMPREPLY=()
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ $word == -- ]] && return
    [[ -z $command && $word != -* ]] && command=$word
  done
  case $command in
{}  esac
  if [[ ${{COMP_WORDS[COMP_CWORD - 1]}} == --gpu* ]]; then
    words='{}'
  elif [[ $current != -* ]]; then
    [[ -n $command ]] && return
    words='{}'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -o bashdefault -F _gcnsim gcnsim
)script",
                     cases, fmt::join(sim::gpu_names(), " "), names.substr(2));
}

std::string zsh_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text)
    escaped.append(std::string_view("[]:\\").find(letter) != std::string_view::npos ? "\\" : "") += letter;
  return escaped;
}

std::string zsh_arguments(const CommandHelp& command) {
  Command specifications;
  for (const OptionHelp& option : command.options) {
    if (option.is_positional()) continue;
    const std::string& placeholder = option.placeholder;
    const std::string values = takes_gpu(option) ? fmt::format("({})", fmt::join(sim::gpu_names(), " "))
                               : placeholder == "DIR" || placeholder == "FOLDER"          ? "_files -/"
                               : placeholder.starts_with("FILE") || placeholder == "PATH" ? "_files"
                                                                                          : " ";
    for (const std::string& name : option.names) {
      specifications.push_back(
          fmt::format("*{}[{}]{}", name, zsh_escaped(option.help),
                      placeholder.empty() ? "" : fmt::format(":{}:{}", zsh_escaped(placeholder), values)));
    }
  }
  return shell_text(specifications);
}

std::string zsh_script(const std::vector<CommandHelp>& commands) {
  std::string cases;
  Command described;
  for (const CommandHelp& command : std::span(commands).subspan(1)) {
    cases += fmt::format("  {}) _arguments -S {} '*:file:_files' ;;\n", command.name, zsh_arguments(command));
    described.push_back(command.name + ":" + command.summary);
  }
  return fmt::format(R"script(#compdef gcnsim
local context state state_descr line
local -A opt_args
local -a described=({})
_arguments {} '1:command:{{_describe command described}}' '*::argument:->arguments'
[[ $state == arguments ]] || return
case $words[1] in
{}esac
)script",
                     shell_text(described), zsh_arguments(commands.front()), cases);
}

}  // namespace

Action completion_command(Flags& flags) {
  const auto shell = std::make_shared<std::string>();
  flags.describe("Print a script that completes commands and options in a shell",
                 "  source <(gcnsim completion bash)\n"
                 "  gcnsim completion zsh > ~/.zfunc/_gcnsim");
  flags.text("SHELL", "", *shell, "bash or zsh", true);
  return [flags, shell] {
    if (*shell != "bash" && *shell != "zsh")
      throw InputError(fmt::format("there is completion for bash and zsh, not for '{}'", *shell));
    print((*shell == "bash" ? bash_script : zsh_script)(flags.all_commands()));
    return kExitOk;
  };
}

}  // namespace gcnsim::tools
