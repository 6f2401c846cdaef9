#include "options.hpp"

namespace td::cli {
namespace {

json::Value as_value(const std::string& word, bool is_text, json::Reading& scratch) {
    if (!is_text) {
        // People write ".5" and "007", which JSON does not.
        std::string number = word.starts_with('.') ? '0' + word : word;
        while (number.size() > 1 && number[0] == '0' && number[1] >= '0' && number[1] <= '9') {
            number.erase(0, 1);
        }
        if (json::Value value = scratch.parse("", number); scratch.ok()) {
            return value;
        }
    }
    return {word};
}

} // namespace

std::string Option::take(const std::string& word) const {
    json::Reading scratch;
    const json::Value value = as_value(word, is_text, scratch);
    json::Reading reading;
    store(json::Node(reading, &value));
    return reading.ok() ? std::string() : reading.status().faults().front().cause;
}

Option& Options::value(std::string name, std::string help, std::string placeholder, bool is_text,
                       std::function<void(const json::Node&)> store) {
    return options_.emplace_back(Option{std::move(name), std::move(help), std::move(placeholder),
                                        is_text, std::move(store)});
}

Option& Options::flag(std::string name, std::string help, bool& target) {
    Option& option = value(std::move(name), std::move(help), "", true,
                           [&target](const json::Node&) { target = true; });
    option.takes = Option::Takes::nothing;
    return option;
}

Option& Options::text(std::string name, std::string help, std::string& target) {
    return value(std::move(name), std::move(help), "", true, [&target](const json::Node& node) {
        target = node.text();
        if (target.empty()) {
            node.fault("must not be empty");
        }
    });
}

Option& Options::texts(std::string name, std::string help, std::vector<std::string>& target) {
    Option& option = value(std::move(name), std::move(help), "", true,
                           [&target](const json::Node& node) { target.push_back(node.text()); });
    option.takes = Option::Takes::many;
    return option;
}

Option& Options::integer(std::string name, std::string help, int& target, int min, int max) {
    return value(std::move(name), std::move(help), "N", false,
                 [&target, min, max](const json::Node& node) { target = node.integer(min, max); });
}

Option& Options::number(std::string name, std::string help, double& target, json::Range range) {
    return value(std::move(name), std::move(help), "X", false,
                 [&target, range](const json::Node& node) { target = node.number(range); });
}

Option& Options::seed(std::string name, std::string help, std::uint64_t& target) {
    return value(std::move(name), std::move(help), "N", false,
                 [&target](const json::Node& node) { target = node.bits(); });
}

} // namespace td::cli
