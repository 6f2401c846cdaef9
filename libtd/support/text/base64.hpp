// Base64, through Boost. It is all in the header, so that only a program that uses it has it.
#pragma once

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <optional>
#include <string>

namespace td {

// White space is passed over. Nothing if the text is not base64.
inline std::optional<std::string> from_base64(std::string text) {
    namespace iterators = boost::archive::iterators;
    using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    text.erase(text.find_last_not_of('=') + 1);
    if (text.size() % 4 == 1 || text.find('=') != std::string::npos) {
        return std::nullopt;
    }
    std::string bytes(text.size() * 6 / 8, '\0');
    try {
        Bytes next(text.c_str());
        for (char& byte : bytes) {
            byte = static_cast<char>(*next);
            ++next;
        }
    } catch (const iterators::dataflow_exception&) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace td
