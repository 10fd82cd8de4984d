#pragma once

// A game makes some calls thousands of times in a frame, and nanobind's dispatch, with its overloads and its dict of
// keywords, takes longer than drawing a small sprite. So Canvas and DrawList put a plain CPython method in front of
// Painter's. It makes the usual call, `(source, position, **keywords)`, and passes any other on to Painter's method,
// which has the signatures and reports the mistakes. Each class has its own, since the interpreter calls a method
// fastest on an object of exactly the class that defines it.

#include "target.hpp"

namespace blitloom::python {

/// `Try` returns false for a source that it leaves to Painter's method.
template <bool (*Try)(TargetPainter&, nb::handle source, Point, const Keywords&)>
class FastMethod {
public:
    static void add_to(nb::handle type, const char* name) {
        static const auto doc = nb::cast<std::string>(type.attr(name).attr("__doc__"));
        definition = {name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(&call)),
                      METH_FASTCALL | METH_KEYWORDS, doc.c_str()};
        type.attr(name) = nb::steal(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &definition));
    }

private:
    [[gnu::flatten]] static PyObject* call(PyObject* self, PyObject* const* arguments, Py_ssize_t count,
                                           PyObject* names) {
        try {
            if (count == 2 && nb::inst_ready(self)) {
                const std::optional<Corner> at = Translation<Corner>::read(arguments[1]);
                if (at && Try(*nb::inst_ptr<TargetPainter>(self), arguments[0], *at, {names, arguments + count})) {
                    return nb::none().release().ptr();
                }
            }
            return call_general(self, arguments, count, names);
        } catch (...) {
            return raise_current_exception();
        }
    }

    [[gnu::noinline]] static PyObject* call_general(PyObject* self, PyObject* const* arguments, Py_ssize_t count,
                                                    PyObject* names) {
        const nb::object general = nb::type<TargetPainter>().attr(definition.ml_name);
        const nb::object bound = nb::steal(PyMethod_New(general.ptr(), self));
        return bound.is_valid() ? PyObject_Vectorcall(bound.ptr(), arguments, static_cast<std::size_t>(count), names)
                                : nullptr;
    }

    /// Thrown again inside a function of nanobind's, it becomes the same Python exception as in any other call.
    [[gnu::noinline]] static PyObject* raise_current_exception() {
        return PyObject_CallNoArgs(nb::cpp_function([] { throw; }).ptr());
    }

    static inline PyMethodDef definition{};
};

} // namespace blitloom::python
