#pragma once

#include <blitloom/ddraw/result.hpp>
#include <blitloom/error.hpp>

namespace blitloom::ddraw {

/// For the catch block of each call that returns a Result, and that allocates or draws.
inline Result result_of_exception() noexcept {
    try {
        throw;
    } catch (const Error& error) {
        if (error.code() == ErrorCode::limit_exceeded) {
            return Result::out_of_memory;
        }
        return error.code() == ErrorCode::format_mismatch ? Result::unsupported : Result::invalid_params;
    } catch (...) {
        return Result::out_of_memory;
    }
}

} // namespace blitloom::ddraw
