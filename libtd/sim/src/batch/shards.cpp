#include "batch/shard_format.hpp"
#include "batch/tally.hpp"
#include "chance.hpp"
#include "json/memory.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

#include "text/utf8.hpp"

#include <fstream>
#include <sstream>

namespace td::sim {
namespace {

// Shards are runs of iterations or starts, so that merging reads one file at a time.
std::pair<int, int> span_of(Shard shard, int total) {
    const auto first = [&](int index) {
        return static_cast<int>(std::int64_t{total} * (index - 1) / shard.count);
    };
    return {first(shard.index), first(shard.index + 1)};
}

class Checksum {
public:
    void add(std::string_view line) {
        for (const char byte : line) {
            sum_ = derive(sum_, static_cast<unsigned char>(byte));
        }
    }
    [[nodiscard]] std::string line() const {
        return json::Writer().object().field("checksum", json::hex_text(sum_)).end().take();
    }

private:
    std::uint64_t sum_ = 0;
};

// Windows PowerShell writes a program's output as UTF-16.
std::unique_ptr<std::istream> open_as_utf8(const std::filesystem::path& path) {
    auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (const int first = file->peek(); first != 0xff && first != 0xfe) {
        return file;
    }
    const std::string bytes(std::istreambuf_iterator<char>(*file), {});
    return std::make_unique<std::istringstream>(utf8::from_file(bytes).value_or(""));
}

class ShardFile {
public:
    explicit ShardFile(const std::filesystem::path& path) : in_(open_as_utf8(path)) {
        const std::u8string name = path.u8string();
        name_.assign(name.begin(), name.end());
    }

    [[nodiscard]] const std::string& name() const { return name_; }

    Result<ShardHeader> header(bool with_rules) {
        if (!*in_) {
            return Status(Error::io, name_ + ": cannot be opened");
        }
        return read([with_rules](const json::Node& node) { return read_header(node, with_rules); });
    }

    // Hands what `reader` makes of each line to `take`. All shards have `total` lines between them.
    template <class Reader, class Take>
    Status read_lines(int total, const Reader& reader, const Take& take) {
        const Result<ShardHeader> head = header(false);
        if (!head) {
            return head.status();
        }
        for (auto [number, end] = span_of(head->shard, total); number < end; ++number) {
            const auto line = read(reader);
            if (!line) {
                return line.status();
            }
            take(*line);
        }
        const std::string expected = checksum_.line();
        if (!next_line()) {
            return cut_short();
        }
        return line_ == expected && !next_line()
                   ? Status()
                   : fault("its checksum does not close it: it was changed after it was written");
    }

private:
    bool next_line() {
        do {
            if (!std::getline(*in_, line_)) {
                return false;
            }
            ++number_;
            line_.erase(line_.find_last_not_of('\r') + 1);
        } while (line_.empty());
        checksum_.add(line_);
        return true;
    }

    [[nodiscard]] Status fault(std::string cause) const {
        return {Error::bad_file, {Fault{name_, number_, 1, "", std::move(cause)}}};
    }
    [[nodiscard]] Status cut_short() const {
        return fault("the shard ends too soon; did its job finish?");
    }

    template <class Reader>
    auto read(const Reader& reader) -> Result<decltype(reader(std::declval<json::Node>()))> {
        if (!next_line()) {
            return cut_short();
        }
        json::Reading reading;
        auto value = json::while_reading(name_, [&] { return reader(reading.open(name_, line_)); });
        if (reading.ok()) {
            return value;
        }
        const Status status = reading.status();
        Fault first = status.faults().front();
        first.line = number_;
        return in_->eof() && number_ > 1 ? cut_short() : Status(status.error(), {first});
    }

