#include <model/dialogs.hpp>

#include <common/paths.hpp>

namespace td::play {

void Dialogs::advance(float seconds) {
    if (toast) {
        toast->age += seconds;
        if (toast->age >= Toast::lifetime) {
            toast.reset();
        }
    }
}

void Dialogs::notify(std::string words, bool bad) { toast = Toast{std::move(words), bad}; }

void Dialogs::warn(std::span<const Warning> warnings) {
    std::string body;
    for (const Warning& warning : warnings) {
        body += (body.empty() ? "" : "\n") + text_.warning(warning);
    }
    if (!body.empty()) {
        questions.push_back({text_("file.warning"), body});
    }
}

bool Dialogs::check_found(const common::StoredFile& file, const common::StoredFile::Found& found,
                          const std::function<void()>& retry) {
    if (found.status && !found.backup) {
        return true;
    }
    if (found.status.error() == Error::newer_version) {
        return check_written(found.status);
    }
    Question question{text_("file.unreadable")};
    if (found.status) {
        question.body = text_("file.gone", {common::to_text(file.path().filename())});
    } else if (found.set_aside.empty()) {
        const Error error = found.status.error();
        question.body = text_(error == Error::io             ? "file.left.unread"
                              : error == Error::unknown_kind ? "file.left.foreign"
                                                             : "file.left.damaged");
    } else {
        question.body = text_("file.set_aside", {common::to_text(found.set_aside.filename())});
    }
    if (found.backup) {
        question.body += " " + text_("file.backup");
        question.confirm = text_("file.use_backup");
        question.action = [this, file, backup = found.backup->text, retry] {
            if (check_written(file.write(backup))) {
                retry();
            }
        };
    }
    if (!found.status) {
        question.body += text_("detail", {found.status.reason().substr(0, 1000)});
    }
    questions.push_back(std::move(question));
    return false;
}

std::string Dialogs::unwritten(const Status& status) const {
    return text_(browser_ ? "storage.full.body" : "file.unwritten.body") +
           text_("detail", {status.reason()});
}

bool Dialogs::check_written(const Status& status) {
    if (status.error() == Error::newer_version) {
        questions.push_back(
            {text_("file.newer"), text_("file.newer.body") + text_("detail", {status.reason()})});
    } else if (!status) {
        questions.push_back({text_("file.unwritten"), unwritten(status)});
    }
    return static_cast<bool>(status);
}

} // namespace td::play
