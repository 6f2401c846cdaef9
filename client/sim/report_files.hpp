// What becomes of a batch's results: the terminal, files, scripts and the exit status.
#pragma once

#include "file_plan.hpp"

#include <td/sim/batch.hpp>

namespace td::cli {

Status write_script(const std::filesystem::path& path, const sim::Played& played);

class ReportFiles {
public:
    void declare(Options& options);
    void declare_find(Options& options); // For a command that may search.

    [[nodiscard]] bool any_asked() const;
    Exit deliver(const Context& context, const sim::Batch& batch, const sim::Results& results,
                 sim::Detail detail = sim::Detail::normal) const;
    // Before the batch is played. `files` has the command's inputs.
    [[nodiscard]] Status begin(const sim::Batch& batch, FilePlan files, bool searches) const;
    // The strategy that the first variant plays, and a game of it.
    [[nodiscard]] Status write_find(const sim::Batch& batch, const sim::Results& results) const;

private:
    [[nodiscard]] Status write_csv(const sim::Results& results) const;
    [[nodiscard]] Status write_files(const sim::Batch& batch, const sim::Results& results) const;

    std::string html_;
    std::string csv_;
    std::string scripts_;
    std::string deaths_;
    std::string find_;
    bool excel_ = false;
    bool full_ = false;
    bool check_ = false;
};

} // namespace td::cli
