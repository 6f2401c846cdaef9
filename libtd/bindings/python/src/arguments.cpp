#include "arguments.hpp"

#include <algorithm>

namespace td::python {
namespace {

// Anything with __index__, so NumPy's integers too, but no float.
nb::object whole_number(const Argument& argument, std::string_view wanted) {
    if (PyIndex_Check(argument.value.ptr()) == 0) {
        argument.wrong_type(wanted);
    }
    nb::object whole = nb::steal(PyNumber_Index(argument.value.ptr()));
    if (!whole.is_valid()) {
        PyErr_Clear();
        argument.wrong_type(wanted);
    }
    return whole;
}

} // namespace

void Argument::wrong_type(std::string_view wanted) const {
    const std::string type = nb::inst_name(value).c_str();
    throw nb::type_error((name + " must be " + std::string(wanted) + ", not " + type).c_str());
}

void Argument::wrong_value(std::string_view wanted) const {
    const nb::object shown = nb::module_::import_("reprlib").attr("repr")(value);
    require({Error::invalid_argument,
             name + " must be " + std::string(wanted) + ", not " + nb::cast<std::string>(shown)});
    throw nb::python_error();
}

double Argument::number() const {
    double number = 0;
    if (!nb::try_cast(value, number)) {
        wrong_type("a number");
    }
    return number;
}

bool Argument::truth() const {
    const int truth = PyObject_IsTrue(value.ptr());
    if (truth < 0) {
        PyErr_Clear();
        wrong_type("True or False");
    }
    return truth != 0;
}

std::string Argument::text() const {
    std::string text;
    if (!nb::try_cast(value, text)) {
        nb::isinstance<nb::str>(value) ? wrong_value("valid Unicode") : wrong_type("a string");
    }
    return text;
}

std::uint64_t Argument::bits() const {
    std::uint64_t bits = 0;
    if (!nb::try_cast(whole_number(*this, "an integer"), bits)) {
        wrong_value("from 0 to 2**64 - 1");
    }
    return bits;
}

int Argument::integer(int least, int most) const {
    int whole = 0;
    if (!nb::try_cast(whole_number(*this, "an integer"), whole) || whole < least || whole > most) {
        wrong_value("from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return whole;
}

std::size_t Argument::among(const std::vector<std::string>& names) const {
    std::size_t position = names.size();
    if (nb::isinstance<nb::str>(value)) {
        position = static_cast<std::size_t>(std::ranges::find(names, text()) - names.begin());
    } else if (!nb::try_cast(whole_number(*this, "a name or a position"), position)) {
        position = names.size();
    }
    if (position >= names.size()) {
        wrong_value("one of " + std::string(nb::repr(nb::cast(names)).c_str()));
    }
    return position;
}

void require(const Status& status, std::string_view subject) {
    if (status) {
        return;
    }
    const std::string reason =
        (subject.empty() ? "" : std::string(subject) + ": ") + std::string(status.reason());
    const nb::object type = nb::module_::import_("libtd.values").attr("Error");
    // A damaged file's own bytes may be quoted.
    const nb::object text =
        nb::bytes(reason.data(), reason.size()).attr("decode")("utf-8", "replace");
    PyErr_SetObject(type.ptr(), type(text, name(status.error())).ptr());
    throw nb::python_error();
}

void warn_of(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        nb::module_::import_("warnings").attr("warn")(warning);
    }
}

} // namespace td::python