    std::unique_ptr<std::istream> in_;
    std::string name_;
    std::string line_;
    int number_ = 0;
    Checksum checksum_;
};

// The files in the order of their shards.
Result<std::vector<std::filesystem::path>> line_up(std::span<const std::filesystem::path> paths,
                                                   const ShardHeader& first) {
    std::map<int, std::filesystem::path> found;
    for (const std::filesystem::path& path : paths) {
        ShardFile file(path);
        const Result<ShardHeader> header = file.header(false);
        if (!header) {
            return header.status();
        }
        if (header->identity != first.identity || header->shard.count != first.shard.count) {
            return Status(Error::bad_file,
                          file.name() + ": is not of the same batch as " +
                              ShardFile(paths[0]).name() +
                              ": their rules, options, seed, release or number of shards differ");
        }
        if (const auto [other, fresh] = found.emplace(header->shard.index, path); !fresh) {
            return Status(Error::bad_file, file.name() + ": repeats shard " +
                                               std::to_string(other->first) + ", which is in " +
                                               ShardFile(other->second).name());
        }
    }
    std::vector<std::filesystem::path> ordered;
    for (int index = 1; index <= first.shard.count; ++index) {
        if (!found.contains(index)) {
            return Status(Error::bad_file, "shard " + std::to_string(index) + '/' +
                                               std::to_string(first.shard.count) + " is missing (" +
                                               std::to_string(found.size()) + " given)");
        }
        ordered.push_back(found[index]);
    }
    return ordered;
}

Status check_shard(const Batch& batch, Shard shard) {
    constexpr int most_shards = 1'000'000;
    if (shard.index < 1 || shard.index > shard.count || shard.count > most_shards) {
        return {Error::invalid_argument, "a shard I/N needs 1 <= I <= N <= 1000000"};
    }
    if (batch.target_error > 0) {
        return {Error::invalid_argument, "a batch with a target error cannot be split into shards"};
    }
    for (const Variant& variant : batch.variants) {
        const Result<Rules> rules = load_rules(variant.rule_files);
        if (!rules || rules->fingerprint() != variant.rules.fingerprint()) {
            return {Error::invalid_argument,
                    "a shard needs the rule_files that its rules came from"};
        }
    }
    return check_batch(batch);
}

// `play` is given the function that writes a line.
template <class Play>
Status write_shard(const Batch& batch, const std::optional<Search>& search, Shard shard,
                   std::ostream& out, const Play& play) {
    if (Status sound = check_shard(batch, shard); !sound) {
        return sound;
    }
    Checksum checksum;
    const auto write = [&](const std::string& line) {
        checksum.add(line);
        return static_cast<bool>(out << line << '\n');
    };
    write(header_line(batch, shard, search));
    Status played = play(write);
    if (played && !(write(checksum.line()) && out.flush())) {
        return {Error::io, "the shard could not be written"};
    }
    return played;
}

Result<Merged> merge_search(const ShardHeader& first,
                            std::span<const std::filesystem::path> paths) {
    std::vector<Find> finds;
    const auto keep = [&finds](const Find& find) { finds.push_back(find); };
    for (const std::filesystem::path& path : paths) {
        if (Status read = ShardFile(path).read_lines(first.search->starts, read_find, keep);
            !read) {
            return read;
        }
    }
    Result<Found> found = confirm(first.batch, finds, {});
    if (!found) {
        return found.status();
    }
    return Merged{std::move(found->batch), std::move(found->results)};
}

} // namespace

Status run_shard(const Batch& batch, Shard shard, std::ostream& out, const Execution& execution) {
    return write_shard(batch, std::nullopt, shard, out, [&](const auto& write) {
        const auto [first, end] = span_of(shard, batch.iterations);
        return play_in_order(batch, first, end, execution, [&](const Iteration& iteration) {
            return write(iteration_line(iteration));
        });
    });
}

Status search_shard(const Batch& batch, const Search& options, Shard shard, std::ostream& out,
                    const Execution& execution) {
    if (Status sound = check_search(batch, options); !sound) {
        return sound;
    }
    return write_shard(batch, options, shard, out, [&](const auto& write) {
        const auto [first, end] = span_of(shard, options.starts);
        const Result<std::vector<Find>> finds = climb_all(batch, options, first, end, execution);
        for (std::size_t i = 0; finds && i < finds->size(); ++i) {
            write(find_line((*finds)[i]));
        }
        return finds.status();
    });
}

Result<Merged> merge(std::span<const std::filesystem::path> shards) {
    if (shards.empty()) {
        return Status(Error::invalid_argument, "there are no shards to merge");
    }
    const Result<ShardHeader> any = ShardFile(shards[0]).header(false);
    const auto ordered = any ? line_up(shards, *any) : any.status();
    const Result<ShardHeader> first =
        ordered ? ShardFile(ordered->front()).header(true) : ordered.status();
    if (Status sound = first ? check_batch(first->batch) : first.status(); !sound) {
        return sound;
    }
    if (first->search) {
        return merge_search(*first, *ordered);
    }
    Tally tally(first->batch);
    const auto reader = [&](const json::Node& node) { return read_iteration(node, first->batch); };
    const auto add = [&tally](const Iteration& iteration) { tally.add(iteration); };
    for (const std::filesystem::path& path : *ordered) {
        if (Status added = ShardFile(path).read_lines(first->batch.iterations, reader, add);
            !added) {
            return added;
        }
    }
    return Merged{first->batch, tally.results()};
}

} // namespace td::sim
