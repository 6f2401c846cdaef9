#include "capi/boundary.hpp"

namespace td::capi {
namespace {

struct CWording {
    const char* name;
    const char* message;
};

CWording c_wording(td_status status) {
    switch (status) {
    case TD_ERROR_NULL_ARGUMENT: return {"null_argument", "a pointer that is needed is null"};
    case TD_ERROR_SHORT_BUFFER: return {"short_buffer", "a text, array or struct is too small"};
    case TD_ERROR_OUT_OF_MEMORY: return {"out_of_memory", "there is not enough memory"};
    case TD_ERROR_INTERNAL: return {"internal", "libtd or the system failed unexpectedly"};
    default: break;
    }
    if (status < 0 || status > UINT8_MAX) {
        return {"unknown", "unknown error"};
    }
    // Both are views of whole string literals, so they end in a zero and last for ever.
    const auto error = static_cast<Error>(status);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
    return {name(error).data(), Status(error).reason().data()};
}

/// Writes as many whole characters as fit.
void write_cut(std::string_view text, td_text& out) {
    out.length = text.size();
    if (out.data == nullptr || out.capacity == 0) {
        return;
    }
    std::size_t end = std::min(text.size(), out.capacity - 1);
    while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) {
        --end;
    }
    out.data[text.copy(out.data, end)] = '\0';
}

} // namespace

Answer succeed_with(std::span<const std::string> warnings) {
    std::string lines;
    for (const std::string& warning : warnings) {
        lines += (lines.empty() ? "" : "\n") + warning;
    }
    return Status(Error::none, std::move(lines));
}

td_status conclude(const Answer& answer, td_text* why) noexcept {
    if (why != nullptr) {
        const std::string_view detail = answer.detail.reason();
        write_cut(detail.empty() ? td_status_message(answer.code) : detail, *why);
    }
    return answer.code;
}

Answer write_text(std::string_view text, td_text* out) {
    if (out->data == nullptr && out->capacity > 0) {
        return TD_ERROR_NULL_ARGUMENT;
    }
    const bool fits = text.size() < out->capacity;
    write_cut(fits ? text : "", *out);
    out->length = text.size();
    return fits ? TD_OK : TD_ERROR_SHORT_BUFFER;
}

Status check_enum(std::string_view member, std::int32_t value, std::size_t count) {
    if (value >= 0 && static_cast<std::size_t>(value) < count) {
        return {};
    }
    return {Error::invalid_argument, std::string(member) + " must be from 0 to " +
                                         std::to_string(count - 1) + ", not " +
                                         std::to_string(value)};
}

} // namespace td::capi

int32_t td_version() { return TD_VERSION; }
const char* td_status_name(td_status status) { return td::capi::c_wording(status).name; }
const char* td_status_message(td_status status) { return td::capi::c_wording(status).message; }
