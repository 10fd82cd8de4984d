#include "tiled/file_pattern.hpp"

#include "codecs/decoders.hpp"
#include "documents/document.hpp"

#if BLITLOOM_HAS_PCRE2

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <memory>
#include <new>

namespace blitloom::io::tiled {
namespace {

class Regex {
public:
    Regex(std::string_view text, Budget& steps) : steps_(steps) {
        steps.spend(compiling_steps + 10 * text.size());
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(),
                                  PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_AUTO_CALLOUT, &error, &offset, nullptr));
        if (!code_) {
            throw Error(ErrorCode::bad_file, "the pattern " + in_quotes(text) + " is not valid: " + explain(error));
        }
        std::uint32_t captures = 0;
        pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &captures);
        if (captures != 2) {
            throw Error(ErrorCode::bad_file, "the pattern " + in_quotes(text) + " has " + std::to_string(captures) +
                                                 " captures, but needs 2, for x and y");
        }
        if (!match_ || !context_) {
            throw std::bad_alloc();
        }
        constexpr std::uint32_t heap_kib = 16 * 1024;
        pcre2_set_heap_limit(context_.get(), heap_kib);
        pcre2_set_callout(context_.get(), count_step, this);
    }

    Regex(const Regex&) = delete;
    Regex& operator=(const Regex&) = delete;

    std::optional<std::array<std::string_view, 2>> match(std::string_view name) {
        taken_ = 1;
        const int result = pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(name.data()), name.size(), 0, 0,
                                       match_.get(), context_.get());
        if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
            throw Error(ErrorCode::limit_exceeded, "the pattern takes too long to match " + in_quotes(name));
        }
        steps_.spend(taken_);
        if (result == PCRE2_ERROR_NOMATCH) {
            return std::nullopt;
        }
        const PCRE2_SIZE* edges = pcre2_get_ovector_pointer(match_.get());
        const auto capture = [&](int number) {
            const PCRE2_SIZE start = edges[2 * number];
            return number < result && start != PCRE2_UNSET ? name.substr(start, edges[2 * number + 1] - start) : "";
        };
        return std::array{capture(1), capture(2)};
    }

private:
    static constexpr std::uint64_t compiling_steps = 100;
    static constexpr std::uint64_t max_steps_for_a_name = 1'000'000;

    static int count_step(pcre2_callout_block* /*block*/, void* self) {
        return ++static_cast<Regex*>(self)->taken_ > max_steps_for_a_name ? PCRE2_ERROR_CALLOUT : 0;
    }

    static std::string explain(int error) {
        std::array<PCRE2_UCHAR, 256> message{};
        pcre2_get_error_message(error, message.data(), message.size());
        return reinterpret_cast<const char*>(message.data());
    }

    template <class Thing>
    using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

    Budget& steps_;
    std::uint64_t taken_ = 0;
    Owned<pcre2_code> code_{nullptr, pcre2_code_free};
    Owned<pcre2_match_data> match_{pcre2_match_data_create(3, nullptr), pcre2_match_data_free};
    Owned<pcre2_match_context> context_{pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

} // namespace

FilePattern compile_file_pattern(std::string_view text, Budget& steps) {
    return [regex = std::make_shared<Regex>(text, steps)](std::string_view name) { return regex->match(name); };
}

} // namespace blitloom::io::tiled

#else

blitloom::io::tiled::FilePattern blitloom::io::tiled::compile_file_pattern(std::string_view /*text*/,
                                                                           Budget& /*steps*/) {
    throw built_without("PCRE2", "worlds with patterns");
}

#endif
