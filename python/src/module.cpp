#include "options.hpp"

#include <system_error>

namespace {

/// An Error tells the system's cause only by the words with which it ends.
PyObject* os_error_for(std::string_view message) {
    if (message.ends_with(std::make_error_condition(std::errc::no_such_file_or_directory).message())) {
        return PyExc_FileNotFoundError;
    }
    return PyExc_OSError;
}

} // namespace

NB_MODULE(_native, module) {
    using namespace blitloom;
    using namespace blitloom::python;

    // A file that cannot be read or written is Python's own OSError, and any other fault a ValueError.
    const nb::exception<Error> error(module, "Error", PyExc_ValueError);
    error.attr("__doc__") = "A misuse, a damaged file or a size past a limit. The message names the cause.";
    nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
        try {
            std::rethrow_exception(thrown);
        } catch (const Error& fault) {
            if (fault.code() != ErrorCode::io) {
                throw;
            }
            PyErr_SetString(os_error_for(fault.what()), fault.what());
        }
    });

    module.def("version", &version, "The library's version.");
    module.def("instruction_set", &instruction_set, "The name of the vector instructions that draws use here.");
    bind_images(module);
    bind_sheets(module);
    bind_layers(module);
    bind_maps(module);
    bind_painters(module);
    bind_export(module);
    bind_window(module);
    bind_qbasic(module);
}
