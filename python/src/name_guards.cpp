// What nanobind calls in place of two functions of CPython, whose failure it does not expect: see CMakeLists.txt.
// Each gives "?" for a name that cannot be printed.

#include <nanobind/nanobind.h>

#include <string_view>

extern "C" const char* blitloom_guarded_utf8(PyObject* text, Py_ssize_t* size) {
    if (const char* const letters = PyUnicode_AsUTF8AndSize(text, size)) {
        return letters;
    }
    PyErr_Clear();
    if (size != nullptr) {
        *size = 1;
    }
    return "?";
}

extern "C" PyObject* blitloom_guarded_attribute(PyObject* object, const char* name) {
    PyObject* const value = PyObject_GetAttrString(object, name);
    if (std::string_view(name) != "__module__" || (value != nullptr && PyUnicode_AsUTF8(value) != nullptr)) {
        return value;
    }
    Py_XDECREF(value);
    PyErr_Clear();
    return PyUnicode_FromString("?");
}
