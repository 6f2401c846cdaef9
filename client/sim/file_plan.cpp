#include "file_plan.hpp"

#include "common/disk.hpp"
#include "common/paths.hpp"
#include "json/folder.hpp"

#include <algorithm>
#include <map>

namespace td::cli {
namespace {

Status clash(const std::filesystem::path& path, const std::string& cause) {
    return {Error::invalid_argument,
            std::vector<Fault>{{.file = json::name_of(path),
                                .cause = cause + ", so nothing was done; give another name"}}};
}

} // namespace

void FilePlan::reads(std::string role, const std::filesystem::path& path) {
    if (!path.empty()) {
        inputs_.push_back({std::move(role), path});
    }
}

void FilePlan::writes(std::string role, const std::filesystem::path& path) {
    if (!path.empty()) {
        outputs_.push_back({std::move(role), path});
    }
}

void FilePlan::removes(std::string role, const std::filesystem::path& path) {
    outputs_.push_back({std::move(role), path, true});
}

void FilePlan::reads_rules(std::span<const std::string> folders) {
    for (const std::string& name : folders) {
        const Result<json::Listing> listing = json::list_folder(common::to_path(name));
        if (!listing) { // It is one file.
            reads("a rule file", common::to_path(name));
            continue;
        }
        rule_folders_.insert(rule_folders_.end(), listing->folders.begin(), listing->folders.end());
        for (const std::filesystem::path& file : listing->files) {
            if (json::is_json_file(file)) {
                reads("a rule file", file);
            }
        }
    }
}

bool FilePlan::lands_among_rules(const std::filesystem::path& file) const {
    if (!json::is_json_file(file)) {
        return false;
    }
    for (auto inner = file; inner.has_relative_path() && !json::is_hidden(inner);
         inner = inner.parent_path()) {
        if (std::ranges::count(rule_folders_, inner.parent_path()) > 0) {
            return true;
        }
    }
    return false;
}

Status FilePlan::begin() const {
    std::map<std::filesystem::path, const Use*> written; // By where each really lands.
    for (const Use& output : outputs_) {
        const std::filesystem::path real = common::real_path(output.path);
        for (const Use& input : inputs_) {
            std::error_code code;
            if (is_regular_file(input.path, code) && equivalent(input.path, real, code)) {
                return clash(output.path, output.role + " would write over " + input.role);
            }
        }
        if (lands_among_rules(real)) {
            return clash(output.path, output.role + " would write this among the rules, where it "
                                                    "would be read as a rule file");
        }
        if (Status allowed = common::check_writable(output.path); !allowed) {
            return allowed;
        }
        const auto [earlier, fresh] = written.emplace(real, &output);
        if (!fresh && !common::is_stream(output.path)) {
            return clash(output.path,
                         earlier->second->role + " and " + output.role + " would both write this");
        }
    }
    for (const auto& [real, output] : written) {
        for (auto folder = real.parent_path(); folder.has_relative_path();
             folder = folder.parent_path()) {
            if (const auto file = written.find(folder); file != written.end()) {
                return clash(file->second->path, file->second->role +
                                                     " would write this as a file, and " +
                                                     output->role + " as a folder");
            }
        }
    }
    for (const Use& output : outputs_) {
        if (!output.removed) {
            common::clear_temporaries(output.path);
        }
    }
    if (!outputs_.empty()) {
        hold_printing();
    }
    return {};
}

} // namespace td::cli
