// The dataclasses of libtd.commands, to and from td::Command.
#include "module.hpp"

#include <map>

namespace td::python {
namespace {

static_assert(std::variant_size_v<Command> == 20, "give Python the new command");

constexpr std::array every_targeting{Targeting::first,     Targeting::last,    Targeting::nearest,
                                     Targeting::strongest, Targeting::weakest, Targeting::random};

std::vector<std::string> skill_names(const Game& game) {
    const CampaignRules* campaign = campaign_rules(game.rules());
    return campaign != nullptr ? names_of(campaign->skills) : std::vector<std::string>{};
}

// The members of one command.
class Members {
public:
    Members(nb::handle command, std::string_view type, const Game& game)
        : command_(command), type_(type), game_(&game) {}

    Argument operator[](const char* name) {
        held_.push_back(command_.attr(name));
        return {held_.back(), std::string(type_) + "." + name};
    }

    [[nodiscard]] const Game& game() const { return *game_; }
    double number(const char* name) { return (*this)[name].number(); }
    Cell cell() { return {(*this)["row"].integer(), (*this)["col"].integer()}; }
    Point point() { return {number("x"), number("y")}; }
    Slow slow() { return {number("slow_factor"), number("slow_seconds")}; }

    template <class Kind, class Specs>
    Kind kind(const char* name, const Specs& specs) {
        return static_cast<Kind>((*this)[name].among(names_of(specs)));
    }

    template <class Kind, class Specs>
    std::optional<Kind> kind_if_given(const char* name, const Specs& specs) {
        return (*this)[name].given() ? std::optional(kind<Kind>(name, specs)) : std::nullopt;
    }

private:
    nb::handle command_;
    std::string_view type_;
    const Game* game_;
    std::vector<nb::object> held_;
};

Command read_spawn(Members& in) {
    const Rules& arena = in.game().arena();
    return Spawn{in.kind<EnemyKind>("enemy", arena.enemies()),
                 {in.number("hp"), in.number("attack"), in.number("speed"), in.number("regen"),
                  in.number("gold")},
                 in.number("progress"),
                 in.kind_if_given<PathId>("path", arena.board().paths()),
                 in.kind_if_given<BossKind>("boss", arena.bosses()),
                 in["tag"].bits()};
}

Command read_affect(Members& in) {
    const Rules& arena = in.game().arena();
    const Argument type = in["damage_type"];
    const std::optional<DamageType> known = arena.find_damage_type(type.text());
    if (!known) {
        type.wrong_value("a type that the rules name");
    }
    Payload payload{in.number("damage"), *known,   in.number("heal"), {},
                    in.number("push"),   in.slow()};
    const Argument doses = in["statuses"];
    if (!nb::isinstance<nb::dict>(doses.value)) {
        doses.wrong_type("a dict of seconds by status");
    }
    for (const nb::handle dose : nb::borrow<nb::dict>(doses.value).items()) {
        const std::size_t kind = Argument{dose[0], doses.name}.among(names_of(arena.statuses()));
        payload.statuses.push_back(
            {static_cast<StatusKind>(kind), Argument{dose[1], doses.name}.number()});
    }
    return Affect{EnemyId{in["enemy"].bits()}, std::move(payload)};
}

using CommandReader = Command (*)(Members&);

const std::map<std::string_view, CommandReader>& command_readers() {
    // clang-format off
    static const std::map<std::string_view, CommandReader> readers{
        {"Build", [](Members& in) -> Command { return Build{in.kind<TowerKind>("tower", in.game().rules().towers()), in.cell()}; }},
        {"Upgrade", [](Members& in) -> Command { return Upgrade{in.cell(), in["stat"].one_of(all_stats), in["levels"].integer()}; }},
        {"Heal", [](Members& in) -> Command { return Heal{in.cell()}; }},
        {"Sell", [](Members& in) -> Command { return Sell{in.cell()}; }},
        {"SetTargeting", [](Members& in) -> Command { return SetTargeting{in.cell(), in["targeting"].one_of(every_targeting)}; }},
        {"Promote", [](Members& in) -> Command { return Promote{in.cell(), in.kind<TowerKind>("tower", in.game().arena().towers())}; }},
        {"Rally", [](Members& in) -> Command { return Rally{in.cell(), in.point()}; }},
        {"NextRound", [](Members& /*in*/) -> Command { return NextRound{}; }},
        {"Hurry", [](Members& /*in*/) -> Command { return Hurry{}; }},
        {"Pause", [](Members& /*in*/) -> Command { return Pause{}; }},
        {"Resume", [](Members& /*in*/) -> Command { return Resume{}; }},
        {"UseSkill", [](Members& in) -> Command { return UseSkill{static_cast<SkillKind>(in["skill"].among(skill_names(in.game()))), in.point()}; }},
        {"Spawn", &read_spawn},
        {"Grant", [](Members& in) -> Command { return Grant{in.number("gold"), in["lives"].integer()}; }},
        {"DamageArea", [](Members& in) -> Command { return DamageArea{in.point(), in.number("radius"), in.number("damage"), in.slow()}; }},
        {"Affect", &read_affect},
        {"Remove", [](Members& in) -> Command { return Remove{EnemyId{in["enemy"].bits()}, TowerId{in["tower"].bits()}}; }},
        {"Boost", [](Members& in) -> Command { return Boost{TowerId{in["tower"].bits()}, {in.number("damage"), in.number("rate"), in.number("range")}, in.number("seconds")}; }},
        {"EndGame", [](Members& in) -> Command { return EndGame{in["won"].truth()}; }},
        {"SetNote", [](Members& in) -> Command { return SetNote{in["text"].text()}; }}};
    // clang-format on
    return readers;
}

// For the commands that td::Actions lists.
struct CommandWriter {
    const Game& game;
    nb::module_ types = nb::module_::import_("libtd.commands");

