// Python's values as C++'s. Whatever does not fit raises an error that names the argument.
#pragma once

#include <td/td.hpp>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <limits>

namespace td::python {

namespace nb = nanobind;

// A value, and what its caller knows it as.
struct Argument {
    nb::handle value;
    std::string name;

    [[nodiscard]] bool given() const { return !value.is_none(); }
    [[nodiscard]] double number() const;
    [[nodiscard]] bool truth() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::uint64_t bits() const;
    [[nodiscard]] int integer(int least = std::numeric_limits<int>::min(),
                              int most = std::numeric_limits<int>::max()) const;
    // By its name or its position.
    [[nodiscard]] std::size_t among(const std::vector<std::string>& names) const;

    template <class Class>
    [[nodiscard]] const Class& instance(std::string_view what) const {
        if (!nb::isinstance<Class>(value) || !nb::inst_ready(value)) {
            wrong_type(what);
        }
        return *nb::inst_ptr<Class>(value);
    }

    template <class Enums>
    [[nodiscard]] auto one_of(const Enums& all) const {
        std::vector<std::string> names;
        for (const auto each : all) {
            using td::name;
            names.emplace_back(name(each));
        }
        return all[among(names)];
    }

    [[noreturn]] void wrong_type(std::string_view wanted) const;
    [[noreturn]] void wrong_value(std::string_view wanted) const;
};

template <class Specs>
std::vector<std::string> names_of(const Specs& specs) {
    std::vector<std::string> names;
    names.reserve(std::size(specs));
    for (const auto& spec : specs) {
        names.push_back(spec.name);
    }
    return names;
}

inline constexpr std::array all_modes{Mode::endless, Mode::campaign, Mode::hosted, Mode::waves};

// Raises libtd.Error for a refusal.
void require(const Status& status, std::string_view subject = {});

template <class Value>
Value required(Result<Value> result) {
    require(result.status());
    return *std::move(result);
}

void warn_of(const std::vector<std::string>& warnings);

} // namespace td::python
