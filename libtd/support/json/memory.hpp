// Running out of memory on a file, with the file's name.
#pragma once

#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

namespace td::json {

class OutOfMemory : public std::bad_alloc {
public:
    explicit OutOfMemory(std::string_view file)
        : words_(std::string(file) + ": there is not enough memory to read it") {}
    [[nodiscard]] const char* what() const noexcept override { return words_.what(); }

private:
    std::runtime_error words_; // Unlike a string, it is copied without allocating.
};

// Calls `read`. What it throws for lack of memory is still a std::bad_alloc, but names the file.
template <class Read>
auto while_reading(std::string_view file, const Read& read) {
    const OutOfMemory failure(file); // Made now, while there is room.
    try {
        return read();
    } catch (const OutOfMemory&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw OutOfMemory(failure);
    }
}

} // namespace td::json
