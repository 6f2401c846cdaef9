#include "batch/shard_format.hpp"

#include "batch/accounts_format.hpp"

#include "json/text.hpp"
#include "json/writer.hpp"

#include <td/limits.hpp>
#include <td/version.h>

namespace td::sim {
namespace {

constexpr int shard_version = 2;
constexpr int any_count = std::numeric_limits<int>::max();
constexpr std::array batch_modes{Mode::endless, Mode::campaign, Mode::waves};

void write_variant(json::Writer& out, const Variant& variant) {
    out.object().field("label", variant.label);
    out.field("fingerprint", json::hex_text(variant.rules.fingerprint()));
    out.field("bot", name(variant.bot.kind)).field("tower", variant.bot.tower);
    out.field("zone", name(variant.bot.zone)).field("upgrades", variant.bot.upgrades);
    out.field("own_bot", static_cast<bool>(variant.own_bot)).field("stage", name(variant.stage));
    out.field("difficulty", variant.difficulty).field("speed", variant.speed);
    if (variant.bot.strategy) {
        out.field("strategy", text_of(*variant.bot.strategy));
    }
    out.field("baseline", static_cast<int>(variant.baseline)).end();
}

Variant read_variant(const json::Node& node, const json::Node& files) {
    json::Object in = node.object();
    Variant variant{
        .label = in.need("label").text(),
        .bot = {in.need("bot").one_of(all_bot_kinds, "bot"), in.need("tower").text(),
                in.need("zone").one_of(all_zones, "zone"), in.need("upgrades").boolean()},
        .stage = in.need("stage").one_of(all_stage_lengths, "stage"),
        .difficulty = in.need("difficulty").text(),
        .speed = in.need("speed").number(),
        .baseline = static_cast<std::size_t>(in.need("baseline").integer(0, any_count))};
    if (const json::Node strategy = in.find("strategy")) {
        variant.bot.strategy = Source{"the shard's strategy", strategy.text()};
    }
    if (in.need("own_bot").boolean()) {
        variant.own_bot = [](std::uint64_t) { return nullptr; };
    }
    for (const json::Node& item : files.items()) {
        json::Object file = item.object();
        variant.rule_files.push_back({file.need("name").text(), file.need("text").text()});
    }
    const json::Node fingerprint = in.need("fingerprint");
    Result<Rules> rules = load_rules(variant.rule_files);
    if (rules && rules->fingerprint() != fingerprint.bits()) {
        rules = in_edition(*rules, 1);
    }
    if (rules && rules->fingerprint() == fingerprint.bits()) {
        variant.rules = *rules;
    } else {
        fingerprint.fault("it was played on other standard rules than this program's");
    }
    return variant;
}

Batch read_batch(const json::Node& node, const json::Node& rule_files) {
    json::Object in = node.object();
    Batch batch{.mode = in.need("mode").one_of(batch_modes, "mode"),
                .variants = {},
                .iterations = in.need("iterations").integer(1, any_count),
                .seed = in.need("seed").bits(),
                .paired = in.need("paired").boolean(),
                .start_level = in.need("start_level").integer(0, any_count),
                .end_level = in.need("end_level").integer(0, any_count),
                .each_level = in.need("each_level").boolean(),
                .max_rounds = in.need("max_rounds").integer(1, any_count),
                .worth = in.find("worth").boolean()};
    in.need("release");
    in.find("search");
    const std::vector<json::Node> variants = in.need("variants").items(1);
    const std::vector<json::Node> files = rule_files.items(variants.size(), variants.size());
    for (std::size_t i = 0; i < std::min(files.size(), variants.size()); ++i) {
        batch.variants.push_back(read_variant(variants[i], files[i]));
    }
    return batch;
}

template <class Numbers>
void write_numbers(json::Writer& out, std::string_view key, const Numbers& numbers) {
    out.key(key).array();
    for (const auto number : numbers) {
        out.value(number);
    }
    out.end();
}

std::vector<double> read_numbers(const json::Node& node, std::size_t count) {
    std::vector<double> numbers;
    for (const json::Node& item : node.items(count, count)) {
        numbers.push_back(item.number(json::non_negative));
    }
    return numbers;
}

void write_game(json::Writer& out, const GameRecord& game) {
    out.object().field("seconds", game.seconds).field("lives", game.lives);
    write_numbers(out, "spent", game.spent);
    write_numbers(out, "spending", game.spending);
    out.field("upgrades", game.upgrade_spending);
    if (game.level == 0) {
        write_numbers(out.field("round", game.round), "damage", game.damage);
        write_numbers(out, "leaks", game.leaks);
        out.field("won", game.won);
    } else {
        out.field("level", game.level).field("won", game.won).field("xp", game.xp);
        write_numbers(out, "tension", game.tension);
    }
    if (const std::optional<DeathCause>& cause = game.cause) {
        out.key("cause").object().field("kind", index(cause->kind));
        out.field("rank", name(cause->rank)).field("phase", cause->phase);
        if (cause->boss) {
            out.field("boss", index(*cause->boss));
        }
        out.end();
    }
    out.end();
}

DeathCause read_cause(const json::Node& node, const Variant& variant, int level) {
    const auto position = [](const json::Node& number, const auto& list) {
        return number.integer(0, static_cast<int>(list.size()) - 1);
    };
    const Rules& rules = variant.rules;
    const std::vector<PhaseSpec> phases = stage_of(rules, level, variant.stage)->phases;
    json::Object in = node.object();
    DeathCause cause{.kind = static_cast<EnemyKind>(position(in.need("kind"), rules.enemies())),
                     .rank = in.need("rank").one_of(all_ranks, "rank"),
                     .phase = position(in.need("phase"), phases)};
    cause.mood = phases[static_cast<std::size_t>(cause.phase)].mood;
    if (const json::Node boss = in.find("boss")) {
        cause.boss = static_cast<BossKind>(position(boss, rules.bosses()));
    }
    return cause;
}

GameRecord read_game(const json::Node& node, const Batch& batch, const Variant& variant) {
    json::Object in = node.object();
    const std::size_t towers = variant.rules.towers().size();
    GameRecord game{.seconds = in.need("seconds").number(json::non_negative),
                    .lives = in.need("lives").integer(0, limits::lives),
                    .spent = read_numbers(in.need("spent"), towers),
                    .spending = read_numbers(in.need("spending"), towers),
                    .upgrade_spending = in.need("upgrades").number(json::non_negative)};
    if (batch.mode != Mode::campaign) {
        game.won = in.find("won").boolean();
        game.round = in.need("round").integer(0, limits::round);
        game.damage = read_numbers(in.need("damage"), towers);
        game.leaks = read_numbers(in.need("leaks"), variant.rules.enemies().size());
        return game;
    }
    game.level =
        in.need("level").integer(batch.start_level, last_level(batch, variant), batch.start_level);
    game.won = in.need("won").boolean();
    game.xp = in.need("xp").number(json::non_negative);
    for (const json::Node& sample : in.need("tension").items()) {
        game.tension.push_back(static_cast<std::uint8_t>(sample.integer(0, 100)));
    }
    if (const json::Node cause = in.find("cause")) {
        game.cause = read_cause(cause, variant, game.level);
    }
    return game;
}

} // namespace

// What stands under "batch" must agree between shards. The paths of their files need not.
std::string header_line(const Batch& batch, Shard shard, const std::optional<Search>& search) {
    json::Writer out;
    out.object().field("version", shard_version).field("shard", shard.index);
    out.field("shards", shard.count).field("command", batch.command).key("batch").object();
    out.field("release", std::to_string(TD_VERSION_MAJOR) + "." + std::to_string(TD_VERSION_MINOR))
        .field("mode", name(batch.mode));
    out.field("iterations", batch.iterations).field("seed", json::hex_text(batch.seed));
    out.field("start_level", batch.start_level).field("end_level", batch.end_level);
    out.field("each_level", batch.each_level).field("max_rounds", batch.max_rounds);
    if (search) {
        out.key("search").object().field("shape", name(search->shape));
        out.field("starts", search->starts).field("games", search->games).end();
    }
    out.field("paired", batch.paired).field("worth", batch.worth).key("variants").array();
    for (const Variant& variant : batch.variants) {
        write_variant(out, variant);
    }
    out.end().end().key("rule_files").array();
    for (const Variant& variant : batch.variants) {
        out.array();
        for (const Source& file : variant.rule_files) {
            out.object().field("name", file.name).field("text", text_of(file)).end();
        }
        out.end();
    }
    return out.end().end().take();
}

ShardHeader read_header(const json::Node& node, bool with_rules) {
    ShardHeader header{.batch = {.variants = {}}};
    json::Object in = node.object();
    const json::Node batch = in.find("batch");
    if (!in || !batch || in.version(shard_version) == 0) {
        if (in && !batch) {
            node.fault("this is not a shard");
        }
        in.ignore_rest();
        return header;
    }
    header.shard.count = in.need("shards").integer(1, any_count, 1);
    header.shard.index = in.need("shard").integer(1, header.shard.count, 1);
    header.identity = json::Writer().value(*batch.value()).take();
    if (const json::Node files = in.need("rule_files"); with_rules) {
        header.batch = read_batch(batch, files);
    }
    json::Object settings = batch.object();
    if (json::Object search = settings.find("search").object()) {
        header.search = {search.need("shape").one_of(all_shapes, "shape"),
                         search.need("starts").integer(1, any_count, 1),
                         search.need("games").integer(0, any_count)};
    }
    settings.ignore_rest();
    header.batch.command = in.need("command").text();
    return header;
}

std::string iteration_line(const Iteration& iteration) {
    json::Writer out;
    out.object().key("variants").array();
    for (const Career& career : iteration) {
        out.object().field("unfinished", career.unfinished).key("games").array();
        for (const GameRecord& game : career.games) {
            write_game(out, game);
        }
        write_accounts(out.end(), career);
        out.end();
    }
    return out.end().end().take();
}

std::string find_line(const Find& find) {
    json::Writer out;
    return out.object().field("strategy", find.strategy).field("merit", find.merit).end().take();
}

Find read_find(const json::Node& node) {
    json::Object line = node.object();
    return {line.need("strategy").text(), line.need("merit").number()};
}

Iteration read_iteration(const json::Node& node, const Batch& batch) {
    Iteration iteration;
    json::Object line = node.object();
    const std::size_t variants = batch.variants.size();
    for (const json::Node& item : line.need("variants").items(variants, variants)) {
        const Variant& variant = batch.variants[iteration.size()];
        json::Object in = item.object();
        Career& career = iteration.emplace_back();
        career.unfinished = in.need("unfinished").boolean();
        for (const json::Node& game : in.need("games").items(1)) {
            career.games.push_back(read_game(game, batch, variant));
        }
        read_accounts(in, variant.rules, career);
    }
    return iteration;
}

} // namespace td::sim
