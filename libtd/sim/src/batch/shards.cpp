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

// Shards are runs of iterations, so that merging reads one file at a time.
int first_iteration(const Batch& batch, int index, int count) {
    return static_cast<int>(std::int64_t{batch.iterations} * (index - 1) / count);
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

    Status add_to(Tally& tally, const Batch& batch) {
        const Result<ShardHeader> head = header(false);
        if (!head) {
            return head.status();
        }
        const auto [index, count] = head->shard;
        const int end = first_iteration(batch, index + 1, count);
        for (int number = first_iteration(batch, index, count); number < end; ++number) {
            const Result<Iteration> iteration =
                read([&batch](const json::Node& node) { return read_iteration(node, batch); });
            if (!iteration) {
                return iteration.status();
            }
            tally.add(*iteration);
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

} // namespace

Status run_shard(const Batch& batch, Shard shard, std::ostream& out, const Execution& execution) {
    if (Status sound = check_shard(batch, shard); !sound) {
        return sound;
    }
    Checksum checksum;
    const auto write = [&](const std::string& line) {
        checksum.add(line);
        return static_cast<bool>(out << line << '\n');
    };
    write(header_line(batch, shard));
    Status played =
        play_in_order(batch, first_iteration(batch, shard.index, shard.count),
                      first_iteration(batch, shard.index + 1, shard.count), execution,
                      [&](const Iteration& iteration) { return write(iteration_line(iteration)); });
    if (played && !(write(checksum.line()) && out.flush())) {
        return {Error::io, "the shard could not be written"};
    }
    return played;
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
    Tally tally(first->batch);
    for (const std::filesystem::path& path : *ordered) {
        if (Status added = ShardFile(path).add_to(tally, first->batch); !added) {
            return added;
        }
    }
    return Merged{first->batch, tally.results()};
}

} // namespace td::sim
