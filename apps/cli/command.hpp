#pragma once

#include <blitloom/color.hpp>
#include <blitloom/geometry.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::cli {

/// A command line that is wrong whatever the files hold. It ends the program with status 2; any other exception ends
/// it with status 1.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What the user gave, under each Operand's or Option's name. A value of the wrong form throws UsageError.
class Arguments {
public:
    void add(std::string_view name, std::string value);

    [[nodiscard]] bool has(std::string_view name) const { return !all(name).empty(); }
    /// Every value, in order.
    [[nodiscard]] std::span<const std::string> all(std::string_view name) const;

    /// These take the last value.
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] std::optional<int> integer(std::string_view name, int least, int most = INT32_MAX) const;
    [[nodiscard]] std::optional<double> number(std::string_view name, double least, double most) const;
    /// RRGGBB or AARRGGBB, as Tiled writes them, with or without `#`.
    [[nodiscard]] std::optional<Color> color(std::string_view name) const;
    /// X,Y
    [[nodiscard]] std::optional<Point> point(std::string_view name) const;
    /// W,H or WxH, or one number for both.
    [[nodiscard]] std::optional<Size> size(std::string_view name) const;

    /// Every X,Y,W,H.
    [[nodiscard]] std::vector<Rect> rects(std::string_view name) const;

    /// The value of a required operand.
    [[nodiscard]] const std::string& operator[](std::string_view name) const { return all(name).back(); }

private:
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// A file that is named by its position.
struct Operand {
    /// Such as "MAP".
    std::string_view name{};
    std::string_view help{};
    /// Whether it takes every word that the operands after it do not need.
    bool many = false;
};

struct Option {
    /// Such as "--scale".
    std::string_view name{};
    /// What the help calls its value, or nothing for a switch. The shell completes a "FILE" and a "DIR".
    std::string_view value{};
    std::string_view help{};
    /// Such as "-s".
    std::string_view letter{};
    /// The only values allowed, in any letter case. Arguments holds the spelling given here.
    std::vector<std::string_view> choices{};
};

struct Example {
    /// The words after "blitloom".
    std::string_view words{};
    std::string_view help{};
};

/// The one description from which a command's parser, help, manual page and completion are made.
struct Command {
    std::string_view name{};
    /// One line, with no full stop.
    std::string_view summary{};
    /// Paragraphs, separated by '\n'.
    std::string_view description{};
    std::vector<Operand> operands{};
    std::vector<Option> options{};
    std::vector<Example> examples{};
    void (*run)(const Arguments& arguments) = nullptr;
};

/// Every command of the program.
[[nodiscard]] std::vector<Command> commands();

/// Writes "blitloom: ..." to the standard error, made printable.
void complain(std::string_view message);
/// The same, as "blitloom: warning: ...".
void warn(std::string_view message);
/// Complains of one input of a batch, from any thread. The command goes on, and the program ends with status 1.
void report_failure(std::string_view message);

} // namespace blitloom::cli