    [[nodiscard]] const std::string& tower(TowerKind kind) const {
        return game.arena().towers()[index(kind)].name;
    }

    nb::object operator()(const NextRound& /*call*/) const { return types.attr("NextRound")(); }
    nb::object operator()(const Hurry& /*hurry*/) const { return types.attr("Hurry")(); }
    nb::object operator()(const Heal& c) const {
        return types.attr("Heal")(c.cell.row, c.cell.col);
    }
    nb::object operator()(const Sell& c) const {
        return types.attr("Sell")(c.cell.row, c.cell.col);
    }
    nb::object operator()(const Build& c) const {
        return types.attr("Build")(tower(c.kind), c.cell.row, c.cell.col);
    }
    nb::object operator()(const Upgrade& c) const {
        return types.attr("Upgrade")(c.cell.row, c.cell.col, name(c.stat));
    }
    nb::object operator()(const Promote& c) const {
        return types.attr("Promote")(c.cell.row, c.cell.col, tower(c.kind));
    }
    nb::object operator()(const SetTargeting& c) const {
        return types.attr("SetTargeting")(c.cell.row, c.cell.col, name(c.targeting));
    }
    nb::object operator()(const UseSkill& c) const {
        return types.attr("UseSkill")(skill_names(game)[index(c.skill)], c.at.x, c.at.y);
    }
    nb::object operator()(const auto& /*no action*/) const { return nb::none(); }
};

} // namespace

Command command_from(nb::handle command, const Game& game) {
    const nb::object base = nb::module_::import_("libtd.commands").attr("Command");
    if (nb::isinstance(command, base)) {
        for (const nb::handle type : command.type().attr("__mro__")) {
            const auto reader = command_readers().find(nb::str(type.attr("__name__")).c_str());
            if (reader != command_readers().end()) {
                Members members(command, reader->first, game);
                return reader->second(members);
            }
        }
    }
    Argument{command, "command"}.wrong_type("a command, such as Build(...) or NextRound()");
}

nb::list commands_of(const Actions& actions, const Game& game) {
    const CommandWriter writer{game};
    nb::list commands;
    for (std::size_t action = 0; action < actions.size(); ++action) {
        commands.append(std::visit(writer, *actions.command(action)));
    }
    return commands;
}

} // namespace td::python
