#include <model/records.hpp>

#include <json/reader.hpp>
#include <json/writer.hpp>

#include <td/limits.hpp>

namespace td::play {

std::string save_records(const Records& records) {
    json::Writer out;
    out.object(json::Layout::lines).field("version", 1).key("best").array(json::Layout::lines);
    for (const auto& [difficulty, score] : records) {
        out.object().field("difficulty", difficulty);
        out.field("round", score.round).field("kills", score.kills);
        if (score.stars > 0) {
            out.field("stars", score.stars).field("lives", score.lives);
        }
        out.end();
    }
    return out.end().end().take();
}

Result<Records> load_records(std::string_view json, std::string_view name) {
    Records records;
    json::Reading reading;
    if (json::Object root = reading.open(name, json).object(); root && root.version(1) != 0) {
        for (const json::Node& item : root.need("best").items()) {
            json::Object entry = item.object();
            Score& score = records[entry.need("difficulty").text()];
            score.round = entry.need("round").integer(0, limits::round);
            score.kills =
                entry.need("kills").integer64(0, std::numeric_limits<std::int64_t>::max());
            score.stars = entry.find("stars").integer(0, 3, 0);
            score.lives = entry.find("lives").integer(0, std::numeric_limits<int>::max(), 0);
        }
    }
    return reading.ok() ? Result<Records>(records) : reading.status();
}

} // namespace td::play
