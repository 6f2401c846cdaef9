/// @file
/// What the player is asked and told, over whatever screen is on show.
#pragma once

#include <model/text.hpp>

#include <common/stored_file.hpp>

#include <functional>

namespace td::play {

/// A dialog. Without a `confirm` label it only informs.
struct Question {
    std::string title{};
    std::string body{};
    std::string confirm{};
    std::function<void()> action{};
    bool dangerous = false;
};

struct Toast {
    static constexpr float lifetime = 3;
    std::string words{};
    bool bad = false;
    float age = 0;
};

class Dialogs {
public:
    /// In a `browser`, the advice on a failed write is another.
    Dialogs(const Text& text, bool browser) : text_(text), browser_(browser) {}

    void advance(float seconds);
    void notify(std::string words, bool bad = false);
    void warn(std::span<const Warning> warnings);
    /// Tells the player what is wrong with a file, if anything, and offers its backup. `retry`
    /// runs once that is in its place. True if there is nothing to tell.
    bool check_found(const common::StoredFile& file, const common::StoredFile::Found& found,
                     const std::function<void()>& retry);
    /// Tells the player if a write failed.
    bool check_written(const Status& status);
    /// What to tell them of it.
    [[nodiscard]] std::string unwritten(const Status& status) const;

    std::vector<Question> questions; ///< The first is on show.
    std::optional<Toast> toast;

private:
    const Text& text_;
    bool browser_;
};

} // namespace td::play
