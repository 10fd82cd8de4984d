#include "command_line.hpp"

namespace blitloom::cli {
namespace {

std::string spaced(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words) {
        text.append(text.empty() ? "" : " ").append(word);
    }
    return text;
}

/// Text that stays text inside a single-quoted zsh completion spec.
std::string zsh_text(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (std::string_view("\\[]:$`\"").find(letter) != std::string_view::npos) {
            result += '\\';
        }
        result += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return result;
}

std::string zsh_spec(const Option& option, std::string_view name) {
    std::string spec = " \\\n        '*" + std::string(name);
    const std::string help = '[' + zsh_text(option.help) + ']';
    if (option.value.empty()) {
        return spec + help + '\'';
    }
    spec += (name == option.name ? '=' : '+') + help + ':' + zsh_text(option.value) + ':';
    if (!option.choices.empty()) {
        return spec + '(' + spaced(option.choices) + ")'";
    }
    return spec + (option.value == "FILE" ? "_files'" : option.value == "DIR" ? "_files -/'" : " '");
}

} // namespace

std::string bash_completion(std::span<const Command> all) {
    std::string names;
    std::string values;
    std::string flags;
    for (const Command& command : all) {
        const std::string name(command.name);
        names += name + ' ';
        flags += "        " + name + ") words='--help";
        for (const Option& option : command.options) {
            flags.append(" ").append(option.name);
            for (const std::string_view flag : {option.name, option.letter}) {
                if (!flag.empty() && !option.value.empty()) {
                    values.append("        '").append(name).append(" ").append(flag).append("') ");
                    values += option.value == "FILE"  ? "return ;;\n"
                              : option.value == "DIR" ? "compopt +o default -o dirnames 2>/dev/null; return ;;\n"
                                                      : "words='" + spaced(option.choices) + "' ;;\n";
                }
            }
        }
        flags += "' ;;\n";
    }
    // Bash splits --flag=value into three words. With no reply, -o default completes a file name.
    return R"(_blitloom() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} words
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}
    case "${COMP_WORDS[1]} $before" in
)" + values +
           R"(        *) [[ $word == -* || $COMP_CWORD == 1 ]] || return
        case ${COMP_WORDS[1]} in
)" + flags +
           "        esac ;;\n    esac\n    [[ $COMP_CWORD == 1 ]] && words='" + names + R"(--help --version'
    compopt +o default 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _blitloom blitloom
)";
}

std::string zsh_completion(std::span<const Command> all) {
    std::string script = "#compdef blitloom\n\nif ((CURRENT == 2)); then\n    local -a known=(";
    for (const Command& command : all) {
        script.append("\n        '").append(command.name).append(":").append(zsh_text(command.summary)) += '\'';
    }
    script += "\n    )\n    _describe command known\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n";
    for (const Command& command : all) {
        script.append("    ").append(command.name).append(") _arguments -S '--help[Show the help]' '*:file:_files'");
        for (const Option& option : command.options) {
            script += zsh_spec(option, option.name);
            script += option.letter.empty() ? "" : zsh_spec(option, option.letter);
        }
        script += " ;;\n";
    }
    return script + "esac\n";
}

} // namespace blitloom::cli
