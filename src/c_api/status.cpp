#include "c_api/guard.hpp"

#include <blitloom/error.hpp>
#include <blitloom/version.hpp>

#include <new>
#include <string>

namespace blitloom::c_api {
namespace {

thread_local std::string failure_text;
thread_local const char* failure_message = "";

BlitloomStatus out_of_memory() noexcept {
    failure_message = "out of memory";
    return BLITLOOM_OUT_OF_MEMORY;
}

BlitloomStatus keep_failure(BlitloomStatus status, const char* message) noexcept {
    try {
        failure_message = failure_text.assign(message).c_str();
        return status;
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    }
}

BlitloomStatus status_of(ErrorCode code) {
    switch (code) {
    case ErrorCode::invalid_argument:
        return BLITLOOM_INVALID_ARGUMENT;
    case ErrorCode::format_mismatch:
        return BLITLOOM_FORMAT_MISMATCH;
    case ErrorCode::limit_exceeded:
        return BLITLOOM_LIMIT_EXCEEDED;
    case ErrorCode::bad_file:
        return BLITLOOM_BAD_FILE;
    case ErrorCode::io:
        return BLITLOOM_IO;
    }
    return BLITLOOM_FAILED;
}

} // namespace

BlitloomStatus record_failure() noexcept {
    try {
        throw;
    } catch (const Error& error) {
        return keep_failure(status_of(error.code()), error.what());
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    } catch (const std::exception& error) {
        return keep_failure(BLITLOOM_FAILED, error.what());
    } catch (...) {
        return keep_failure(BLITLOOM_FAILED, "an unknown exception");
    }
}

void refuse(const char* subject, const char* fault) {
    throw Error(ErrorCode::invalid_argument, std::string(subject) + ' ' + fault);
}

extern "C" {

BLITLOOM_API const char* blitloom_error_message() {
    return failure_message;
}

BLITLOOM_API const char* blitloom_version() {
    return version();
}

BLITLOOM_API BlitloomStatus blitloom_instruction_set(const char** name) {
    return guard([&] { result(name) = instruction_set(); });
}

} // extern "C"

} // namespace blitloom::c_api
