#include "support/process.hpp"

#include <blitloom/version.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

using testing::HasSubstr;

std::string usage_error(const std::vector<std::string>& words) {
    const Outcome outcome = run_blitloom(words);
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
}

/// The word at the start of each indented line in the part of the help under a heading.
std::vector<std::string> entries_under(const std::string& help, const std::string& heading) {
    std::istringstream lines(help.substr(help.find(heading + ":\n") + heading.size() + 2));
    std::vector<std::string> words;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        const std::size_t start = line.starts_with("  -") ? line.find("--") : 2;
        if (line[start] != ' ') {
            words.push_back(line.substr(start, line.find(' ', start) - start));
        }
    }
    return words;
}

TEST(CommandLine, TheVersionNamesTheInstructionSet) {
    EXPECT_EQ(run_blitloom({"--version"}).out, std::string("blitloom ") + version() + " (" + instruction_set() + ")\n");
    EXPECT_THAT(run({"env", "BLITLOOM_ISA=scalar", BLITLOOM_PROGRAM_PATH, "--version"}).out, HasSubstr("(scalar)"));
    const Outcome unknown = run({"env", "BLITLOOM_ISA=fast", BLITLOOM_PROGRAM_PATH, "--version"});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.err, HasSubstr("BLITLOOM_ISA"));
}

TEST(CommandLine, EveryCommandHasHelpWithAnExample) {
    const std::string help = run_blitloom({"--help"}).out;
    const std::vector<std::string> commands = entries_under(help, "Commands");
    ASSERT_THAT(commands, testing::Contains("render"));
    for (const std::string& command : commands) {
        const Outcome own = run_blitloom({command, "--help"});
        EXPECT_EQ(own.status, 0);
        EXPECT_THAT(own.out, HasSubstr("Examples:\n  blitloom " + command));
        EXPECT_THAT(help, HasSubstr("\n  blitloom " + command));
        EXPECT_EQ(run_blitloom({"help", command}).out, own.out);
    }
}

TEST(CommandLine, TheManualListsEveryFlagOfRender) {
    std::ostringstream page;
    page << std::ifstream(BLITLOOM_SOURCE_DIR "/docs/export.md").rdbuf();
    const std::vector<std::string> flags = entries_under(run_blitloom({"render", "-h"}).out, "Flags");
    ASSERT_GT(flags.size(), 20);
    for (const std::string& flag : flags) {
        EXPECT_TRUE(flag == "--help" || page.str().find('`' + flag) != std::string::npos) << flag;
    }
}

TEST(CommandLine, AMistakeIsExplained) {
    EXPECT_THAT(usage_error({}), HasSubstr("Usage:"));
    EXPECT_EQ(usage_error({"rendre"}),
              "blitloom: 'rendre' is not a command; did you mean 'render'?\nTry 'blitloom --help'.\n");
    EXPECT_THAT(usage_error({"a.tmx", "a.png"}), HasSubstr("'a.tmx' is not a command\n"));
    EXPECT_THAT(usage_error({"render", "a.tmx"}), HasSubstr("render needs OUT\nTry 'blitloom render --help'."));
    EXPECT_THAT(usage_error({"render", "a.tmx", "b.TMX"}), HasSubstr("render writes PNG"));
    const std::pair<std::vector<std::string>, std::string> mistakes[] = {
        {{"c.png"}, "OUT is a folder, and cannot be 'c.png'"},
        {{"--scael=2"}, "no flag '--scael'; did you mean '--scale'?"},
        {{"--tile-size", "2"}, "did you mean '--tilesize'?"},
        {{"--scale"}, "--scale needs F"},
        {{"--trim=no"}, "--trim takes no value"},
        {{"--scale", "0,5"}, "--scale needs a number from"},
        {{"--scale", "nan"}, "not 'nan'"},
        {{"--frames", "-1"}, "--frames needs a whole number from 0 to 100000, not '-1'"},
        {{"--region=1,2,3"}, "--region needs X,Y,W,H"},
        {{"--region=1,2,0,4"}, "above 0"},
        {{"--clip=0,0,9999999999,1"}, "--clip needs X,Y,W,H"},
        {{"--background", "red"}, "RRGGBB"},
        {{"--pan=5,0"}, "needs --region"},
    };
    for (auto [words, message] : mistakes) {
        words.insert(words.begin(), {"render", "a.tmx", "a.png"});
        EXPECT_THAT(usage_error(words), HasSubstr(message));
    }
}

TEST(CommandLine, AValueIsReadInEverySpelling) {
    const std::vector<std::string> spellings[] = {
        {"--scale", "x"},
        {"--scale=x"},
        {"-s", "x"},
        {"-sx"},
        {"-s=x"},
        {"-as", "x"},
        {"-platform", "offscreen", "-s=x"},
        {"--platform=offscreen", "--hide-layer", "--", "--hide-layer=", "--hide-layer", "-s=y", "-s=x"},
    };
    for (std::vector<std::string> words : spellings) {
        words.insert(words.begin(), {"render", "a.tmx"});
        words.emplace_back("a.png");
        EXPECT_THAT(usage_error(words), testing::ContainsRegex("--scale needs a number .*, not 'x'")) << words[2];
    }
}

TEST(CommandLine, AnOperandIsTakenAsItIs) {
    for (const std::string name : {"[a,b]", "a=b", "++", "info"}) {
        EXPECT_THAT(run_blitloom({"render", name, "a.png"}).err, HasSubstr(name + ": cannot read"));
    }
}

TEST(CommandLine, TheHelpFitsATerminal) {
    for (const std::string& command : entries_under(run_blitloom({"--help"}).out, "Commands")) {
        std::istringstream lines(run_blitloom({command, "--help"}).out);
        for (std::string line; std::getline(lines, line);) {
            EXPECT_TRUE(line.size() <= 80 || line.starts_with("  blitloom ")) << line;
        }
    }
}

TEST(CommandLine, TwoDashesEndTheFlags) {
    const Outcome outcome = run_blitloom({"render", "--", "--trim", "-a.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("--trim: cannot read"));
}

TEST(CommandLine, OutputThatIsLostIsAnError) {
    const Outcome outcome = run({"sh", "-c", "exec \"$0\" --help >/dev/full", BLITLOOM_PROGRAM_PATH});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("No space left"));
}

TEST(CommandLine, TheManualPageHasTheCommandsAndTheirFlags) {
    EXPECT_THAT(run_blitloom({"--manual-page"}).out,
                testing::AllOf(testing::StartsWith(".TH BLITLOOM 1"), HasSubstr(".SS render MAP"),
                               HasSubstr("\\-\\-no\\-smoothing")));
}

TEST(CommandLine, BashCompletesCommandsAndFlags) {
    const auto offers = [](std::vector<std::string> words) {
        words.insert(words.begin(), {"bash", "-c",
                                     R"sh(eval "$("$0" --bash-completion)"; COMP_WORDS=(blitloom "$@"); COMP_CWORD=$#
                                          _blitloom; echo -n "${COMPREPLY[*]}")sh",
                                     BLITLOOM_PROGRAM_PATH});
        return run(words).out;
    };
    EXPECT_EQ(offers({"ren"}), "render");
    EXPECT_EQ(offers({"render", "a.tmx", "--show"}), "--show-layer --show-object");
    EXPECT_EQ(offers({"render", "--scale", "-"}), "");
}

} // namespace
} // namespace blitloom::test
